"""Zip files as CVAT and MOTChallenge make them. Only the annotations are unpacked, and only to memory."""

import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ...core.errors import InputError, LimitError
from ...core.files import MAX_FILE_BYTES, MEGABYTE, File, Upload, name_of, read_bytes, read_text
from . import LazyClips
from .mot import side_paths

MAX_TRACK_FILES = 1000

_EXPORTS = ("annotations.xml", "gt.txt", "annotations/instances_*.json", "annotations/*.json", "det.txt")
"""Where exports keep their tracks, the best first."""
_SUFFIXES = (".xml", ".json", ".txt", ".csv", ".tsv")
_SIDE_FILES = ("labels.txt", "readme.txt", "license.txt")

MemberReader = Callable[[Upload, Callable[[str], str]], LazyClips]
"""Reads one file, given a way to get the text of those that describe it."""


def read_archive(file: File, read: MemberReader) -> LazyClips | None:
    """The clips of all its track files. None for a workbook, which is a zip file too."""
    name = name_of(file)
    source = io.BytesIO(file.content) if isinstance(file, Upload) else Path(file).expanduser()
    with _damage_explained(name), ZipFile(source) as opened:
        archive = _Archive(opened, name)
        if PurePosixPath("[Content_Types].xml") in archive.parts:
            return None
        found = {
            path: read(archive.unpacked(path), partial(archive.side_file, path))
            for path in archive.track_files()
        }
    clips: LazyClips = {}
    for path, own in found.items():
        for title, clip in own.items():
            title = title if len(found) == 1 or title not in ("", "None") else _title(path)
            clips[f"{path}: {title}" if title in clips else title] = clip
    return clips


class _Archive:
    def __init__(self, opened: ZipFile, name: str) -> None:
        self._opened, self._name, self._room = opened, name, MAX_FILE_BYTES
        parts = ((PurePosixPath(part.filename.replace("\\", "/")), part) for part in opened.infolist())
        self.parts = {
            path: part
            for path, part in parts
            if path.suffix.lower() in (*_SUFFIXES, ".ini") and not path.name.startswith(".")
        }

    def track_files(self) -> list[PurePosixPath]:
        paths = sorted(
            path
            for path in self.parts
            if path.suffix.lower() in _SUFFIXES and path.name.lower() not in _SIDE_FILES
        )
        exported = ([path for path in paths if path.match(pattern)] for pattern in _EXPORTS)
        found = next(filter(None, exported), paths if len(paths) == 1 else [])
        if not found:
            raise InputError(
                "this archive has no annotations.xml, gt/gt.txt or annotations/*.json, and is not one track "
                "file; export from CVAT as 'CVAT for video', 'MOT' or 'COCO', or unpack it",
                self._name,
            )
        if len(found) > MAX_TRACK_FILES:
            raise LimitError(f"an archive may hold {MAX_TRACK_FILES:,} track files", self._name)
        return found

    def side_file(self, beside: PurePosixPath, name: str) -> str:
        return next((read_text(self.unpacked(p)) for p in side_paths(beside, name) if p in self.parts), "")

    def unpacked(self, path: PurePosixPath) -> Upload:
        part, name = self.parts[path], f"{self._name}: {path}"
        if part.flag_bits & 1:
            raise InputError("the archive is encrypted; unpack it first", self._name)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others cannot be stopped at a limit
            raise InputError("it is not compressed in the usual way (deflate); unpack it first", name)
        if part.file_size > self._room:
            raise LimitError(f"an archive's annotations may unpack to {MAX_FILE_BYTES // MEGABYTE} MB", name)
        with self._opened.open(part) as stream:
            content = read_bytes(Upload(name, stream.read(part.file_size)), self._room)
        self._room -= len(content)
        return Upload(name, content)


def _title(path: PurePosixPath) -> str:
    """The sequence's folder, or the subset's name."""
    folders = [folder for folder in path.parent.parts if folder not in ("gt", "det")]
    return folders[-1] if folders and path.suffix != ".json" else path.stem.removeprefix("instances_")


@contextmanager
def _damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, NotImplementedError) as error:
        raise InputError(f"the archive is cut short or damaged ({error})", name) from None
