"""`effects` says what it does not know."""

import random

import pytest

from ensue.language.spelling import spellings


@pytest.mark.parametrize(
    ("text", "word", "role", "meant"),
    [
        ("crack an eg", "eg", "patient", "egg"),
        ("open the dor", "dor", "patient", "door"),
        ("slice the cucmbers", "cucmber", "patient", "cucumber"),
        ("cut the bread with a knfie", "knfie", "instrument", "knife"),
        ("drop the plastc cup", "plastc", "modifier", "plastic"),
        ("what happens if I pour a glass of watr?", "watr", "patient", "water"),
    ],
)
def test_a_misspelt_word_is_named_and_the_answer_is_a_guess(starter_kb, text, word, role, meant):
    answer = starter_kb.effects(text)
    (unknown,) = answer.unknown_words
    assert (unknown.word, unknown.role, unknown.suggestions[0]) == (word, role, meant)
    assert answer.guess


@pytest.mark.parametrize(("text", "meant"), [("opne the door", "open"), ("slise bread", "slice")])
def test_a_misspelt_verb_gets_no_answer_but_a_spelling(starter_kb, text, meant):
    answer = starter_kb.effects(text)
    assert (answer.basis, answer.guess) == ("unknown", False)
    assert answer.unknown_words[0].suggestions[0] == meant


def test_an_english_word_is_not_taken_for_a_slip(starter_kb):
    answer = starter_kb.effects("macadamize the road")
    assert [(each.word, each.suggestions) for each in answer.unknown_words] == [("macadamize", [])]


@pytest.mark.parametrize(
    "text",
    [
        "crack an egg",
        "Ann quickly cut 2 of the freshly washed tomatoes with her sharp knife.",
        "put the other one on the 3 smaller plates",
        "open it",
    ],
)
def test_known_words_get_no_remark(starter_kb, text):
    answer = starter_kb.effects(text)
    assert (answer.unknown_words, answer.guess) == ([], False)


@pytest.mark.parametrize("text", ["kitchen sink", "the kitchen sink", "door handle"])
def test_the_name_of_a_thing_is_no_action(starter_kb, text):
    answer = starter_kb.effects(text)
    assert (answer.basis, answer.verb) == ("unknown", "")


def test_a_phrase_that_may_name_a_thing_is_a_guess(starter_kb):
    assert starter_kb.effects("water bottle").guess
    assert not starter_kb.effects("water the bottle").guess


def test_any_one_slip_leads_back_to_the_word():
    known, draw = ["saucepan", "colander", "ladle", "whisk", "grater"], random.Random(0)
    for word in draw.choices(known, k=100):
        at = draw.randrange(len(word) - 1)
        middle = draw.choice(["", word[at] * 2, "x"]) + word[at + 1]
        typed = word[:at] + draw.choice([middle, word[at + 1] + word[at]]) + word[at + 2 :]
        assert spellings(typed, known, lambda _: 0) == [word]
