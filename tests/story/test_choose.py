import pytest

from ensue.core.errors import InputError, LimitError
from ensue.reasoning.story import check_story, choose

FILLERS = ["He sliced the butter.", "He stirred the butter."]


@pytest.mark.parametrize(
    "story",
    [
        ["Tom melted the butter.", "___", "He washed the pan."],
        "1. Tom melted the butter.\n2. _____.\n3. He washed the pan.",
        "Tom melted the butter. ____ He washed the pan.",
    ],
)
def test_a_blank_is_filled(starter_kb, story):
    result = choose(starter_kb, story, among=FILLERS)
    assert result.best == 2
    assert result.choices[0].sentences == ["Tom melted the butter.", FILLERS[1], "He washed the pan."]
    assert result.choices[1].conflicts[0].because == 1


def test_a_blank_may_be_part_of_a_sentence(starter_kb):
    result = choose(starter_kb, "Tom ate the pear. He sliced the ___.", among=["pear", "melon"])
    assert result.choices[0].sentences[-1] == "He sliced the melon."


def test_orders_are_compared_or_searched(starter_kb):
    story = ["Tom ate the pear.", "Tom washed the pear.", "Tom took the pear out of the bag."]
    assert choose(starter_kb, story, orders=["123", [3, 2, 1]]).best == 2
    assert choose(starter_kb, story).choices[0].candidate == "3 2 1"


def test_no_story_is_best_among_equals_or_unread_ones(starter_kb):
    assert choose(starter_kb, stories=["Tom ate a pear.", "Tom ate a plum."]).best is None
    assert choose(starter_kb, stories=["Xq zzv.", "Tom ate the pear. He cut the pear."]).best == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "give stories"),
        ({"sentences": "Tom ran.", "among": ["a"], "orders": ["1"]}, "at most one"),
        ({"sentences": ["___", "Tom ran.", "___"], "among": ["a"]}, "both have a blank"),
        ({"sentences": "Tom ran. He sat.", "orders": ["11"]}, "each of the sentences"),
        ({"sentences": "Tom ran.", "among": []}, "no candidates"),
        ({"sentences": ["Tom ran."] * 7}, "up to 6"),
    ],
)
def test_bad_questions_name_their_cause(starter_kb, arguments, cause):
    with pytest.raises(InputError, match=cause):
        choose(starter_kb, **arguments)


@pytest.mark.parametrize("story", [["Tom ran."] * 10_001, ["x " * 1001], "a. " * 400_000])
def test_limits(starter_kb, story):
    with pytest.raises(LimitError):
        check_story(starter_kb, story)
