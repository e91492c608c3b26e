"""The one table reader: CSV and xlsx files as people save them."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from .errors import InputError, LimitError
from .files import (
    MAX_FILE_BYTES,
    MAX_LINE_CHARACTERS,
    File,
    Opened,
    name_of,
    open_bytes,
    read_limited,
    text_lines,
)
from .numerals import decimal_mark, parse_number

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 50

_SAMPLE_ROWS = 2000
_FENCE = "```"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*\n?', re.IGNORECASE)

Columns = Sequence[str | tuple[str, ...]]
"""Names that the header must have; a tuple lists the names of which one is enough."""
_Records = Iterator[tuple[int, list[str]]]

csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))


def column_key(name: str) -> str:
    """A column's name without case or spacing: "Worker ID" and "worker_id" are "workerid"."""
    return re.sub(r"[\s_\ufeff-]+", "", name).casefold()


@dataclass(slots=True)
class Row:
    """A row that is not blank. Cells are stripped, and read by column name or position."""

    table: "Table"
    line: int
    cells: list[str]

    def __getitem__(self, column: str | int | tuple[str, ...]) -> str:
        """The cell, or of several names the first that is filled. Empty if there is no such cell."""
        if isinstance(column, tuple):
            return next(filter(None, map(self.__getitem__, column)), "")
        at = column if isinstance(column, int) else self.table.position(column)
        return self.cells[at] if at is not None and at < len(self.cells) else ""

    def number(self, column: str | int) -> float:
        try:
            return parse_number(self[column], self.table.decimal)
        except InputError as error:
            name = column + 1 if isinstance(column, int) else f"'{column}'"
            raise self.error(f"column {name}: {error.cause}") from None

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.table.name, self.line)


class Table:
    """A header and a stream of rows, which can be iterated once."""

    def __init__(self, name: str, header: list[str], records: _Records) -> None:
        self.name = name
        self.header = header
        self.keys = [column_key(column) for column in header]
        self._positions: dict[str, int | None] = {}
        self._sample = list(islice(records, _SAMPLE_ROWS))
        self._rest = records

    def __contains__(self, column: str) -> bool:
        return self.position(column) is not None

    def __iter__(self) -> Iterator[Row]:
        width = len(self.header)
        for line, cells in chain(self._sample, self._rest):
            if width and any(cells[width:]):
                cause = f"{len(cells)} cells under {width} columns; put quotes around text with a separator"
                raise InputError(cause, self.name, line)
            if not width or cells != self.header:  # files that were joined repeat their header
                yield Row(self, line, cells)

    def position(self, column: str) -> int | None:
        if column not in self._positions:
            found = [at for at, key in enumerate(self.keys) if key == column_key(column)]
            if len(found) > 1:
                raise InputError(f"the header has the column '{column}' twice", self.name)
            self._positions[column] = found[0] if found else None
        return self._positions[column]

    def first_of(self, *columns: str) -> str | None:
        """The first of these names that the header has."""
        return next((column for column in columns if column in self), None)

    @cached_property
    def decimal(self) -> str:
        return decimal_mark(cell for _, cells in self._sample for cell in cells)


def read_table(
    file: File | Opened,
    columns: Columns | Callable[[list[str]], bool],
    show_progress: bool = False,
    expected: str = "a known header",
) -> Table:
    """The table whose header has `columns`, or whose header's `column_key`s pass that test.

    Titles above the header are skipped. Of a workbook, the first sheet with such a header is read.
    `expected` describes, for the error message, a header that would pass the test.
    """
    name = name_of(file)
    choices = [] if callable(columns) else [(c,) if isinstance(c, str) else c for c in columns]

    def missing(keys: list[str]) -> list[str]:
        return [names[0] for names in choices if not any(column_key(each) in keys for each in names)]

    candidates: list[tuple[list[str], int, list[str]]] = []
    for head, records in _readings(file, show_progress):
        for line, cells in head:
            keys = [column_key(cell) for cell in cells]
            if columns(keys) if callable(columns) else not missing(keys):
                return Table(name, cells, (record for record in records if record[0] > line))
            candidates.append((missing(keys), line, cells))
    if not candidates:
        raise InputError("the file is empty", name)
    absent, line, cells = min(candidates, key=lambda found: (len(found[0]), len(found[2]) < 2, found[1]))
    cause = (
        f"the header lacks the column {', '.join(map(repr, absent))}" if absent else f"expected {expected}"
    )
    raise InputError(f"{cause}; found: {', '.join(cells)[:400]}", name, line)


