"""One answer from the simulator's findings and the neural reader's scores."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from heapq import nlargest
from math import exp, log, log1p
from typing import NamedTuple

from ..world.obstacles import BLOCKING
from ..world.tuning import Chance
from .conflicts import Conflict, Pair
from .explanation.reasons import DIAGNOSED, best_reason
from .explanation.too_late import TOO_LATE
from .neural.pair_scores import PairScores
from .reader_veto import is_corrected, is_likely, reconsidered
from .simulation import Simulation
from .tuning import TELLING
from .verdict_tuning import (
    ALARM,
    BIAS,
    CONFLICT_WEIGHT,
    CONVINCING,
    ODDITY_WEIGHT,
    PAIR_WEIGHT,
    READER_WEIGHT,
    RIVALS,
    TAIL,
    UNREAD,
    UNSEEN_PAIR,
)


class Signs(NamedTuple):
    """What counts against a story. None grows with its length alone."""

    reader: float
    """The reader's log odds that a pair conflicts, less what a text of this length gets by chance."""
    conflict: float
    """The probability of the simulator's surest conflict."""
    oddities: float
    """The sum of its weaker findings, for every five sentences, up to 1."""

    @property
    def odds(self) -> float:
        """The log odds that the story is impossible."""
        return (
            BIAS
            + READER_WEIGHT * self.reader
            + CONFLICT_WEIGHT * self.conflict
            + ODDITY_WEIGHT * self.oddities
        )


class _Reason(NamedTuple):
    conflict: Conflict
    """Its probability is that of the explanation, given that the pair conflicts."""
    chance: float
    """That the pair conflicts."""

    @property
    def convinces(self) -> bool:
        return self.chance > ALARM and self.conflict.probability > CONVINCING


@dataclass(frozen=True)
class Suspect:
    sentence: int
    because: int


@dataclass(frozen=True)
class Verdict:
    possible: bool | None
    anomaly: float
    suspect: Suspect | None
    conflicts: list[Conflict]
    suspicions: list[Conflict] = field(default_factory=list)


def joint_verdict(simulation: Simulation, reading: PairScores) -> Verdict:
    if not reading.pairs:
        return simulator_verdict(simulation)
    conflicts, overruled = reconsidered(simulation, reading)
    simulation = replace(simulation, conflicts=conflicts, suspicions=[*simulation.suspicions, *overruled])
    odds = signs(simulation, reading).odds
    pair, chance = _suspect(simulation, reading), _chance(odds)
    suspicions = [
        each for each in simulation.suspicions if each in overruled or is_likely(each, simulation, reading)
    ]
    reasons = [*_further_reasons(simulation, reading, pair, odds)]
    if raised := next((each for each in reasons if each.convinces), None):
        conflict = replace(raised.conflict, probability=round(raised.chance, 3))
        conflicts = sorted([*conflicts, conflict], key=lambda each: each.sentence)
        suspicions = _without(suspicions, conflict)
    elif reasons and (likely := reasons[0].chance * reasons[0].conflict.probability) >= TELLING:
        oddity = replace(reasons[0].conflict, probability=round(min(BLOCKING, likely), 3))
        suspicions = [*_without(suspicions, oddity), oddity]
    # An impossible story is bent above evens, which keeps its order among the others.
    anomaly = _chance(log1p(exp(odds))) if conflicts else chance
    return Verdict(not conflicts, round(anomaly, 9), Suspect(pair[1], pair[0]), conflicts, suspicions)


def unread_verdict(simulation: Simulation) -> Verdict:
    """For a story with no conflict that the gate has skipped, on the scale of those that are read."""
    odds = signs(simulation, PairScores()).odds
    return Verdict(True, round(_chance(odds), 9), most_suspect(simulation), [])


def signs(simulation: Simulation, reading: PairScores) -> Signs:
    stretches = max(1, (len(simulation.sentences) - 1) / 4)
    return Signs(
        log(sum(map(exp, reading.pairs.values()))) - TAIL * log(stretches) if reading.pairs else UNREAD,
        max((conflict.probability for conflict in simulation.conflicts), default=0),
        min(1, sum(chance for chance in simulation.pairs.values() if chance <= BLOCKING) / stretches),
    )


def _further_reasons(
    simulation: Simulation, reading: PairScores, suspect: Pair, odds: float
) -> Iterator[_Reason]:
    """For the suspect pair, and its nearest rivals if the simulator has found no conflict."""
    total = log(sum(map(exp, reading.pairs.values())))
    rivals = [] if simulation.conflicts else nlargest(RIVALS, reading.pairs, key=reading.pairs.__getitem__)
    for pair in dict.fromkeys([suspect, *rivals]):
        chance = _chance(odds if pair == suspect else odds - READER_WEIGHT * (total - reading.pairs[pair]))
        if chance <= Chance.EVEN or any(each.sentence == pair[1] for each in simulation.conflicts):
            continue
        reason = best_reason(simulation, reading, pair)
        if reason and not (reason.kind in (DIAGNOSED, TOO_LATE) and is_corrected(simulation, pair)):
            yield _Reason(reason, chance)


def _without(suspicions: list[Conflict], replaced: Conflict) -> list[Conflict]:
    return [each for each in suspicions if (each.pair, each.entity) != (replaced.pair, replaced.entity)]


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def _suspect(simulation: Simulation, reading: PairScores) -> Pair:
    found = simulation.pairs
    scores = {pair: odds + PAIR_WEIGHT * found.get(pair, 0) for pair, odds in reading.pairs.items()}
    for pair in (conflict.pair for conflict in simulation.conflicts):
        # A conflict that stands has even odds at least, also where the reader could not see it.
        scores[pair] = max(reading.pairs.get(pair, 0), UNSEEN_PAIR) + PAIR_WEIGHT * found[pair]
    return max(scores, key=scores.__getitem__)


def simulator_verdict(simulation: Simulation) -> Verdict:
    """From the simulator alone. `possible` is None if it understood nothing."""
    possible = not simulation.conflicts if any(simulation.understood) else None
    return Verdict(
        possible,
        round(1 - exp(-simulation.evidence), 6),
        most_suspect(simulation),
        simulation.conflicts,
        simulation.suspicions,
    )


def most_suspect(simulation: Simulation) -> Suspect | None:
    """The first pair that is nearly as suspect as the worst: a story breaks where it first goes wrong."""
    pairs = {
        pair: chance for pair, chance in simulation.pairs.items() if pair[0] < pair[1] or simulation.conflicts
    }
    worst = max(pairs.values(), default=0)
    close = [
        pair
        for pair, chance in pairs.items()
        if chance >= Chance.PROBABLE * worst and (chance > BLOCKING) == (worst > BLOCKING)
    ]
    because, sentence = min(close, key=lambda pair: (pair[1], -pairs[pair]), default=(0, 0))
    return Suspect(sentence, because) if sentence else None
