"""KGTK edge files, such as CSKG: TSV with backslash escapes and no quoting."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ...core.errors import InputError
from ...core.files import File, read_lines
from ...core.json_files import parse_json
from ...core.numerals import parse_number
from ...core.records import Claim
from ...core.tables import HEADER_WITHIN_LINES, column_key, read_table
from ..reading import Reading
from .edges import OTHER_RELATION, RELATIONS, carried_claims, edge_claims, term_of

_ALIASES = {
    **dict.fromkeys(("from", "subject"), "node1"),
    **dict.fromkeys(("relation", "predicate", "relationship"), "label"),
    **dict.fromkeys(("to", "object"), "node2"),
    "datasource": "source",
}
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"t": "\t", "n": "\n", "r": "\r"}
_FIRST_OF_LIST = re.compile(r"(?:\\.|[^\\|])*")
_CONCEPTNET = Claim("", "", "causes", contributor="conceptnet", license="cc:by-sa/4.0")


def read(reading: Reading) -> Iterator[Claim]:
    header, rows = _table(reading.file)
    label, is_own = header.index("label"), "ensue" in header
    needed = max(label, header.index("node1"), header.index("node2")) + 1
    for number, cells in rows:
        if cells[0].startswith("#"):
            continue
        try:
            if len(cells) < needed or any(cells[len(header) :]):
                raise InputError(f"{len(cells)} cells under {len(header)} columns")
            if is_own or cells[label].strip() in RELATIONS:
                yield from _row_claims(reading, dict(zip(header, map(str.strip, cells), strict=False)))
            else:
                reading.skip(OTHER_RELATION)
        except InputError as error:
            raise InputError(error.cause, reading.name, number) from None


def _table(file: File) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """In KGTK's own form quotes belong to the cell. Any other form was saved by a spreadsheet."""
    rows = ((number, line.split("\t")) for number, line in read_lines(file, show_progress=True))
    with suppress(InputError):  # a workbook is not text
        for _, cells in islice(rows, HEADER_WITHIN_LINES):
            if header := _header(list(map(column_key, cells))):
                return header, rows
    rows.close()
    table = read_table(file, lambda keys: bool(_header(keys)), True, "a header with node1, label and node2")
    return _header(table.keys), ((row.line, row.cells) for row in table)


def _header(keys: list[str]) -> list[str]:
    """The columns' standard names, or none if these are not a header."""
    keys = [key if _ALIASES.get(key) in keys else _ALIASES.get(key, key) for key in keys]
    return keys if {"node1", "label", "node2"} <= set(keys) else []


def _row_claims(reading: Reading, row: dict[str, str]) -> list[Claim]:
    if row.get("ensue"):
        return carried_claims(reading, {"ensue": parse_json(_text(row["ensue"]), reading.name)})
    if row["label"] not in RELATIONS:
        return reading.skip(OTHER_RELATION)
    source = _text(row.get("source", "")).lower()
    is_conceptnet = "cn" in re.split("[,|]", source) or (not source and "/c/" in row["node1"])
    base = _CONCEPTNET if is_conceptnet else Claim("", "", "causes", contributor=source or "kgtk")
    weight = parse_number(row["weight"]) if row.get("weight") else 1.0
    return edge_claims(
        reading, RELATIONS[row["label"]], _term(row, "node1"), _term(row, "node2"), weight, base
    )


def _term(row: dict[str, str], column: str) -> str:
    """A node's words. CSKG joins the names of a merged node with "+"."""
    names = row[column].split("+")
    if any(name.startswith("/c/") for name in names):
        return _text(next(filter(None, map(term_of, names)), ""))
    label = _FIRST_OF_LIST.findall(row.get(f"{column};label") or row[column])[0]
    if label.startswith("'") and not re.search(r"'@en(?:-\w+)?$", label):
        return ""
    text = _text(label) if label.startswith(("'", '"')) else _text(label.partition("+")[0].rpartition(":")[2])
    return " ".join(text.lower().replace("_", " ").split())


def _text(cell: str) -> str:
    """A string without its quotes, language tag and escapes."""
    if cell.startswith("'"):
        cell = cell[1:].rpartition("'")[0]
    elif len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1]
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), cell)
