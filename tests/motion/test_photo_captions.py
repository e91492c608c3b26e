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


def test_a_jump_over_a_fence_starts_and_ends_on_the_ground(starter_kb):
    for imagined in imagine(starter_kb, "The boy jumped over the fence", samples=5).clips:
        boy, fence = (track.boxes[:, 1] for track in imagined.clip())
        assert abs(boy - fence)[[0, -1]].max() < 25 and (fence - boy).max() > 30  # above its top


def test_a_climber_stays_on_the_ladder(starter_kb):
    for imagined in imagine(starter_kb, "The child climbed the ladder", samples=5).clips:
        child, ladder = (track.boxes for track in imagined.clip())
        assert (abs(child - ladder)[:, :2] < (child + ladder)[:, 2:] / 2).all()


def test_things_have_the_colours_that_the_sentence_gives(starter_kb):
    tracks = imagine(starter_kb, "The red car passed the blue car.").clips[0].tracks
    assert [each.color for each in tracks[:2]] == ["red", "blue"]
