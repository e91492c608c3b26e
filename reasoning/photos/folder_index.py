"""A folder's photos in a FAISS index, kept in the cache and brought up to date on each use."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np

from ...core.cache import cache_folder
from ...core.output_files import atomic_output
from ...language.encoder import Vectors
from ...perception.images import photos_in
from .model import ImageTextModel

FORMAT = 1

_Stamp = tuple[str, int, int, int]
"""Path within the folder, size, and the times of the last write and the last rename."""


class PhotoIndex(NamedTuple):
    names: list[str]
    index: Any
    skipped: list[str]
    encoded: int

    def nearest(self, query: Vectors, count: int) -> tuple[list[str], Vectors]:
        _, (rows,) = self.index.search(query[None], min(count, len(self.names)))
        return [self.names[row] for row in rows], self.index.reconstruct_batch(rows)


def index_of(names: list[str], vectors: Vectors, skipped: list[str]) -> PhotoIndex:
    import faiss

    index = faiss.IndexFlatIP(vectors.shape[1])
    index.add(vectors)  # pyright: ignore[reportCallIssue]
    return PhotoIndex(names, index, skipped, len(names))


def folder_index(model: ImageTextModel, folder: Path, size: int) -> PhotoIndex:
    """Only new and changed files are read. The folder itself is never written to."""
    import faiss

    paths = photos_in(folder)
    identity = f"{FORMAT} {model.identity} {size} {folder.resolve()}".encode(errors="replace")
    file = cache_folder("photos") / f"{hashlib.sha256(identity).hexdigest()[:32]}.npz"
    file.parent.chmod(0o700)
    stamps = [_stamp(path, folder) for path in paths]
    old: dict[_Stamp, int] = {}
    stored = None
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile, RuntimeError), np.load(file) as saved:
        stored = faiss.deserialize_index(saved["index"])
        old = {tuple(stamp): row for row, stamp in enumerate(json.loads(saved["stamps"].tobytes()))}
    kept = [stamp for stamp in stamps if stamp in old]
    new = [stamp for stamp in stamps if stamp not in old]
    vectors, read, errors = model.photos([folder / name for name, *_ in new], size)
    skipped = [str(error) for error in errors.values()]
    if not read and len(kept) == len(old):
        return PhotoIndex([str(folder / name) for name, *_ in old], stored, skipped, 0)
    parts = [stored.reconstruct_batch(np.array([old[stamp] for stamp in kept]))] if stored and kept else []
    vectors = np.concatenate(parts + [vectors] * bool(read) or [vectors])
    kept += [new[at] for at in read]
    found = index_of([str(folder / name) for name, *_ in kept], vectors, skipped)
    with atomic_output(file) as scratch:
        listing = np.frombuffer(json.dumps(kept).encode(), np.uint8)
        np.savez(scratch, index=faiss.serialize_index(found.index), stamps=listing)
    return found._replace(encoded=len(read))


def _stamp(path: Path, folder: Path) -> _Stamp:
    name = str(path.relative_to(folder))
    try:
        status = path.stat()
    except OSError:  # reading it will name the cause
        return name, -1, 0, 0
    return name, status.st_size, status.st_mtime_ns, status.st_ctime_ns
