"""Opening input: a path, a URL or an upload, gzipped or not."""

import codecs
import io
import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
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


def first_text(stream: io.BufferedReader) -> str:
    """How the file starts, to tell its format by. Nothing is consumed."""
    return _whole_text(stream.peek()[:4096])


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
    return _whole_text(read_bytes(file, limit))


def read_lines(file: File, show_progress: bool = False) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, as a stream, each with its number and without its ending."""
    with open_bytes(file, show_progress) as stream:
        for number, line in enumerate(text_lines(stream, name_of(file)), 1):
            if not line.isspace():
                yield number, line.removesuffix("\n")


def text_lines(stream: io.BufferedReader, name: str) -> Iterator[str]:
    """Every line, with its ending."""
    for number, line in enumerate(_decoded_lines(stream, MAX_LINE_CHARACTERS + 1), 1):
        if len(line) > MAX_LINE_CHARACTERS:
            raise LimitError(f"a line may have {MAX_LINE_CHARACTERS:,} characters", name, number)
        if "\0" in line:
            raise InputError("this is not text; save the file as UTF-8", name, number)
        yield line


def _whole_text(content: bytes) -> str:
    return "".join(_decoded_lines(io.BufferedReader(io.BytesIO(content))))  # pyright: ignore


def _decoded_lines(stream: io.BufferedReader, longest: int = -1) -> Iterator[str]:
    """UTF-8, UTF-16 with its mark, or Windows-1252, with CR and CRLF read as LF.

    Each line is decoded by itself, since a stream's first accent may come after a gigabyte.
    """
    is_wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(stream, "utf-16" if is_wide else "latin-1", "replace")
    for line in iter(lambda: text.readline(longest), ""):
        yield line if is_wide or line.isascii() or len(line) == longest else _decoded(line.encode("latin-1"))


def _decoded(line: bytes) -> str:
    from ftfy import guess_bytes  # slow to import, and plain English needs none of it

    return guess_bytes(b" " + line)[0][1:].removeprefix("\ufeff")  # the space: no line starts as UTF-16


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
