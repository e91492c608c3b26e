"""Tokens, and the closed classes grouped as the patterns need them."""

import re
import unicodedata
from functools import lru_cache

from ..lexicon import function_words as closed
from ..lexicon import prepositions, word_set

DETERMINERS = closed.DETERMINERS | word_set("someones somebodys")
PRONOUNS = word_set("it they them itself everything")
PEOPLE = (closed.SUBJECT_PRONOUNS - PRONOUNS) | closed.INDEFINITE_PEOPLE | word_set("you yourself")
AUXILIARIES = (closed.AUXILIARIES | closed.MODALS | closed.FORMS_OF_GET) | word_set("cannot gotten getting")
NEGATIONS = closed.NEGATIONS | word_set("no neither nor without hardly")
ADVERBS = word_set(
    "now then also very much just still already again all so too quite soon once even well back both"
)
PREPOSITIONS = (
    prepositions.PREPOSITIONS - word_set("up down away apart together outside aside without")
) | word_set("like as than")
RESULT_PREPOSITIONS = word_set("into to in")
CONJUNCTIONS = (closed.COORDINATORS - {"nor"}) | word_set(
    ", until till when after as while which where causing leaving making resulting"
)
ASIDES = word_set(
    "because if unless before although though whether instead rather without that who allowing preventing"
)
"""These open a clause that does not tell the outcome."""
FUNCTION_WORDS = DETERMINERS.union(
    closed.PRONOUNS, PEOPLE, NEGATIONS, PREPOSITIONS, prepositions.PARTICLES, CONJUNCTIONS, ASIDES
)

_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[,;.!?|\n&/]")
_CONTRACTION = re.compile(r"\b(is|are|was|were|does|do|did|has|have|would|should|could)n'?t\b")
_REWRITES = (
    (" can", re.compile(r"\b(the|a|this|tin|metal|trash) can\b"), r"\1 cans"),  # the noun, not the auxiliary
    (
        "its ",
        re.compile(r"^its (?=(?:now|no|not|been|all|in|on|very|more|an?)\b|\w+(?: now)?\W*$)"),
        "it is ",
    ),
    (" ", re.compile(r"\b(?:all|both)(?: of)? (the|its|their)\b"), r"\1"),
    ("n", re.compile(r"\b(?:can'?t|can not|can no longer|could not|(?:is|are) not able to)\b"), "cannot"),
    ("won", re.compile(r"\bwon'?t\b"), "will not"),
    ("'s", re.compile(r"\b(it|that|there|he|she)'s\b"), r"\1 is"),
    ("'re", re.compile(r"'re\b"), " are"),
    (
        " up",
        re.compile(r"\b(?:end|wind)(?:s|ed)? up(?: being)?\b(?= (?:in|on|as|with)\b| (?!an? |the )\w+$)"),
        "is",
    ),
    ("than ", re.compile(r"\bthan (?:before|it was(?: before)?|they were(?: before)?)\b"), ""),
    ("before", re.compile(r"\bbefore(?= ?(?:[,.;]|and\b|but\b|$))"), "previously"),
    ("in to", re.compile(r"\bin to\b"), "into"),
    ("on to", re.compile(r"\bon to\b"), "onto"),
    ("any ", re.compile(r"\bany (?:more|longer)\b"), "anymore"),
    ("not ", re.compile(r"\bnot (?:only|just)\b"), ""),
)
"""Each with some text that it needs, which is quicker to look for."""
_MAY_REWRITE = re.compile(r"can|its|all |both|not|wont|'| up|than|before|n to|any ")
"""Every rewrite needs one of these, and most text has none."""
_NOT_ADVERBS = ("illy", "nkly", "mbly", "rfly")
_PUNCTUATION = {"&": "and", "/": "and", **dict.fromkeys(";!?|\n", ".")}


@lru_cache(4)  # several readers look at one text in turn
def _tokens(text: str) -> tuple[str, ...]:
    text = (
        text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'")
    )
    if "nt" in text or "'" in text:
        text = _CONTRACTION.sub(r"\1 not", text)
    for cue, pattern, replacement in _REWRITES if _MAY_REWRITE.search(text) else ():
        if cue in text:
            text = pattern.sub(replacement, text)
    tokens = _TOKEN.findall(text)
    return tuple(map(_PUNCTUATION.get, tokens, tokens))


def tokenize(text: str) -> list[str]:
    return list(_tokens(text))


@lru_cache(1 << 14)
def is_adverb(token: str) -> bool:
    return token in ADVERBS or (len(token) > 5 and token.endswith("ly") and not token.endswith(_NOT_ADVERBS))


def phrase_end(tokens: list[str], at: int) -> int:
    """Where the noun phrase that starts here ends."""
    for end in range(at, len(tokens)):
        token = tokens[end]
        starts_another = end > at and token in DETERMINERS and tokens[end - 1] not in DETERMINERS
        if (
            starts_another
            or token in PREPOSITIONS
            or token in AUXILIARIES
            or token in ("now", "anymore", "again")
        ):
            return end
    return len(tokens)


def bare(tokens: list[str]) -> str:
    """A noun phrase without its determiners."""
    return " ".join([token for token in tokens if token not in DETERMINERS and not is_adverb(token)])
