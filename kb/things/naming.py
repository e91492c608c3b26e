"""Which entry of the store a noun phrase means."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..lexicon import Lexicon

Basis = Literal["stated", "head", "wordnet", "guess", "unknown"]


class Name(NamedTuple):
    noun: str
    modifiers: tuple[str, ...]
    entry: str
    """The noun of the store that stands for it: itself, its nearest kind by WordNet, or nothing."""


def name_of(lexicon: Lexicon, noun: str, modifiers: Sequence[str]) -> Name:
    """The longest listed compound is the noun: a paper towel is an entry, and a paper cup may be a cup."""
    words = (*modifiers, *noun.split(" "))
    for start in range(len(words)):
        if lexicon.is_thing(head := " ".join(words[start:])):
            return Name(head, words[:start], head)
    from ...language.lexicon.wordnet_words import wider_nouns

    wider = (kind for kind in wider_nouns(words[-1]) if lexicon.is_thing(kind))
    kind = next((kind for kind in wider if not lexicon.in_class(kind, "noun", "other in wordnet")), "")
    return Name(noun, tuple(modifiers), kind)
