import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.core.errors import InputError, LimitError
from ensue.ingest import ingest
from ensue.reasoning import check_story, plan
from ensue.reasoning.planning import planning

FRIDGE = "The egg is in the closed fridge."

PLANS = [
    (FRIDGE, "The egg is cooked.", "Open the fridge. Take the egg out of the fridge. Cook the egg."),
    ("The lamp is unplugged.", "The lamp is on.", "Plug in the lamp. Turn on the lamp."),
    ("The window is open.", "The window is open.", ""),
    (
        "I am holding the closed box. The ring is in the box.",
        "I have the ring.",
        "Open the box. Take the ring out of the box.",
    ),
    (
        "The door is locked. The key is in the closed drawer.",
        "The door is open.",
        "Open the drawer. Take the key out of the drawer. Unlock the door with the key. Open the door.",
    ),
    (
        "The ring is in a closed box. The box is in the closed chest.",
        "I have the ring.",
        "Open the chest. Open the box. Take the ring out of the box.",
    ),
    (
        "The apple is on the table. The knife is in the closed drawer.",
        "Slice the apple.",
        "Open the drawer. Take the knife out of the drawer. Slice the apple with the knife.",
    ),
    (
        "The soup is in a bowl. The microwave is closed.",
        "The soup is hot.",
        "Take the bowl. Open the microwave. Put the bowl in the microwave. Close the microwave."
        " Turn on the microwave. Heat the soup in the microwave.",
    ),
    (
        "The book is on the table. The box is open.",
        "The box is closed and the book is in the box.",
        "Take the book from the table. Put the book in the box. Close the box.",
    ),
    (
        "Tom is in the garden. The cake is in the kitchen.",
        "The cake is in the garden.",
        "Tom goes to the kitchen. Tom takes the cake. Tom goes to the garden."
        " Tom puts the cake in the garden.",
    ),
    (
        "The juice is in an open carton. The glass is empty.",
        "The glass is full of juice.",
        "Take the carton. Pour the juice into the glass.",
    ),
]


@pytest.mark.parametrize(("scene", "goal", "steps"), PLANS)
def test_plans_are_plain_and_pass_the_check(starter_kb, scene, goal, steps):
    result = plan(starter_kb, scene, goal)
    assert (result.status, " ".join(result.steps)) == ("found", steps)
    assert check_story(starter_kb, f"{scene} {steps}").possible


def test_a_plan_passes_the_neural_reader_too(starter_kb, monkeypatch):
    monkeypatch.delenv("ENSUE_READER")
    result = plan(starter_kb, FRIDGE, "The egg is cooked.")
    assert len(result.steps) == 3
    assert not result.doubts
    assert check_story(starter_kb, [FRIDGE, *result.steps]).possible


@pytest.mark.parametrize(
    ("scene", "goal", "status", "words"),
    [
        ("The safe is locked. The key is in the safe.", "The safe is open.", "unreachable", "circle"),
        ("The door is locked. There is no key.", "The door is open.", "unreachable", "the key to be there"),
        ("The egg is cooked.", "The egg is raw.", "unreachable", "no known action"),
        ("The rock is on the ground.", "The rock is cooked.", "unreachable", "not a thing that can be"),
        (FRIDGE, "The fridge is open and the fridge is closed.", "unreachable", "the goal needs"),
        (FRIDGE, "The ham is cooked.", "unreachable", "no ham"),
        (FRIDGE, "The egg is cooked and happy.", "not understood", "happy"),
        (FRIDGE, "The egg is boiled or fried.", "not understood", "choice"),
        (FRIDGE, "asdf qwer", "not understood", "asdf"),
    ],
)
def test_it_says_why_there_is_no_plan(starter_kb, scene, goal, status, words):
    result = plan(starter_kb, scene, goal)
    assert (result.status, result.steps) == (status, [])
    assert words in result.reason


def test_it_reports_what_it_took_for_granted_and_could_not_read(starter_kb):
    result = plan(starter_kb, ["The door is locked.", "Life is strange."], "The door is open.")
    assert result.assumes == ["something to unlock the door with"]
    assert result.not_understood == [2]


