"""MOTChallenge ground truth, results and detections, with the files that lie beside them."""

import configparser
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePath
from typing import TypeVar

import numpy as np

from ...core.errors import InputError
from ...core.files import File, Upload, name_of, read_text
from ..clips import Floats
from ..sightings import Columns, from_columns
from . import LazyClips
from .rows import read_numbers

MOT_COLUMNS = 6

_Path = TypeVar("_Path", bound=PurePath)
_FLAG, _CLASS, _VISIBILITY = 6, 7, 8
_OFFICIAL_CLASSES = (
    "pedestrian",
    "person on vehicle",
    "car",
    "bicycle",
    "motorbike",
    "non motorized vehicle",
    "static person",
    "distractor",
    "occluder",
    "occluder on the ground",
    "occluder full",
    "reflection",
    "crowd",
)
_VEHICLES = (3, 4, 5, 6)
"""MOTChallenge flags all of these, only because it scores pedestrians alone."""


def read_mot(file: File, side_file: Callable[[str], str] | None = None) -> LazyClips:
    """`side_file` gives the text of `seqinfo.ini` or `labels.txt`; by default, from the file's folder."""
    side_file = side_file or partial(_on_disk, file)
    layout = "a MOT row starts with frame, id, left, top, width and height"
    rows, lines = read_numbers(file, MOT_COLUMNS, layout)
    if (broken := rows[:, 1] % 1 != 0).any():
        at = int(broken.argmax())
        raise InputError(
            f"a MOT id is a whole number, not {rows[at, 1]:g}", name_of(file), lines[at] if lines else None
        )
    names = [name.strip() for name in side_file("labels.txt").splitlines()]
    official = not names and _has_official_classes(rows)
    frames, kept = np.unique(rows[:, 0]), ~_flagged(rows)
    if official:
        kept |= np.isin(rows[:, _CLASS], _VEHICLES)
    scores = rows[:, _FLAG] if rows.shape[1] > MOT_COLUMNS else np.ones(len(rows))
    if not kept.all():
        rows, scores = rows[kept], scores[kept]
        lines = lines and np.array(lines)[kept].tolist()
    known, owners = np.unique(rows[:, 1], return_inverse=True)
    ids = np.array(["" if id < 0 else f"{id:.15g}" for id in known], object)[owners].tolist()
    classes = dict(enumerate(_OFFICIAL_CLASSES if official else names, 1))
    has_class = classes and rows.shape[1] == _VISIBILITY + 1
    labels = [classes.get(kind, "") for kind in rows[:, _CLASS].tolist()] if has_class else [""] * len(rows)
    boxes = np.column_stack([rows[:, 0], rows[:, 2:4] + rows[:, 4:6] / 2, rows[:, 4:6]])
    size, fps = _sequence(side_file("seqinfo.ini"), name_of(file))
    details = {"frames": frames, "size": size, "fps": fps, "file": name_of(file), "lines": lines}
    return {"": partial(from_columns, Columns(boxes, ids, labels, scores), **details)}


def side_paths(file: _Path, name: str) -> list[_Path]:
    """Where the format puts a file that describes this one."""
    return [file.parent / name] + [file.parent.parent / name] * (file.parent.name in ("gt", "det"))


def _on_disk(file: File, name: str) -> str:
    paths = [] if isinstance(file, Upload) else side_paths(Path(file).expanduser().absolute(), name)
    return next((read_text(path) for path in paths if path.is_file()), "")


def _is_ground_truth(rows: Floats) -> bool:
    """There the seventh column is a flag, 0 for "ignore". In results and detections it is a score."""
    if rows.shape[1] <= _FLAG:
        return False
    flags = rows[:, _FLAG]
    return bool(np.isin(flags, (0, 1)).all() and flags.any() and (rows[:, 1] >= 0).all())


def _flagged(rows: Floats) -> np.ndarray:
    return rows[:, _FLAG] == 0 if _is_ground_truth(rows) else np.zeros(len(rows), bool)


def _has_official_classes(rows: Floats) -> bool:
    """Ground truth of MOT16 and later ends with a class and a visibility."""
    return bool(
        rows.shape[1] == _VISIBILITY + 1
        and _is_ground_truth(rows)
        and np.isin(rows[:, _CLASS], range(1, len(_OFFICIAL_CLASSES) + 1)).all()
        and ((rows[:, _VISIBILITY] >= 0) & (rows[:, _VISIBILITY] <= 1)).all()
    )


def _sequence(text: str, file: str) -> tuple[tuple[float, float] | None, float | None]:
    """The image's size and the frame rate."""
    sequence = configparser.ConfigParser(interpolation=None)
    try:
        sequence.read_string(text)
        width, height, fps = (
            sequence.getfloat("Sequence", key, fallback=0) for key in ("imWidth", "imHeight", "frameRate")
        )
    except (configparser.Error, ValueError) as error:
        raise InputError(f"its seqinfo.ini cannot be read ({error})", file) from None
    return (width, height) if width and height else None, fps or None
