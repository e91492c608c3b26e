"""What a word model observes: linear functions of its participants' coordinates.

A participant's path has shape (frames, 5): x to the right, y up, z away from the viewer, all in units of
the distance at which two things touch; then log size, and heading in radians. Velocities are per event.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]

FRAMES = 12
"""Frames in one event, as in Mao's clips."""
X, Y, Z, SIZE, HEADING = range(5)
AXES = 5


class Term(NamedTuple):
    weights: tuple[int, ...]
    """Of each participant's position or velocity."""
    moving: bool = False
    axis: int = X
    direction: str = ""
    """A term with a direction is a vector, Gaussian around its mean length times that latent unit vector.

    Terms that share a direction thereby also give their relative orientation.
    """
    limb: str = ""
    """Measured from this limb of the first participant, where the tracks have it."""


TERMS = {
    "offset": Term((-1, 1), direction="sight"),
    "closing": Term((1, -1), True, direction="sight"),
    "advance": Term((1,), True, direction="sight"),
    "retreat": Term((0, 1), True, direction="sight"),
    "beyond": Term((-1, 0, 1), direction="sight"),
    "range": Term((-1, 0, 1), direction="range"),
    "speed": Term((1,), True, direction="course"),
    "escort": Term((0, 1), True, direction="course"),
    "other speed": Term((0, 1), True, direction="other course"),
    "drift": Term((1, -1), True, direction="drift"),
    "x": Term((1, -1), axis=X),
    "y": Term((1, -1), axis=Y),
    "z": Term((1, -1), axis=Z),
    "size": Term((1, -1), axis=SIZE),
    "rightward": Term((1,), True, X),
    "rise": Term((1,), True, Y),
    "other rise": Term((0, 1), True, Y),
    "growth": Term((1,), True, SIZE),
    "spin": Term((1,), True, HEADING),
    "hand": Term((0,), direction="hand", limb="hand"),
    "hand reach": Term((0, 1), direction="hand reach", limb="hand"),
    "foot": Term((0,), direction="foot", limb="foot"),
    "foot reach": Term((0, 1), direction="foot reach", limb="foot"),
}


class Participants(NamedTuple):
    """The tracks that a word is about, for any number of clips."""

    paths: Array
    """(clips, participants, frames, 5)"""
    dimensions: int = 3
    """2 if the tracks have no depth."""
    limbs: dict[str, Array] | None = None
    """"hand" or "foot" of the first participant: (clips, frames, 3), NaN where there is none."""


def velocity_operator(frames: int) -> Array:
    """(frames, frames): positions to velocities."""
    return np.asarray(np.gradient(np.eye(frames), axis=0)) * (frames - 1) if frames > 1 else np.zeros((1, 1))


def observe(name: str, seen: Participants) -> Array:
    """(clips, frames, width): one number a frame, or a vector for a term with a direction."""
    term = TERMS[name]
    values = np.tensordot(seen.paths[:, : len(term.weights)], term.weights, (1, 0))
    if term.moving:
        values = velocity_operator(values.shape[1]) @ values
    if term.limb:
        origin = values if any(term.weights) else seen.paths[:, 0]
        values = (seen.limbs or {}).get(term.limb, np.nan) - origin[..., :3]
    return values[..., : seen.dimensions] if term.direction else values[..., term.axis, None]
