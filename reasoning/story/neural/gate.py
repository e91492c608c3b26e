"""The first stage of the cascade: whether a story is about handling things, and so worth the encoder's time.

It is a linear model on the mean of the encoder's word embeddings, kept as one weight for each word piece.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from .encoder import DEFAULT_ENCODER, tokenizer
from .windows import windows

SHIPPED_GATE = Path(__file__).with_name("gate.npz")
_SHORT = 3
"""A text of so few sentences is quick to read, and has too few words to judge by."""


def is_worth_reading(story: Sequence[str]) -> bool:
    sentences = [sentence for sentence in story if sentence.strip()]
    return len(sentences) <= _SHORT or physicality(sentences) > 0


def physicality(sentences: Sequence[str]) -> float:
    """The score of the most physical window. Each of its sentences counts alike, however long."""
    tokens, weights = tokenizer(DEFAULT_ENCODER), _weights()
    scores = [sum(weights[ids].tolist()) / max(1, len(ids)) for ids in map(tokens, sentences)]
    return max((sum(scores[at] for at in run) / len(run) for run in windows(sentences)), default=0)


def save_gate(weights: np.ndarray) -> None:
    step = np.abs(weights).max() / 127
    np.savez_compressed(SHIPPED_GATE, levels=np.rint(weights / step).astype(np.int8), step=step)


@cache
def _weights() -> np.ndarray:
    with np.load(SHIPPED_GATE) as saved:
        return saved["levels"] * saved["step"]
