"""Linear probes on the reader's sentence vectors: the state over which two sentences conflict, and its thing.

They are fitted by `fit_probes`, on labelled stories and on broken copies of real procedures.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..conflicts import Pair
from ..neural.pair_scores import PairScores

SHIPPED = Path(__file__).with_name("probes.npz")
NO_STATE = "none"
"""The class of conflicts that no physical state explains."""

Array = NDArray[np.float32]


@dataclass(frozen=True)
class Probes:
    """Each row of weights ends with its bias."""

    states: list[str]
    """Each as "attribute value"."""
    state_weights: Array
    clue_weights: dict[str, float]
    """Of the clues to the thing that a conflict is about."""

    def likely_states(self, reading: PairScores, pair: Pair) -> dict[str, float]:
        """If the pair conflicts, the chance of each state that the earlier sentence may have left."""
        return dict(zip(self.states, shares(self.state_weights @ inputs(reading, pair)), strict=True))

    def weight_of(self, clues: Iterable[str]) -> float:
        return sum(self.clue_weights.get(clue, 0) for clue in clues)

    def save(self, file: Path) -> None:
        np.savez_compressed(
            file,
            states=self.states,
            state_weights=self.state_weights.astype(np.float16),
            clues=list(self.clue_weights),
            clue_weights=list(self.clue_weights.values()),
        )


@cache
def probes() -> Probes:
    with np.load(SHIPPED) as saved:
        return Probes(
            saved["states"].tolist(),
            saved["state_weights"].astype(np.float32),
            dict(zip(saved["clues"].tolist(), saved["clue_weights"].tolist(), strict=True)),
        )


def inputs(reading: PairScores, pair: Pair) -> Array:
    return np.concatenate([np.ravel(reading.vectors[pair]), [1]], dtype=np.float32)


def shares(scores: Array | list[float]) -> list[float]:
    """The softmax. Importing SciPy's would slow every cold start."""
    weights = np.exp(np.subtract(scores, np.max(scores)))
    return (weights / weights.sum()).tolist()
