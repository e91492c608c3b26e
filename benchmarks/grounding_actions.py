"""Simulated clips of the Something-Something actions whose real clips are not at hand."""

from typing import NamedTuple

import numpy as np
from grounding_simulated import noisy_clip

from ensue.reasoning.grounding import GroundedClip

# Boxes are (x, y, width, height) around the spot of the action, in units of a typical box.
Box = tuple[float, float, float, float]
Path = tuple[Box | None, ...]
"""A box at each of four moments: before, when gripped, when let go, and after. None is out of sight."""

HERE, BIG, WIDE, TALL = (0, 0, 1, 1), (0, 0, 1.9, 1.7), (0, 0, 1.8, 1), (0, -0.3, 0.7, 1.6)
FAR, NEAR, HIGH, ON = (-2.8, 0, 1, 1), (-1.25, 0, 1, 1), (0, -2.4, 1, 1), (0, -0.9, 1, 1)
SMALL, FLAT, SLAB = (0, 0, 0.7, 0.7), (0.4, 0.15, 1.6, 0.7), (0, 0, 2, 1)


def goes(start: Box | None, end: Box | None) -> Path:
    return start, start, end, end


class Action(NamedTuple):
    sentence: str
    paths: dict[str, Path]
    """By role. A role that only rests has one box; other names are of things that fill no role."""
    held: str = "patient"
    """What the hand holds, if there is a hand."""


def at(role: str, box: Box, path: Path) -> dict[str, Path]:
    return {"patient": path, role: (box,) * 4}


def alone(*path: Box | None) -> dict[str, Path]:
    return {"patient": path if len(path) == 4 else goes(*path)}


STRIKES = (None, HIGH, ON, HIGH)
ACTIONS = [
    Action("Moving the cup up", alone(HERE, HIGH)),
    Action("Moving the cup down", alone(HIGH, HERE)),
    Action("Moving the cup closer to the box", at("destination", HERE, goes(FAR, NEAR))),
    Action("Moving the pen close to the book", at("destination", HERE, goes(FAR, NEAR))),
    Action("Moving the cup away from the box", at("source", HERE, goes(NEAR, FAR))),
    Action("Pulling the toy away from the bottle", at("source", HERE, goes(NEAR, FAR))),
    Action("Moving the cup towards the camera", alone(HERE, (0, 0.5, 1.8, 1.8))),
    Action("Moving the phone away from the camera", alone((0, 0.5, 1.8, 1.8), HERE)),
    Action("Lifting the book up completely, then letting it drop down", alone(HERE, HERE, HIGH, HERE)),
    Action("Lifting the book up completely without letting it drop down", alone(HERE, HIGH)),
    Action("Dropping the ball onto the book", at("destination", SLAB, (HIGH, HIGH, HIGH, ON))),
    Action("Dropping the coin next to the cup", at("destination", HERE, (*[(-1.2, -2.4, 1, 1)] * 3, NEAR))),
    Action("Putting the pen into the bowl", at("destination", BIG, goes(FAR, SMALL))),
    Action("Stuffing the sock into the shoe", at("destination", BIG, (FAR, FAR, SMALL, None))),
    Action(
        "Covering the key with a towel",
        {"patient": (HERE, HERE, HERE, None), "instrument": goes((-3, -1, 1.9, 1.7), BIG)},
        "instrument",
    ),
    Action(
        "Covering the cup with a cloth",
        {"patient": (HERE, HERE, HERE, None), "instrument": (None, (-1, -2.4, 1.9, 1.7), BIG, BIG)},
        "instrument",
    ),
    Action(
        "Uncovering the key",
        {"patient": (None, None, HERE, HERE), "cover": goes(BIG, (-2.6, -1, 1.9, 1.7))},
        "cover",
    ),
    Action(
        "Uncovering the watch",
        {"patient": (None, None, HERE, HERE), "cover": (BIG, BIG, (-1, -2.4, 1.9, 1.7), None)},
        "cover",
    ),
    Action("Hitting the box with a stick", {"patient": (HERE,) * 4, "instrument": STRIKES}, "instrument"),
    Action("Tapping the bottle with a spoon", {"patient": (HERE,) * 4, "instrument": STRIKES}, "instrument"),
    Action(
        "Pushing the box with a pen",
        {
            "patient": goes(HERE, (1.5, 0, 1, 1)),
            "instrument": (None, (-1.1, 0, 1.3, 0.4), (0.4, 0, 1.3, 0.4), None),
        },
        "instrument",
    ),
    Action(
        "Nudging the cup with a ruler",
        {
            "patient": goes(HERE, (0.7, 0, 1, 1)),
            "instrument": (None, (-1.1, 0, 1.3, 0.4), (-0.4, 0, 1.3, 0.4), None),
        },
        "instrument",
    ),
    Action("Poking the bottle so that it falls over", alone(TALL, FLAT)),
    Action("Tipping the bottle over", alone(TALL, FLAT)),
    Action("Touching (without moving) the top of the cup", alone(HERE, HERE)),
    Action("Poking the cup so lightly that it doesn't move", alone(HERE, HERE)),
    Action("Holding the cup", alone(HERE, HERE)),
    Action("Holding the pen next to the box", at("destination", HERE, (NEAR,) * 4)),
    Action(
        "Pushing the pen off of the book", at("source", SLAB, (ON, ON, (1.4, -0.9, 1, 1), (1.7, 0, 1, 1)))
    ),
    Action("Taking the lid off the box", at("source", SLAB, goes(ON, (-1.5, -2.4, 1, 1)))),
    Action("Taking the spoon out of the bowl", at("source", BIG, goes(SMALL, HIGH))),
    Action("Pulling the card from behind the box", at("source", BIG, (None, (-0.6, -0.3, 1, 1), FAR, FAR))),
    Action(
        "Removing the box, revealing the key behind",
        alone(BIG, (-2.6, -1, 1.9, 1.7)) | {"key": (None, None, HERE, HERE)},
    ),
    Action("Taking the cup from somewhere", alone(HERE, HERE, HIGH, None)),
    Action("Throwing the ball", alone(FAR, FAR, (-2, -1, 1, 1), (2, -2, 1, 1))),
    Action(
        "Throwing the ball against the box",
        at("destination", TALL, (*[(-3, -1, 1, 1)] * 2, (-2.4, -1.2, 1, 1), (-0.9, 0, 1, 1))),
    ),
    Action("A book falling like a rock", alone(HIGH, HERE), ""),
    Action("A paper falling like a feather", alone(HIGH, (0.8, -1.6, 1, 1), (-0.6, -0.8, 1, 1), HERE), ""),
    Action("Folding the towel", alone(WIDE, (0.45, 0, 0.9, 1))),
    Action("Unfolding the paper", alone((0.45, 0, 0.9, 1), WIDE)),
    Action("Squeezing the sponge", alone(HERE, HERE, (0, 0, 0.6, 1), HERE)),
    Action("Turning the bottle upside down", alone(TALL, TALL, (0, -0.6, 1.6, 0.7), TALL)),
    Action("Attaching the clip to the book", at("destination", HERE, goes(FAR, (-0.8, 0, 1, 1)))),
    Action("Plugging the cable into the socket", at("destination", HERE, goes(FAR, (-0.7, 0, 1, 1)))),
    Action("Rolling the ball on a flat surface", alone(FAR, HERE)),
    Action("Letting the ball roll along a flat surface", alone(FAR, FAR, FAR, HERE)),
    Action("Pretending to pick the cup up", alone(HERE, HERE)),
    Action("Pretending to open the box without actually opening it", alone(HERE, HERE)),
    Action(
        "Putting the card underneath the box",
        at("destination", (0, -0.5, 1.8, 1.4), (FAR, FAR, (-0.2, 0.1, 1, 1), None)),
    ),
    Action("Stacking the cup on the box", at("destination", SLAB, goes(FAR, ON))),
    Action("Opening the laptop", alone((0, 0.2, 1.5, 0.6), (0, -0.25, 1.5, 1.5))),
    Action("Closing the box", alone((0, -0.25, 1.5, 1.5), (0, 0.2, 1.5, 0.6))),
]


