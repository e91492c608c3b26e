"""Linear probes on the reader's sentence vectors: whether two sentences conflict, and over which state.

They are fitted by `fit_probes`, on model-written stories that the reader has not seen.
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

    conflict: Array
    states: list[str]
    """Each as "attribute value"."""
    state_weights: Array
    clue_weights: dict[str, float]
    """Of the clues to the thing that a conflict is about."""

    def odds(self, reading: PairScores, pair: Pair) -> float:
        """The log odds that the pair conflicts."""
        return float(self.conflict @ inputs(reading, pair))

    def likely_states(self, reading: PairScores, pair: Pair) -> dict[str, float]:
        """If the pair conflicts, the chance of each state that the earlier sentence may have left."""
        return dict(zip(self.states, shares(self.state_weights @ inputs(reading, pair)), strict=True))

    def weight_of(self, clues: Iterable[str]) -> float:
        return sum(self.clue_weights.get(clue, 0) for clue in clues)

    def save(self, file: Path) -> None:
        np.savez_compressed(
            file,
            conflict=self.conflict,
            states=self.states,
            state_weights=self.state_weights.astype(np.float16),
            clues=list(self.clue_weights),
            clue_weights=list(self.clue_weights.values()),
        )


@cache
def probes() -> Probes:
    with np.load(SHIPPED) as saved:
        return Probes(
            saved["conflict"],
            saved["states"].tolist(),
            saved["state_weights"].astype(np.float32),
            dict(zip(saved["clues"].tolist(), saved["clue_weights"].tolist(), strict=True)),
        )


def inputs(reading: PairScores, pair: Pair) -> Array:
    return np.concatenate([np.ravel(reading.vectors[pair]), [reading.pairs[pair], 1]], dtype=np.float32)


def shares(scores: Array | list[float]) -> list[float]:
    """The softmax. Importing SciPy's would slow every cold start."""
    weights = np.exp(np.subtract(scores, np.max(scores)))
    return (weights / weights.sum()).tolist()
