"""Printing results. Stored text is never read as markup or as terminal commands."""

import dataclasses
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def print_line(text: str) -> None:
    print(printable(text))


def print_json(result: Any) -> None:
    print(json_text(result))


def json_text(result: Any) -> str:
    """In ASCII, so that no text in it can command a terminal or trouble its encoding."""
    return json.dumps(result, default=_fields)


def compact_json_text(result: Any) -> str:
    """The same without spaces, and many times faster."""
    import orjson

    with suppress(orjson.JSONEncodeError):  # as for a lone surrogate
        if (text := orjson.dumps(result)).isascii() and b"\x7f" not in text:
            return text.decode()
    return json_text(result)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """A cell may be a `rich.text.Text`, for colour."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def cell(value: object) -> Text:
        return value if isinstance(value, Text) else Text(printable(str(value)))

    table = Table(title=title and cell(title), title_justify="left", box=box.SIMPLE_HEAD, show_edge=False)
    for header in headers:
        table.add_column(cell(header), overflow="fold")
    for row in rows:
        table.add_row(*map(cell, row))
    console = Console()
    if not console.is_terminal:  # a pipe has no width to wrap at
        console.width = 10_000
    console.print(table)


def _fields(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
