"""Detectors of what happens to one track (Gao, Table 4.1), reporting in the shared vocabulary."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .clips import Clip, Floats
from .scene import STEPS, Scene, area, gap, ramp, scene_of


class Detector(NamedTuple):
    attribute: str
    value: str
    words: str


DETECTORS = {
    "moved": Detector("location", "changed", "moved"),
    "left": Detector("location", "changed", "moved left"),
    "right": Detector("location", "changed", "moved right"),
    "up": Detector("height", "up", "rose"),
    "down": Detector("height", "down", "came down"),
    "appeared": Detector("visibility", "visible", "appeared"),
    "disappeared": Detector("visibility", "hidden", "disappeared"),
    "split": Detector("pieces", "many", "split into pieces"),
    "merged": Detector("pieces", "one", "merged with another"),
    "grew": Detector("size", "larger", "grew"),
    "shrank": Detector("size", "smaller", "shrank"),
    "reshaped": Detector("shape", "changed", "changed shape"),
    "turned": Detector("orientation", "changed", "turned"),
}
REPORTED = 0.5


@dataclass(frozen=True)
class Change:
    track: str
    attribute: str
    value: str
    strength: float
    start: float
    end: float
    text: str


class Signal(NamedTuple):
    """For each track: a strength from 0 to 1, and the first and last step."""

    strength: Floats
    start: np.ndarray
    end: np.ndarray


class Observation:
    """What the detectors find in a clip. Arrays have a row for each track."""

    def __init__(self, clip: Clip) -> None:
        self.clip = replace(clip, tracks=tuple(track for track in clip if track.seen.any()))
        self.scene: Scene = scene_of(self.clip)
        self.rows = np.arange(len(self.clip.tracks))
        self.before = self.scene.edges[:, :2].mean(axis=1)
        self.after = self.scene.edges[:, -2:].mean(axis=1)

    @cached_property
    def velocity(self) -> Floats:
        """(tracks, steps, 2). One edge that moves alone is mostly something passing in front."""

        return _translation(self.scene.shifts())

    @cached_property
    def moving(self) -> Floats:
        """(tracks, steps) from 0 to 1."""
        floor = 0.04 + 2 * self.scene.jitter[:, None]
        return ramp(np.linalg.norm(self.velocity, axis=2), floor, floor + 0.1) * self.scene.present

    @cached_property
    def stirring(self) -> Floats:
        """Like `moving`, but any edge counts: an arm reaches in without leaving the border."""
        floor = 0.06 + 3 * self.scene.jitter[:, None]
        return ramp(np.abs(self.scene.shifts()).max(axis=2), floor, floor + 0.14) * self.scene.present

    @cached_property
    def motion_span(self) -> tuple[np.ndarray, np.ndarray]:
        """The steps between which nearly all of a track's way is covered."""
        stride = np.linalg.norm(np.diff(self.scene.centres, axis=1), axis=2)
        way = np.cumsum(stride * (self.moving[:, 1:] + 1e-3), axis=1)
        return (way >= 0.04 * way[:, -1:]).argmax(axis=1), (way >= 0.96 * way[:, -1:]).argmax(axis=1) + 1

    @cached_property
    def signals(self) -> dict[str, Signal]:
        scene = self.scene
        noise = 2 * scene.jitter
        offsets = _translation(scene.edges - self.before[:, None])
        x, y = offsets[:, -2:].mean(axis=1).T
        farthest = np.linalg.norm(offsets, axis=2).max(axis=1)
        sizes = [np.maximum(box[:, 2:] - box[:, :2], 1e-3) for box in (self.before, self.after)]
        stretch = np.log(sizes[1] / sizes[0])
        growth, skew = stretch.sum(axis=1), np.abs(stretch[:, 0] - stretch[:, 1])
        slack = 0.15 + 2 * noise / sizes[0].min(axis=1)
        upended = ramp(skew, 0.4, 1.0) * (1 - ramp(np.abs(growth), 0.3, 0.8))
        turned = ramp(np.nan_to_num(np.ptp(scene.heading, axis=1)), 15, 60)
        # A box is cut short while it crosses the border, which is no change of size.
        whole = 1 - 0.6 * np.maximum(scene.late, scene.early)
        steady = whole * (1 - turned)  # the upright box around a thing changes as the thing turns
        travel = {"left": -x, "right": x, "up": -y, "down": y}
        form = {
            "grew": steady * ramp(growth, slack, slack + 0.4),
            "shrank": steady * ramp(-growth, slack, slack + 0.4),
            "reshaped": steady * ramp(skew, slack, slack + 0.4),
            "turned": np.where(np.isnan(scene.heading[:, 0]), whole * upended, turned),
        }
        reform = np.cumsum(np.abs(np.diff(scene.sizes, axis=1)).sum(axis=2), axis=1)
        reforming = (reform >= 0.1 * reform[:, -1:]).argmax(1), (reform >= 0.9 * reform[:, -1:]).argmax(1) + 1
        was_hidden = scene.hidden.any(axis=1)
        gone_at = np.where(was_hidden & (scene.early < REPORTED), scene.hidden.argmax(axis=1), scene.last)
        split, split_at = _splitting(scene.edges, scene.first, scene.last, scene.late, scene.early)
        merged, merged_at = _splitting(
            scene.edges[:, ::-1], STEPS - 1 - scene.last, STEPS - 1 - scene.first, scene.early, scene.late
        )
        return {
            "moved": Signal(ramp(farthest, 0.08 + 1.5 * noise, 0.45 + 1.5 * noise), *self.motion_span),
            **{
                way: Signal(ramp(far, 0.1 + noise, 0.45 + noise), *self.motion_span)
                for way, far in travel.items()
            },
            "appeared": Signal(scene.late, scene.first, scene.first),
            "disappeared": Signal(np.maximum(scene.early, 0.6 * was_hidden), gone_at, gone_at),
            "split": Signal(split, split_at, split_at),
            "merged": Signal(merged, STEPS - 1 - merged_at, STEPS - 1 - merged_at),
            **{name: Signal(strength, *reforming) for name, strength in form.items()},
        }

    def change(self, row: int, detector: str) -> Change:
        strength, start, end = (values[row] for values in self.signals[detector])
        attribute, value, words = DETECTORS[detector]
        id = self.clip.tracks[row].id
        text = f"track {id} {words} {self.when(start, end)}"
        return Change(
            id, attribute, value, round(float(strength), 3), self.frame(start), self.frame(end), text
        )

    def frame(self, step: int) -> float:
        """The clip's own frame that is nearest to a step."""
        return float(self.clip.frames[np.abs(self.clip.frames - self.scene.frames[step]).argmin()])

    def when(self, start: int, end: int) -> str:
        first, last = (f"{self.frame(step):.10g}" for step in (start, end))
        return f"at frame {first}" if first == last else f"during frames {first}-{last}"


