"""One answer from the simulator's findings and the neural reader's scores."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import exp, log, log1p
from typing import NamedTuple

from ...core.errors import ModelError
from ...kb import KnowledgeBase
from ..world.obstacles import BLOCKING
from ..world.tuning import Chance
from .conflicts import Conflict, Pair
from .explanation.probes import probes
from .explanation.reasons import best_reason, seen_undone
from .neural.pair_scores import ARTIFACT, PairScores, read_stories
from .reader_veto import is_corrected, reconsidered
from .simulation import Simulation
from .tuning import ALARM, BACKED_ALARM, BIAS, PAIR_WEIGHT, TAIL, TELLING, UNSEEN_PAIR, WEIGHTS


class Signs(NamedTuple):
    """What counts against a story. None grows with its length alone."""

    reader: float
    """The reader's log odds that a pair conflicts, less what a text of this length gets by chance."""
    conflict: float
    """The probability of the simulator's surest conflict."""
    oddities: float
    """The sum of its weaker findings, for every five sentences, up to 1."""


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


def verdicts(kb: KnowledgeBase, simulations: Sequence[Simulation]) -> list[Verdict]:
    """`ENSUE_READER=off` leaves the reader out."""
    if os.environ.get("ENSUE_READER", "").lower() in ("off", "0", "no", "false"):
        return [simulator_verdict(simulation) for simulation in simulations]
    try:
        readings = read_stories(kb, [each.sentences if any(each.understood) else [] for each in simulations])
    except ModelError as error:
        raise ModelError(f"{error} To check with the simulator alone, set ENSUE_READER=off.") from error
    return [joint_verdict(kb, *both) for both in zip(simulations, readings, strict=True)]


def joint_verdict(kb: KnowledgeBase, simulation: Simulation, reading: PairScores) -> Verdict:
    if not reading.pairs:
        return simulator_verdict(simulation)
    # A reader that the user has trained knows their stories better than the shipped probe does.
    probed = reading.vectors.keys() == reading.pairs.keys() and kb.derived(_has_shipped_reader)
    pair_odds = partial(probes().odds if probed else _readers_odds, reading)
    simulation = reconsidered(simulation, reading, pair_odds)
    conflicts, suspicions = list(simulation.conflicts), list(simulation.suspicions)
    odds = BIAS + sum(weight * sign for weight, sign in zip(WEIGHTS, signs(simulation, reading), strict=True))
    pair = _suspect(simulation, reading)
    correction = pair_odds(pair) - _readers_odds(reading, pair) if pair in reading.pairs else 0
    # The probe knows little of wrong orders. So it stays out of `anomaly`, and may not talk down a hunch.
    hunch = any(each.pair == pair and each.of_order and each.probability >= TELLING for each in suspicions)
    chance = _chance(odds + (max(correction, 0) if hunch else correction))
    if chance > Chance.EVEN and (reason := _further_reason(simulation, reading, pair)):
        suspicions = [each for each in suspicions if (each.pair, each.entity) != (pair, reason.entity)]
        if chance > (BACKED_ALARM if hunch or (reason.needs and reason.kind != "diagnosed") else ALARM):
            conflicts.append(replace(reason, probability=round(chance, 3)))
            conflicts.sort(key=lambda each: each.sentence)
        else:
            suspicions.append(replace(reason, probability=round(chance / 2, 3)))
    anomaly = round(_chance(_in_keeping(odds, impossible=bool(conflicts))), 9)
    return Verdict(not conflicts, anomaly, Suspect(pair[1], pair[0]), conflicts, suspicions)


def signs(simulation: Simulation, reading: PairScores) -> Signs:
    stretches = max(1, (len(simulation.sentences) - 1) / 4)
    return Signs(
        log(sum(map(exp, reading.pairs.values()))) - TAIL * log(stretches),
        max((conflict.probability for conflict in simulation.conflicts), default=0),
        min(1, sum(chance for chance in simulation.pairs.values() if chance <= BLOCKING) / stretches),
    )


def _further_reason(simulation: Simulation, reading: PairScores, pair: Pair) -> Conflict | None:
    """None if the pair is a conflict already, or if it is a guess where the simulator knows better."""
    faulted = [each.pair for each in simulation.conflicts if each.sentence == pair[1]]
    if pair in faulted:
        return None
    reason = best_reason(simulation, reading, pair)
    guessed = reason.kind in ("diagnosed", "suspected")
    if guessed and (faulted or seen_undone(simulation, reason) or is_corrected(simulation, pair)):
        return None
    return replace(reason, basis="reader")


def _has_shipped_reader(kb: KnowledgeBase) -> bool:
    return not kb.store.artifact(ARTIFACT)


def _readers_odds(reading: PairScores, pair: Pair) -> float:
    return Signs(*WEIGHTS).reader * reading.pairs[pair] + BIAS


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def _in_keeping(odds: float, impossible: bool) -> float:
    """Bent above evens for an impossible story, and below the alarm for a possible one. Order is kept."""
    alarm = log(ALARM / (1 - ALARM))
    return log1p(exp(odds)) if impossible else alarm - log1p(exp(2 * (alarm - odds))) / 2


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
