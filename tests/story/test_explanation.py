"""The real reader and the shipped probes, on stories that no rule covers."""

from dataclasses import replace
from functools import partial

import pytest

from ensue.reasoning.story import check_story
from ensue.reasoning.story.conflicts import Conflict
from ensue.reasoning.story.explanation.hypothesis import Hypothesis
from ensue.reasoning.story.explanation.reasons import hypotheses, seen_undone
from ensue.reasoning.story.explanation.verification import verified
from ensue.reasoning.story.neural.pair_scores import read_stories
from ensue.reasoning.story.verdict_tuning import DIAGNOSIS_ALARM


@pytest.fixture(autouse=True)
def _with_the_reader(_simulator_alone, monkeypatch):
    monkeypatch.delenv("ENSUE_READER")


UNRULED = [
    ("Ann had a juicer. It went kaput. She made juice with it.", ("juicer", "function", "working", "failed")),
    (
        "Ann had a tart. The ants saw to the whole of it. She sliced the tart.",
        ("tart", "presence", "present", "absent"),
    ),
    (
        "Ann had a canoe. Winter had turned the creek as hard as iron. She swam in the creek.",
        ("creek", "solidity", "liquid", "solid"),
    ),
]


@pytest.mark.parametrize(("text", "expected"), UNRULED)
def test_the_probes_name_the_thing_and_its_state(starter_kb, told, text, expected):
    assert told(text).conflicts == []
    result = check_story(starter_kb, text)
    (conflict,) = result.conflicts
    assert (conflict.entity, conflict.attribute, conflict.needs, conflict.found) == expected
    assert (conflict.pair, conflict.basis, conflict.kind) == ((2, 3), "reader", "diagnosed")
    assert "neural reader" in conflict.text
    assert result.states[1][conflict.entity][conflict.attribute] == conflict.found


def test_no_state_is_made_up_for_what_is_only_out_of_character(starter_kb):
    result = check_story(starter_kb, "Lena never touches alcohol. She ordered a whisky.")
    assert not any(each.needs for each in result.conflicts + result.suspicions)


def test_without_the_default_encoders_vectors_no_state_is_guessed(starter_kb, told):
    simulation = told(UNRULED[0][0])
    [reading] = read_stories(starter_kb, [simulation.sentences])
    assert hypotheses(simulation, replace(reading, vectors={}), (2, 3)) == []


def test_an_explanation_that_its_sentence_does_not_imply_gives_way_to_one_that_it_does(starter_kb):
    def guess(thing, prior):
        conflict = Conflict(2, 1, thing, "integrity", "intact", "broken", "", prior, "diagnosed")
        return Hypothesis(
            conflict, "Ann dropped the jug on the tiles and it shattered.", f"the {thing} is now broken"
        )

    wrong_first, right_first = verified(
        [[guess("floor", 0.4), guess("jug", 0.2)], [guess("jug", 0.4), guess("floor", 0.2)]],
        partial(read_stories, starter_kb),
    )
    assert [(each.conflict.entity, each.probability > 0.5) for each in wrong_first] == [
        ("jug", True),
        ("floor", False),
    ]
    assert [each.conflict.entity for each in right_first] == ["jug"]


@pytest.mark.parametrize(
    "text", ["Sit on sofa. Walk to sofa. Find sofa.", "Ann heated the nail. Ann snapped the nail in half."]
)
def test_no_state_is_blamed_that_the_earlier_sentence_does_not_imply(starter_kb, text):
    assert [each.text for each in check_story(starter_kb, text).conflicts if each.basis == "reader"] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann tightened the bolt with the spanner. Ann picked up the spanner.", ("spanner", "held")),
        ("Ann packed her boots in the suitcase. Ann opened the suitcase.", ("suitcase", "open")),
        ("Ann vacuumed the rug with the vacuum. Ann plugged in the vacuum.", ("vacuum", "powered")),
    ],
)
def test_a_step_that_comes_too_late_is_explained_by_its_state(starter_kb, text, expected):
    (conflict,) = check_story(starter_kb, f"Ann got ready. {text}").conflicts
    assert (conflict.pair, (conflict.entity, conflict.found)) == ((2, 3), expected)
    assert conflict.needs not in ("", conflict.found)
    assert conflict.text.startswith("Sentence 2 needs the ")
    assert "only with sentence 3" in conflict.text


@pytest.mark.parametrize(
    "text",
    [
        "Walk to bookshelf. Find bookshelf.",
        "Take the pear. Chill the pear in the fridge. Put the pear in the microwave.",
        "Walk to lamp. Find lamp. Switch on lamp. Walk to sofa. Find sofa. Sit on sofa.",
        "Turn left and go to the sink. Pick up the plum from the sink. Turn around and go to the microwave."
        " Heat the plum in the microwave. Turn right and go to the table. Put the plum on the table.",
        "Boil the barley for an hour. Drain the barley. Fry the leeks. Add the barley and stir.",
    ],
)
def test_valid_instructions_raise_no_alarm(starter_kb, text):
    result = check_story(starter_kb, text)
    assert (result.possible, result.suspicions) == (True, [])
    assert result.anomaly < DIAGNOSIS_ALARM


def test_the_reader_leaves_a_true_conflict_in_instructions_standing(starter_kb):
    text = "The box is closed. Walk to bedroom. Walk to socks. Find socks. Grab socks. Find box."
    conflict = check_story(starter_kb, f"{text} Put socks in box. Close box.").conflicts[0]
    assert (conflict.pair, conflict.entity, conflict.found) == ((1, 7), "box", "closed")


def test_an_undoing_that_the_simulator_misreads_raises_no_alarm(starter_kb, told):
    text = "The mower broke down. Ed tinkered until it was like new. He mowed the lawn with the mower."
    assert told(text).conflicts
    result = check_story(starter_kb, text)
    assert result.possible
    assert result.suspicions


def test_a_state_that_the_simulator_saw_undone_is_no_reason(told):
    simulation = told("Ann closed the fridge. She opened the fridge. She took out the milk.")
    guess = Conflict(3, 1, "fridge", "openness", "open", "closed", "", 1, "diagnosed")
    assert seen_undone(simulation, guess)
    assert not seen_undone(simulation, replace(guess, sentence=2))


@pytest.mark.parametrize(
    "text",
    [
        "Ann turned off the fan. She turned off the fan.",
        "Ann melted the cheese. She got a grater. She grated the cheese.",
        "Ann locked the chest. She sat down. She took a quilt out of the chest.",
    ],
)
def test_the_reader_cannot_overrule_a_plain_conflict(starter_kb, text):
    assert [conflict.basis for conflict in check_story(starter_kb, text).conflicts] == ["simulator"]
