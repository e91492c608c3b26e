"""The rows of Gao's two public files, which are both loaded as knowledge and used as labels."""

import re
from collections.abc import Iterator
from itertools import compress, dropwhile, takewhile
from typing import NamedTuple

from .errors import LimitError
from .files import File, name_of, read_lines
from .tables import read_rows
from .vocabulary import GAO_ATTRIBUTES

MAX_TACOS_LINES = 1_000_000

_MAX_PAIR_WORDS = 4
_CLAUSE_STARTS = frozenset(("and", "but", "or", "so", "then", "which", "the", "it", "they"))


class EffectLine(NamedTuple):
    line: int
    pair: str
    """Verb and noun; empty if the line is not `verb noun, sentence`."""
    sentence: str
    phrases: list[str]


class TacosRow(NamedTuple):
    verb: str
    words: list[str]
    """The lemmas of the object's phrase, such as "two", "slice", "bread"."""
    attributes: list[str]


def effect_lines(file: File) -> Iterator[EffectLine]:
    """Lines of `verb noun, sentence, phrase, ...`, with no header and no quoting."""
    for number, line in read_lines(file, True):
        separator = (re.search("[,;\t]", line) or ",")[0]  # a spreadsheet may have saved it with its own
        pair, *parts = (part.strip(' \t"') for part in line.split(separator))
        if parts and 2 <= len(pair.split()) <= _MAX_PAIR_WORDS and pair[0].isalpha():
            clauses = _sentence(*parts)
            yield EffectLine(number, pair, ", ".join(clauses), list(filter(None, parts[len(clauses) :])))
        else:
            yield EffectLine(number, "", "", [])


def tacos_rows(file: File) -> Iterator[TacosRow]:
    """Rows of `verb-object,words` and 18 labels of 0 or 1, below any title."""
    for row in dropwhile(lambda row: not row[2], read_rows(file, show_progress=True)):
        if row.line > MAX_TACOS_LINES:
            raise LimitError(f"a TACoS file may have {MAX_TACOS_LINES:,} lines", name_of(file))
        labels = [row.number(at) for at, cell in enumerate(row.cells) if at and cell]
        if "-" not in row[0] or len(labels) != len(GAO_ATTRIBUTES) or not set(labels) <= {0, 1}:
            raise row.error(f"expected 'verb-noun' and {len(GAO_ATTRIBUTES)} labels of 0 or 1")
        verb, _, words = row[0].lower().partition("-")
        yield TacosRow(verb, list(filter(None, words.split(","))), list(compress(GAO_ATTRIBUTES, labels)))


def _sentence(first: str, *rest: str) -> list[str]:
    """A sentence with commas goes on with a conjunction or a subject; the phrases after it do not."""
    clauses = takewhile(
        lambda part: part.lower().partition(" ")[0] in _CLAUSE_STARTS and part not in first, rest
    )
    return [first, *clauses] if first else []
