"""The labelled files of the effect and similarity tasks."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice, takewhile
from typing import NamedTuple, TypeVar

from ...core.errors import InputError, LimitError
from ...core.files import File, name_of, read_lines
from ...core.gao_files import effect_lines, tacos_rows
from ...core.numerals import parse_number
from ...core.tables import HEADER_WITHIN_LINES, Row, read_rows, read_table
from ...core.vocabulary import ATTRIBUTES, GAO_ATTRIBUTES

T = TypeVar("T")

MAX_ROWS = 1_000_000

_ACTION, _NOUN = ("action", "verb"), ("noun", "object")
_FIRST_WORD = ("first", "verb", "word1", "verb1", "noun1")
_RATING = ("rating", "score", "similarity")


class ActionEffect(NamedTuple):
    action: str
    effect: str


class AttributeLabel(NamedTuple):
    action: str
    attributes: tuple[str, ...]


class RatedPair(NamedTuple):
    first: str
    second: str
    rating: float


def read_effects(file: File) -> list[ActionEffect]:
    """A table with `verb,noun,effect` or `action,effect`, or Gao's lines of `verb noun, sentence, ...`."""
    try:
        table = read_table(file, [_ACTION, "effect"])
    except InputError:
        if not (lines := _limited(_gao_effects(file), file)):
            raise
        return lines
    return _limited((ActionEffect(_action(row), _filled(row, "effect")) for row in table), file)


def read_attributes(file: File) -> list[AttributeLabel]:
    """A table with `verb,noun,attributes` (names with spaces between), or the TACoS label file."""

    def label(row: Row) -> AttributeLabel:
        names = tuple(re.findall(r"\w+", (row["attributes"] or row["attribute"]).lower()))
        if unknown := [name for name in names if name not in ATTRIBUTES]:
            raise row.error(f"'{unknown[0]}' is not an attribute; use one of {', '.join(sorted(ATTRIBUTES))}")
        return AttributeLabel(_action(row), names)

    try:
        table = read_table(file, [_ACTION, ("attributes", "attribute")])
    except InputError:
        if all(len(row.cells) < len(GAO_ATTRIBUTES) for row in islice(read_rows(file), HEADER_WITHIN_LINES)):
            raise
        return [
            AttributeLabel(" ".join([r.verb, *r.words[:1]]), tuple(r.attributes)) for r in tacos_rows(file)
        ]
    return _limited(map(label, table), file)


def read_ratings(file: File) -> list[RatedPair]:
    """A table of two words and a `rating` or `score`; or, with no header, two words and then a number."""
    try:
        table = read_table(file, _is_rating_header)
    except InputError:
        rows = _limited(dropwhile(lambda row: not any(row.cells[1:]), read_rows(file)), file)
        numbers = (at for row in rows[:1] for at in range(2, len(row.cells)) if _is_number(row, at))
        if (rating := next(numbers, None)) is None:
            cause = "expected two words and a number, or a header with the column 'rating'"
            raise InputError(cause, name_of(file), rows[0].line if rows else None) from None
        words = [0, 1]
    else:
        rows, rating = _limited(table, file), table.position(table.first_of(*_RATING) or "") or 0
        words = [
            at for at, name in enumerate(table.header) if at != rating and name.lower() not in ("", "id")
        ]
        words.sort(key=lambda at: table.keys[at] not in _FIRST_WORD)
        if len(words) < 2:
            raise InputError("the header needs two columns of words beside the rating", table.name)
    return [
        RatedPair(_filled(r, words[0]).lower(), _filled(r, words[1]).lower(), r.number(rating)) for r in rows
    ]


def _is_rating_header(keys: list[str]) -> bool:
    """A row of ratings may hold the word "score" too, but then beside a number."""
    return any(key in _RATING for key in keys) and not any(key[:1].isdigit() for key in keys)


def _gao_effects(file: File) -> Iterator[ActionEffect]:
    """Nothing if the file has another form. Lines above the first with a comma are a title."""
    try:
        title = takewhile(lambda line: "," not in line[1], islice(read_lines(file), HEADER_WITHIN_LINES))
        first = next(lines := islice(effect_lines(file), len(list(title)), None))
    except (InputError, StopIteration):
        return
    if not first.sentence:
        return
    for line in chain([first], lines):
        if not line.sentence:
            raise InputError("expected 'verb noun, sentence'", name_of(file), line.line)
        yield ActionEffect(" ".join(line.pair.lower().split()), line.sentence)


def _action(row: Row) -> str:
    noun = "" if row["action"] else row[row.table.first_of(*_NOUN) or "noun"]
    return " ".join(f"{row['action'] or _filled(row, 'verb')} {noun}".lower().split())


def _filled(row: Row, column: str | int) -> str:
    if not any(map(str.isalnum, row[column])):
        raise row.error(f"column {column + 1 if isinstance(column, int) else repr(column)} has no words")
    return row[column]


def _is_number(row: Row, column: int) -> bool:
    try:
        parse_number(row[column], row.table.decimal)
    except InputError:
        return False
    return True


def _limited(rows: Iterable[T], file: File) -> list[T]:
    if len(kept := list(islice(rows, MAX_ROWS + 1))) > MAX_ROWS:
        raise LimitError(f"a labelled file may have {MAX_ROWS:,} rows", name_of(file))
    return kept