def observed_changes(clip: Clip) -> list[Change]:
    """What clearly happens to each track, in order of time."""
    if not any(track.seen.any() for track in clip):
        return []
    seen = Observation(clip)
    changes = [
        seen.change(int(row), name)
        for name, signal in seen.signals.items()
        for row in np.flatnonzero(signal.strength >= REPORTED)
    ]
    return sorted(changes, key=lambda change: change.start)


def _translation(shifts: Floats) -> Floats:
    """Mostly what both edges of an axis agree on, and a little of what their centre does."""
    low, high = shifts[..., :2], shifts[..., 2:]
    agreed = np.where(low * high > 0, np.sign(low) * np.minimum(np.abs(low), np.abs(high)), 0)
    return 0.6 * agreed + 0.2 * (low + high)


def _splitting(
    edges: Floats, first: np.ndarray, last: np.ndarray, late: Floats, early: Floats
) -> tuple[Floats, np.ndarray]:
    """Smaller tracks are born out of a track that then ends or shrinks. Run backwards, this finds merging."""
    rows = np.arange(len(edges))
    born = edges[rows, np.minimum(first + 1, STEPS - 1)]
    parent = edges[:, np.maximum(first - 2, 0)]  # (parent, piece, 4), just before the piece's birth
    alive = (first[:, None] < first[None] - 1) & (last[:, None] >= first[None] - 4)
    touching = 1 - ramp(gap(parent, born[None]), 0.0, 0.25)
    # A hand that reaches in is born small too, but does not stay so.
    smaller = 1 - ramp(area(edges).max(axis=1)[None] / area(parent), 0.8, 1.2)
    pieces = alive * touching * smaller * late[None] * (1 - early[None])
    count = pieces.sum(axis=1)
    ends = early * (pieces * (np.abs(last[:, None] - first[None]) <= 5)).max(axis=1)
    shrinks = ramp(1 - area(edges[:, -1]) / area(edges[:, 0]), 0.1, 0.3)
    strength = np.maximum(ends * ramp(count, 1, 1.8), shrinks * np.minimum(count, 1))
    return np.maximum(strength, 0.4 * ramp(count, 1, 2)), first[pieces.argmax(axis=1)]
