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
_THIRDS = 3
_CHANNELS = 20
_FILTERS = 60
_DILATIONS = (1, 2, 4, 8)
_TAPS = 7
_THRESHOLDS = np.array([-0.7, 0.0, 0.7], np.float32)
RIDGE = 1.0


def channels(paths: Array) -> Array:
    """(clips, channels, frames - 1), each of about unit spread, and the same if the clip is turned or mirrored."""
    first, second = paths[:, 0], paths[:, -1]
    steps = [np.diff(path[..., :3], axis=1) for path in (first, second)]
    offset = second[:, 1:, :3] - first[:, 1:, :3]
    distance = length(offset)
    sight = offset / (distance[..., None] + 1e-6)

    def squashed(values: Array) -> Array:
        return np.arcsinh(values / 0.02) / 1.5

    found = [np.log(distance + 0.3) * 1.5 - 1, np.tanh(2 * (1.3 - distance)), squashed(length(steps[0] - steps[1])) - 1]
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
