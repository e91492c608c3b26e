"""Guesses what a thing is like from its name: linear models on the default encoder's vector."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...language.encoder import DEFAULT_ENCODER, Vectors, encoder
from .statements import Range

WEIGHTS = Path(__file__).with_name("probe.npz")
TANGIBLE = "tangible"
"""The output that tells a thing's name from an abstract noun and from a string of letters."""


class Estimate(NamedTuple):
    properties: dict[str, float]
    measures: dict[str, Range]
    tangible: float


class Probe(NamedTuple):
    properties: np.ndarray
    """Names, with `TANGIBLE` last. Their columns of `weights` give log odds."""
    measures: np.ndarray
    """Names. Their columns follow, and give natural logarithms."""
    spreads: np.ndarray
    """Each measure's usual error."""
    weights: np.ndarray
    """One row for each dimension of the vector, then the intercepts."""

    def estimate(self, vector: Vectors) -> Estimate:
        scores = vector @ self.weights[:-1] + self.weights[-1]
        odds, logs = np.split(scores, [len(self.properties)])
        found = dict(zip(self.properties.tolist(), (1 / (1 + np.exp(-odds))).tolist(), strict=True))
        ranges = np.exp([logs - self.spreads, logs + self.spreads]).T.tolist()
        measures = {
            name: (low, high) for name, (low, high) in zip(self.measures.tolist(), ranges, strict=True)
        }
        tangible = found.pop(TANGIBLE)
        return Estimate(found, measures, tangible)


def noun_vectors(nouns: Sequence[str]) -> Vectors:
    return encoder(DEFAULT_ENCODER).encode([f"the {noun}" for noun in nouns])


def estimate(noun: str) -> Estimate:
    return _shipped().estimate(noun_vectors([noun])[0])


@cache
def _shipped() -> Probe:
    with np.load(WEIGHTS) as arrays:
        return Probe(*(arrays[name] for name in Probe._fields))
