"""Ranking and calibration metrics. A tie never counts in the scorer's favour."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike


def rank_of(scores: ArrayLike, index: int) -> int:
    """The place of `scores[index]`, from 1, behind all that it ties with."""
    values = np.asarray(scores)
    return int((values >= values[index]).sum())


def top_k(ranks: Iterable[int], k: int = 1) -> float:
    """The share of ranks that are `k` or better."""
    return float(np.mean([rank <= k for rank in ranks]))


def average_precision(scores: ArrayLike, relevant: ArrayLike) -> float:
    """Mean precision at each relevant item, as scikit-learn defines it; 0 if none is relevant."""
    values = np.asarray(scores, float)
    hits = np.sort(values[np.asarray(relevant, bool)])
    if not len(hits):
        return 0.0
    retrieved = len(values) - np.searchsorted(np.sort(values), hits)
    return float(np.mean((len(hits) - np.searchsorted(hits, hits)) / retrieved))


def calibration_error(probabilities: ArrayLike, outcomes: ArrayLike, bins: int = 10) -> float:
    """Expected calibration error: the mean gap between probability and frequency, over equal-width bins."""
    stated = np.asarray(probabilities, float)
    bin_of = np.minimum((stated * bins).astype(int), bins - 1)
    gaps = np.bincount(bin_of, stated - np.asarray(outcomes, float))
    return float(np.abs(gaps).sum() / max(len(stated), 1))


def spearman(first: ArrayLike, second: ArrayLike) -> float:
    """Rank correlation; 0 if either side does not vary."""
    from scipy.stats import rankdata  # slow to import, and only this metric needs it

    ranks = rankdata([first, second], axis=1)
    return float(np.corrcoef(ranks)[0, 1]) if ranks.size and np.ptp(ranks, axis=1).all() else 0.0
