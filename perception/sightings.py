"""A clip as plain rows, one for each box: what readers produce and what JSON carries."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import cos, isnan, radians, sin
from statistics import mode
from typing import Any, NamedTuple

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


def track_id(written: object) -> str:
    """Data frames write whole numbers as 3.0, and detectors write -1 or nothing for no track."""
    id = re.sub(r"^(-?\d+)[.,]0+$", r"\1", " ".join(str(written).split()))
    return "" if written is None or id == "-1" else id


def centred(left: float, top: float, right: float, bottom: float) -> tuple[float, float, float, float]:
    return (left + right) / 2, (top + bottom) / 2, abs(right - left), abs(bottom - top)


def between_corners(frame: float, id: str | int, *corners: Any, label: str) -> Sighting:
    return Sighting(frame, id, *centred(*map(float, corners)), label)


def rotated(sightings: Sequence[Sighting]) -> list[Sighting]:
    """The upright boxes around ones that are turned clockwise about their centres, by their `heading`.

    A track that is never turned has no heading.
    """
    turning = {each.id for each in sightings if each.heading}

    def upright(box: Sighting) -> Sighting:
        if box.id not in turning:
            return box if box.heading is None else replace(box, heading=None)
        angle = (box.heading or 0.0) % 360
        along, across = abs(cos(radians(angle))), abs(sin(radians(angle)))
        width, height = along * box.width + across * box.height, across * box.width + along * box.height
        return replace(box, width=width, height=height, heading=angle)

    return list(map(upright, sightings))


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


class Columns(NamedTuple):
    """The fields of many sightings."""

    boxes: Floats
    """(rows, 5): frame, x, y, width, height."""
    ids: Sequence[str]
    labels: Sequence[str]
    scores: Floats
    colors: Sequence[str] = ()
    extras: Floats | None = None
    """(rows, 2): z and heading, NaN where not given."""


def from_sightings(sightings: Sequence[Sighting], **details: Any) -> Clip:
    """Gather rows, in any order, into tracks. The `details` are those of `from_columns`."""
    columns = Columns(
        np.array([(each.frame, each.x, each.y, each.width, each.height) for each in sightings], float),
        list(map(cache(track_id), (each.id for each in sightings))),
        [each.label for each in sightings],
        np.array([each.score for each in sightings], float),
        [each.color for each in sightings],
        np.array([(each.z, each.heading) for each in sightings], float),
    )
    return from_columns(columns, **details)


def from_columns(
    columns: Columns,
    *,
    frames: Sequence[float] = (),
    size: tuple[float, float] | None = None,
    fps: float | None = None,
    name: str = "",
    file: object = None,
    lines: Sequence[int] | None = None,
) -> Clip:
    """`frames` adds frames in which nothing was seen. `file` and `lines` are for messages."""
    table, ids, labels, scores, colors, extras = columns
    if not len(table):
        raise InputError("there are no boxes" + f" in clip '{name}'" * bool(name), file)

    def refuse(wrong: np.ndarray | np.bool_, cause: str) -> None:
        if wrong.any():
            row = int(wrong.argmax())
            where = f"frame {table[row, 0]:g}" + f", track {ids[row]}" * bool(ids[row])
            raise InputError(f"{where}: {cause}", file, lines[row] if lines else None)

    refuse(~(np.abs(table) < MAX_COORDINATE).all(axis=1), "the frame and the box must be finite numbers")
    refuse((table[:, 3:] < 0).any(axis=1), "a width or height is negative")
    refuse(~np.isfinite(scores), "the score must be a finite number")
    if extras is not None:
        refuse((np.abs(extras) >= MAX_COORDINATE).any(axis=1), "z and heading must be finite numbers")
    times = np.union1d(table[:, 0], np.asarray(frames, float))
    steps = np.searchsorted(times, table[:, 0])
    numbers = {id: number for number, id in enumerate(dict.fromkeys(ids))}
    check_clip_size(len(numbers), len(times), file)
    owners = np.fromiter(map(numbers.__getitem__, ids), int, len(ids))
    groups = np.split(np.argsort(owners, kind="stable"), np.cumsum(np.bincount(owners))[:-1])
    rows_of = dict(zip(numbers, groups, strict=True))
    loose = rows_of.pop("", None)

    def spread(values: Floats, rows: np.ndarray) -> Floats:
        filled = np.full((len(times), *values.shape[1:]), np.nan)
        filled[steps[rows]] = values[rows]
        return filled

    tracks, worded = [], [words if any(words) else () for words in (labels, colors)]
    for id, rows in rows_of.items():
        boxes = spread(table[:, 1:], rows)
        if (differs := boxes[steps[rows]] != table[rows, 1:]).any():
            refuse(np.arange(len(ids)) == rows[differs.argmax() // 4], "a track has two boxes in one frame")
        z, heading = (
            None if extras is None or np.isnan(extras[rows, at]).all() else spread(extras[:, at], rows)
            for at in (0, 1)
        )
        label, color = (
            _commonest([words[row] for row in map(int, rows)]) if words else "" for words in worded
        )
        tracks.append(Track(id, boxes, label, z, heading, color))
    detections = None
    if loose is not None:
        detections = Detections(
            table[loose, 0], table[loose, 1:], tuple(labels[int(r)] for r in loose), scores[loose]
        )
    return Clip(times, tuple(tracks), size, fps, name, detections)


def _commonest(words: list[str]) -> str:
    return mode([word for word in words if word] or [""])
