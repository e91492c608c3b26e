"""Simulated clips of each shipped word, and the models learned from them."""

from functools import cache
from typing import Any

import numpy as np

from ....core.shipped_yaml import read_shipped
from .features import AXES, FRAMES, HEADING, SIZE, TERMS, Array, Participants, X, Y, Z
from .fitting import learn_word
from .word_model import WordModel

CLIPS_PER_WORD = 300
_JITTER = 0.004
_FIXED_AXES = {"x": X, "y": Y, "z": Z, "size": SIZE, "heading": HEADING}


@cache
def scripts() -> dict[str, dict[str, Any]]:
    return read_shipped(__file__, "scripts.yaml")


def simulate(word: str, count: int, random: np.random.Generator, frames: int = FRAMES) -> Array:
    """(count, 3, frames, 5): clips of the word's participants, and of still bystanders to make up three."""
    script = scripts()[word]
    course, other = random.uniform(0, 2 * np.pi, (2, count))
    axes = {name: np.eye(AXES)[axis] for name, axis in _FIXED_AXES.items()}
    for name, angle in (("u", course), ("w", course + np.pi / 2), ("r", other)):
        axes[name] = np.outer(np.cos(angle), axes["x"]) + np.outer(np.sin(angle), axes["z"])

    def keyframe(text: str) -> Array:
        place, parts = np.zeros((count, AXES)), text.split()
        for axis, low, high in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            place += random.uniform(float(low), float(high), (count, 1)) * axes[axis]
        return place

    def path(text: str) -> Array:
        keys = np.stack([keyframe(each) for each in text.split(">")], axis=1)
        at_keys, at_frames = (np.vander(np.linspace(0, 1, n), keys.shape[1]) for n in (keys.shape[1], frames))
        return at_frames @ np.linalg.solve(at_keys, keys)

    paths = np.stack([path(script.get(who, "")) for who in "ab"] + [path(script.get("c", "r 2 7"))], axis=1)
    paths[:, :2] += path(script.get("both", ""))[:, None]
    return paths + random.normal(0, _JITTER, paths.shape)


@cache
def motion_at_large(frames: int = FRAMES, per_word: int = 20) -> Array:
    """Clips of every script, against which a word's own clips stand out."""
    random = np.random.default_rng(1)
    return np.concatenate([simulate(word, per_word, random, frames) for word in scripts()])


def simulated_models(seed: int = 0) -> list[WordModel]:
    random = np.random.default_rng(seed)
    clips = {word: simulate(word, CLIPS_PER_WORD, random) for word in scripts()}
    at_large = Participants(motion_at_large())
    models = []
    for word, script in scripts().items():
        count = max(len(TERMS[name].weights) for name in script["terms"])
        seen = Participants(clips[word][:, :count])
        models.append(learn_word(word, seen, at_large, script["terms"], script["keys"], "simulated"))
    return models
