"""A snapshot: the store at one revision, in one file that needs no write access beside it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from ..core.errors import InputError, StoreError
from ..core.files import atomic_output
from .knowledge_base import KnowledgeBase

_WAL_HEADER = slice(18, 20), b"\2\2"


def snapshot(kb: KnowledgeBase, output: str | os.PathLike[str]) -> Path:
    """Copy the store to `output`, whole or not at all, while others read and load."""
    target = Path(output).expanduser()
    if target.exists() and (not target.is_file() or target.samefile(kb.store.path) or _is_live_store(target)):
        raise InputError("a snapshot cannot replace this; choose another file name", output)
    with atomic_output(target) as scratch:
        scratch.touch(kb.store.path.stat().st_mode & 0o044 | 0o600)
        try:
            with closing(sqlite3.connect(f"{kb.store.path.as_uri()}?mode=ro", uri=True)) as connection:
                connection.execute("VACUUM INTO ?", (str(scratch),))  # the copy is not in WAL mode
        except sqlite3.DatabaseError as error:
            raise StoreError(f"cannot write the snapshot {output}: {error}") from error
    target.chmod(target.stat().st_mode & 0o444)
    return target


def _is_live_store(file: Path) -> bool:
    place, mark = _WAL_HEADER
    with file.open("rb") as opened:
        return opened.read(place.stop)[place] == mark
