"""Imagined coordinates as boxes in an image."""

import re
from collections.abc import Iterable, Mapping

import numpy as np

from ....core.errors import InputError
from ....perception.sightings import Sighting
from ..composition.scenes import Atom, Scene, Thing
from ..composition.vocabulary import Vocabulary
from ..models.features import HEADING, SIZE, Array, X, Y, Z
from .landmarks import fit_landmarks

PIXELS = 60
"""The side of an ordinary thing's box."""
COLORS = ("yellow", "green", "blue", "red", "brown", "black", "white")
_SCALES = {"big": 1.35, "small": 0.7}


def qualities_of(scene: Scene, name: str) -> dict[int, str]:
    traits = (trait for clause in scene.clauses if not clause.negated for trait in clause.traits)
    return {trait.things[0]: trait.value for trait in traits if trait.name == name and not trait.denied}


def drawn_colors(
    things: list[Thing], vocabulary: Vocabulary, random: np.random.Generator, avoided: Iterable[str] = ()
) -> dict[int, str]:
    """A colour for each thing but people."""
    colors = [color for color in COLORS if color not in avoided] or ["gray"]
    drawn = random.integers(len(colors), size=len(things))
    return {
        at: colors[drawn[at]] for at, thing in enumerate(things) if "person" not in _kinds(thing, vocabulary)
    }


def sightings_of(
    paths: Array, scene: Scene, things: list[Thing], vocabulary: Vocabulary, colors: Mapping[int, str]
) -> list[Sighting]:
    """`paths` is (things, frames, 5), and `colors` are for the things whose colour the scene leaves open."""
    atoms = [atom for clause in scene.clauses if not clause.negated for atom in clause.atoms]
    boxes = _boxes(paths.astype(float), atoms, things, qualities_of(scene, "bulk"), vocabulary)
    fit_landmarks(boxes, scene, vocabulary)
    boxes[..., :2] -= (boxes[..., :2] - boxes[..., 2:4] / 2).min(axis=(0, 1)) - 0.5
    boxes[..., 4] -= boxes[..., 4].min() - 1
    headings: list[list[float | None]] = [[None] * paths.shape[1] for _ in things]
    for atom in atoms:
        if atom.word == "look at":
            sight = boxes[atom.things[1], :, :2] - boxes[atom.things[0], :, :2]
            angles = np.arctan2(sight[:, 1], sight[:, 0])
        elif "spin" in vocabulary.models[atom.word].terms:
            angles = paths[atom.things[0], :, HEADING]
        else:
            continue
        headings[atom.things[0]] = (np.degrees(angles, dtype=float) % 360).round(1).tolist()
    colors = dict.fromkeys(range(len(things)), "") | dict(colors) | qualities_of(scene, "color")
    labels = [" ".join(w for w in thing.label.split() if w != colors[at]) for at, thing in enumerate(things)]
    return [
        Sighting(frame, str(at + 1), x, y, width, height, labels[at], z, headings[at][frame], colors[at])
        for frame, row in enumerate((PIXELS * boxes).round(1).transpose(1, 0, 2).tolist())
        for at, (x, y, width, height, z) in enumerate(row)
    ]


def _boxes(
    paths: Array, atoms: list[Atom], things: list[Thing], bulks: dict[int, str], vocabulary: Vocabulary
) -> Array:
    """(things, frames, 5): x, y down, width, height and depth."""
    sized = {thing for atom in atoms if "size" in vocabulary.models[atom.word].terms for thing in atom.things}
    boxes = paths[..., [X, Y, SIZE, SIZE, Z]] * [1, -1, 1, 1, 1]
    for at, thing in enumerate(things):
        kinds = _kinds(thing, vocabulary)
        stretch = _aspect_ratio(kinds, vocabulary) ** 0.5
        scale = _SCALES.get(bulks.get(at, ""), 1.0)
        boxes[at, :, 2:4] = np.exp(boxes[at, :, 2:4] - boxes[at, 0, 2] * (at not in sized)) * [
            scale * stretch,
            scale / stretch,
        ]
        if "place" in kinds:  # a setting goes along with its actor, so it is drawn still, around the way
            boxes[at, :, 2:4] += np.ptp(boxes[at, :, :2], axis=0)
            boxes[at, :, [0, 1, 4]] = boxes[at, :, [0, 1, 4]].mean(axis=1, keepdims=True)
    return boxes


def _aspect_ratio(kinds: tuple[str, ...], vocabulary: Vocabulary) -> float:
    for kind in kinds:
        for ratio in vocabulary.features(kind, "noun", "aspect ratio"):
            if not re.fullmatch(r"\d{0,2}\.?\d+", ratio) or not float(ratio):
                raise InputError(f"the aspect ratio of '{kind}' must be a number above 0, not '{ratio}'")
            return float(ratio)
    return 1.0


def _kinds(thing: Thing, vocabulary: Vocabulary) -> tuple[str, ...]:
    return vocabulary.nouns.kinds("person" if thing.named or not thing.noun else thing.noun)
