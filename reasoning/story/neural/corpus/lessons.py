"""What a reader is trained on in each epoch."""

from collections.abc import Callable, Sequence
from random import Random

from .....kb import KnowledgeBase
from ..pairs import StoryPair
from .generated import generated_pairs
from .variation import varied
from .written import written_pairs, written_stories

Lessons = Callable[[Random], Sequence[StoryPair]]
"""Gives the pairs of one epoch."""

GENERATED = 100
_TURNS = 2


def bundled_pairs(kb: KnowledgeBase, random: Random) -> list[StoryPair]:
    return written_pairs() + generated_pairs(kb, GENERATED, random)


def lessons(own: Sequence[StoryPair], bundled: Sequence[StoryPair], extra: int) -> Lessons:
    """All of `own` and `extra` of `bundled`, drawn and retold anew each time.

    Where `own` would be drowned, each of them has more than one turn.
    """
    asides = list(written_stories())
    turns = max(1, min(_TURNS, extra // max(1, len(own))))

    def epoch(random: Random) -> list[StoryPair]:
        return varied([*own] * turns + [*random.sample(bundled, min(extra, len(bundled)))], asides, random)

    return epoch
