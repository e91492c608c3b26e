"""The one JSON reader: documents, and files of records as JSON Lines or as an array."""

import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .errors import InputError, LimitError
from .files import (
    MAX_FILE_BYTES,
    MEGABYTE,
    File,
    Opened,
    first_text,
    name_of,
    open_bytes,
    read_text,
    text_lines,
)

_REMARK_STARTS = ("#", "//", "```")
_ARRAY_START = re.compile(r"\s*\[\s*(?:[]{]|$)")


@dataclass(slots=True)
class JsonRecord:
    """One record. Broken JSON is raised only by `value`, so a caller can go on to the next."""

    name: str
    line: int | None
    item: int | None
    """Its number from 1, if it stood in an array. It then has no line."""
    _value: Any

    @property
    def value(self) -> Any:
        if isinstance(self._value, InputError):
            raise self._value
        return self._value

    def fields(self) -> dict[str, Any]:
        """The record as an object, with its keys in lower case."""
        if not isinstance(self.value, dict):
            raise self.error("expected a JSON object, in braces")
        return {key.strip().lower(): value for key, value in self.value.items()}

    def error(self, cause: str) -> InputError:
        return InputError(cause, f"{self.name}, item {self.item}" if self.item else self.name, self.line)


def starts_as_json(stream: io.BufferedReader) -> bool:
    """Whether an object or an array of objects comes first, rather than a table. Nothing is consumed."""
    first = next((line for line in first_text(stream).splitlines() if not _is_remark(line.lstrip())), "")
    return first.lstrip().startswith("{") or bool(_ARRAY_START.match(first))


def read_json(file: File, limit: int = MAX_FILE_BYTES) -> Any:
    return parse_json(read_text(file, limit), name_of(file))


def read_records(file: File | Opened, show_progress: bool = False) -> Iterator[JsonRecord]:
    """The items of a file that is one array, or else its objects as a stream, on a line each or indented."""
    name = name_of(file)
    with open_bytes(file, show_progress) as stream:
        for at, (line, text) in enumerate(_texts(text_lines(stream, name), name)):
            if at == 0 and _ARRAY_START.match(text):
                items = enumerate(parse_json(text, name, line), 1)
                yield from (JsonRecord(name, None, number, item) for number, item in items)
                continue
            try:
                value = parse_json(text, name, line)
            except InputError as error:
                value = error
            yield JsonRecord(name, line, None, value)


def parse_json(text: str, name: str, first_line: int = 1) -> Any:
    """Comments and a comma before a closing bracket, which editing by hand leaves, are passed over."""
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError:
            return _parse_edited(text, name, first_line)
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise LimitError("the JSON is nested too deeply or has too long a number", name, first_line) from None


def _parse_edited(text: str, name: str, first_line: int) -> Any:
    import rapidjson

    # In brackets, a record may end with a comma too.
    body = "\n".join(map(_without_remark, text.rstrip().split("\n"))).encode(errors="replace")
    try:
        values = rapidjson.loads(
            b"[%b\n]" % body, parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS
        )
    except rapidjson.JSONDecodeError as error:
        place, _, cause = str(error).partition(": ")
        before = body[: int(place.split()[-1]) - 1].decode(errors="replace").split("\n")
        cause = f"not valid JSON at column {len(before[-1]) + 1} ({cause.rstrip('.')})"
        raise InputError(cause, name, first_line + len(before) - 1) from None
    if len(values) != 1:
        raise InputError(f"not valid JSON ({len(values)} values instead of one)", name, first_line)
    return values[0]


def _without_remark(line: str) -> str:
    """A Markdown fence or a `#` comment, neither of which a JSON parser knows."""
    if line.lstrip().startswith("```"):
        return ""
    return line[: at if (at := _outside_strings(line).find("#")) >= 0 else None] if "#" in line else line


def _outside_strings(line: str) -> str:
    """The line with spaces in place of its strings."""
    parts = line.replace("\\\\", "  ").replace('\\"', "  ").split('"')
    return " ".join(" " * len(part) if at % 2 else part for at, part in enumerate(parts))


def _texts(lines: Iterator[str], name: str) -> Iterator[tuple[int, str]]:
    """Each value's first line and text. An array is the whole file; an object lasts while it is indented."""
    held, start, margin, is_array, is_first = io.StringIO(), 0, 0, False, True
    for number, line in enumerate(lines, 1):
        content = line.lstrip()
        is_remark = _is_remark(content)
        indent = len(line) - len(content)
        if start and (is_array or is_remark or indent > margin or not content.startswith("{")):
            held.write(line)
            if held.tell() > MAX_FILE_BYTES:
                raise LimitError(f"one JSON value may have {MAX_FILE_BYTES // MEGABYTE} MB", name, start)
            continue
        if start:
            yield start, held.getvalue()
            held, start = io.StringIO(), 0
        if is_remark:
            continue
        is_array, is_first = is_first and bool(_ARRAY_START.match(line)), False
        if is_array or _is_unfinished(content.rstrip()):
            start, margin = number, indent
            held.write(line)
        else:
            yield number, line
    if start:
        yield start, held.getvalue()


def _is_remark(content: str) -> bool:
    return not content or content.startswith(_REMARK_STARTS)


def _is_unfinished(line: str) -> bool:
    """Whether the line opens an object and breaks off where JSON may go on to the next."""
    if not (line.startswith("{") and line.endswith(("{", "[", ",", ":"))):
        return False
    bare = _outside_strings(line)
    return bare.count("{") > bare.count("}")
