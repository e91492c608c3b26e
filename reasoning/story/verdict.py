"""One answer from the evidence about a story."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from ...kb import KnowledgeBase
from .simulation import Conflict, Simulation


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


def verdicts(kb: KnowledgeBase, simulations: Sequence[Simulation]) -> list[Verdict]:
    return [simulator_verdict(simulation) for simulation in simulations]


def simulator_verdict(simulation: Simulation) -> Verdict:
    """From the simulator alone. `possible` is None if it understood nothing."""
    possible = not simulation.conflicts if any(simulation.understood) else None
    return Verdict(
        possible, round(1 - exp(-simulation.evidence), 6), most_suspect(simulation), simulation.conflicts
    )


def most_suspect(simulation: Simulation) -> Suspect | None:
    """The first pair that is nearly as suspect as the worst: a story breaks where it first goes wrong."""
    pairs = {
        pair: chance for pair, chance in simulation.pairs.items() if pair[0] < pair[1] or simulation.conflicts
    }
    worst = max(pairs.values(), default=0)
    close = [
        pair for pair, chance in pairs.items() if chance >= 0.8 * worst and (chance > 0.5) == (worst > 0.5)
    ]
    because, sentence = min(close, key=lambda pair: (pair[1], -pairs[pair]), default=(0, 0))
    return Suspect(sentence, because) if sentence else None
