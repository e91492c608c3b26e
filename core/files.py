"""Opening input (a path, a URL or an upload, gzipped or not) and writing output whole or not at all."""

import codecs
import io
import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

from .errors import InputError, LimitError
from .progress import progress

MEGABYTE = 1 << 20
MAX_FILE_BYTES = 256 * MEGABYTE
"""For a file that is read whole, after decompression."""
MAX_LINE_CHARACTERS = 16 * MEGABYTE
URL_TIMEOUT_SECONDS = 60

_BUFFER_BYTES = 1 << 16
_URL = re.compile(r"https?://", re.IGNORECASE)

# Excel's plain "CSV" is Windows-1252, whose accented letters are never valid UTF-8.
codecs.register_error(
    "ensue-windows-1252",
    lambda error: (error.object[error.start : error.end].decode("cp1252", "replace"), error.end),  # pyright: ignore
)


@dataclass(frozen=True)
class Upload:
    """A file's content, with the name to use in messages."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Opened:
    """A stream from `open_bytes`, to pass on after a look at how it starts."""

    name: str
    stream: io.BufferedReader


File = str | os.PathLike[str] | Upload


def is_url(file: File) -> bool:
    return isinstance(file, str) and bool(_URL.match(file))


def name_of(file: File | Opened) -> str:
    """How messages name the file. A URL loses its password and query, which may be secret."""
    if isinstance(file, Upload | Opened):
        return file.name
    return re.sub(r"(?<=://)[^/]*@|[?#].*", "", str(file)) if is_url(file) else os.fspath(file)


def beside(table: File, name: str) -> File:
    """The file that a table's cell names: from the table's folder or URL, else from the working folder."""
    name = name.replace("\\", "/")
    if is_url(table):  # a remote table may not name local files or other hosts
        return str(table).partition("?")[0].rpartition("/")[0] + "/" + quote(name)
    named = Path(name).expanduser()
    near = named if isinstance(table, Upload) else Path(table).expanduser().parent / named
    return named if named.exists() and not near.exists() else near


@contextmanager
def open_bytes(file: File | Opened, show_progress: bool = False) -> Iterator[io.BufferedReader]:
    """The file's bytes as a stream, decompressed if it is gzipped."""
    if isinstance(file, Opened):
        yield file.stream
        return
    name = name_of(file)
    with ExitStack() as stack:
        raw, size, failures = _open_raw(file, stack)
        advance = stack.enter_context(progress(Path(name).name, size)) if show_progress else None
        stream: Any = io.BufferedReader(_Watched(raw, name, failures, advance), _BUFFER_BYTES)
        if stream.peek(2).startswith(b"\x1f\x8b"):
            from isal import igzip, isal_zlib

            unzipped = stack.enter_context(igzip.open(stream))
            failures = (OSError, EOFError, isal_zlib.error)
            stream = io.BufferedReader(_Watched(unzipped, name, failures), _BUFFER_BYTES)
        yield stream


def decoded(stream: io.BufferedReader) -> io.TextIOWrapper:
    """UTF-8, UTF-16 with its mark, or Windows-1252, with CR and CRLF read as LF."""
    if stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return io.TextIOWrapper(stream, "utf-16", "replace")
    return io.TextIOWrapper(stream, "utf-8-sig", "ensue-windows-1252")


def read_bytes(file: File, limit: int = MAX_FILE_BYTES) -> bytes:
    with open_bytes(file) as stream:
        return read_limited(stream, name_of(file), limit)


def read_limited(stream: IO[bytes], name: str, limit: int = MAX_FILE_BYTES) -> bytes:
    content = io.BytesIO()
    while block := stream.read(MEGABYTE):
        if content.tell() + len(block) > limit:
            raise LimitError(f"the file is over the limit of {limit / MEGABYTE:g} MB", name)
        content.write(block)
    return content.getvalue()


def read_text(file: File, limit: int = MAX_FILE_BYTES) -> str:
    return decoded(io.BufferedReader(io.BytesIO(read_bytes(file, limit)))).read()  # pyright: ignore


def read_lines(file: File, show_progress: bool = False) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, as a stream, each with its number and without its ending."""
    with open_bytes(file, show_progress) as stream:
        for number, line in enumerate(text_lines(stream, name_of(file)), 1):
            if not line.isspace():
                yield number, line.removesuffix("\n")


def text_lines(stream: io.BufferedReader, name: str) -> Iterator[str]:
    """Every line, with its ending."""
    text = decoded(stream)
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
        if len(line) > MAX_LINE_CHARACTERS:
            raise LimitError(f"a line may have {MAX_LINE_CHARACTERS:,} characters", name, number)
        if "\0" in line:
            raise InputError("this is not text; save the file as UTF-8", name, number)
        yield line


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
def atomic_file(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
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
                shutil.copyfileobj(spool, named, MEGABYTE)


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


_Failures = tuple[Any, ...]


def _open_raw(file: File, stack: ExitStack) -> tuple[Any, int | None, _Failures]:
    """The stream, its size if that is known, and the errors that reading it can raise."""
    if isinstance(file, Upload):
        return io.BytesIO(file.content), len(file.content), ()
    if not is_url(file):
        try:
            stream = stack.enter_context(Path(file).expanduser().open("rb", buffering=0))
        except OSError as error:
            raise InputError(f"cannot be opened: {error.strerror}", name_of(file)) from None
        return stream, os.fstat(stream.fileno()).st_size or None, (OSError,)

    import requests
    import urllib3

    try:
        response = stack.enter_context(requests.get(str(file), stream=True, timeout=URL_TIMEOUT_SECONDS))
    except requests.RequestException as error:
        raise InputError(f"cannot be fetched ({type(error).__name__})", name_of(file)) from None
    if not response.ok:
        raise InputError(f"the server answered {response.status_code} {response.reason}", name_of(file))
    response.raw.decode_content = True
    return response.raw, response.raw.length_remaining, (OSError, urllib3.exceptions.HTTPError)


class _Watched(io.RawIOBase):
    """Reports how much is read, and names the file when reading fails."""

    def __init__(
        self, stream: Any, name: str, failures: _Failures, advance: Callable[[float], None] | None = None
    ) -> None:
        self._stream, self._name, self._failures, self._advance = stream, name, failures, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self._stream.readinto(buffer)
        except self._failures as error:
            raise InputError(f"the file is cut short or damaged ({error})", self._name) from None
        if self._advance:
            self._advance(count)
        return count
