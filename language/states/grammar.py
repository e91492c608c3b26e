"""Tokens, and the closed classes of words that the patterns are built from."""

import re
import unicodedata

from .. import word_classes
from ..prepositions import PREPOSITION_ROLES
from ..word_classes import word_set

DETERMINERS = word_classes.DETERMINERS | word_set("someones somebodys")
PRONOUNS = word_set("it they them itself everything")
PEOPLE = word_set("i you he she we someone somebody person people man woman user agent yourself")
AUXILIARIES = word_set(
    """is are was were be been being am will would should shall has have had having do does did can
    cannot could may might must become becomes became becoming get gets got gotten getting seem seems
    seemed look looks looked remain remains stay stays feel feels ends ended"""
)
LINKS = word_set(
    """turn turns turned turning make makes made making go goes went going change changes changed
    changing reduced transformed converted appears appeared begin begins began start starts started
    left rendered form forms formed"""
)
"""Verbs that only lead up to the state: "turns brown", "is made into pieces"."""
NEGATIONS = word_set("not never no neither nor without hardly")
HEDGES = word_set("slightly somewhat partway partly partially half almost nearly more bit mostly barely")
ADVERBS = word_set(
    "now then also very much just still already again all so too quite soon once even well back both"
)
PREPOSITIONS = frozenset(word for word in PREPOSITION_ROLES if " " not in word) | word_set(
    "of by for like via as than out about along during"
)
RESULT_PREPOSITIONS = word_set("into to in")
CONJUNCTIONS = word_set(
    ", and or but until till then yet when after as while so which where causing leaving making resulting"
)
ASIDES = word_set(
    "because if unless before although though whether instead rather without that who allowing preventing"
)
"""These open a clause that does not tell the outcome."""
COVERINGS = ("skin", "peel", "rind", "shell", "husk", "bark", "wrapper", "cover")

_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[,;.!?|\n&/]")
_CONTRACTION = re.compile(r"\b(is|are|was|were|does|do|did|has|have|would|should|could)n'?t\b")
_LACKS = r"(?:ha(?:s|ve) no|no longer ha(?:s|ve)|los(?:es?|t))(?: its| an?)?"
_REWRITES = (
    (re.compile(r"\b(the|a|this|tin|metal|trash) can\b"), r"\1 cans"),  # the noun, not the auxiliary
    (re.compile(r"^its (?=(?:now|no|not|been|all|in|on|very|more|an?)\b|\w+(?: now)?\W*$)"), "it is "),
    (re.compile(r"\b(?:all|both)(?: of)? (the|its|their)\b"), r"\1"),
    (re.compile(r"\b(?:takes?|took) up less (?:space|room)\b"), "is smaller"),
    (re.compile(r"\b(?:takes?|took) up more (?:space|room)\b"), "is larger"),
    (re.compile(rf"\b{_LACKS} (?:{'|'.join(COVERINGS)})\b"), "is uncovered"),
    (re.compile(r"\b(?:can'?t|can not|can no longer|could not|(?:is|are) not able to)\b"), "cannot"),
    (re.compile(r"\bwon'?t\b"), "will not"),
    (re.compile(r"\b(it|that|there|he|she)'s\b"), r"\1 is"),
    (re.compile(r"'re\b"), " are"),
    (re.compile(r"\b(?:end|wind)(?:s|ed)? up(?: being)?\b(?= (?:in|on|as|with)\b| (?!an? |the )\w+$)"), "is"),
    (re.compile(r"\bthan (?:before|it was(?: before)?|they were(?: before)?)\b"), ""),
    (re.compile(r"\bbefore(?= ?(?:[,.;]|and\b|but\b|$))"), "previously"),
    (re.compile(r"\bin to\b"), "into"),
    (re.compile(r"\bon to\b"), "onto"),
    (re.compile(r"\bany (?:more|longer)\b"), "anymore"),
    (re.compile(r"\bnot (?:only|just)\b"), ""),
)
_PUNCTUATION = {"&": "and", "/": "and", **dict.fromkeys(";!?|\n", ".")}


def tokenize(text: str) -> list[str]:
    text = _CONTRACTION.sub(r"\1 not", unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'"))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return [_PUNCTUATION.get(token) or token for token in _TOKEN.findall(text)]


def is_adverb(token: str) -> bool:
    return token in ADVERBS or (
        token.endswith("ly")
        and len(token) > 5
        and token not in ("chilly", "wrinkly", "crumbly", "butterfly", "assembly")
    )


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
    return " ".join(token for token in tokens if token not in DETERMINERS and not is_adverb(token))
