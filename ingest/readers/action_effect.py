"""Gao's action-effect sentences: `verb noun, sentence, phrase, ...`, with no header and no quoting."""

from collections.abc import Iterator
from itertools import takewhile

from ...core.files import read_lines
from ...core.records import Claim
from ..reading import Reading
from .answers import Answer, answer_claims
from .companions import in_folder

_MAX_PAIR_WORDS = 4
_CLAUSE_STARTS = frozenset(("and", "but", "or", "so", "then", "which", "the", "it", "they"))


def read(reading: Reading) -> Iterator[Claim]:
    return answer_claims(reading, _answers(reading))


def _answers(reading: Reading) -> Iterator[Answer]:
    for number, line in read_lines(in_folder(reading.file, "action_effect_sentence_phrase.txt"), True):
        pair, *parts = (part.strip() for part in line.split(","))
        if parts and 2 <= len(pair.split()) <= _MAX_PAIR_WORDS and pair[0].isalpha():
            yield Answer(number, reading.words.action(pair), _sentence(parts))
        else:
            reading.skip("not 'verb noun, sentence'")


def _sentence(parts: list[str]) -> list[str]:
    """A sentence with commas goes on with a conjunction or a subject; the phrases after it do not."""
    first, *rest = parts
    clauses = takewhile(
        lambda part: part.lower().partition(" ")[0] in _CLAUSE_STARTS and part not in first, rest
    )
    return [", ".join((first, *clauses))] if first else []
