import pytest

from ensue.reasoning.story import check_stories, check_story, choose
from ensue.reasoning.story.neural.gate import is_worth_reading, physicality
from ensue.reasoning.story.neural.int8.runtime import Int8Reader
from ensue.reasoning.story.neural.pair_scores import ARTIFACT, SHIPPED

ANECDOTE = [
    "Hilda had always wanted to be a pilot.",
    "Her parents thought it was a silly idea.",
    "She went to an academy anyway.",
    "After four years she graduated with honors.",
    "Her parents were very proud.",
]
CHORE = [
    "Ed filled the bucket.",
    "Ed dipped the mop in it.",
    "Ed mopped the floor.",
    "Ed emptied the bucket.",
]


@pytest.fixture
def read(monkeypatch):
    """The texts that reach the encoder."""
    texts, real = [], Int8Reader.read
    monkeypatch.setattr(Int8Reader, "read", lambda self, batch: texts.extend(batch) or real(self, batch))
    return texts


def test_the_gate_passes_what_is_physical_anywhere_or_too_short_to_tell():
    assert physicality(ANECDOTE) < 0 < physicality(CHORE)
    assert not is_worth_reading(["", *ANECDOTE * 3])
    assert is_worth_reading(ANECDOTE * 3 + CHORE * 2)
    assert is_worth_reading([*ANECDOTE[:3], ""])


def test_an_anecdote_is_possible_without_being_read(starter_kb, read):
    result = check_story(starter_kb, ANECDOTE)
    assert (result.possible, read) == (True, [])
    assert 0 < result.anomaly < 0.1


def test_an_anecdote_with_a_conflict_is_read(starter_kb, read):
    story = [*ANECDOTE, "She ate the cake.", "She cut the cake.", *ANECDOTE[:1]]
    assert not is_worth_reading(story)
    assert check_story(starter_kb, story).possible is False
    assert tuple(story) in read


def test_choose_reads_every_candidate(starter_kb):
    assert choose(starter_kb, ANECDOTE, orders=["14325", "12345"]).best == 2


def test_the_gate_can_be_switched_off(starter_kb, read, monkeypatch):
    monkeypatch.setenv("ENSUE_READER", "all")
    check_story(starter_kb, ANECDOTE)
    assert read == [tuple(ANECDOTE)]


def test_a_users_own_reader_reads_everything(kb, monkeypatch):
    from ensue.reasoning.story import cascade
    from ensue.reasoning.story.neural.pair_scores import current_model

    shipped, unread = current_model(kb), check_story(kb, ANECDOTE)
    monkeypatch.setattr(cascade, "current_model", lambda _: shipped)  # spares quantising another
    kb.store.put_artifact(ARTIFACT, SHIPPED.read_bytes())
    assert check_story(kb, ANECDOTE).anomaly != unread.anomaly


def test_an_answer_does_not_depend_on_the_rest_of_the_batch(starter_kb):
    stories = [
        ANECDOTE,
        CHORE,
        CHORE[::-1],
        CHORE[:3],
        CHORE[1:],
        ["Ed sighed."],
        ANECDOTE[::-1],
        ["Qux.", "Zo."],
    ]
    for story, together in zip(stories, check_stories(starter_kb, stories), strict=True):
        alone = check_story(starter_kb, story)
        assert together.anomaly == pytest.approx(alone.anomaly, abs=1e-5)
        assert (together.possible, together.conflicts) == (alone.possible, alone.conflicts)
