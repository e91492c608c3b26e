"""Writing output whole or not at all, and never over a store."""

import gzip
import io
import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, TextIO

from .errors import InputError


def output_target(path: str | os.PathLike[str], is_database: bool = False) -> Path:
    """The resolved path, if there is a folder to write it in and no store would be lost."""
    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise InputError("its folder does not exist", path)
    main_file = target.with_name(re.sub(r"(?<=.)-(wal|shm|journal)$", "", target.name))
    if (main_file != target or not is_database) and _is_database(main_file):
        raise InputError("this is a store or another database; choose another file name", path)
    return target


@contextmanager
def atomic_output(path: str | os.PathLike[str], is_database: bool = False) -> Iterator[Path]:
    """A scratch path with the same suffixes, which becomes `path` only if the block succeeds."""
    if Path(path).is_dir():
        raise InputError("this is a folder; give a file name", path)
    if _is_stream(path):
        yield Path(path)
        return
    target = output_target(path, is_database)
    _remove_abandoned_scratch(target.parent)
    scratch = target.with_name(f".ensue-{os.getpid()}-{os.urandom(4).hex()}-{target.name}")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def _spooled_output(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """As `atomic_output`, for long writes: they go to a file with no name, which a killed process frees."""
    with atomic_output(path) as scratch:
        if _is_stream(path):
            with scratch.open("wb") as stream:
                yield stream
            return
        with tempfile.TemporaryFile(dir=scratch.parent) as spool:
            with open(spool.fileno(), "wb", closefd=False) as stream:
                yield stream
            spool.seek(0)
            with scratch.open("wb") as named:
                shutil.copyfileobj(spool, named)


@contextmanager
def text_output(output: str | os.PathLike[str] | TextIO) -> Iterator[TextIO]:
    """`output` open for text. A path is replaced only if the block succeeds."""
    if not isinstance(output, str | os.PathLike):
        yield output
        return
    path = Path(output).expanduser()
    with _spooled_output(path) as binary:
        # With no name or time in its header, the same text always gives the same bytes.
        packed = gzip.GzipFile("", "wb", 4, binary, mtime=0) if path.suffix.lower() == ".gz" else binary
        with io.TextIOWrapper(packed, encoding="utf-8", newline="") as text:
            yield text


def _is_stream(path: str | os.PathLike[str]) -> bool:
    """A pipe or /dev/stdout cannot be replaced."""
    return Path(path).exists() and not Path(path).is_file()


def _is_database(file: Path) -> bool:
    """SQLite is asked, since closing the file by other means would drop this process's locks on it."""
    if not file.is_file() or not file.stat().st_size:
        return False
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
            return connection.execute("PRAGMA schema_version").fetchone() != (0,)
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT


def _remove_abandoned_scratch(folder: Path) -> None:
    for file in folder.glob(".ensue-*-*-*"):
        import psutil

        writer = file.name.split("-")[1]
        if writer.isdecimal() and not psutil.pid_exists(int(writer)):
            with suppress(OSError):
                file.unlink()
