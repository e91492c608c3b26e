"""Which entry of the store a noun phrase means."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..lexicon import Lexicon
from .modifiers import is_modifier

Basis = Literal["stated", "head", "wordnet", "guess", "unknown"]


_SHORTEST_PART, _LONGEST_WORD = 3, 30


class Name(NamedTuple):
    noun: str
    modifiers: tuple[str, ...]
    entry: str
    """The noun of the store that stands for it: itself, its nearest kind by WordNet, or nothing."""


def name_of(lexicon: Lexicon, noun: str, modifiers: Sequence[str]) -> Name:
    """The longest listed compound is the noun: a paper towel is an entry, and a paper cup may be a cup."""
    words = (*modifiers, *noun.split(" "))
    for start in range(len(words)):
        if head := next(filter(lexicon.is_thing, _spellings(lexicon, words[start:])), ""):
            return Name(head, words[:start], head)
    from ...language.lexicon.wordnet_words import wider_nouns

    wider = (kind for kind in wider_nouns(words[-1]) if lexicon.is_thing(kind))
    kind = next((kind for kind in wider if not lexicon.in_class(kind, "noun", "other in wordnet")), "")
    return Name(noun, tuple(modifiers), kind)


def _spellings(lexicon: Lexicon, words: Sequence[str]) -> Iterator[str]:
    """A compound is written with a space or without: "dust pan", "phonebook"."""
    yield " ".join(words)
    match words:
        case [first, second] if lexicon.is_thing(first) and not is_modifier(lexicon, first):
            yield first + second
        case [word] if len(word) <= _LONGEST_WORD:
            cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
            yield from (f"{word[:cut]} {word[cut:]}" for cut in cuts)
        case _:
            pass