def action_clip(action: Action, rng: np.random.Generator) -> GroundedClip:
    """Mirrored or not, at any size and frame rate, with three resting objects clear of the action."""
    time = np.linspace(0, 1, rng.integers(24, 120))
    moments = np.array([0, rng.uniform(0.25, 0.35), rng.uniform(0.6, 0.7), rng.uniform(0.8, 0.9), 1])
    scale = rng.uniform(50, 70) * np.array([rng.choice([-1, 1]), 1, 1, 1])
    spot = np.array([*rng.normal((320, 290), 15), 0, 0])

    def placed(path: Path) -> np.ndarray:
        boxes = np.array([box or (np.nan,) * 4 for box in (*path, path[-1])]) * scale + spot
        return np.stack([np.interp(time, moments, column) for column in boxes.T], axis=1)

    tracks = {name: placed(path) for name, path in action.paths.items()}
    if action.held:
        grips = [
            (x - 0.3, y - h / 2 - 0.25, 1.2, 1.1)
            for x, y, _, h in map(tuple, filter(None, action.paths[action.held][1:3]))
        ]
        border = (rng.uniform(-3, 3), (0.55 * scale[1] - spot[1]) / scale[1], 1.1, 1.1)
        stays = action.paths[action.held][3] is None or action.sentence.startswith("Holding")
        tracks["agent"] = placed((border, grips[0], grips[-1], grips[-1] if stays else border))
        tracks["agent"][(time < 0.08) | (time > moments[3]) & (not stays)] = np.nan
    for number, (x, y) in enumerate(
        rng.permutation([(60, 420), (220, 430), (420, 430), (580, 410), (590, 200)])[:3]
    ):
        tracks[f"other {number}"] = np.tile([x, y, *rng.uniform(40, 90, 2)], (len(time), 1))
    return noisy_clip(action.sentence, tracks, rng)