def read_rows(file: File, show_progress: bool = False) -> Table:
    """A table with no header, split by the separator that most rows agree on. Titles are rows too."""

    def agreement(head: list[tuple[int, list[str]]]) -> tuple[int, int]:
        widths = Counter(len(cells) for _, cells in head if len(cells) > 1)
        return max(widths.values(), default=0), -sum(";" in c or "\t" in c for _, row in head for c in row)

    readings = list(_readings(file, show_progress))
    return Table(name_of(file), [], max(readings, key=lambda reading: agreement(reading[0]))[1])


def _readings(
    file: File | Opened, show_progress: bool
) -> Iterator[tuple[list[tuple[int, list[str]]], _Records]]:
    """Each way to read the file, as its first records and all of them. Only one may be read on."""
    name = name_of(file)
    content = _content(file, show_progress)
    first = next(content, "")
    if isinstance(first, bytes):
        for sheet in _sheets(first, name):
            head = list(islice(sheet, HEADER_WITHIN_LINES))
            yield head, chain(head, sheet)
        return
    declared = _DECLARED_SEPARATOR.fullmatch(first)
    lines: Iterator[str] = content  # pyright: ignore[reportAssignmentType]
    start = ["\n" if declared else first, *islice(lines, HEADER_WITHIN_LINES)]
    for separator in declared[1] if declared else SEPARATORS:
        head = list(_records(start, separator, name, strict=False))
        yield head, _records(chain(start, lines), separator, name, strict=True)


def _content(file: File | Opened, show_progress: bool) -> Iterator[str | bytes]:
    """A workbook's bytes, or else the lines of text."""
    with open_bytes(file, show_progress) as stream:
        if stream.peek(4).startswith(b"PK\x03\x04"):
            yield read_limited(stream, name_of(file))
        elif stream.peek(4).startswith(b"\xd0\xcf\x11\xe0"):
            raise InputError("this is an old or encrypted Excel file; save it as xlsx or CSV", name_of(file))
        else:
            yield from text_lines(stream, name_of(file))


def _records(lines: Iterable[str], separator: str, name: str, strict: bool) -> _Records:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for record in reader:
            if any(cells := [cell.strip() for cell in record]) and (cells[1:] or cells[0][:3] != _FENCE):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"a quote is not closed where its cell ends ({error})", name, line) from None


def _sheets(content: bytes, name: str) -> Iterator[_Records]:
    import openpyxl

    def unreadable(error: Exception) -> InputError:
        return InputError(f"not a readable xlsx workbook ({error})", name)

    def records(rows: Iterable[Iterable[object]]) -> _Records:
        try:
            for line, row in enumerate(rows, 1):
                if any(cells := ["" if value is None else str(value).strip() for value in row]):
                    yield line, cells
        except Exception as error:  # a damaged part fails in the zip, XML or cell layer
            raise unreadable(error) from None

    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if size > MAX_FILE_BYTES:
            raise LimitError(f"a workbook may unpack to {MAX_FILE_BYTES >> 20} MB; save it as CSV", name)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except LimitError:
        raise
    except Exception as error:
        raise unreadable(error) from None
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # pyright: ignore[reportAttributeAccessIssue]
        yield records(sheet.iter_rows(values_only=True))
