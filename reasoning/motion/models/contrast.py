"""Telling apart words that were learned together.

Three Gaussian states cannot hold the rhythm that parts tickling from poking. So each word learned from
captions also gets weights over statistics of the tracks at their own frame rate, fitted by ridge regression
to be high on the word's clips and low on the others.
"""

from functools import cache

import numpy as np

from .features import HEADING, Array
from .measures import length

STEPS = 128
"""Frames at which the statistics are taken."""

_QUANTILES = (0.1, 0.3, 0.5, 0.7, 0.9)
_CHANNELS = 20
_FILTERS = 200
_DILATIONS = (1, 3, 8)
_TAPS = 5
_FEW_CLIPS = 200
RIDGE = 0.15


def channels(paths: Array) -> Array:
    """(clips, channels, frames - 1), of about unit spread; turning or mirroring changes none."""
    first, second = paths[:, 0], paths[:, -1]
    steps = [np.diff(path[..., :3], axis=1) for path in (first, second)]
    offset = second[:, 1:, :3] - first[:, 1:, :3]
    distance = length(offset)
    sight = offset / (distance[..., None] + 1e-6)

    def squashed(values: Array) -> Array:
        return np.arcsinh(values / 0.02) / 1.5

    found = [
        np.log(distance + 0.3) * 1.5 - 1,
        np.tanh(2 * (1.3 - distance)),
        squashed(length(steps[0] - steps[1])) - 1,
    ]
    found.append(squashed((steps[0] * steps[1]).sum(-1) / (length(steps[0]) + length(steps[1]) + 1e-6)))
    for path, step, toward in ((first, steps[0], sight), (second, steps[1], -sight)):
        facing = np.stack([np.cos(path[:, 1:, HEADING]), -np.sin(path[:, 1:, HEADING])], axis=-1)
        along, turning = (step * toward).sum(-1), np.diff(path[..., HEADING], axis=1)
        found += [
            squashed(length(step)) - 1,
            squashed(along),
            squashed(np.sqrt(np.maximum(length(step) ** 2 - along**2, 0))) - 0.5,
            squashed(length(np.gradient(step, axis=1))) - 0.5,
            squashed(np.abs(turning)) - 0.5,
            squashed(np.abs(np.gradient(turning, axis=1))) - 0.5,
            (facing * toward[..., :2]).sum(-1) * 1.5,
            squashed((facing * step[..., :2]).sum(-1)),
        ]
    return np.stack(found, axis=1).astype(np.float32)


def statistics(paths: Array) -> Array:
    """(clips, statistics) of paths of `STEPS` frames: the channels' quantiles, and pooled random filters."""
    return np.concatenate([_statistics(part) for part in np.array_split(paths, len(paths) // 256 + 1)])


def _statistics(paths: Array) -> Array:
    values = channels(paths)
    found = [np.quantile(values, _QUANTILES, axis=2).transpose(1, 0, 2).reshape(len(values), -1)]
    found += [part.mean(axis=2) for part in np.array_split(values, 4, axis=2)]
    for dilation, filters in zip(_DILATIONS, _filters(), strict=True):
        count = values.shape[2] - dilation * (_TAPS - 1)
        responses = filters @ np.concatenate(
            [values[..., tap * dilation :][..., :count] for tap in range(_TAPS)], axis=1
        )
        pooled = np.maximum(responses, 0), responses > 1, responses < -1
        found += [*(each.mean(axis=2) for each in pooled), responses.max(axis=2), responses.min(axis=2)]
    return np.concatenate(found, axis=1)


def fit_contrasts(own: Array, words: np.ndarray, others: Array) -> Array:
    """(words, statistics + 1). `words` numbers the word of each row of `own`; `others` show none of them."""
    centre = own.mean(axis=0)
    rows = np.concatenate([own, others])
    spread = (own if len(own) > _FEW_CLIPS else rows).std(axis=0)
    scale = (spread + 0.02) * np.sqrt(rows.shape[1])
    rows = (rows - centre) / scale
    wanted = np.zeros((len(rows), words.max() + 1))
    wanted[np.arange(len(own)), words] = 1
    usual = wanted[: len(own)].mean(axis=0)
    if len(rows) < rows.shape[1]:
        weights = rows.T @ np.linalg.solve(rows @ rows.T + RIDGE * np.eye(len(rows)), wanted - usual)
    else:
        weights = np.linalg.solve(rows.T @ rows + RIDGE * np.eye(rows.shape[1]), rows.T @ (wanted - usual))
    weights = weights.T / scale
    return np.column_stack([weights, usual - weights @ centre])


def agreement(weights: Array, of_clips: Array) -> Array:
    """Near 1 on clips that only this word describes, near 0 on other words' clips."""
    return 1.5 * np.tanh((of_clips @ weights[:-1] + weights[-1]) / 1.5)


@cache
def _filters() -> Array:
    # Stored weights depend on these, and only the legacy generator promises the same stream for ever.
    random = np.random.RandomState(0)
    shape = len(_DILATIONS), _FILTERS
    filters = random.normal(size=(*shape, _TAPS, _CHANNELS)) + random.normal(size=(*shape, 1, _CHANNELS))
    filters *= random.random_sample((*shape, 1, _CHANNELS)) < 3 / _CHANNELS
    filters = filters.reshape(*shape, -1)
    return (filters / (np.linalg.norm(filters, axis=2, keepdims=True) + 1e-6)).astype(np.float32)
