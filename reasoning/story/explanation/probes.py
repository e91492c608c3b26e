"""Linear probes on the reader's sentence vectors: the state over which two sentences conflict, its thing,
and whether the explanation so made is true.

They are fitted by `fit_probes`, on labelled stories and on broken copies of real procedures.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import log
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..conflicts import Pair
from ..neural.pair_scores import PairScores

SHIPPED = Path(__file__).with_name("probes.npz")
NO_STATE = "none"
"""The class of conflicts that no physical state explains."""
_LEAST_PRIOR = 1e-3

Array = NDArray[np.float32]


@dataclass(frozen=True)
class Probes:
    """Each row of weights ends with its bias."""

    states: list[str]
    """Each as "attribute value"."""
    state_weights: Array
    clue_weights: dict[str, float]
    """Of the clues to the thing that a conflict is about."""
    truth_weights: Array
    """Of `truth_inputs`, in the log odds that an explanation is true."""

    def likely_states(self, reading: PairScores, pair: Pair) -> dict[str, float]:
        """If the pair conflicts, the chance of each state that the earlier sentence may have left."""
        return dict(zip(self.states, shares(self.state_weights @ inputs(reading, pair)), strict=True))

    def weight_of(self, clues: Iterable[str]) -> float:
        return sum(self.clue_weights.get(clue, 0) for clue in clues)

    def truth(self, test: PairScores, prior: float, late: bool) -> float:
        """The chance that an explanation is true, once its test has been read."""
        return shares([float(self.truth_weights @ truth_inputs(test, prior, late)), 0])[0]

    def save(self, file: Path) -> None:
        np.savez_compressed(
            file,
            states=self.states,
            state_weights=self.state_weights.astype(np.float16),
            clues=list(self.clue_weights),
            clue_weights=list(self.clue_weights.values()),
            truth_weights=self.truth_weights,
        )


@cache
def probes() -> Probes:
    with np.load(SHIPPED) as saved:
        return Probes(
            saved["states"].tolist(),
            saved["state_weights"].astype(np.float32),
            dict(zip(saved["clues"].tolist(), saved["clue_weights"].tolist(), strict=True)),
            saved["truth_weights"],
        )


def inputs(reading: PairScores, pair: Pair) -> Array:
    return np.concatenate([np.ravel(reading.vectors[pair]), [1]], dtype=np.float32)


def truth_inputs(test: PairScores, prior: float, late: bool) -> Array:
    """The claim's vector after the top layer, what was known before the test, and the kind of claim."""
    _, top = np.split(test.vectors[1, 2][1], 2)
    return np.concatenate([top, [log(prior + _LEAST_PRIOR), late, 1]], dtype=np.float32)


def shares(scores: Array | list[float]) -> list[float]:
    """The softmax. Importing SciPy's would slow every cold start."""
    weights = np.exp(np.subtract(scores, np.max(scores)))
    return (weights / weights.sum()).tolist()
