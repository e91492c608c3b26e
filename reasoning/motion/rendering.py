"""Imagined coordinates as boxes in an image."""

import numpy as np

from ...perception.sightings import Sighting
from .features import HEADING, SIZE, Array, X, Y, Z
from .scenes import Scene, Thing
from .vocabulary import Vocabulary

PIXELS = 60
"""The side of an ordinary thing's box."""
COLORS = ("yellow", "green", "blue", "red", "brown", "black", "white")
_SCALES = {"big": 1.35, "small": 0.7}
_ASPECTS = {"person": 0.5, "animal": 1.3, "vehicle": 1.8, "surface": 1.7}
"""Width over height."""


def sightings_of(
    paths: Array, scene: Scene, things: list[Thing], vocabulary: Vocabulary, random: np.random.Generator
) -> list[Sighting]:
    """`paths` is (things, frames, 5). A colour that the scene leaves open is drawn at random."""
    stated = {
        trait[:2]: trait.value
        for c in scene.clauses
        if not c.negated
        for trait in c.traits
        if not trait.denied
    }
    atoms = [atom for clause in scene.clauses if not clause.negated for atom in clause.atoms]
    sized = {thing for atom in atoms if "size" in vocabulary.models[atom.word].terms for thing in atom.things}
    sides = np.exp(
        paths[..., SIZE] - paths[:, :1, SIZE] * [[number not in sized] for number in range(len(things))]
    )
    sides *= [[_SCALES.get(stated.get(("bulk", (number,)), ""), 1.0)] for number in range(len(things))]
    stretch = np.sqrt([[_aspect(thing, vocabulary)] for thing in things])
    boxes = np.stack(
        [paths[..., X], -paths[..., Y], sides * stretch, sides / stretch, paths[..., Z]], axis=-1
    )
    for number, thing in enumerate(things):
        if vocabulary.is_a(
            thing.noun, "place"
        ):  # a setting goes along with its actor, so it is drawn around the way
            boxes[number, :, 2:4] += np.ptp(boxes[number, :, :2], axis=0)
            boxes[number, :, [0, 1, 4]] = boxes[number, :, [0, 1, 4]].mean(axis=1, keepdims=True)
    boxes[..., :2] -= (boxes[..., :2] - boxes[..., 2:4] / 2).min(axis=(0, 1)) - 0.5
    boxes[..., 4] -= boxes[..., 4].min() - 1
    headings: list[list[float | None]] = [[None] * paths.shape[1] for _ in things]
    for atom in atoms:
        if atom.word == "look at":
            sight = boxes[atom.things[1], :, :2] - boxes[atom.things[0], :, :2]
            headings[atom.things[0]] = np.degrees(np.arctan2(sight[:, 1], sight[:, 0])).round(1).tolist()
        elif "spin" in vocabulary.models[atom.word].terms:
            headings[atom.things[0]] = (
                (np.degrees(paths[atom.things[0], :, HEADING], dtype=float) % 360).round(1).tolist()
            )
    colors = [
        stated.get(("color", (number,))) or COLORS[drawn]
        for number, drawn in enumerate(random.integers(len(COLORS), size=len(things)))
    ]
    labels = [
        " ".join(word for word in thing.label.split() if word != color)
        for thing, color in zip(things, colors, strict=True)
    ]
    return [
        Sighting(
            frame,
            str(number + 1),
            x,
            y,
            width,
            height,
            labels[number],
            z,
            headings[number][frame],
            colors[number],
        )
        for frame, row in enumerate((PIXELS * boxes.astype(float)).round(1).transpose(1, 0, 2).tolist())
        for number, (x, y, width, height, z) in enumerate(row)
    ]


def _aspect(thing: Thing, vocabulary: Vocabulary) -> float:
    kinds = vocabulary.kinds("person" if thing.named or not thing.noun else thing.noun)
    return next((aspect for kind, aspect in _ASPECTS.items() if kind in kinds), 1.0)
