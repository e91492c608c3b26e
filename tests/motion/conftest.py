import numpy as np
import pytest

from ensue.perception.sightings import Sighting

SIZES = {
    "person": (40, 100),
    "chair": (50, 60),
    "box": (30, 30),
    "dog": (60, 40),
    "cat": (40, 30),
    "ball": (20, 20),
}


@pytest.fixture(scope="session")
def tracks():
    """Noisy flat tracks through the given points, made without any word model."""

    def make(frames=30, seed=0, **waypoints):
        random, rows = np.random.default_rng(seed), []
        for name, points in waypoints.items():
            label, at = name.rstrip("0123456789"), np.linspace(0, 1, len(points))
            path = [np.interp(np.linspace(0, 1, frames), at, axis) for axis in zip(*points, strict=True)]
            for frame, (x, y) in enumerate(np.transpose(path) + random.normal(0, 1, (frames, 2))):
                rows.append(Sighting(frame, name, x, y, *SIZES[label], label))
        return rows

    return make
