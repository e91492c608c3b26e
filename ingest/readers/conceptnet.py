"""The ConceptNet dump. Nearly all of its lines are of no use here, so they are passed over in bulk."""

import codecs
import json
from collections.abc import Iterator

import numpy as np

from ...core.errors import InputError, LimitError
from ...core.files import MAX_LINE_CHARACTERS, open_bytes
from ...core.records import Claim
from ..reading import Reading
from ..things.relations import THING_RELATIONS
from ..things.screening import NOT_PHYSICAL
from .edges import OTHER_RELATION, RELATIONS, Edges, carried_claims, term_of

_BLOCK_BYTES = 1 << 19
_TAB, _NEWLINE = 9, 10
_OWN_DATASET = b'"/d/ensue"'
_NAME_STARTS = np.unique(np.frombuffer("".join(f"{name}\t"[3:7] for name in RELATIONS).encode(), "<u4"))
_ENGLISH = int.from_bytes(b"/en/", "little")
_EDGE = Claim("", "", "causes", contributor="conceptnet")


def read(reading: Reading) -> Iterator[Claim]:
    before, edges = 0, Edges(reading)
    for block in _blocks(reading):
        count, lines = _candidates(block)
        reading.skip(OTHER_RELATION, count - len(lines))
        for at, line in lines:
            try:
                yield from _line_claims(reading, edges, line)
            except InputError as error:
                raise InputError(error.cause, reading.name, before + at + 1) from None
        before += count
    yield from edges.waiting_claims()


def _blocks(reading: Reading) -> Iterator[bytes]:
    """Runs of whole lines."""
    with open_bytes(reading.file, show_progress=True) as stream:
        if stream.peek(3).startswith(codecs.BOM_UTF8):
            stream.read(3)
        while block := stream.read(_BLOCK_BYTES):
            rest = stream.readline(MAX_LINE_CHARACTERS)
            if len(rest) == MAX_LINE_CHARACTERS:
                raise LimitError(f"a line may have {MAX_LINE_CHARACTERS:,} bytes", reading.name)
            yield block + rest


def _candidates(block: bytes) -> tuple[int, list[tuple[int, bytes]]]:
    """The number of lines, and those that need a closer look, each with its position."""
    data = np.frombuffer(block, np.uint8)
    marks = np.flatnonzero(data <= _NEWLINE)
    rows = marks[: len(marks) // 5 * 5].reshape(-1, 5)
    is_regular = (
        len(marks) == rows.size > 0
        and rows[-1, 4] == len(block) - 1
        and (data[rows] == (_TAB, _TAB, _TAB, _TAB, _NEWLINE)).all()
        and (rows[:, 4] - rows[:, 1] > 8).all()
    )
    if not is_regular or _OWN_DATASET in block:
        lines = block.splitlines()
        return len(lines), list(enumerate(lines))
    quads = np.ndarray(len(block) - 3, "<u4", block, strides=1)  # the four bytes from each offset
    english = np.flatnonzero(quads[rows[:, 1] + 3] == _ENGLISH)
    found = english[(quads[rows[english, 0] + 4][:, None] == _NAME_STARTS).any(axis=1)]
    starts, ends = np.concatenate(([0], rows[:-1, 4] + 1)), rows[:, 4]
    spans = zip(found.tolist(), starts[found].tolist(), ends[found].tolist(), strict=True)
    return len(rows), [(at, block[start:end]) for at, start, end in spans]


def _line_claims(reading: Reading, edges: Edges, line: bytes) -> list[Claim]:
    if not line.strip():
        return []
    cells = line.decode(errors="replace").split("\t")
    if len(cells) != 5:
        raise InputError(f"a ConceptNet dump has 5 tab-separated columns, not {len(cells)}")
    _, name, start, end, text = cells
    is_wanted = name in RELATIONS
    if _OWN_DATASET not in line and text.rstrip().endswith("}"):  # most lines' JSON need not be parsed
        if not is_wanted:
            return reading.skip(OTHER_RELATION)
        if name[3:] in THING_RELATIONS and not edges.things.may_keep(name[3:], term_of(start), term_of(end)):
            return reading.skip(NOT_PHYSICAL)
    if text.startswith('"{'):  # as pandas and spreadsheets save it
        text = text.strip()[1:-1].replace('""', '"')
    try:
        info = json.loads(text)
        weight, license = float(info.get("weight", 1)), str(info.get("license", ""))
    except (ValueError, TypeError, AttributeError, RecursionError, OverflowError):
        raise InputError("the fifth column is not a JSON object with a numeric weight") from None
    if "ensue" in info:
        return carried_claims(reading, info)
    if not is_wanted:
        return reading.skip(OTHER_RELATION)
    return edges.claims(name, term_of(start), term_of(end), weight, _EDGE._replace(license=license))
