"""Clips imagined from a sentence."""

from dataclasses import dataclass, field

import numpy as np

from ....core.errors import InputError, LimitError
from ....kb import KnowledgeBase
from ....perception.clips import Clip
from ....perception.sightings import Sighting, from_sightings
from ..composition.ambiguity import scenes_of
from ..composition.scenes import check_seed
from ..composition.vocabulary import for_clips
from ..models.features import Array, X, Z
from ..models.measures import length
from .density import Models, frames_of, scene_density
from .gibbs import sample
from .rendering import drawn_colors, sightings_of
from .staging import Samples, Stage, stage_of

MAX_SAMPLES = 1000
FRAMES_PER_SECOND = 3

_CHAINS = 128
_KEPT_PER_GROUP = 16
_PATIENCE, _BARREN_GROUPS = 3, 30
_OVERLAP = 0.5
_ACROSS = -0.7
"""The greatest cosine between where a thing starts and ends, seen from what it goes over."""


@dataclass(frozen=True)
class ImaginedClip:
    tracks: list[Sighting]
    reading: str = ""
    """How ambiguous phrases were attached."""

    def clip(self) -> Clip:
        return from_sightings(self.tracks, fps=FRAMES_PER_SECOND)


@dataclass(frozen=True)
class Imagined:
    sentence: str
    clips: list[ImaginedClip]
    read_as: dict[str, str] = field(default_factory=dict)
    """Unknown verbs, each with the near one that stood in for it."""


def imagine(kb: KnowledgeBase, sentence: str, samples: int = 1, seed: int = 0) -> Imagined:
    """Clips of which the text is true. They take its readings in turn, the likeliest first."""
    check_samples(samples, seed)
    vocabulary, random = kb.derived(for_clips), np.random.default_rng(seed)
    scenes = scenes_of(sentence, vocabulary)
    drawn = [
        (scene, true_samples(stage_of(scene), vocabulary.models, -(-samples // len(scenes)), random))
        for scene in scenes[:samples]
    ]
    possible = [(scene, paths) for scene, paths in drawn if len(paths)]
    if len(possible) < len(drawn):
        count = samples if possible else 1
        drawn = [(scene, true_samples(stage_of(scene), vocabulary.models, count, random)) for scene in scenes]
        possible = [(scene, paths) for scene, paths in drawn if len(paths)]
    if not possible:
        raise InputError(f"no imagined clip made '{sentence}' true; it may contradict itself")
    clips = []
    for number in range(samples):
        (scene, paths), turn = possible[number % len(possible)], number // len(possible)
        colors = drawn_colors(scene.things, vocabulary, random)
        tracks = sightings_of(paths[turn % len(paths)], scene, scene.things, vocabulary, colors)
        clips.append(ImaginedClip(tracks, "; ".join(scene.attachments)))
    return Imagined(sentence, clips, scenes[0].read_as)


def check_samples(samples: int, seed: int) -> None:
    check_seed(seed)
    if not 1 <= samples <= MAX_SAMPLES:
        raise LimitError(f"ask for 1 to {MAX_SAMPLES:,} samples")


def true_samples(stage: Stage, models: Models, count: int, random: np.random.Generator) -> Array:
    """Up to `count` samples that are true to the stage. Each group of chains draws its own timing."""
    kept: list[Array] = []
    barren = 0
    while len(kept) < count and barren < _BARREN_GROUPS:
        stage = stage.bare() if barren == _PATIENCE else stage
        density = scene_density(stage.atoms, stage.things, stage.events, models, random)
        paths = sample(density, _CHAINS, random)
        paths = paths[Samples(paths, models).fit(stage)]
        best = np.lexsort((_overlaps(paths), _turns_back(paths, stage)))
        kept.extend(paths[best[:_KEPT_PER_GROUP]])
        barren = 0 if len(paths) else barren + 1
    return _facing_the_viewer(np.array(kept[:count]), stage, models) if kept else np.zeros(0)


def _overlaps(paths: Array) -> np.ndarray:
    """How many pairs of things pass through each other."""
    distances = length(paths[:, :, None, :, :3] - paths[:, None, :, :, :3]).min(axis=-1)
    return (distances < _OVERLAP).sum(axis=(1, 2))


def _turns_back(paths: Array, stage: Stage) -> np.ndarray:
    """How often a thing that goes over another fails to come down on its far side."""
    count = np.zeros(len(paths), int)
    for atom in stage.atoms:
        if atom.word in ("above", "on") and atom.start % 1 == 0.5:
            ends = frames_of(atom._replace(start=atom.start - 0.5, end=atom.start + 0.5))
            offsets = (paths[:, atom.things[0]] - paths[:, atom.things[1]])[..., [X, Z]]
            before, after = offsets[:, ends[0]], offsets[:, ends[-1]]
            count += (before * after).sum(axis=1) > _ACROSS * length(before) * length(after)
    return count


def _facing_the_viewer(paths: Array, stage: Stage, models: Models) -> Array:
    """Turn each sample so that its action runs across the picture, unless a word fixes the sides."""
    atoms = (*stage.atoms, *(atom for clause in stage.forbidden for atom in clause))
    if any(name in ("x", "z", "rightward") for atom in atoms for name in models[atom.word].limits):
        return paths
    ground = paths[..., X] + 1j * paths[..., Z]
    ground -= ground.mean(axis=(1, 2), keepdims=True)
    ground *= np.exp(-0.5j * np.angle((ground**2).sum(axis=(1, 2), keepdims=True)))
    paths[..., X], paths[..., Z] = ground.real, ground.imag
    return paths
