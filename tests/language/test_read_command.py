import json

import pytest

from ensue.core.errors import InputError, LimitError


def test_it_shows_roles_referents_senses_and_states(starter_kb):
    reading = starter_kb.read(
        "Ann took the wet towel that was on the bed. She cut it with a blorf. It was dry."
    )
    (take,), (cut,), (be,) = (sentence.events for sentence in reading.sentences)
    assert take.roles == {"agent": ["ann"], "patient": ["towel"]}
    assert [(each.preposition, each.noun) for each in take.fillers if each.describes] == [("on", "bed")]
    assert [each.referents for each in cut.fillers] == [["Ann"], ["towel"], ["blorf"]]
    assert cut.sense == "cut textile"
    stated = [(s.referents, s.attribute, s.value) for event in (take, be) for s in event.states]
    assert stated == [(["towel"], "wetness", "wet"), (["towel"], "wetness", "dry")]
    assert reading.sentences[1].unknown == ["blorf"]
    assert "textile" in next(each.kinds for each in reading.entities if each.label == "towel")


def test_a_place_is_a_destination_only_for_a_verb_that_has_one(starter_kb):
    put, pick = starter_kb.read("Put the pen on the shelf. Pick up the pen on the shelf.").sentences
    assert put.events[0].roles["destination"] == pick.events[0].roles["location"] == ["shelf"]


def test_words_outside_every_event_are_listed(starter_kb):
    text = "A red cup. Stir the soup (over low heat) for ten minutes."
    assert [each.unread for each in starter_kb.read(text).sentences] == [
        ["red", "cup"],
        ["over", "low", "heat"],
    ]


@pytest.mark.parametrize(
    ("text", "error"), [(" ", InputError), ("It fell. " * 20_000, LimitError), ("word " * 500, LimitError)]
)
def test_an_empty_or_huge_text_is_refused(starter_kb, text, error):
    with pytest.raises(error):
        starter_kb.read(text)


def test_the_command_prints_text_and_answers_a_batch(ensue):
    assert "destination  in the sink = sink" in ensue("read", "put the cup in the sink").stdout
    lines = ensue("read", "--batch", "-", input='{"text": "rinse cup"}\n{"text": "It fell."}\n').stdout
    assert [json.loads(line)["sentences"][0]["events"][0]["verb"] for line in lines.splitlines()] == [
        "rinse",
        "fall",
    ]
