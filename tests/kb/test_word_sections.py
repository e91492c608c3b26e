import re

import pytest

from ensue.core.errors import InputError
from ensue.ingest import ingest
from ensue.language.states import read_states, states_of

HEAD = "attributes: {magnetism: [magnetic, inert], finish: [non-stick, bare metal]}\nwords:\n"


@pytest.mark.parametrize(
    ("section", "line", "cause"),
    [
        ("  adjectives:\n    state: {wetness wet: [soppy]}", 4, "'adjectives' is not a part of speech"),
        ("  adjective:\n    sate: {wetness wet: [soppy]}", 4, "'sate' is not a feature of adjectives"),
        ("  adjective:\n    state:\n      wetness damp: [soppy]", 5, "'damp' is not a value of wetness"),
        ("  adjective:\n    state:\n      soppy: [wetness wet]", 5, "'soppy' is not an attribute"),
        ("  adjective:\n    state:\n      wetness wet (rag: [soppy]", 5, "cannot read"),
        ("  adjective:\n    state: [soppy]", 4, "give 'state' its values"),
        ("  adjective: [soppy]", 3, "expected 'name: ...' entries"),
        ("  adjective:\n    state:\n      wetness wet: {soppy: yes}", 5, "expected words"),
        ("  verb:\n    class:\n      speach: [holler]", 5, "'speach' is not a class of verbs.*speech"),
        ("  verb:\n    names:\n      magnetism magnetic: [zib]", 5, "not an attribute"),
        ("  noun:\n    attribute:\n      magnetism strong: [pull]", 5, "'strong' is not a value"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(kb, write, section, line, cause):
    revision = kb.store.revision
    with pytest.raises(InputError, match=cause) as raised:
        ingest(kb, "knowledge", write("mine.yaml", HEAD + section))
    assert re.search(rf"mine.yaml\D+{line}\b", str(raised.value))
    assert kb.store.revision == revision


def test_a_users_words_name_a_users_states(kb, write):
    words = """\
  adjective:
    state: {magnetism magnetic: [Clingy], "magnetism inert (compass)": [dead]}
  noun:
    attribute: {magnetism magnetic: pull}
    state: {magnetism magnetic: [lodestone]}
"""
    ingest(kb, "knowledge", write("mine.yaml", HEAD + words))
    for text, value in {
        "the nail is clingier": "magnetic",
        "the nail is unclingy": "inert",
        "the compass is dead": "inert",
        "the pull of the nail drops": "inert",
        "the magnetism of the nail drops": "changed",
        "the nail turns into a lodestone": "magnetic",
        "the pan is non-stick": "non-stick",
    }.items():
        assert [state.value for state in read_states(text, kb.lexicon)] == [value], text
    assert states_of("dead", kb.lexicon, "battery")[0].value == "unpowered"


def test_words_may_name_an_attribute_from_an_earlier_file(kb, write):
    ingest(kb, "knowledge", write("first.yaml", HEAD))
    ingest(kb, "knowledge", write("second.yaml", "words: {adjective: {state: {magnetism inert: [spent]}}}"))
    assert states_of("spent", kb.lexicon)[0].value == "inert"
    kb.exclude("first")
    assert states_of("spent", kb.lexicon) == ()
