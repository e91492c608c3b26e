"""Fitting one word's HMM to the tracks that it was said of."""

from collections.abc import Iterator

import numpy as np

from . import hmm
from .features import TERMS, Array
from .measures import length
from .word_model import BACKGROUND_SHARE, Gaussians, direction_groups, log_density

LEAST_SPREAD = 0.06
"""Mao's prior on the variances, as a floor."""
_PHASE_WIDTH = 0.15


def fit_background(values: dict[str, Array]) -> Gaussians:
    """One broad state, with no preferred length or orientation."""
    values = {name: np.nan_to_num(value, nan=1) for name, value in values.items()}  # a limb is about 1 away
    return {
        name: (np.zeros(1), np.maximum(np.sqrt(np.mean(value**2))[None], 5 * LEAST_SPREAD))
        for name, value in values.items()
    }


def baum_welch(
    values: dict[str, Array], background: Gaussians, states: int
) -> Iterator[tuple[Gaussians, Array, Array]]:
    """Ever likelier emissions and probabilities of staying, each with every clip's log likelihood."""
    clips, frames, _ = next(iter(values.values())).shape
    weights = np.eye(states)[np.arange(frames) * states // frames][None].repeat(clips, axis=0)
    occupied = weights
    gaussians: Gaussians = {}
    at_large = log_density(values, background) + np.log(BACKGROUND_SHARE)
    # Without a prior that keeps each state near its part of the clip, states drift into kinds of clip.
    times, centres = ((np.arange(count) + 0.5) / count for count in (frames, states))
    in_phase = -(((times[:, None] - centres) / _PHASE_WIDTH) ** 2) / 2
    while True:
        gaussians = _refitted(values, gaussians, weights)
        stay = np.clip(1 - clips / occupied.sum((0, 1)), 0.01, 0.99)
        own = log_density(values, gaussians) + np.log1p(-BACKGROUND_SHARE)
        emissions = np.logaddexp(own, at_large)
        occupied, likelihoods = hmm.occupancy(emissions + in_phase, stay)
        weights = occupied * np.exp(own - emissions)
        yield gaussians, stay, likelihoods + np.log1p(-stay[-1])


def _refitted(values: dict[str, Array], previous: Gaussians, weights: Array) -> Gaussians:
    fitted: Gaussians = {}
    for group in direction_groups(values):
        observed = [np.nan_to_num(values[name]) for name in group]
        present = weights * ~np.isnan(values[group[0]][..., :1])
        shares = present / (present.sum((0, 1)) + 1e-12)
        if not TERMS[group[0]].direction:
            direction = np.ones(1)
        elif previous:
            means, spreads = zip(*(previous[name] for name in group), strict=True)
            direction = hmm.expected_direction(hmm.direction_pull(observed, means, spreads))
        else:
            direction = (observed[0] / (length(observed[0])[..., None] + 1e-9))[..., None, :]
        for name, value in zip(group, observed, strict=True):
            mean = (shares * (value[..., None, :] * direction).sum(-1)).sum((0, 1))
            square = (shares * (value**2).sum(-1, keepdims=True)).sum((0, 1))
            variance = np.maximum((square - mean**2) / value.shape[-1], LEAST_SPREAD**2)
            fitted[name] = mean, np.sqrt(variance)
    return fitted
