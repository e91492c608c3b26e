"""Testing explanations: the reader is asked whether the earlier sentence implies the state that one names."""

from collections.abc import Callable, Sequence

from ..neural.pair_scores import PairScores
from ..neural.pairs import Story
from ..verdict_tuning import RUNNERS_UP, SETTLED
from .hypothesis import Hypothesis
from .probes import probes
from .too_late import TOO_LATE

Read = Callable[[Sequence[Story]], list[PairScores]]


def verified(cases: Sequence[list[Hypothesis]], read: Read) -> list[list[Hypothesis]]:
    """Each story's hypotheses, likeliest first, become those that were tested, with new probabilities.

    The runners-up are tested only if the first fails. All stories' tests are read together, which is faster.
    """
    firsts = _tested([case[:1] for case in cases], read)
    rest = [
        [] if first and first[0].probability > SETTLED else case[1 : 1 + RUNNERS_UP]
        for case, first in zip(cases, firsts, strict=True)
    ]
    return [ranked(first + more) for first, more in zip(firsts, _tested(rest, read), strict=True)]


def ranked(hypotheses: list[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda each: -each.chance * each.probability)


def _tested(cases: list[list[Hypothesis]], read: Read) -> list[list[Hypothesis]]:
    tests = [each.test for case in cases for each in case if each.needs_test]
    results = dict(zip(tests, read(tests), strict=True))

    def updated(each: Hypothesis) -> Hypothesis:
        late = each.conflict.kind == TOO_LATE
        return each.with_probability(probes().truth(results[each.test], each.probability, late))

    return [[updated(each) if each.needs_test else each for each in case] for case in cases]
