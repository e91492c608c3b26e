"""KGTK edge files, such as CSKG: TSV with backslash escapes and no quoting."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product

from ...core.errors import InputError
from ...core.files import File, read_lines
from ...core.json_files import parse_json
from ...core.numerals import parse_number
from ...core.records import Claim
from ...core.tables import HEADER_WITHIN_LINES, column_key, read_table
from ..reading import Reading
from ..things.terms import Term
from .edges import OTHER_RELATION, RELATIONS, Edges, carried_claims, term_of

_ALIASES = {
    **dict.fromkeys(("from", "subject"), "node1"),
    **dict.fromkeys(("relation", "predicate", "relationship"), "label"),
    **dict.fromkeys(("to", "object"), "node2"),
    "datasource": "source",
}
_RELATIONS = {name: name for name in RELATIONS} | {
    **dict.fromkeys(("rdfs:subClassOf", "P279"), "/r/IsA"),
    **{"P186": "/r/MadeOf", "P361": "/r/PartOf", "P527": "/r/HasA"},  # Wikidata's
}
_MAX_LIST = 100
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u(?![dD][89a-fA-F])[0-9a-fA-F]{4}|U000[1-9a-fA-F][0-9a-fA-F]{4}|.)")
_ESCAPED = {"t": "\t", "n": "\n", "r": "\r"}
_LIST_ITEM = re.compile(r"(?:\\.?|[^\\|])+")
_TAGGED = re.compile(r"'.*'@([a-zA-Z]+)(?:-[\w-]+)?")
_SYNSET = re.compile(r"wn:(.+)\.([a-z])\.(\d+)")
_OPAQUE = re.compile(r"(?:\w+:)?[QPL]\d+")
_CONCEPTNET = Claim("", "", "causes", contributor="conceptnet", license="cc:by-sa/4.0")


def read(reading: Reading) -> Iterator[Claim]:
    header, rows = _table(reading.file)
    label, is_own = header.index("label"), "ensue" in header
    needed = max(label, header.index("node1"), header.index("node2")) + 1
    edges = Edges(reading)
    for number, cells in rows:
        if cells[0].startswith("#"):
            continue
        try:
            if len(cells) < needed or any(cells[len(header) :]):
                raise InputError(f"{len(cells)} cells under {len(header)} columns")
            if is_own or cells[label].strip() in _RELATIONS or "|" in cells[label]:
                yield from _row_claims(reading, edges, dict(zip(header, map(str.strip, cells), strict=False)))
            else:
                reading.skip(OTHER_RELATION)
        except InputError as error:
            raise InputError(error.cause, reading.name, number) from None
    yield from edges.waiting_claims()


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


def _row_claims(reading: Reading, edges: Edges, row: dict[str, str]) -> Iterator[Claim]:
    """A row with a list stands for an edge for each of its items."""
    if row.get("ensue"):
        yield from carried_claims(reading, {"ensue": parse_json(_text(row["ensue"]), reading.name)})
        return
    relations = [_RELATIONS[name] for name in _items(row["label"]) if name in _RELATIONS]
    starts, ends = _terms(row, "node1"), _terms(row, "node2")
    if not (count := len(relations) * len(starts) * len(ends)):
        reading.skip(OTHER_RELATION)
        return
    if count > _MAX_LIST:
        raise InputError(
            f"a row's lists may stand for {_MAX_LIST} edges, not {count:,}; give each its own row"
        )
    sources = [name for item in _items(row.get("source", "")) for name in _text(item).lower().split(",")]
    is_conceptnet = "cn" in sources or (not sources and "/c/" in row["node1"])
    base = _CONCEPTNET if is_conceptnet else Claim("", "", "causes", contributor=",".join(sources) or "kgtk")
    weight = max((parse_number(_text(item)) for item in _items(row.get("weight", ""))), default=1.0)
    for relation, start, end in product(relations, starts, ends):
        yield from edges.claims(relation, start, end, weight, base)


def _terms(row: dict[str, str], column: str) -> list[Term]:
    """Several labels are names of one node, so they are of no use for a list of nodes."""
    nodes = _items(row[column])
    labels = _items(row.get(f"{column};label", "")) if len(nodes) == 1 else []
    return list(dict.fromkeys(_term(node, labels) for node in nodes))


def _term(node: str, labels: list[str]) -> Term:
    """CSKG joins the names of a merged node with "+"."""
    names = [node] if node.startswith(("'", '"')) else node.split("+")
    if concepts := [term_of(_text(name)) for name in names if name.startswith("/c/")]:
        english = [term for term in concepts if term.words] or concepts
        return next((term for term in english if term.domain), english[0])
    if synset := next(filter(None, map(_SYNSET.fullmatch, names)), None):
        return Term(_words(synset[1]), "" if (synset[2], int(synset[3])) == ("n", 1) else "none")
    plain = [
        name if name[:1] in "'\"" else name.rpartition(":")[2]
        for name in names
        if not _OPAQUE.fullmatch(name)
    ]
    for name in sorted(labels, key=lambda label: not _TAGGED.fullmatch(label)) or plain:
        if not (tagged := _TAGGED.fullmatch(name)) or tagged[1].lower() in ("en", "eng"):
            return Term(_words(_text(name)))
    return Term("")


def _words(text: str) -> str:
    return " ".join(text.lower().replace("_", " ").split())


def _items(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, _LIST_ITEM.findall(cell))))


def _text(cell: str) -> str:
    """A string without its quotes, language tag and escapes."""
    if cell.startswith("'") and "'" in cell[1:]:
        cell = cell[1:].rpartition("'")[0]
    elif len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1]
    return _ESCAPE.sub(_unescaped, cell)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1][1:], 16)) if escape[1][1:] else _ESCAPED.get(escape[1], escape[1])
