"""Simulated clips of each shipped word, and the models learned from them."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ....core.errors import InputError
from ....kb.starter_files import STARTER_FOLDER
from .features import AXES, FRAMES, HEADING, SIZE, TERMS, Array, Participants, X, Y, Z
from .fitting import learn_word
from .measures import MEASURES
from .word_model import WordModel

CLIPS_PER_WORD = 300
_JITTER = 0.004
_FIXED_AXES = {"x": X, "y": Y, "z": Z, "size": SIZE, "heading": HEADING}


_SCRIPTS = STARTER_FOLDER / "words-motion-models.yaml"


class Script(NamedTuple):
    keyframes: dict[str, str]
    """Of a, b, c and `both`."""
    terms: list[str]
    keys: list[str]


@cache
def scripts() -> dict[str, Script]:
    """Those of the shipped models."""
    from ....kb.knowledge_file import read_knowledge

    return {each.noun: _script(each.value) for each in read_knowledge({str(_SCRIPTS): _SCRIPTS.read_bytes()})}


def _script(text: str) -> Script:
    parts = {name: rest for name, _, rest in (part.strip().partition(" ") for part in text.split(";"))}
    terms, keys = (
        [name.strip() for name in parts.pop(key, "").split(",") if name] for key in ("observes", "limits")
    )
    return Script(parts, terms, keys)


def simulate(script: Script, count: int, random: np.random.Generator, frames: int = FRAMES) -> Array:
    """(count, 3, frames, 5): clips of the word's participants, and of still bystanders to make up three."""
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

    paths = np.stack(
        [path(script.keyframes.get(who, "")) for who in "ab"] + [path(script.keyframes.get("c", "r 2 7"))],
        axis=1,
    )
    paths[:, :2] += path(script.keyframes.get("both", ""))[:, None]
    return paths + random.normal(0, _JITTER, paths.shape)


@cache
def motion_at_large(frames: int = FRAMES, per_word: int = 20) -> Array:
    """Clips of every script, against which a word's own clips stand out."""
    random = np.random.default_rng(1)
    return np.concatenate([simulate(each, per_word, random, frames) for each in scripts().values()])


def simulated_models(seed: int = 0) -> list[WordModel]:
    random = np.random.default_rng(seed)
    return [_learned(word, script, random) for word, script in scripts().items()]


@lru_cache(256)
def scripted_model(word: str, text: str) -> WordModel:
    """The model of a user's own script."""
    script = _script(text)
    unknown = {*script.keyframes} - {"a", "b", "c", "both"} | {*script.terms} - TERMS.keys()
    try:
        if unknown := unknown | {*script.keys} - MEASURES.keys():
            raise KeyError(min(unknown))
        return _learned(word, script, np.random.default_rng(0))
    except (LookupError, ValueError) as error:
        cause = (
            f"{error} is unknown" if isinstance(error, KeyError) else "its keyframes or features do not fit"
        )
        raise InputError(f"the script of the motion model '{word}' cannot be used: {cause}") from None


def _learned(word: str, script: Script, random: np.random.Generator) -> WordModel:
    count = max(len(TERMS[name].weights) for name in script.terms)
    seen = Participants(simulate(script, CLIPS_PER_WORD, random)[:, :count])
    return learn_word(word, seen, Participants(motion_at_large()), script.terms, script.keys, "simulated")
