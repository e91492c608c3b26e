"""A clip as plain rows, one for each box: what readers produce and what JSON carries."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isnan
from statistics import mode

import numpy as np

from ..core.errors import InputError
from .clips import Clip, Detections, Floats, Track, check_clip_size

MAX_COORDINATE = 1e15


@dataclass(frozen=True, slots=True)
class Sighting:
    """One row of Ensue's track CSV. `x` and `y` are the box's centre, y down."""

    frame: float
    id: str | int
    """Empty for a detection that belongs to no track yet."""
    x: float
    y: float
    width: float
    height: float
    label: str = ""
    z: float | None = None
    heading: float | None = None
    color: str = ""
    score: float = 1.0


def to_sightings(clip: Clip) -> list[Sighting]:
    """The tracks' boxes, frame by frame."""

    def optional(values: Floats | None, row: int) -> float | None:
        return None if values is None or isnan(values[row]) else float(values[row])

    boxes = clip.boxes
    rows, columns = np.nonzero(~np.isnan(boxes[:, :, 0].T))
    sightings = []
    for row, column, (x, y, width, height) in zip(
        rows.tolist(), columns, boxes[columns, rows].tolist(), strict=True
    ):
        track = clip.tracks[column]
        z, heading = optional(track.z, row), optional(track.heading, row)
        frame = float(clip.frames[row])
        sightings.append(Sighting(frame, track.id, x, y, width, height, track.label, z, heading, track.color))
    return sightings


def from_sightings(
    sightings: Sequence[Sighting],
    *,
    frames: Sequence[float] = (),
    size: tuple[float, float] | None = None,
    fps: float | None = None,
    name: str = "",
    file: object = None,
    lines: Sequence[int] | None = None,
) -> Clip:
    """Gather rows, in any order, into tracks. `frames` adds frames in which nothing was seen."""
    if not sightings:
        raise InputError("there are no boxes" + f" in clip '{name}'" * bool(name), file)

    def refuse(wrong: np.ndarray | np.bool_, cause: str) -> None:
        if wrong.any():
            row = int(wrong.argmax())
            where = f"frame {sightings[row].frame:g}" + f", track {ids[row]}" * bool(ids[row])
            raise InputError(f"{where}: {cause}", file, lines[row] if lines else None)

    ids = [str(each.id) for each in sightings]
    table = np.array([(each.frame, each.x, each.y, each.width, each.height) for each in sightings], float)
    extras = np.array([(each.z, each.heading) for each in sightings], float)
    refuse(~(np.abs(table) < MAX_COORDINATE).all(axis=1), "the frame and the box must be finite numbers")
    refuse((np.abs(extras) >= MAX_COORDINATE).any(axis=1), "z and heading must be finite numbers")
    refuse((table[:, 3:] < 0).any(axis=1), "a width or height is negative")
    times = np.union1d(table[:, 0], np.asarray(frames, float))
    steps = np.searchsorted(times, table[:, 0])
    rows_of: dict[str, list[int]] = {}
    for row, id in enumerate(ids):
        rows_of.setdefault(id, []).append(row)
    loose = rows_of.pop("", [])
    check_clip_size(len(rows_of), len(times), file)

    def spread(values: Floats, rows: list[int]) -> Floats:
        filled = np.full((len(times), *values.shape[1:]), np.nan)
        filled[steps[rows]] = values[rows]
        return filled

    tracks = []
    for id, rows in rows_of.items():
        boxes = spread(table[:, 1:], rows)
        if (differs := (boxes[steps[rows]] != table[rows, 1:]).any(axis=1)).any():
            refuse(np.arange(len(ids)) == rows[differs.argmax()], "a track has two boxes in one frame")
        z, heading = (None if np.isnan(each[rows]).all() else spread(each, rows) for each in extras.T)
        label = _commonest([sightings[row].label for row in rows])
        tracks.append(Track(id, boxes, label, z, heading, _commonest([sightings[row].color for row in rows])))
    labels = tuple(sightings[row].label for row in loose)
    scores = np.array([sightings[row].score for row in loose])
    detections = Detections(table[loose, 0], table[loose, 1:], labels, scores) if loose else None
    return Clip(times, tuple(tracks), size, fps, name, detections)


def _commonest(words: list[str]) -> str:
    return mode([word for word in words if word] or [""])
