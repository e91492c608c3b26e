"""Formats with a row for each box or moment: Ensue's CSV, MOTChallenge and Triangle Charades."""

import configparser
import io
import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import dropwhile
from pathlib import Path

import numpy as np

from ...core.errors import InputError, LimitError
from ...core.files import File, Upload, name_of, open_bytes, read_limited, read_lines, read_text
from ...core.tables import Row, read_rows, read_table
from ..clips import Clip, Floats, Track
from ..sightings import MAX_COORDINATE, Columns, Sighting, from_columns, from_sightings
from . import LazyClips

MAX_ROWS = 3_000_000
MOT_COLUMNS = 6
CHARADES_COLUMNS = 11

_ID = ("id", "track", "track_id", "object_id", "instance_id", "tracker_id")
_CHARADES_STAGE = (4000.0, 3000.0)
# Label, first column, and the size at which the game draws it.
_CHARADES_SHAPES = (
    ("big triangle", 1, (500, 433)),
    ("little triangle", 4, (380, 329)),
    ("circle", 7, (340, 340)),
)


def read_ensue(file: File) -> LazyClips:
    table = read_table(file, ["frame", "x", "y", ("width", "w"), ("height", "h")])
    id = table.first_of(*_ID) or "id"
    numbers = ["x", "y", table.first_of("width") or "w", table.first_of("height") or "h"]
    color = table.first_of("colour") or "color"
    clips: dict[str, tuple[list[Sighting], list[int]]] = {}
    unseen: dict[str, list[float]] = {}
    for row in _limited(table):
        if all(row[name].lower() in ("", "nan", "na") for name in numbers):  # as data frames write a miss
            unseen.setdefault(row["clip"], []).append(row.number("frame"))
            continue
        x, y, width, height = map(row.number, numbers)
        z, heading, score = (row.number(name) if row[name] else None for name in ("z", "heading", "score"))
        sightings, lines = clips.setdefault(row["clip"], ([], []))
        box = row.number("frame"), track_id(row[id]), x, y, width, height
        sightings.append(
            Sighting(*box, row["label"], z, heading, row[color], 1.0 if score is None else score)
        )
        lines.append(row.line)
    return {
        name: partial(
            from_sightings, sightings, frames=unseen.get(name, ()), name=name, file=table.name, lines=lines
        )
        for name, (sightings, lines) in clips.items()
    }


def read_mot(file: File) -> LazyClips:
    """`seqinfo.ini` and CVAT's `labels.txt` are read if they lie where the format puts them."""
    rows, lines = _mot_numbers(file)
    if len(rows) > MAX_ROWS:
        raise LimitError(f"a track file may have {MAX_ROWS:,} rows", name_of(file))
    known, owners = np.unique(rows[:, 1], return_inverse=True)
    ids = np.array(["" if id < 0 else f"{id:.15g}" for id in known], object)[owners].tolist()
    classes = dict(enumerate(map(str.strip, _beside(file, "labels.txt").splitlines()), 1))
    has_class = classes and rows.shape[1] == 9
    labels = [classes.get(kind, "") for kind in rows[:, 7].tolist()] if has_class else [""] * len(rows)
    scores = rows[:, 6] if rows.shape[1] > MOT_COLUMNS else np.ones(len(rows))
    boxes = np.column_stack([rows[:, 0], rows[:, 2:4] + rows[:, 4:6] / 2, rows[:, 4:6]])
    columns = Columns(boxes, ids, labels, scores)
    sequence = configparser.ConfigParser(interpolation=None)
    try:
        sequence.read_string(_beside(file, "seqinfo.ini"))
        width, height, fps = (
            sequence.getfloat("Sequence", key, fallback=0) for key in ("imWidth", "imHeight", "frameRate")
        )
    except (configparser.Error, ValueError) as error:
        raise InputError(f"its seqinfo.ini cannot be read ({error})", name_of(file)) from None
    size = (width, height) if width and height else None
    return {"": partial(from_columns, columns, size=size, fps=fps or None, file=name_of(file), lines=lines)}


def _mot_numbers(file: File) -> tuple[Floats, list[int] | None]:
    """The rows and, where they were read one by one, their lines."""
    with suppress(ValueError), warnings.catch_warnings(action="ignore"), open_bytes(file) as stream:
        content = io.BytesIO(read_limited(stream, name_of(file)))
        rows = np.loadtxt(content, delimiter=",", comments=None, ndmin=2, max_rows=MAX_ROWS + 1)
        if rows.shape[1] >= MOT_COLUMNS and np.isfinite(rows).all():
            return rows, None
    # Not as trackers write it: saved by a spreadsheet, or at fault somewhere.
    numbers, lines, width = [], [], MOT_COLUMNS
    for row in dropwhile(lambda row: not starts_with_number(row.cells[0]), _limited(read_rows(file))):
        if len(row.cells) < MOT_COLUMNS:
            raise row.error("a MOT row starts with frame, id, left, top, width and height")
        numbers.append([row.number(at) if at < MOT_COLUMNS or row[at] else 1.0 for at in range(10)])
        lines.append(row.line)
        width = max(width, len(list(filter(None, row.cells))))
    return np.array(numbers).reshape(-1, 10)[:, :width], lines


def read_charades(file: File) -> LazyClips:
    rows: dict[float, list[float]] = {}
    for line, text in read_lines(file):
        try:
            values = [float(cell) for cell in text.split()]
        except ValueError:
            values = []
        if len(values) != CHARADES_COLUMNS or not all(abs(value) < MAX_COORDINATE for value in values):
            raise InputError(f"a Triangle Charades row has {CHARADES_COLUMNS} numbers", name_of(file), line)
        if line > MAX_ROWS:
            raise LimitError(f"a track file may have {MAX_ROWS:,} rows", name_of(file))
        rows[values[0]] = values
    table = np.array([rows[time] for time in sorted(rows)]).reshape(-1, CHARADES_COLUMNS)
    tracks = tuple(
        Track(
            str(number),
            np.hstack([table[:, at : at + 2], np.tile(size, (len(table), 1))]),
            label,
            heading=None if label == "circle" else (table[:, at + 2] - 90) % 360,  # unrotated, it points up
        )
        for number, (label, at, size) in enumerate(_CHARADES_SHAPES, 1)
        if table[:, at : at + 2].any()
    )
    return {"": lambda: Clip(table[:, 0], tracks, _CHARADES_STAGE, fps=1000.0)} if tracks else {}


def starts_with_number(cell: str) -> bool:
    return cell.lstrip("+-")[:1].isdigit() and not any(c.isalpha() and c not in "eE" for c in cell)


def track_id(cell: str) -> str:
    """Data frames write whole numbers as 3.0, and detectors write -1 for no track."""
    id = cell.removesuffix(".0") if starts_with_number(cell) else cell
    return "" if id == "-1" else id


def _limited(rows: Iterable[Row]) -> Iterable[Row]:
    for count, row in enumerate(rows):
        if count == MAX_ROWS:
            raise LimitError(f"a track file may have {MAX_ROWS:,} rows", row.table.name)
        yield row


def _beside(file: File, name: str) -> str:
    if isinstance(file, Upload):
        return ""
    folder = Path(file).absolute().parent
    found = [folder / name] + [folder.parent / name] * (folder.name in ("gt", "det"))
    return next((read_text(path) for path in found if path.is_file()), "")
