"""ORDER BY a number, then other variables, with a LIMIT.

Oxigraph reads two strings from disk each time that it breaks a tie, among all rows. So it sorts by the number
alone, and only the ties that can reach the limit are broken, here.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal

import pyoxigraph as oxigraph

from ..graph.rdf import PREFIXES

_KEY = r"(?:(ASC|DESC)\s*\(\s*[?$](\w+)\s*\)|[?$](\w+)\b)"
_ENDING = re.compile(
    rf"\bORDER\s+BY\s*(?P<keys>(?:{_KEY}\s*){{2,8}})LIMIT\s+(?P<limit>[1-9]\d{{0,3}})\s*\Z", re.I
)
_NUMBER = re.compile(rb'-?\d+(\.\d+)?|"-?\d+"\^\^<http://www.w3.org/2001/XMLSchema#decimal>')
_IRI, _PLAIN_STRING = re.compile(rb"<[^<>]*>"), re.compile(rb'"[^"\\]*"')


class _EnoughError(Exception):
    pass


class _Leaders:
    """A file that takes TSV results until the row after the last tie."""

    def __init__(self, column: int, limit: int) -> None:
        self.lines: list[bytes] = []
        self._column, self._limit, self._rest = column, limit, b""
        self._is_done = False

    def write(self, data: bytes) -> int:
        if self._is_done:  # the engine sends its buffer again after an error
            return len(data)
        *lines, self._rest = (self._rest + data).split(b"\n")
        self.lines += lines
        if len(self.lines) > self._limit:
            cells = self._cell(-1), self._cell(self._limit)
            are_numbers = all(map(_NUMBER.fullmatch, cells))
            if not are_numbers or len({_number(cell) for cell in cells}) > 1:
                self._is_done = True
                raise _EnoughError
        return len(data)

    def flush(self) -> None:
        pass

    def _cell(self, line: int) -> bytes:
        return self.lines[line].split(b"\t")[self._column]


def top_rows(query: str, run: Callable[[str], object]) -> bytes | None:
    """The results as TSV. None if the query is not of this form, or its keys not of the plain kinds."""
    ending = _ENDING.search(query, max(0, len(query) - 1000))
    if not ending or _is_in_comment(query[: ending.start()]):
        return None
    keys = [
        (inner or bare, way.upper() == "DESC") for way, inner, bare in re.findall(_KEY, ending["keys"], re.I)
    ]
    (first, descends), limit = keys[0], int(ending["limit"])
    with suppress(SyntaxError):  # the caller then runs the query as it was written
        found = run(f"{query[: ending.start()]}ORDER BY {'DESC' if descends else 'ASC'}(?{first})")
        if not isinstance(found, oxigraph.QuerySolutions):
            return None
        names = [variable.value for variable in found.variables]
        if all(name in names for name, _ in keys):
            leaders = _Leaders(names.index(first), limit)
            with suppress(_EnoughError):
                found.serialize(leaders, oxigraph.QueryResultsFormat.TSV)  # pyright: ignore
            header, *lines = leaders.lines
            rows = [line.split(b"\t") for line in lines]
            is_by_number = all(_NUMBER.fullmatch(row[names.index(first)]) for row in rows)
            if is_by_number and all(
                _sort(rows, names.index(name), descends) for name, descends in reversed(keys)
            ):
                return b"\n".join([header, *map(b"\t".join, rows[:limit]), b""])
    return None


def _sort(rows: list[list[bytes]], column: int, descends: bool) -> bool:
    """False unless the cells are all numbers, all IRIs or all plain strings."""
    cells = {row[column] for row in rows}
    if all(map(_NUMBER.fullmatch, cells)):
        numbers = {cell: _number(cell) for cell in cells}
        rows.sort(key=lambda row: numbers[row[column]], reverse=descends)
    elif all(map(_IRI.fullmatch, cells)) or all(map(_PLAIN_STRING.fullmatch, cells)):
        rows.sort(key=lambda row: row[column][:-1], reverse=descends)
    else:
        return False
    return True


def _number(cell: bytes) -> Decimal:
    return Decimal(cell.partition(b"^")[0].strip(b'"').decode())


def _is_in_comment(start: str) -> bool:
    """Whether what follows this text is. Anywhere else, the engine's parser refuses the mark."""
    try:
        oxigraph.Store().query(f"{start}!", prefixes=PREFIXES)
    except SyntaxError:
        return False
    return True
