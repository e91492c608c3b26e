"""From the votes for and against one fact to its probability.

The constants are fitted so that a crowd's probability is the chance that at least one of two further
describers states the effect; benchmarks/ingest_prediction.py prints the fit.
"""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

PRIOR = 0.1
"""Chance that an action has a given effect, before any evidence."""
SILENCE = math.log(0.85)
"""What a describer adds by leaving an effect out: little, since most name only one."""
EFFECTIVE_VOTERS = 2
"""Describers share blind spots, so a larger crowd counts by its shares rather than its size."""
CEILING = 0.99

_CACHED_VOTES = 20

Votes = Mapping[str, float]
"""Each voter, with the confidence of their surest claim."""


class Crowd:
    """Those who described a whole action, so that what they left out counts against it."""

    def __init__(self, workers: Iterable[str] = (), reliability: Mapping[str, float] = {}) -> None:
        self.weights = {worker: reliability.get(worker, 1.0) for worker in workers}
        self.size = math.fsum(self.weights.values())


def probability(votes_for: Votes, votes_against: Votes, crowd: Crowd) -> float:
    """The chance that the topic applies at all, times the share of the weight on this side."""
    weights = crowd.weights.get
    backing = tuple(sorted([(confidence, weights(voter, 0.0)) for voter, confidence in votes_for.items()]))
    opposing = tuple(
        sorted([(confidence, weights(voter, 0.0)) for voter, confidence in votes_against.items()])
    )
    weigh = weighed if len(backing) + len(opposing) <= _CACHED_VOTES else weighed.__wrapped__
    return weigh(backing, opposing, crowd.size)


_Side = tuple[tuple[float, float], ...]
"""Each vote's confidence, and its voter's weight in the crowd: 0 for a source outside the crowd."""


@lru_cache(1 << 14)
def weighed(backing: _Side, opposing: _Side, crowd_size: float) -> float:
    """Most facts have one of a few patterns of votes."""
    if not backing:
        return 0.0
    votes = backing + opposing
    curated = [_weight(confidence) for confidence, in_crowd in votes if not in_crowd]
    spoken = math.fsum(_weight(confidence) * in_crowd for confidence, in_crowd in votes)
    silent = crowd_size - math.fsum(in_crowd for _, in_crowd in votes)
    survey = (spoken + SILENCE * silent) * EFFECTIVE_VOTERS / max(crowd_size, EFFECTIVE_VOTERS)
    if curated:  # a crowd's silence does not undo what a curated source states outright
        survey = max(survey, 0.0)
    applies = expit(logit(PRIOR) + math.fsum(curated) + survey)
    share = math.fsum(_weight(confidence) * (in_crowd or 1) for confidence, in_crowd in backing)
    share /= spoken + math.fsum(curated)
    surest, _ = max(backing)
    ceiling = CEILING if surest >= PRIOR else surest  # claims below the prior add up to no more than they say
    return round(min(ceiling, applies * share), 4)


def logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


def expit(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def _weight(confidence: float) -> float:
    return max(logit(min(max(confidence, PRIOR), CEILING)) - logit(PRIOR), 0.01)
