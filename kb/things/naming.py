"""Which entry of the store a noun phrase means."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..aggregation import LIKELY
from ..lexicon import ABSTRACT, Lexicon
from .modifiers import is_modifier

Basis = Literal["stated", "head", "wordnet", "guess", "unknown"]


_SHORTEST_PART, _LONGEST_WORD = 3, 30


class Name(NamedTuple):
    noun: str
    modifiers: tuple[str, ...]
    entry: str
    """The noun of the store that stands for it: itself, its nearest kind by WordNet, or nothing."""
    inner_modifiers: tuple[str, ...] = ()
    """Those within `noun`, if its head stands for it."""


def name_of(lexicon: Lexicon, noun: str, modifiers: Sequence[str]) -> Name:
    """The longest listed compound is the noun: a paper towel is an entry, and a paper cup may be a cup."""
    words = (*modifiers, *noun.split(" "))
    for start in range(len(words)):
        if head := next(filter(lexicon.is_thing, _spellings(lexicon, words[start:])), ""):
            if has_kinds(lexicon, head):
                return Name(head, words[:start], head)
            # A stray fact about a plastic cup must not make it ceramic, nor one about a parang no knife.
            first, _, rest = head.partition(" ")
            inner = name_of(lexicon, rest, ()) if rest else Name(head, (), _wordnet_kind(lexicon, head))
            within = (first, *inner.modifiers, *inner.inner_modifiers) if rest else ()
            return Name(head, words[:start], inner.entry or head, within)
    return Name(noun, tuple(modifiers), _wordnet_kind(lexicon, words[-1]))


def has_kinds(lexicon: Lexicon, noun: str) -> bool:
    """Whether the store says what the noun is a kind of, or it is a kind of nothing."""
    wider = lexicon.kinds(noun)[1:]
    if wider and wider[0] == noun.partition(" ")[2]:  # as is assumed of any compound
        facts = lexicon.facts_about(noun)
        return any(fact.relation in ("is_a", "same_as") and fact.probability >= LIKELY for fact in facts)
    return bool(wider) or noun in ("thing", ABSTRACT)


def _wordnet_kind(lexicon: Lexicon, noun: str) -> str:
    from ...language.lexicon.wordnet_words import wider_nouns

    wider = (kind for kind in wider_nouns(noun) if lexicon.is_thing(kind) and has_kinds(lexicon, kind))
    return next((kind for kind in wider if not lexicon.in_class(kind, "noun", "other in wordnet")), "")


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
