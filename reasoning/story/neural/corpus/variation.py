"""Retellings of a pair that keep its labels true, so that a reader cannot learn a story by heart."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from ..pairs import Story, StoryPair
from ..windows import WINDOW

MEN = "Tom John Mike Bob Sam David Omar Luis Ken Peter Raj Jack".split()
WOMEN = "Ann Mary Sally Jane Lisa Susan Mei Nora Aisha Emma Kate Rosa".split()

_NAME = re.compile(rf"\b({'|'.join(MEN + WOMEN)})\b")
_ARTICLE = re.compile(r"\b(the|an?) ")


def varied(pairs: Sequence[StoryPair], asides: Sequence[Story], random: Random) -> list[StoryPair]:
    """Each pair once, retold. `asides` are possible stories, which may run alongside one."""
    by_story = defaultdict(list)
    for pair in random.sample(pairs, len(pairs)):
        by_story[pair.possible].append(pair)
    groups = (same[at : at + 3] for same in by_story.values() for at in range(0, len(same), 3))
    return [pair for group in groups for pair in _retold(group, random.choice(asides), random)]


def _retold(group: list[StoryPair], aside: Story, random: Random) -> Iterator[StoryPair]:
    story = group[0].possible
    names: dict[str, str] = dict(
        zip(MEN + WOMEN, random.sample(MEN, len(MEN)) + random.sample(WOMEN, len(WOMEN)), strict=True)
    )
    retell = _style(story, names, random)
    room, places = WINDOW - max(len(s) for pair in group for s in (story, pair.impossible)), []
    if (
        room > 0
        and random.random() < 0.15
        and not set(_NAME.findall(" ".join(story))) & set(_NAME.findall(" ".join(aside)))
    ):
        start = random.randrange(len(aside))
        aside = tuple(_NAME.sub(lambda name: names[name[0]], s) for s in aside[start : start + room])
        places = sorted(random.choices((0, len(story), random.randrange(len(story))), k=len(aside)))
    for pair in group:
        pair = pair if places else _shortened(pair, random)
        pair = replace(pair, possible=retell(pair.possible), impossible=retell(pair.impossible))
        yield _with_aside(pair, aside, places) if places else pair


def _style(story: Story, names: dict[str, str], random: Random) -> Callable[[Story], Story]:
    actors = set(_NAME.findall(" ".join(story)))
    pronouns, terse = len(actors) == 1 and random.random() < 0.2, random.random() < 0.05

    def retell(sentences: Story) -> Story:
        told = []
        for at, sentence in enumerate(sentences):
            first, _, rest = sentence.partition(" ")
            if at and pronouns and first in actors:
                sentence = f"{'He' if first in MEN else 'She'} {rest}"
            sentence = _NAME.sub(lambda name: names[name[0]], sentence)
            told.append(_ARTICLE.sub("", sentence) if terse else sentence)
        return tuple(told)

    return retell


def _shortened(pair: StoryPair, random: Random) -> StoryPair:
    """Sometimes, only what leads up to the conflict."""
    if not pair.conflicts or len(pair.possible) != len(pair.impossible) or random.random() > 0.15:
        return pair
    first, last = min(map(min, pair.conflicts)), max(map(max, pair.conflicts))
    start = random.randint(0, first)
    possible, impossible = pair.possible[start : last + 1], pair.impossible[start : last + 1]
    if pair.task == "cloze" and possible[-1] == impossible[-1] and last >= 2:
        # The odd sentence is harmless until the later one needs what it spoiled.
        possible = pair.impossible[:last]
    if possible == impossible:
        return pair
    evidence = tuple(at - start for at in pair.evidence)
    return StoryPair(possible, impossible, pair.task, pair.breakpoint - start, evidence, pair.story)


def _with_aside(pair: StoryPair, aside: Story, places: list[int]) -> StoryPair:
    """Each sentence of the aside goes after as many of the story's own as its place says."""

    def woven(story: Story) -> Story:
        sentences = list(story)
        for place, sentence in reversed(list(zip(places, aside, strict=True))):
            sentences.insert(place, sentence)
        return tuple(sentences)

    def moved(number: int) -> int:
        return number + sum(place < number for place in places)

    evidence = tuple(map(moved, pair.evidence))
    return StoryPair(
        woven(pair.possible), woven(pair.impossible), pair.task, moved(pair.breakpoint), evidence, pair.story
    )
