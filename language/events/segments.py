"""Tokens joined into words, each with the classes that the lexicon allows it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ..lexicon import function_words as closed
from ..lexicon.numerals import NUMBERS
from ..lexicon.prepositions import ADJECTIVAL_PREPOSITIONS, LONG_PREPOSITIONS, PREPOSITIONS
from .word import Kind

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

OPEN: tuple[Kind, ...] = ("noun", "verb", "adjective", "adverb", "number", "preposition")

_CLOSED: dict[str, tuple[Kind, ...]] = {
    **dict.fromkeys(closed.ADVERBS, ("adverb",)),
    **dict.fromkeys(("first", "next", "only", "upstairs", "downstairs"), ("adverb", "adjective")),
    **dict.fromkeys(PREPOSITIONS, ("preposition",)),
    **dict.fromkeys(closed.SUBORDINATORS, ("subordinator",)),
    **dict.fromkeys(closed.RELATIVES, ("relative",)),
    **dict.fromkeys(closed.DEMONSTRATIVES, ("pronoun", "determiner")),
    **dict.fromkeys(("all", "both"), ("pronoun", "determiner", "adverb")),
    **dict.fromkeys(closed.PURE_DETERMINERS, ("determiner",)),
    **dict.fromkeys(closed.PRONOUNS, ("pronoun",)),
    **dict.fromkeys(closed.POSSESSIVES, ("possessive",)),
    **dict.fromkeys(closed.NEGATIONS, ("negation",)),
    **dict.fromkeys(closed.COORDINATORS, ("coordinator",)),
    **dict.fromkeys(closed.AUXILIARIES, ("verb",)),
    **dict.fromkeys(closed.MODALS, ("modal",)),
    **dict.fromkeys(("can", "will", "may"), ("modal", "noun", "verb")),
    **dict.fromkeys(NUMBERS, ("number",)),
    **dict.fromkeys(",:()", ("comma",)),
    **dict.fromkeys((".", "!", "?", ";", "--", "\u2014", "-"), ("stop",)),
    "'": ("possessive",),
    "'s": ("possessive", "verb"),
    "back": ("adverb", "noun", "adjective", "verb"),
    "each": ("determiner", "adverb"),
    "half": ("pronoun", "determiner", "noun"),
    "her": ("pronoun", "possessive"),
    "that": ("pronoun", "determiner", "relative", "subordinator"),
    "to": ("preposition", "to"),
    "using": ("preposition", "verb"),
}
_ONLY_BEFORE_NOUNS = closed.ARTICLES | closed.POSSESSIVES.keys() - {"her", "his"}
_OPEN_A_SIDE = _ONLY_BEFORE_NOUNS | {"top", "bottom", "front", "far", "upper", "lower"}
"""After these, "left of" is no preposition."""
_JOINED = {"on to": "onto", "in to": "into"}
_LONGEST = max(phrase.count(" ") for phrase in LONG_PREPOSITIONS) + 1
_OPEN_A_PHRASE = frozenset(phrase.partition(" ")[0] for phrase in LONG_PREPOSITIONS)


class Segment(NamedTuple):
    text: str
    kinds: tuple[Kind, ...]
    """The usual one first."""
    token: "Token"
    """Its last."""


def segments_of(doc: "Doc") -> Iterator[Segment]:
    """Quotation marks, brackets and other signs are left out."""
    tokens = list(doc)
    texts = [token.lower_ for token in tokens]
    at = 0
    while at < len(doc):
        before = texts[at - 1] if at else ""
        if long := before not in _OPEN_A_SIDE and _long_preposition(doc, texts, at):
            yield Segment(_JOINED.get(long, long), ("preposition",), tokens[at])
            at += long.count(" ") + 1
            continue
        end = at + 1
        while (
            end + 1 < len(doc) and texts[end] == "-" and not doc[end - 1].whitespace_ + doc[end].whitespace_
        ):
            end += 2
        text, token = "".join(texts[at:end]), tokens[end - 1]
        kinds = _CLOSED.get(text) or OPEN * any(map(str.isalnum, text))
        if before in _ONLY_BEFORE_NOUNS and kinds in (("preposition",), ("subordinator",)):
            kinds = kinds if text in ("of", "with") else ("noun",)  # "the inside", "a while"
        elif texts[at : end + 1] == ["no", "longer"] or (text == "neither" and _is_verb(doc, end)):
            kinds = ("negation",)
        elif "modal" in kinds[:1] and (
            before in closed.ARTICLES or closed.FORMS_OF_BE - {"be"} & {*texts[end:][:1]}
        ):
            kinds = ("noun",)  # "the can", "the paint can is open"
        elif text == "one" and token.pos_ == "NOUN":
            kinds = ("noun",)
        elif text in ADJECTIVAL_PREPOSITIONS and closed.ARTICLES.intersection(texts[end : end + 1]):
            kinds = ("preposition",)
        if kinds and not (text == "'" and token.pos_ == "PUNCT"):
            yield Segment(text, kinds, token)
        at = end


def _is_verb(doc: "Doc", at: int) -> bool:
    return at < len(doc) and doc[at].pos_ == "VERB"


def _long_preposition(doc: "Doc", texts: list[str], at: int) -> str:
    for end in range(min(len(doc), at + _LONGEST), at + 1, -1) if texts[at] in _OPEN_A_PHRASE else ():
        if (span := " ".join(texts[at:end])) in LONG_PREPOSITIONS:
            return "" if span in _JOINED and doc[end - 1].tag_ == "TO" else span  # "went on to eat"
    return ""
