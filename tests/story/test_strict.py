import json

import pytest

from ensue.reasoning import check_stories, check_story
from ensue.reasoning.story.strict import MAX_SUGGESTIONS, MissingSteps


@pytest.fixture(autouse=True)
def _simulator_alone(monkeypatch):
    monkeypatch.setenv("ENSUE_READER", "off")


@pytest.mark.parametrize(
    ("text", "sentence", "steps"),
    [
        ("The cup is on the desk. Put the cup in the sink.", 2, "Take the cup from the desk."),
        ("Pick up the knife. Put the apple on the table.", 2, "Take the apple."),
        ("Put the pen on the desk. Pick up the pen.", 1, "Take the pen."),
        ("Take the pen. Put it on the desk. Put it on the bed.", 3, "Take the pen from the desk."),
        ("Carry the pen to the desk. Put the pen on the desk.", 2, "Take the pen."),
        ("Move to the desk. Take a step. Put the pen on the desk.", 3, "Take the pen."),
        ("There is lettuce. Put the lettuce in the sink.", 2, "Take the lettuce."),
        ("Take the red cup. Put the blue cup on the desk.", 2, "Take the blue cup."),
        ("The key is on the bed. Tom puts the key on the desk.", 2, "Tom takes the key from the bed."),
        ("Take the egg. Put it in the fridge. Close the fridge.", 2, "Open the fridge."),
        ("Take the egg. Go to the fridge. Put the egg in the fridge.", 3, "Open the fridge."),
        ("The fork is in the drawer. Go to the drawer. Take the fork.", 3, "Open the drawer."),
        (
            "Open the drawer. Take the pen and walk to the fridge. Put the pen in the fridge.",
            3,
            "Open the fridge.",
        ),
        ("Take the pen. Close the drawer. Go to the bed. Put the pen in the drawer.", 4, "Open the drawer."),
        (
            "The egg is in the closed fridge. Put the egg on the table.",
            2,
            "Open the fridge. Take the egg out of the fridge.",
        ),
    ],
)
def test_a_missing_step_is_found_and_supplied(starter_kb, text, sentence, steps):
    result = check_story(starter_kb, text, strict=True)
    assert result.possible is False
    assert {each.sentence for each in result.conflicts} == {sentence}
    [missing] = result.missing_steps
    assert (missing.before, " ".join(missing.steps)) == (sentence, steps)
    mended = [*result.sentences[: sentence - 1], *missing.steps, *result.sentences[sentence - 1 :]]
    assert all(each.sentence > sentence + 1 for each in check_story(starter_kb, mended, True).conflicts)


@pytest.mark.parametrize(
    "text",
    [
        "Pick up the cup. Put it in the sink.",
        "Tom has the key. Tom puts the key on the desk.",
        "Move the cup to the table.",
        "Put salt in the soup.",
        "Take the keys from the dresser.",
        "Take the cup. Put the cup in the sink and rinse it. Put the cup on the desk.",
        "Take the cup. Move the cup to the desk. Put the cup on the desk.",
        "Slice the bread. Take the end slice of bread. Put the slice of bread on the desk.",
        "Take the pen. Put it in the bowl. Take the bowl. Put the bowl and the pen on the desk.",
        "Pick up the mug. Put the cup on the shelf.",
        "Take the apple. Wash the apple in the sink. Put the apple on the table.",
        "Take the pen. Put it in the bowl. Pick up the bowl. Put the bowl on the desk.",
        "Open the fridge. Take the egg out of the fridge. Close the fridge. Put the egg on the table.",
    ],
)
def test_a_whole_plan_passes(starter_kb, text):
    result = check_story(starter_kb, text, strict=True)
    assert (result.possible, result.missing_steps) == (True, [])


def test_a_door_that_a_plan_of_whole_errands_never_speaks_of_is_a_suspicion(starter_kb):
    result = check_story(starter_kb, "Go to the desk and take the egg. Put it in the fridge.", strict=True)
    assert result.possible
    assert [each.entity for each in result.suspicions if each.kind == "missing step"] == ["fridge"]
    assert result.missing_steps == [MissingSteps(2, ["Open the fridge."])]


@pytest.mark.parametrize(
    "text",
    [
        "Unplug the printer. Open the tray. Add paper. Close the tray. Turn on the printer.",
        "Take the pen. Put the pen on the sofa. Walk to the desk. Take the pen from the desk.",
    ],
)
def test_what_instructions_may_skip_a_plan_may_not(starter_kb, text):
    assert [check_story(starter_kb, text, strict).possible for strict in (False, True)] == [True, False]


def test_strict_only_adds_to_the_plain_check(starter_kb):
    texts = ["Put the cup in the sink.", "Tom ate the egg. Tom fried the egg."]
    plain, strict = check_stories(starter_kb, texts), check_stories(starter_kb, texts, strict=True)
    assert [each.possible for each in (*plain, *strict)] == [True, False, False, False]
    assert [each.states for each in plain] == [each.states for each in strict]
    assert not plain[0].missing_steps


def test_every_omission_is_reported_but_only_the_first_are_planned_for(starter_kb):
    steps = ["Put the cup on the desk.", "Put the cup on the bed."] * MAX_SUGGESTIONS
    result = check_story(starter_kb, steps, strict=True)
    assert (len(result.conflicts), len(result.missing_steps)) == (len(steps), MAX_SUGGESTIONS)


def test_the_command_and_a_mixed_batch(ensue):
    text = "Put the cup in the sink."
    assert "add: Take the cup." in ensue("check", "--strict", "--text", text, check=False).stdout
    lines = [{"sentences": text}, {"sentences": text, "strict": True}, {"sentences": text, "strict": False}]
    done = ensue("check", "--batch", "-", input="\n".join(map(json.dumps, lines)), check=False)
    assert [json.loads(line)["possible"] for line in done.stdout.splitlines()] == [True, False, True]
