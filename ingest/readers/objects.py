"""A plain table of nouns and what they are like: a column for each property, or a row for each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from ...core.errors import InputError, LimitError
from ...core.records import Claim
from ...core.tables import Row, Table, column_key, read_table
from ...kb.objects import MAX_NOUN_CHARACTERS
from ...kb.statements import CURATED_CONFIDENCE
from ...kb.things.properties import DENIED
from ...kb.things.statements import Range, material_claim, measure_claim, property_claim, range_text
from ...language.lexicon.function_words import ARTICLES
from ...language.lexicon.inflection import noun_lemma, singular
from ..markup import plain_text
from ..reading import Reading
from ..things.property_words import named_property
from .object_cells import (
    UNKNOWN,
    Rating,
    measure_of_unit,
    read_amount,
    read_rating,
    shown_scale,
    stated_scale,
)

MAX_STATEMENTS = 2_000_000

_NOUN = ("noun", "object", "thing", "item", "concept", "entity", "word", "objectname", "name")
_PROPERTY = ("property", "attribute", "feature")
_VALUE = ("value", "holds", "probability", "p", "rating", "score", "mean", "answer", "label", "high")
_SUBJECTS = {
    **dict.fromkeys(("material", "materials", "made of", "made from", "main material"), "made_of"),
    **dict.fromkeys(("part", "parts"), "has_part"),
    **dict.fromkeys(("kind", "kinds", "a", "is", "isa", "category", "type"), "is_a"),
    **dict.fromkeys(("properties", "attributes", "features"), "properties"),
    **dict.fromkeys(("mass", "weight"), "mass"),
    **dict.fromkeys(
        ("size", "length", "width", "height", "depth", "diameter", "longest side", "dimensions"), "size"
    ),
}
_NOTE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_LIST = re.compile(r"\s*(?:,(?!\d)|[;/|+&]|\band\b|\bor\b)\s*")
_MAX_NAMED_IN_SUMMARY = 20


class _Heading(NamedTuple):
    subject: str
    """A value of `_SUBJECTS`, "hardness", "property", or empty if the heading is not understood."""
    name: str
    holds: bool = True
    """False if more of it means less of the property: stiffness."""
    note: str = ""
    """The unit or the scale."""


def read(reading: Reading) -> Iterator[Claim]:
    names = (reading.columns.noun,) if reading.columns.noun else _NOUN
    keys = set(map(column_key, names))
    expected = "a header with a column of nouns (noun, object or --noun-column) and their properties"
    table = read_table(
        reading.file, lambda found: len(found) > 1 and not keys.isdisjoint(found), True, expected
    )
    return _Objects(reading, table, table.first_of(*names) or "").claims()


class _Objects:
    """Rows about the same noun, as from several raters, are averaged."""

    def __init__(self, reading: Reading, table: Table, noun_column: str) -> None:
        self._reading, self._words, self._table, self._noun_column = (
            reading,
            reading.words,
            table,
            noun_column,
        )
        self._long = table.first_of(*_PROPERTY)
        self._values = _value_column(table, noun_column) if self._long else (None, "")
        self._heading = lru_cache(1 << 12)(self._read_heading)
        self._ratings: defaultdict[_Heading, list[tuple[str, Rating, int]]] = defaultdict(list)
        self._amounts: defaultdict[tuple[str, str], dict[str, list[Range]]] = defaultdict(dict)
        self._links: dict[Claim, None] = {}
        self._unread: set[str] = set()

    def claims(self) -> Iterator[Claim]:
        for row in self._table:
            noun = self._noun(row)
            for heading, cell in self._cells(row):
                try:
                    self._add(noun, heading, " ".join(plain_text(cell).lower().split()), row.line)
                except InputError as error:
                    raise row.error(f"{heading.name}: {error.cause}") from None
            if self._reading.typed > MAX_STATEMENTS:
                raise LimitError(f"a table may have {MAX_STATEMENTS:,} values", self._table.name, row.line)
        yield from self._links
        yield from self._property_claims()
        for (noun, measure), columns in self._amounts.items():
            sides = [
                (min(low for low, _ in each), max(high for _, high in each)) for each in columns.values()
            ]
            yield measure_claim(noun, measure, range_text(max(sides, key=lambda side: side[1])))

    def _cells(self, row: Row) -> Iterator[tuple[_Heading, str]]:
        table = self._table
        if not self._long:
            nouns = table.position(self._noun_column)
            named = ((at, name) for at, name in enumerate(table.header) if at != nouns and row[at])
            yield from ((self._heading(name), row[at]) for at, name in named)
            return
        heading, (at, note) = self._heading(row[self._long]), self._values
        yield (
            heading._replace(note=row["unit"].lower() or heading.note or note),
            "yes" if at is None else row[at],
        )

    def _add(self, noun: str, heading: _Heading, cell: str, line: int) -> None:
        subject, decimal = heading.subject, self._table.decimal
        if not noun or cell in UNKNOWN or (cell == "none" and subject != "property"):
            self._reading.skip("no value is given" if noun else "no noun is given")
        elif not subject:
            self._skip_unread(heading.name, "is not a property; a knowledge file can add it")
        elif subject == "property":
            self._ratings[heading].append((noun, read_rating(cell, decimal), line))
            self._reading.typed += 1
        elif subject == "properties" or (subject in ("mass", "size") and self._is_grade(cell)):
            for word in filter(None, _LIST.split(cell)):  # "heavy", "soft, not sticky"
                self._add(noun, self._heading(word), "yes", line)
        elif subject in ("mass", "size", "hardness"):
            amounts = read_amount(cell, subject, heading.note, decimal)
            measure_claim(noun, subject, range_text(amounts))
            self._amounts[noun, subject].setdefault(heading.name, []).append(amounts)
            self._reading.typed += 1
        else:
            for text in filter(None, _LIST.split(cell)):
                self._add_link(noun, subject, text)

    def _is_grade(self, cell: str) -> bool:
        return cell == "medium" or self._heading(cell).subject == "property"

    def _add_link(self, noun: str, subject: str, text: str) -> None:
        if subject == "made_of":
            share = re.fullmatch(r"(?:(\d{1,3}) ?% )?(.+?)(?: \(?(\d{1,3}) ?%\)?)?", text)
            percent = share and (share[1] or share[3])
            claim = material_claim(noun, f"{share[2]} {int(percent) / 100}" if share and percent else text)
            known = self._words.features(claim.value, "adjective", "material")  # "wooden"
            name = self._lemma(claim.value)
            claim = claim._replace(
                value=known[0] if known and not self._words.is_a(name, "material") else name
            )
        else:
            relation = "is_a" if subject == "is_a" else "has_part"
            claim = Claim("", noun, relation, value=self._lemma(text), confidence=CURATED_CONFIDENCE)
        if claim.relation == "is_a" and not self._words.is_thing(claim.value):
            self._skip_unread(claim.value, "is not a kind that the store has")
        elif claim.relation == "is_a" and self._words.is_a(claim.value, noun):
            self._reading.skip("the kind is the noun itself, or one of its members")
        else:
            self._links[self._reading.kept([claim])[0]] = None

    def _skip_unread(self, name: str, why: str) -> None:
        if len(self._unread) < _MAX_NAMED_IN_SUMMARY:
            self._unread.add(name)
        self._reading.skip(f"'{name[:40]}' {why}" if name in self._unread else f"another name {why}")

    def _property_claims(self) -> Iterator[Claim]:
        shares: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        scales = self._scales()
        for heading, ratings in self._ratings.items():
            low, high = scales[heading]
            for noun, (number, is_share), line in ratings:
                if not is_share and not low <= number <= high:
                    cause = f"{heading.name}: {number:g} is outside the scale from {low:g} to {high:g}"
                    raise InputError(cause, self._table.name, line)
                share = number if is_share else (number - low) / (high - low)
                shares[noun, heading.name].append(share if heading.holds else 1 - share)
        for (noun, name), found in shares.items():
            yield property_claim(noun, f"{name} {min(max(fmean(found), DENIED), 1 - DENIED):.4f}", [name])

    def _scales(self) -> dict[_Heading, Range]:
        """Columns of ratings that state no scale share one. Numbers from 0 to 1 are probabilities."""
        scales = {heading: stated_scale(heading.note) for heading in self._ratings}
        numbers = {
            heading: {number: line for _, (number, is_share), line in ratings if not is_share}
            for heading, ratings in self._ratings.items()
            if not scales[heading]
        }
        rated = [heading for heading, found in numbers.items() if any(not 0 <= each <= 1 for each in found)]
        lines = {number: line for heading in rated for number, line in numbers[heading].items()}
        shown = shown_scale(lines) if lines else (0, 1)
        if shown is None:
            extreme = max(lines, key=abs)
            cause = (
                f"the scale of the rating {extreme:g} is not clear; put it in the header, as in 'soft (1-5)'"
            )
            raise InputError(cause, self._table.name, lines[extreme])
        is_rated = {heading: heading in rated or set(found) == {1} for heading, found in numbers.items()}
        return {
            heading: scale or (shown if is_rated[heading] else (0, 1)) for heading, scale in scales.items()
        }

    def _noun(self, row: Row) -> str:
        if len(row[self._noun_column]) > MAX_NOUN_CHARACTERS:
            raise row.error(f"a noun may have {MAX_NOUN_CHARACTERS} characters")
        return self._lemma(row[self._noun_column])

    def _lemma(self, text: str) -> str:
        """A gloss stays, as in "bat (animal)", so that it is not taken for the store's sense of the word."""
        words = plain_text(text).lower().replace("_", " ").replace("\u2019", "'").split()
        name = " ".join(words[1:] if words[1:] and words[0] in ARTICLES else words)
        return name and (noun_lemma(name, self._words.is_thing) or singular(name))

    def _read_heading(self, text: str) -> _Heading:
        text = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text).lower()
        note = " ".join(_NOTE.findall(text)).strip().removeprefix("in ")
        words = re.findall(r"[^\W_]+", _NOTE.sub("", text))
        words = words[1:] if words[1:] and words[0] in ("is", "has") else words
        if words[1:] and measure_of_unit(words[-1]):  # "mass_g", "weight in grams"
            note, words = words[-1], words[: -2 if words[2:] and words[-2] == "in" else -1]
        name = " ".join(words)
        if name in _SUBJECTS or measure_of_unit(note) == "hardness":
            return _Heading(_SUBJECTS.get(name, "hardness"), name, note=note)
        found = named_property(self._words, name)
        return _Heading("property", *found, note) if found else _Heading("", name)


def _value_column(table: Table, noun_column: str) -> tuple[int | None, str]:
    """Its position, and any scale in its heading. With only two columns, each row's property holds."""
    keys = [column_key(_NOTE.sub("", name)) for name in table.header]
    others = [
        at for at, key in enumerate(keys) if key and key not in (column_key(noun_column), *_PROPERTY, "unit")
    ]
    found = [keys.index(name) for name in _VALUE if name in keys] or others
    if found is others and others[1:]:
        raise InputError(f"no column holds the value; name one of them {', '.join(_VALUE[:5])}", table.name)
    return (found[0], " ".join(_NOTE.findall(table.header[found[0]])).lower()) if found else (None, "")
