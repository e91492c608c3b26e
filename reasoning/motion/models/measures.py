"""Summaries of a clip, and the landmarks at which every word's limits lie.

A word is true of a clip whose measures are within its limits. All words share the landmarks, so what
one word rules in or out for another is exact: nothing both rises and falls.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .features import HEADING, SIZE, Array, X, Y, Z

STEP = 0.4
"""The least movement that counts as one."""
TOUCHING = 1.35
NEAR = 2.6
_SIGN = (-STEP, STEP)
_SIDE = (-0.25, 0.25)
_DISTANCES = (0.55, TOUCHING, NEAR, 3.4)


class Measure(NamedTuple):
    of: Callable[[Array], Array]
    """From paths (clips, participants, frames, 5) to one number for each clip."""
    participants: int
    landmarks: tuple[float, ...]
    softness: float = 0.2
    """How far past a limit a real, noisy track may be before the word is clearly false of it."""


def length(vectors: Array) -> Array:
    return np.sqrt(np.einsum("...i,...i->...", vectors, vectors))


def _cosine(first: Array, second: Array) -> Array:
    return (first * second).sum(-1) / (length(first) * length(second) + 1e-9)


def _offset(paths: Array, other: int = 1) -> Array:
    return paths[:, other, :, :3] - paths[:, 0, :, :3]


def _distance(paths: Array, other: int = 1) -> Array:
    return length(_offset(paths, other))


def _reach(path: Array) -> Array:
    return length(path[..., :3] - path[:, :1, :3]).max(-1)


def _change(paths: Array, who: int = 0) -> Array:
    return paths[:, who, -1] - paths[:, who, 0]


def _difference(paths: Array, axis: int) -> Array:
    return (paths[:, 0, :, axis] - paths[:, 1, :, axis]).mean(-1)


def _along_sight(paths: Array, who: int) -> Array:
    """How far a participant moves in the direction from the first to the second."""
    sight = _offset(paths)
    sight = sight[:, 1:] + sight[:, :-1]
    steps = np.diff(paths[:, who, :, :3], axis=1)
    return ((steps * sight).sum(-1) / (length(sight) + 1e-9)).sum(-1)


def _inside(paths: Array) -> Array:
    """Room to spare in the second. By the triangle inequality, being inside is transitive."""
    return (paths[:, 1, :, SIZE] - paths[:, 0, :, SIZE]) / 2 - _distance(paths)


def _lead(paths: Array, frame: int) -> Array:
    """How far the first is ahead of the second, along the first's course."""
    course = _change(paths)[:, :3]
    return -(_offset(paths)[:, frame] * course).sum(-1) / (length(course) + 1e-9)


MEASURES = {
    "travel": Measure(lambda p: _reach(p[:, 0]), 1, (STEP,)),
    "pace": Measure(lambda p: _reach(p[:, 0]), 1, (4.5,), 1.0),
    "rightward": Measure(lambda p: _change(p)[:, X], 1, _SIGN),
    "rise": Measure(lambda p: _change(p)[:, Y], 1, _SIGN),
    "hop": Measure(lambda p: p[:, 0, :, Y].max(-1) - p[:, 0, [0, -1], Y].max(-1), 1, (STEP,)),
    "growth": Measure(lambda p: _change(p)[:, SIZE], 1, (-0.1, 0.1), 0.05),
    "spin": Measure(lambda p: np.abs(_change(p)[:, HEADING]), 1, (0.5,)),
    "other travel": Measure(lambda p: _reach(p[:, 1]), 2, (STEP,)),
    "other rise": Measure(lambda p: _change(p, 1)[:, Y], 2, _SIGN),
    "x": Measure(lambda p: _difference(p, X), 2, _SIDE),
    "y": Measure(lambda p: _difference(p, Y), 2, _SIDE),
    "z": Measure(lambda p: _difference(p, Z), 2, _SIDE),
    "size": Measure(lambda p: _difference(p, SIZE), 2, (-0.05, 0.05), 0.05),
    "steepness": Measure(lambda p: _difference(p, Y) / (_distance(p).mean(-1) + 1e-9), 2, (-0.65, 0.65), 0.1),
    "distance": Measure(lambda p: _distance(p).mean(-1), 2, _DISTANCES),
    "last distance": Measure(lambda p: _distance(p)[:, -1], 2, (NEAR,)),
    "gap": Measure(lambda p: _distance(p).min(-1), 2, (TOUCHING,)),
    "least distance": Measure(lambda p: _distance(p).min(-1), 2, (NEAR,)),
    "berth": Measure(lambda p: _distance(p).min(-1), 2, (3.6,)),
    "most distance": Measure(lambda p: _distance(p).max(-1), 2, (TOUCHING, NEAR)),
    "inside": Measure(lambda p: _inside(p).mean(-1), 2, (0.0,), 0.1),
    "first inside": Measure(lambda p: _inside(p)[:, 0], 2, (0.0,), 0.1),
    "last inside": Measure(lambda p: _inside(p)[:, -1], 2, (0.0,), 0.1),
    "closing": Measure(lambda p: _distance(p)[:, 0] - _distance(p)[:, -1], 2, _SIGN),
    "advance": Measure(lambda p: _along_sight(p, 0), 2, _SIGN),
    "retreat": Measure(lambda p: _along_sight(p, 1), 2, _SIGN),
    "drift": Measure(lambda p: _reach(_offset(p)), 2, (1.0,)),
    "sides": Measure(lambda p: _cosine(_offset(p)[:, 0], _offset(p)[:, -1]), 2, (-0.1,), 0.1),
    "alignment": Measure(lambda p: _cosine(_change(p)[:, :3], _change(p, 1)[:, :3]), 2, (-0.5, 0.5), 0.1),
    "first lead": Measure(lambda p: _lead(p, 0), 2, _SIDE),
    "last lead": Measure(lambda p: _lead(p, -1), 2, _SIDE),
    "outpacing": Measure(lambda p: _reach(p[:, 0]) - _reach(p[:, 1]), 2, _SIGN),
    "opposition": Measure(lambda p: _cosine(_offset(p), _offset(p, 2)).mean(-1), 3, (-0.93,), 0.1),
    "nearness": Measure(lambda p: (_distance(p, 2) - _distance(p)).mean(-1), 3, (0.0,)),
}


def within(values: Array, limits: tuple[float | None, float | None]) -> np.ndarray:
    low, high = limits
    return (values >= (-np.inf if low is None else low)) & (values <= (np.inf if high is None else high))


def enclosing_limits(name: str, values: Array) -> tuple[float | None, float | None]:
    """The nearest landmarks below and above the values; None where there is none."""
    landmarks = MEASURES[name].landmarks
    low, high = values.min(), values.max()
    return (
        max((mark for mark in landmarks if mark <= low), default=None),
        min((mark for mark in landmarks if mark >= high), default=None),
    )
