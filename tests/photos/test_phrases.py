import pytest

from ensue.core.records import Claim
from ensue.language.lexicon.conjugation import past_participle
from ensue.reasoning.photos import search_queries
from ensue.reasoning.photos.appearances import result_of, results
from ensue.reasoning.photos.phrases import look_of


@pytest.mark.parametrize(
    ("lemma", "participle"),
    [
        ("slice", "sliced"),
        ("chop", "chopped"),
        ("open", "opened"),
        ("deep-fry", "deep-fried"),
        ("break", "broken"),
        ("cut", "cut"),
        ("unwrap", "unwrapped"),
        ("refreeze", "refrozen"),
        ("mix", "mixed"),
    ],
)
def test_participles(lemma, participle):
    assert past_participle(lemma) == participle


@pytest.mark.parametrize("words", ["Slice the potatoes", "slicing a potato", "someone sliced the potato"])
def test_wordings_of_one_action_agree(starter_kb, words):
    assert look_of(starter_kb, words).key == look_of(starter_kb, "slice potato").key


@pytest.mark.parametrize(
    ("action", "effect"),
    [
        ("slice the potatoes", "the potatoes are in thin slices"),
        ("cut the carrot into strips", "the carrot is cut into strips"),
        ("cut into strips", "it is cut into strips"),
        ("make juice", "there is juice"),
        ("creamy paste", ""),
    ],
)
def test_effects_in_words(starter_kb, action, effect):
    assert look_of(starter_kb, action).effect == effect


def test_different_things_are_different_actions(starter_kb):
    assert look_of(starter_kb, "slice a ripe banana").key != look_of(starter_kb, "slice a green banana").key


def test_search_queries_hold_the_stores_and_the_contributors_phrases(kb):
    kb.load("crowd", [Claim("slice", "potato", "causes", text="The potato lies in thin discs.")])
    queries = search_queries(kb, "slice the potato")
    assert queries[:2] == ["sliced potato", "potato in thin slices"]
    assert "the potato lies in thin discs" in queries
    assert search_queries(kb, "qwzx") == []


@pytest.mark.parametrize(
    ("action", "kind", "verb"),
    [
        ("cut the carrot into matchsticks", "food", "julienne"),
        ("shred cabbage", "food", "grate"),
        ("make juice", "food", "juice"),
        ("a creamy paste", "food", "puree"),
        ("coat with flour", "food", "flour"),
        ("mix the eggs with flour", "food", "mix"),
        ("put the apple in the juice", "food", None),
        ("do not slice the apple", "food", None),
        ("shred the letter", "paper", "tear"),
        ("smash the vase", "", "break"),
    ],
)
def test_many_wordings_reach_one_result(starter_kb, action, kind, verb):
    result = result_of(starter_kb, look_of(starter_kb, action), kind)
    assert (result and result.verb) == verb


def test_each_result_is_reached_by_its_own_verb(starter_kb):
    for result in starter_kb.derived(results):
        assert result_of(starter_kb, look_of(starter_kb, f"{result.verb} {result.of[0]}"), "food") is result
        assert all(map(starter_kb.lexicon.is_noun, result.of))
