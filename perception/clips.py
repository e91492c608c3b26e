"""The one clip type: boxes of things over time. Boxes are (centre x, centre y, width, height), y down."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError, LimitError

Floats = NDArray[np.float64]

MAX_CELLS = 20_000_000
"""Tracks times frames. MOT20's longest sequence has about 4 million."""


@dataclass(frozen=True, eq=False)
class Track:
    """One thing. Every array has a row for each frame of its clip, and NaN where the thing was not seen."""

    id: str
    boxes: Floats
    """(frames, 4)"""
    label: str = ""
    z: Floats | None = None
    """(frames,) distance from the camera, in the units of x and y."""
    heading: Floats | None = None
    """(frames,) degrees; 0 faces right, 90 faces down the image."""
    color: str = ""

    @property
    def seen(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.boxes[:, 0])

    @property
    def centres(self) -> Floats:
        return self.boxes[:, :2]

    @property
    def sizes(self) -> Floats:
        return self.boxes[:, 2:]


@dataclass(frozen=True, eq=False)
class Detections:
    """Boxes that no tracker has linked yet, one row each."""

    frames: Floats
    boxes: Floats
    labels: tuple[str, ...]
    scores: Floats


@dataclass(frozen=True, eq=False)
class Clip:
    frames: Floats
    """(frames,) increasing times as the file numbers them; the steps may be uneven."""
    tracks: tuple[Track, ...]
    size: tuple[float, float] | None = None
    """Width and height of the image, if known."""
    fps: float | None = None
    """Units of `frames` in a second, if known."""
    name: str = ""
    detections: Detections | None = None
    detected: bool = False
    """Ensue found the tracks itself, in a video, so their ids mean nothing to the user yet."""

    def __len__(self) -> int:
        return len(self.frames)

    def __iter__(self) -> Iterator[Track]:
        return iter(self.tracks)

    def track(self, id: str) -> Track:
        for track in self.tracks:
            if track.id == id:
                return track
        raise InputError(f"the clip has no track '{id}'")

    @property
    def boxes(self) -> Floats:
        """(tracks, frames, 4)"""
        return np.array([track.boxes for track in self.tracks]).reshape(len(self.tracks), len(self), 4)

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of the image, or of all the boxes if its size is unknown."""
        if self.size:
            return 0.0, 0.0, *self.size
        boxes = self.boxes.reshape(-1, 4)
        left, top = np.nanmin(boxes[:, :2] - boxes[:, 2:] / 2, axis=0)
        right, bottom = np.nanmax(boxes[:, :2] + boxes[:, 2:] / 2, axis=0)
        return float(left), float(top), float(right), float(bottom)

    def between(self, start: float | None, end: float | None) -> "Clip":
        """The frames from `start` to `end`, both included, and the tracks seen in them."""
        if start is None and end is None:
            return self
        low, high = -np.inf if start is None else start, np.inf if end is None else end
        kept = (self.frames >= low) & (self.frames <= high)
        if not kept.any():
            raise InputError(
                f"no frame is in that range; the clip runs from {self.frames[0]:g} to {self.frames[-1]:g}"
            )
        tracks = tuple(
            replace(
                track,
                boxes=track.boxes[kept],
                z=None if track.z is None else track.z[kept],
                heading=None if track.heading is None else track.heading[kept],
            )
            for track in self.tracks
            if track.seen[kept].any()
        )
        loose = None
        if (found := self.detections) and (
            rows := np.flatnonzero((found.frames >= low) & (found.frames <= high))
        ).size:
            labels = tuple(found.labels[row] for row in rows)
            loose = Detections(found.frames[rows], found.boxes[rows], labels, found.scores[rows])
        return replace(self, frames=self.frames[kept], tracks=tracks, detections=loose)

    def resampled(self, count: int) -> "Clip":
        """The clip at `count` evenly spaced times from its first frame to its last."""
        return self.at(np.linspace(self.frames[0], self.frames[-1], count))

    def at(self, frames: Sequence[float] | Floats, *, hold: bool = False) -> "Clip":
        """The clip at other times. Gaps inside a track are interpolated.

        Before its first sighting and after its last a track stays unseen, or with `hold` stays in place.
        """
        times = np.asarray(frames, dtype=float)

        def sample(values: Floats, period: float | None = None) -> Floats:
            known = ~np.isnan(values)
            if not known.any():
                return np.full(len(times), np.nan)
            values = values[known] if period is None else np.unwrap(values[known], period=period)
            outside = None if hold else np.nan
            return np.interp(times, self.frames[known], values, left=outside, right=outside)

        tracks = tuple(
            replace(
                track,
                boxes=np.stack([sample(column) for column in track.boxes.T], axis=1),
                z=None if track.z is None else sample(track.z),
                heading=None if track.heading is None else sample(track.heading, 360.0),
            )
            for track in self.tracks
        )
        return replace(self, frames=times, tracks=tracks)


def check_clip_size(tracks: int, frames: int, file: object = None) -> None:
    if tracks * frames > MAX_CELLS:
        raise LimitError(
            f"{tracks:,} tracks over {frames:,} frames is past the limit of {MAX_CELLS:,} "
            "(tracks times frames); cut the clip into shorter ones",
            file,
        )
