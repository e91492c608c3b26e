"""The models know a landmark only by its centre. Here it gets the extent that the way past it needs."""

import numpy as np

from ..composition.scenes import Scene
from ..composition.vocabulary import Vocabulary
from ..models.features import Array

_FOOTING = 0.3
"""How far what is climbed reaches above the climber's feet."""
_OBSTACLE_WIDTH, _LEAST_HEIGHT, _DECK = 0.4, 0.15, 0.4
_SWAY = 0.15
"""What is left of the sideways motion of one who climbs an upright thing."""


def fit_landmarks(boxes: Array, scene: Scene, vocabulary: Vocabulary) -> None:
    """Changes `boxes`, which is (things, frames, 5): x, y down, width, height and depth."""
    for clause in (clause for clause in scene.clauses if not clause.negated):
        stated = {part[:2] for part in (*clause.atoms, *clause.traits) if not part.denied}
        for word, things in (each for each in sorted(stated) if len(each[1]) == 2):
            mover, landmark = (boxes[thing] for thing in things)
            if word in ("up", "down"):
                sorts = vocabulary.defined.sorts(vocabulary.kinds(scene.things[things[1]].noun))
                if "upright" in sorts and scene.events == 1:
                    mover[:, 0] += (1 - _SWAY) * (mover[:, 0].mean() - mover[:, 0])
                landmark[:] = _climbed(landmark, mover)
            elif scene.events > 1:
                continue
            elif word == "above" and ("jump", things[:1]) in stated:
                landmark[:] = _cleared(landmark, mover)
            elif word == "across" and ("on", things) in stated:
                mover[:, 1] = mover[:, 1].mean()
                landmark[:] = _walked_on(mover)


def _feet(mover: Array) -> Array:
    return mover[:, 1] + mover[:, 3] / 2


def _box(x: float, width: float, top: float, bottom: float, mover: Array) -> tuple[float, ...]:
    return x, (top + bottom) / 2, width, bottom - top, mover[:, 4].mean()


def _climbed(support: Array, mover: Array) -> tuple[float, ...]:
    """A ladder or a hill is as high and wide as the way that is climbed on it."""
    left, right, feet = mover[:, 0].min(), mover[:, 0].max(), _feet(mover)
    return _box((left + right) / 2, right - left + support[0, 2], feet.min() - _FOOTING, feet.max(), mover)


def _cleared(obstacle: Array, mover: Array) -> tuple[float, ...]:
    """A fence stands on the ground under the top of the jump, and is lower than the feet above it."""
    feet = _feet(mover)
    x, width = mover[feet.argmin(), 0], _OBSTACLE_WIDTH * obstacle[0, 2]
    over = np.abs(mover[:, 0] - x) < (mover[:, 2] + width) / 2
    return _box(x, width, min(feet[over].max(), feet.max() - _LEAST_HEIGHT), feet.max(), mover)


def _walked_on(mover: Array) -> tuple[float, ...]:
    """A bridge or a floor lies under the whole way."""
    left, right, feet = mover[:, 0].min(), mover[:, 0].max(), _feet(mover)
    return _box((left + right) / 2, right - left + mover[0, 2], feet.min(), feet.max() + _DECK, mover)
