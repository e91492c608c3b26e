"""What a reader is trained on in each epoch."""

from collections.abc import Callable, Sequence
from random import Random

from ..pairs import StoryPair
from .variation import varied
from .written import written_stories

Lessons = Callable[[Random], Sequence[StoryPair]]
"""Gives the pairs of one epoch."""


def lessons(own: Sequence[StoryPair], bundled: Sequence[StoryPair], extra: int) -> Lessons:
    """All of `own` and `extra` of `bundled`, drawn and retold anew each time."""
    asides = list(written_stories())

    def epoch(random: Random) -> list[StoryPair]:
        return varied([*own, *random.sample(bundled, min(extra, len(bundled)))], asides, random)

    return epoch
