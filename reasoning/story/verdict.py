"""One answer from the simulator's findings and the neural reader's scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from heapq import nlargest
from math import exp, log, log1p
from typing import NamedTuple

from ..world.obstacles import BLOCKING
from ..world.tuning import Chance
from .conflicts import Conflict, Pair
from .explanation.hypothesis import Hypothesis
from .explanation.reasons import DIAGNOSED, hypotheses
from .explanation.too_late import TOO_LATE
from .explanation.verification import Read, ranked, verified
from .neural.pair_scores import PairScores
from .reader_veto import is_corrected, is_likely, reconsidered
from .simulation import Simulation
from .tuning import TELLING
from .verdict_tuning import (
    ALARM,
    BIAS,
    CONFLICT_WEIGHT,
    CONVINCING,
    CONVINCING_IF_LATE,
    DIAGNOSIS_ALARM,
    EVIDENT,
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


def joint_verdicts(
    simulations: Sequence[Simulation], readings: Sequence[PairScores], read: Read
) -> list[Verdict]:
    """`read` is for the short texts by which the reader tests its explanations."""
    cases = [*map(_Case, simulations, readings)]
    reasons = verified([case.hypotheses() for case in cases], read)
    return [case.verdict(each) for case, each in zip(cases, reasons, strict=True)]


def joint_verdict(simulation: Simulation, reading: PairScores) -> Verdict:
    """With no explanation tested, as for a reader that the probes do not fit."""
    case = _Case(simulation, reading)
    return case.verdict(case.hypotheses())


class _Case:
    """One story, once the reader has overruled what it may."""

    def __init__(self, simulation: Simulation, reading: PairScores) -> None:
        conflicts, self._overruled = reconsidered(simulation, reading)
        suspicions = [*simulation.suspicions, *self._overruled]
        self._simulation = replace(simulation, conflicts=conflicts, suspicions=suspicions)
        self._reading, self._odds = reading, signs(self._simulation, reading).odds

    def hypotheses(self) -> list[Hypothesis]:
        """For the suspect pair, and its nearest rivals if the simulator has found no conflict."""
        simulation, scores = self._simulation, self._reading.pairs
        if not scores:
            return []
        suspect, total = _suspect(simulation, self._reading), log(sum(map(exp, scores.values())))
        rivals = [] if simulation.conflicts else nlargest(RIVALS, scores, key=scores.__getitem__)
        found: list[Hypothesis] = []
        for pair in dict.fromkeys([suspect, *rivals]):
            chance = _chance(self._odds - (0 if pair == suspect else READER_WEIGHT * (total - scores[pair])))
            if chance > Chance.EVEN and not any(each.sentence == pair[1] for each in simulation.conflicts):
                found += (
                    replace(each, chance=chance)
                    for each in hypotheses(simulation, self._reading, pair)
                    if not (each.conflict.kind in (DIAGNOSED, TOO_LATE) and is_corrected(simulation, pair))
                )
        return ranked(found)

    def verdict(self, reasons: list[Hypothesis]) -> Verdict:
        simulation, reading, conflicts = self._simulation, self._reading, self._simulation.conflicts
        if not reading.pairs:
            return simulator_verdict(simulation)
        suspicions = [
            each
            for each in simulation.suspicions
            if each in self._overruled or is_likely(each, simulation, reading)
        ]
        if raised := next((each for each in reasons if _convinces(each)), None):
            conflict = replace(raised.conflict, probability=round(raised.chance, 3))
            conflicts = sorted([*conflicts, conflict], key=lambda each: each.sentence)
            suspicions = _without(suspicions, conflict)
        elif (best := next(filter(_is_telling, reasons), None)) is not None:
            oddity = replace(
                best.conflict, probability=round(min(BLOCKING, best.chance * best.probability), 3)
            )
            suspicions = [*_without(suspicions, oddity), oddity]
        # An impossible story is bent above evens, which keeps its order among the others.
        anomaly = _chance(log1p(exp(self._odds)) if conflicts else self._odds)
        because, sentence = _suspect(simulation, reading)
        return Verdict(not conflicts, round(anomaly, 9), Suspect(sentence, because), conflicts, suspicions)


def _is_telling(reason: Hypothesis) -> bool:
    return reason.probability > CONVINCING and reason.chance * reason.probability >= TELLING


def _convinces(reason: Hypothesis) -> bool:
    doubtful = reason.conflict.kind == DIAGNOSED and reason.probability < EVIDENT
    convincing = CONVINCING_IF_LATE if reason.conflict.kind == TOO_LATE else CONVINCING
    return reason.chance > (DIAGNOSIS_ALARM if doubtful else ALARM) and reason.probability > convincing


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
