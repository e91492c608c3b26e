import numpy as np
import pytest

from ensue.reasoning.motion import imagine, nli


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("A group of women sitting and sewing.", "Women are sitting.", "entailment"),
        ("A tall boy is playing a violin on a stage.", "A person is playing a violin.", "entailment"),
        ("A man is running on a beach.", "A man is sleeping.", "contradiction"),
        ("A woman is painting a fence.", "A woman is carving a statue.", "unknown"),
    ],
)
def test_captions_get_a_label_only_where_their_words_settle_it(starter_kb, premise, hypothesis, label):
    assert nli(starter_kb, premise, hypothesis).label == label


@pytest.mark.parametrize("hypothesis", ["A hat is on a dog.", "A dog is biting a man.", "A man has no hat."])
def test_the_same_words_in_other_roles_do_not_follow(starter_kb, hypothesis):
    assert nli(starter_kb, "A man in a hat is biting a dog.", hypothesis).label != "entailment"


@pytest.mark.parametrize("verb", ["jumped", "climbed", "stepped"])
def test_who_goes_over_a_fence_starts_and_ends_on_the_ground_and_clears_it(starter_kb, verb):
    for imagined in imagine(starter_kb, f"The boy {verb} over the fence", samples=5).clips:
        boy, fence = (track.boxes for track in imagined.clip())
        feet, (top, ground) = boy[:, 1] + boy[:, 3] / 2, fence[0, 1] + fence[0, 3] * np.array([-0.5, 0.5])
        assert abs(feet - ground)[[0, -1]].max() < 25
        assert (boy[0, 0] - fence[0, 0]) * (boy[-1, 0] - fence[0, 0]) < 0
        assert feet[abs(boy - fence)[:, 0] < 15].max() <= top + 1


def test_a_climber_stays_on_the_ladder(starter_kb):
    for imagined in imagine(starter_kb, "The child climbed the ladder", samples=5).clips:
        child, ladder = (track.boxes for track in imagined.clip())
        assert (abs(child - ladder)[:, :2] < (child + ladder)[:, 2:] / 2).all()


def test_things_have_the_colours_that_the_sentence_gives(starter_kb):
    tracks = imagine(starter_kb, "The red car passed the blue car.").clips[0].tracks
    assert [each.color for each in tracks[:2]] == ["red", "blue"]


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("Two brown goats resting in a barn.", "Two goats in a barn", "entailment"),
        ("A girl in boots, a scarf and a hat is feeding a duck.", "A kid is feeding a duck.", "entailment"),
        ("A grey horse is eating hay.", "The black horse is eating hay.", "contradiction"),
        ("A grey horse is eating hay.", "A black horse is eating hay.", "unknown"),  # it may be another
        ("A boy is reading a comic.", "A tall boy is reading a comic.", "neutral"),
        ("A goat is pulling a cart across the yard.", "The goat is lying still.", "contradiction"),
        ("A goose waddled over to the pond.", "The goose stayed where it was.", "contradiction"),
    ],
)
def test_captions_as_people_write_them(starter_kb, premise, hypothesis, label):
    assert nli(starter_kb, premise, hypothesis).label == label
