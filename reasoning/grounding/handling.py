"""How a hand deals with one thing: brings it, fetches it, slides it, lifts it or leaves it."""

from dataclasses import dataclass

import numpy as np

from ...perception.scene import area, ramp
from .cues import Stage

_TOUCHES = 0.5
_FIRST_STEPS = 3


@dataclass(frozen=True)
class Handling:
    """Each from 0 to 1, but `ahead`."""

    brought: float
    """It came into view in the hand."""
    fetched: float
    """It lay there before the hand reached it."""
    left: float
    """It stayed behind when the hand let go."""
    lifted: float
    """It came so much nearer the camera, or went so far out of view, that it cannot have slid."""
    slid: float
    """It went sideways and no more."""
    ahead: float
    """From -1, if the hand came behind it as it moved, to 1, if the hand led. 0 for a hand on top of it."""


def handling_of(stage: Stage, theme: int, hand: int) -> Handling:
    scene, seen = stage.scene, stage.seen
    touching = (stage.touching(theme)[hand] > _TOUCHES) & scene.present[theme]
    first, last = int(scene.first[theme]), int(scene.last[theme])
    touched = np.flatnonzero(touching)
    reached, let_go = (touched[0], touched[-1]) if len(touched) else (first, last)
    left = ramp(last - let_go, 3, 7)
    came_together = 1 - ramp(first - scene.first[hand], 5, 10)
    brought = scene.late[theme] * max(came_together, left)
    lifted = ramp(float(abs(np.log(area(seen.after[theme]) / area(seen.before[theme])))), 0.4, 0.9)
    across, down = np.abs(scene.centres[theme, -1] - scene.centres[theme, 0])
    level = 1 - ramp(down / (across + 1e-3), 0.3, 0.6)
    strides = np.diff(scene.centres[theme], axis=0)
    weights = np.linalg.norm(strides, axis=1) * touching[1:]
    offset = weights @ (scene.centres[hand] - scene.centres[theme])[1:] / (weights.sum() + 1e-3)
    way = strides.sum(axis=0)
    on_top = ramp(-offset[1] / (abs(offset[0]) + 1e-3), 1.2, 1.7) * (across > down)
    ahead = np.tanh(5 * offset @ way / (np.linalg.norm(way) + 1e-3)) * (1 - on_top)
    fetched = (1 - brought) * ramp(reached - first, 0, _FIRST_STEPS)
    return Handling(
        *map(float, (brought, fetched, left, lifted, (1 - brought) * (1 - lifted) * level, ahead))
    )
