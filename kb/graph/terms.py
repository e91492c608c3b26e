"""ConceptNet's rule for the URI of a term, and which words make a term at all."""

import re
import unicodedata
from functools import lru_cache

from ...language.lexicon.function_words import (
    ARTICLES,
    AUXILIARIES,
    FORMS_OF_GET,
    MODALS,
    NEGATIONS,
    PRONOUNS,
)

MAX_TERM_WORDS = 4

_OF_A_CLAUSE = (AUXILIARIES | FORMS_OF_GET | MODALS | NEGATIONS | PRONOUNS) - {"can", "will", "get"}
_ABJADS = ("ar", "fa", "he", "ps", "ur", "yi")
"""Their vowel marks are optional, so ConceptNet drops them."""


def term_uri(text: str, language: str = "en") -> str:
    """Lower case, with underscores and, in English, no articles: "/c/en/in_pan"."""
    return f"/c/{language}/{term(text, language)}"


@lru_cache(1 << 14)
def term(text: str, language: str = "en") -> str:
    words = _words(text, language)
    kept = [word for word in words if word not in ARTICLES] if language == "en" else words
    return "_".join(kept or words) or "_"


def is_term(text: str) -> bool:
    """Whether it is a short phrase rather than a sentence."""
    words = term(text).split("_")
    return len(words) <= MAX_TERM_WORDS and _OF_A_CLAUSE.isdisjoint(word.split("'")[0] for word in words)


def _words(text: str, language: str) -> list[str]:
    marks = ""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.casefold()).replace("\u2019", "'")
        marks = "".join(sorted(mark for mark in set(text) if unicodedata.category(mark).startswith("M")))
        if language in _ABJADS:
            text, marks = text.translate(dict.fromkeys(map(ord, marks))), ""
    letters = rf"(?:[^\W_][{marks}\u200c\u200d]*)+"  # to `re`, a combining mark is no part of a word
    return re.findall(rf"{letters}(?:['.]{letters})*", text.lower())
