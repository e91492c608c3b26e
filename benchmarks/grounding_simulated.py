"""Simulated clips for what Something-Else lacks: splitting, merging, sources and disappearance."""

import numpy as np

from ensue.core.vocabulary import ROLES
from ensue.perception.clips import Clip, Track
from ensue.reasoning.grounding import GroundedClip

SENTENCES = {
    "split": ("she cut the cucumber", "he broke the stick", "the cook sliced the bread with a knife"),
    "merge": ("she joined the rod", "he mixed the dough"),
    "source": ("she took the knife from the drawer", "he pulled the pen out of the box"),
    "disappearance": ("she put the key into the bag", "he hid the coin in the box", "she ate the cookie"),
}
SIZE = (640.0, 480.0)


def simulated_clip(kind: str, rng: np.random.Generator) -> GroundedClip:
    """One action among three resting objects and one that is nudged, with jitter and missed detections."""
    sentence = str(rng.choice(SENTENCES[kind]))
    time = np.linspace(0, 1, rng.integers(24, 240))

    def path(*keys: tuple[float, np.ndarray]) -> np.ndarray:
        times, boxes = zip(*keys, strict=True)
        return np.stack([np.interp(time, times, each, np.nan, np.nan) for each in np.array(boxes).T], axis=1)

    def box(centre: np.ndarray, low: float, high: float) -> np.ndarray:
        return np.array([*centre, *rng.uniform(low, high, 2)])

    spots = rng.permutation([(x, y) for x in (110, 320, 530) for y in (190, 370)]) + rng.normal(0, 18, (6, 2))
    touch, done = rng.uniform(0.25, 0.4), rng.uniform(0.6, 0.75)
    thing, grip = box(spots[0], 50, 90), np.array([15, -40, 15, 15])
    away = np.array([rng.uniform(60, 580), 35, 70, 70])
    tracks = {f"other {n}": path((0, b), (1, b)) for n in range(3) for b in [box(spots[2 + n], 40, 130)]}
    nudged = box(spots[5], 40, 90)
    moved = np.add(nudged, (12, 0, 0, 0))
    tracks["nudged"] = path((0, nudged), (0.5, nudged), (0.6, moved), (1, moved))
    if kind in ("split", "merge"):
        half, apart = thing * (1, 1, 0.5, 1), np.array([thing[2] / 4, 0, 0, 0])
        tracks["piece"] = path(
            (done - 0.08, half + apart), (done, half + 1.6 * apart), (1, half + 1.6 * apart)
        )
        rest = [(done - 0.08, half - apart), (1, half - 1.3 * apart)]
        if rng.random() < 0.5:  # a tracker may keep the id for one piece, or give both new ones
            tracks["patient"] = path((0, thing), (done - 0.1, thing), *rest)
        else:
            tracks["patient"], tracks["rest"] = path((0, thing), (done - 0.1, thing)), path(*rest)
        tracks["agent"] = path((0.1, away), (touch, thing + grip), (done, thing + grip * 1.2), (0.9, away))
        if "with" in sentence:
            tracks["instrument"] = tracks["agent"] * (1, 1, 0, 0) + (-15, 42, 70, 22)
            tracks["agent"] = tracks["agent"] + (10, -18, 0, 0)
        if kind == "merge":
            tracks = {name: boxes[::-1] for name, boxes in tracks.items()}
    elif "ate" in sentence.split():
        mouth = np.add(thing, (rng.normal(0, 40), -110, 0, 0))
        tracks["patient"] = path((0, thing), (touch, thing), (done, mouth))
        tracks["agent"] = path((0.1, away), (touch, thing + grip), (done, mouth + grip), (1, away))
    else:
        holder = box(spots[1], 120, 170)
        inside = np.array([*holder[:2], *thing[2:]])
        tracks["source" if kind == "source" else "destination"] = path((0, holder), (1, holder))
        tracks["patient"] = path((0, thing), (touch, thing), (done, inside))
        tracks["agent"] = path((0.1, away), (touch, thing + grip), (done, inside + grip), (0.9, away))
        if kind == "source":
            tracks = {name: boxes[::-1] for name, boxes in tracks.items()}
    return noisy_clip(sentence, tracks, rng)


def noisy_clip(sentence: str, tracks: dict[str, np.ndarray], rng: np.random.Generator) -> GroundedClip:
    """With 2 pixels of jitter and a tenth of the boxes missed. A track named for a role fills it."""
    made = []
    for name, boxes in tracks.items():
        noisy = boxes + rng.normal(0, 2, boxes.shape)
        noisy[rng.random(len(boxes)) < 0.1] = np.nan
        made.append(Track(name, noisy))
    clip = Clip(np.arange(len(made[0].boxes), dtype=float), tuple(made), SIZE)
    return GroundedClip(sentence, clip, {role: role for role in ROLES if role in tracks})