def test_a_loaded_verb_changes_the_plans(kb, tmp_path):
    scene = "The needle is in the closed box. The solenoid is unplugged."
    assert plan(kb, scene, "The needle is magnetic.").status == "not understood"
    assert plan(kb, "The egg is cooked.", "The egg is raw.").status == "unreachable"
    file = tmp_path / "workshop.yaml"
    file.write_text(
        """
        attributes: {magnetism: [magnetic, inert]}
        classes:
          magnetize: {like: [use tool], causes: [patient magnetism magnetic], verbs: [magnetize]}
          uncook: {requires: [patient temperature cold], causes: [patient doneness raw], verbs: [uncook]}
        objects:
          solenoid: {is: [powered device], for: [magnetize]}
        """
    )
    ingest(kb, "knowledge", file)
    steps = plan(kb, scene, "The needle is magnetic.").steps
    assert steps[-1] == "Magnetize the needle with the solenoid."
    assert {"Open the box.", "Plug in the solenoid."} < set(steps)
    assert plan(kb, "The egg is cooked. The egg is hot.", "The egg is raw.").steps == [
        "Cool the egg.",
        "Uncook the egg.",
    ]


@settings(max_examples=15)
@given(
    st.lists(
        st.sampled_from(["box", "bag", "suitcase", "chest", "case"]), min_size=1, max_size=4, unique=True
    ),
    st.data(),
)
def test_just_the_closed_containers_are_opened_from_the_outside_in(starter_kb, holders, data):
    closed = [holder for holder in holders if data.draw(st.booleans())]
    scene = [f"The {a} is in the {b}." for a, b in zip(["coin", *holders], holders, strict=False)]
    scene += [f"The {holder} is {'closed' if holder in closed else 'open'}." for holder in holders]
    *opening, taking = plan(starter_kb, scene, "I have the coin.").steps
    assert opening == [f"Open the {holder}." for holder in reversed(closed)]
    assert taking == f"Take the coin out of the {holders[0]}."


def test_goals_that_clash_among_many_are_told_apart_from_a_timeout(starter_kb):
    foods = ["apple", "pear", "carrot", "onion", "tomato", "lemon"]
    scene = [f"The {food} is in the fridge." for food in foods] + ["The safe is open.", "I have the key."]
    goal = [f"The {food} is sliced." for food in foods]
    assert len(plan(starter_kb, scene, goal).steps) == 1 + 2 * len(foods)
    goal += ["The key is in the safe.", "The safe is locked."]
    assert plan(starter_kb, scene, goal).status == "unreachable"


def test_bad_input_and_limits(starter_kb, monkeypatch):
    with pytest.raises(InputError, match="the goal is empty"):
        plan(starter_kb, FRIDGE, " ")
    with pytest.raises(InputError, match="the scene is impossible"):
        plan(starter_kb, "Tom ate the egg. Tom fried the egg.", "The egg is hot.")
    with pytest.raises(LimitError, match="a scene may have"):
        plan(starter_kb, [FRIDGE] * (planning.MAX_SCENE_SENTENCES + 1), "The egg is hot.")
    monkeypatch.setattr(planning, "MAX_SECONDS", -1)
    with pytest.raises(LimitError, match="seconds"):
        plan(starter_kb, FRIDGE, "The egg is hot.")


def test_the_command(ensue, tmp_path):
    (tmp_path / "scene.txt").write_text(FRIDGE)
    done = ensue("plan", "--scene-file", tmp_path / "scene.txt", "The egg is cooked.")
    assert done.stdout.splitlines() == [
        "Open the fridge.",
        "Take the egg out of the fridge.",
        "Cook the egg.",
    ]
    assert "something to cook the egg with" in done.stderr
    lines = [{"scene": FRIDGE, "goal": "The egg is happy."}, {"scene": FRIDGE}]
    done = ensue("plan", "--batch", "-", input="\n".join(map(json.dumps, lines)), check=False)
    first, second = map(json.loads, done.stdout.splitlines())
    assert first["status"] == "not understood"
    assert "goal" in second["error"]


def test_importing_loads_no_model_library():
    code = "import sys, ensue.reasoning.planning; assert not {'torch', 'spacy'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", code], check=True)
