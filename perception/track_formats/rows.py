"""Formats with a row for each box or moment: Ensue's CSV and Triangle Charades."""

import io
import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import dropwhile

import numpy as np

from ...core.errors import InputError, LimitError
from ...core.files import File, Upload, first_text, name_of, open_bytes, read_bytes, read_text
from ...core.tables import Row, Table, column_key, read_rows, read_table
from ..clips import Clip, Floats, Track
from ..sightings import MAX_COORDINATE, Sighting, centred, from_sightings
from . import LazyClips

MAX_ROWS = 3_000_000
CHARADES_COLUMNS = 11

_FEW_NUMBERS = 4
_ID = ("id", "track", "track_id", "object_id", "instance_id", "tracker_id")
_FRAME = ("frame", "frame_id", "frame_index", "frame_idx", "frame_number")
_LABEL = ("label", "class_name", "category", "class")
_FROM_TOP_LEFT = [("left", "top", "width", "height")]
_CENTRED = [("x", "y", "width", "height"), ("x", "y", "w", "h")]
_CORNERS = [("x1", "y1", "x2", "y2"), ("xmin", "ymin", "xmax", "ymax"), ("left", "top", "right", "bottom")]
_BOXES = _FROM_TOP_LEFT + _CENTRED + _CORNERS
_SPACED_NUMBERS = re.compile(r"^ *(?:-?[\d.,e+-]*\d\.? +){5}", re.MULTILINE)
_CHARADES_STAGE = (4000.0, 3000.0)
# Label, first column, and the size at which the game draws it.
_CHARADES_SHAPES = (
    ("big triangle", 1, (500, 433)),
    ("little triangle", 4, (380, 329)),
    ("circle", 7, (340, 340)),
)


def is_header(keys: list[str]) -> bool:
    """Whether these `column_key`s head Ensue's table."""
    has_frame = any(column_key(name) in keys for name in _FRAME)
    return has_frame and any({*names} <= {*keys} for names in _BOXES)


def read_ensue(file: File) -> LazyClips:
    table = read_table(file, is_header, expected="a header with frame, x, y, width and height")
    numbers = next(names for names in _BOXES if all(name in table for name in names))
    frame, id, label, color = (
        table.first_of(*names) or names[0] for names in (_FRAME, _ID, _LABEL, ("color", "colour"))
    )
    confidence = table.first_of("score", "confidence", "conf") or "score"
    clips: dict[str, tuple[list[Sighting], list[int]]] = {}
    unseen: dict[str, list[float]] = {}
    for row in _limited(table):
        if all(row[name].lower() in ("", "nan", "na") for name in numbers):  # as data frames write a miss
            unseen.setdefault(row["clip"], []).append(row.number(frame))
            continue
        x, y, width, height = map(row.number, numbers)
        if numbers in _CORNERS:
            x, y, width, height = centred(x, y, width, height)
        elif numbers in _FROM_TOP_LEFT:
            x, y = x + width / 2, y + height / 2
        z, heading, score = (row.number(name) if row[name] else None for name in ("z", "heading", confidence))
        sightings, lines = clips.setdefault(row["clip"], ([], []))
        details = row[label], z, heading, row[color], 1.0 if score is None else score
        sightings.append(Sighting(row.number(frame), row[id], x, y, width, height, *details))
        lines.append(row.line)
    return {
        name: partial(
            from_sightings, sightings, frames=unseen.get(name, ()), name=name, file=table.name, lines=lines
        )
        for name, (sightings, lines) in clips.items()
    }


def headless_rows(file: File) -> Table:
    """As `read_rows`, but numbers may also be set apart by spaces."""
    with open_bytes(file) as stream:
        spaced = _SPACED_NUMBERS.search(first_text(stream))
    if spaced:
        file = Upload(name_of(file), re.sub(r"(?<=\S) +", "\t", read_text(file)).encode())
    return read_rows(file)


def read_numbers(file: File, columns: int, layout: str) -> tuple[Floats, list[int] | None]:
    """Rows of at least that many numbers and, where they were read one by one, their lines."""
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        content = read_bytes(file)
        delimiter = "," if b"," in content[:200] else None
        rows = np.loadtxt(
            io.BytesIO(content), delimiter=delimiter, comments=None, ndmin=2, max_rows=MAX_ROWS + 1
        )
        if rows.shape[1] >= columns and len(rows) <= MAX_ROWS and np.isfinite(rows).all():
            return rows, None
    # Not as programs write it: saved by a spreadsheet, or at fault somewhere.
    numbers, lines, width = [], [], columns
    for row in dropwhile(_is_heading, _limited(headless_rows(file))):
        if len(row.cells) < columns:
            raise row.error(layout)
        numbers.append([row.number(at) if at < columns or row[at] else 1.0 for at in range(CHARADES_COLUMNS)])
        lines.append(row.line)
        width = max(width, len(list(filter(None, row.cells))))
    return np.array(numbers).reshape(-1, CHARADES_COLUMNS)[:, :width], lines


def read_charades(file: File) -> LazyClips:
    layout = f"a Triangle Charades row has {CHARADES_COLUMNS} numbers"
    rows = read_numbers(file, CHARADES_COLUMNS, layout)[0][::-1]
    if rows.shape[1] > CHARADES_COLUMNS or (np.abs(rows) >= MAX_COORDINATE).any():
        raise InputError(f"{layout}, each below {MAX_COORDINATE:g}", name_of(file))
    table = rows[np.unique(rows[:, 0], return_index=True)[1]]  # of rows at one time, the last counts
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


def _is_heading(row: Row) -> bool:
    """A title or a header, and not a first row with a faulty cell."""
    return not starts_with_number(row.cells[0]) and sum(map(starts_with_number, row.cells)) < _FEW_NUMBERS


def _limited(rows: Iterable[Row]) -> Iterable[Row]:
    for count, row in enumerate(rows):
        if count == MAX_ROWS:
            raise _too_long(row.table.name)
        yield row


def _too_long(name: str) -> LimitError:
    return LimitError(f"a track file may have {MAX_ROWS:,} rows", name)
