import re
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from ensue.core.records import Claim
from ensue.reasoning.story.neural.corpus.generated import generated_pairs, sources_of
from ensue.reasoning.story.neural.corpus.variation import MEN, WOMEN, varied
from ensue.reasoning.story.neural.corpus.written import written_pairs, written_stories
from ensue.reasoning.story.neural.pairs import StoryPair
from ensue.reasoning.story.neural.training import cropped
from ensue.reasoning.story.neural.windows import WINDOW

RETOLD = {word.lower() for word in [*MEN, *WOMEN, "he", "she", "the", "a", "an"]}


def marked(pair):
    """The two conflicting sentences, less the words that a retelling may change."""
    ((first, second),) = pair.conflicts
    return [
        [word for word in re.findall(r"\w+", pair.impossible[at].lower()) if word not in RETOLD]
        for at in (first, second)
    ]


def test_every_written_pair_differs_and_marks_one_conflict():
    assert all(pair.possible != pair.impossible and len(pair.conflicts) == 1 for pair in written_pairs())
    assert not {pair.impossible for pair in written_pairs()} & set(written_stories())


@given(st.sampled_from(written_pairs()), st.integers(0, 10_000))
def test_a_retelling_marks_the_same_two_sentences(pair, seed):
    for retold in varied([pair] * 20, list(written_stories()), Random(seed)):
        assert marked(retold) == marked(pair)
        assert len(retold.impossible) <= WINDOW


@given(
    st.integers(9, 60).flatmap(
        lambda n: st.tuples(st.just(n), st.sets(st.integers(1, n), min_size=2, max_size=2))
    )
)
def test_a_long_pair_is_cut_to_a_window_round_its_conflict(case):
    length, (first, second) = case[0], sorted(case[1])
    story = tuple(f"Step {number}." for number in range(length))
    pair = StoryPair(story, (*story[: first - 1], "Spoiled.", *story[first:]), "cloze", second, (first,))
    short = cropped(pair)
    assert len(short.impossible) == WINDOW
    assert short.possible != short.impossible
    assert marked(short) == marked(pair)


def test_generated_conflicts_are_about_one_thing_and_come_from_the_store(starter_kb, empty_kb):
    pairs = generated_pairs(starter_kb, 30, Random(0))
    assert len(pairs) == 30
    assert {pair.task for pair in pairs} == {"cloze", "order"}
    assert all(p.impossible[at].endswith(f" the {p.story}.") for p in pairs for at in p.conflicts[0])
    assert generated_pairs(empty_kb, 30, Random(0)) == []


def test_generated_pairs_name_the_sources_of_their_nouns(kb):
    gadgets = [Claim("", f"wug{n}", "is_a", value="device", confidence=0.9) for n in range(300)]
    kb.load("gadgets", gadgets)
    kb.load("known", [Claim("", "radio", "is_a", value="device", confidence=0.9)])
    kb.load("unused", [Claim("", "blicket", "is_a", value="place", confidence=0.9)])
    assert sources_of(kb, generated_pairs(kb, 30, Random(0))) == {"gadgets"}
