"""Reading clips from any track format, and writing Ensue's own."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import InstanceOf

from ..core.errors import InputError
from ..core.files import File, Upload, first_text, name_of, open_bytes, read_bytes
from ..core.json_files import read_json, starts_as_json
from ..core.tables import HEADER_WITHIN_LINES, column_key
from .clips import Clip
from .sightings import Sighting, from_sightings, to_sightings
from .track_formats import LazyClips, documents, mot, rows

TrackFormat = Literal["ensue", "mot", "cvat", "coco", "vidor", "something-else", "charades"]
TrackSource = list[Sighting] | InstanceOf[Clip] | File
"""Rows, a clip, or a file in any `TrackFormat`."""

_ROW_READERS = {"ensue": rows.read_ensue, "charades": rows.read_charades}
_JSON_READERS = {
    "coco": documents.read_coco,
    "vidor": documents.read_vidor,
    "something-else": documents.read_something_else,
    "ensue": documents.read_ensue_json,
}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def read_clip(source: TrackSource, format: TrackFormat | None = None, clip: str | None = None) -> Clip:
    """One clip. `clip` names it in a file of several; the format is recognised unless it is named."""
    if isinstance(source, Clip):
        return source
    if isinstance(source, list):
        return from_sightings(source)
    clips = _opened(source, format)
    if clip is None and len(clips) == 1:
        (clip,) = clips
    if clip not in clips:
        known = ", ".join(map(repr, islice(clips, 5))) + ", ..." * (len(clips) > 5)
        cause = f"it holds {len(clips):,} clips" if clip is None else f"it has no clip '{clip}'"
        raise InputError(f"{cause}; choose one of {known} with --clip", name_of(source))
    return _built(clips, clip, source)


def read_clips(file: File, format: TrackFormat | None = None) -> Iterator[Clip]:
    """Every clip in the file."""
    clips = _opened(file, format)
    return (_built(clips, name, file) for name in clips)


def clip_csv(clips: Clip | Sequence[Clip]) -> str:
    """Ensue's track CSV. Several clips get a `clip` column, with their names or else their numbers."""
    clips = [clips] if isinstance(clips, Clip) else clips
    names = [clip.name for clip in clips]
    if len(set(names)) < len(names) or not all(names):
        names = [str(number) for number in range(1, len(clips) + 1)]
    named = [(name, row) for name, clip in zip(names, clips, strict=True) for row in to_sightings(clip)]
    columns = ["frame", "id", "label", "x", "y", "width", "height"]
    columns += [
        c for c in ("z", "heading", "color") if any(getattr(r, c) not in (None, "") for _, r in named)
    ]
    many = len(clips) > 1
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns + ["clip"] * many)
    for name, row in named:
        writer.writerow(map(_cell, [getattr(row, column) for column in columns] + [name] * many))
    return text.getvalue()


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.15g}" if value.is_integer() else f"{round(value, 6):.15g}"
    text = "" if value is None else str(value)
    # A spreadsheet would run such text. The reader strips the space again.
    return " " + text if text.startswith(_FORMULA_STARTS) else text


def _opened(file: File, format: TrackFormat | None) -> LazyClips:
    if isinstance(file, Upload) or not Path(file).is_file():
        return _read(file, format)
    status = Path(file).stat()
    return _read_unchanged(file, format, (status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(1)
def _read_unchanged(file: File, format: TrackFormat | None, _stamp: tuple[int, ...]) -> LazyClips:
    """A batch often asks about one large file many times."""
    return _read(file, format)


def _read(file: File, format: TrackFormat | None) -> LazyClips:
    name = name_of(file)
    if format not in (None, *get_args(TrackFormat)):
        raise InputError(f"'{format}' is not a track format; use one of {', '.join(get_args(TrackFormat))}")
    if not isinstance(file, Upload) and not Path(file).expanduser().is_file():
        file = Upload(name, read_bytes(file))  # a pipe or a URL can be read only once
    with open_bytes(file) as stream:
        is_zip = stream.peek(4).startswith((b"PK\x03\x04", b"PK\x05\x06"))
    if is_zip:
        from .track_formats.archives import read_archive

        with _malformed(file):
            if clips := read_archive(file, partial(_recognised, format)):
                return clips
    return _recognised(format, file)


def _recognised(
    format: TrackFormat | None, file: File, side_file: Callable[[str], str] | None = None
) -> LazyClips:
    name = name_of(file)
    with open_bytes(file) as stream:
        if video_container(stream.peek(12)):
            raise InputError(
                "this is a video; `ensue ground SENTENCE VIDEO -o tracks.csv` gives its tracks", name
            )
        is_json = starts_as_json(stream)
        start = first_text(stream).lstrip()
    with _malformed(file):
        if format == "cvat" or (start.startswith("<") and not format):
            from .track_formats.cvat import read_cvat

            clips = read_cvat(file)
        elif format not in (None, "mot", *_ROW_READERS) or (is_json and format in (None, "ensue")):
            document = read_json(file)
            clips = _JSON_READERS[format or _json_format(document, name)](document, name)
        elif (layout := format or _row_format(file, start)) == "mot":
            clips = mot.read_mot(file, side_file)
        else:
            clips = _ROW_READERS[layout](file)
    if not clips:
        raise InputError("there are no boxes", name)
    return clips


def video_container(start: bytes) -> str | None:
    """FFmpeg's name for the video container that starts with these bytes."""
    marks = {"mov": (4, b"ftyp"), "matroska": (0, b"\x1a\x45\xdf\xa3"), "avi": (8, b"AVI ")}
    return next((name for name, (at, mark) in marks.items() if start.startswith(mark, at)), None)


def _json_format(document: Any, name: str) -> str:
    if isinstance(document, list):
        return "ensue"
    if "trajectories" in document:
        return "vidor"
    if "annotations" in document:
        return "coco"
    if all(
        isinstance(frames, list) and all("labels" in f for f in frames[:1]) for frames in document.values()
    ):
        return "something-else"
    raise InputError("this JSON is not COCO-video, VidOR, Something-Else or a list of Ensue's rows", name)


def _row_format(file: File, start: str) -> str:
    cells = start.partition("\n")[0].split()
    if (
        len(cells) == rows.CHARADES_COLUMNS
        and all(map(rows.starts_with_number, cells))
        and "," not in cells[0]
    ):
        return "charades"
    for row in islice(rows.headless_rows(file), HEADER_WITHIN_LINES):
        keys = [column_key(cell) for cell in row.cells if cell]
        if (
            keys[2:4] in (["bbleft", "bbtop"], ["left", "top"])
            and "right" not in keys
            and "label" not in keys
        ):
            return "mot"
        if rows.is_header(keys):
            break
        if len(keys) >= mot.MOT_COLUMNS and all(map(rows.starts_with_number, row.cells[:2])):
            # A MOT row may have as many columns, but its second is an id, not a place on a wide stage.
            is_charades = len(keys) == rows.CHARADES_COLUMNS and (row.number(0) == 0 or row.number(1) > 1000)
            return "charades" if is_charades else "mot"
    return "ensue"


def _built(clips: LazyClips, name: str, file: File) -> Clip:
    with _malformed(file):
        return replace(clips[name](), name=name or Path(name_of(file)).stem)


@contextmanager
def _malformed(file: File) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except KeyError as error:
        raise InputError(
            f"a record lacks the field, or refers to the unknown id, {error}", name_of(file)
        ) from None
    except (ValueError, TypeError, AttributeError, IndexError, OverflowError) as error:
        raise InputError(f"a record is malformed ({str(error)[:300]})", name_of(file)) from None
