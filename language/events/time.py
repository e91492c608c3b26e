"""Words by which a text lets time pass."""

import re

from ..lexicon import Words
from .records import Mention

_LONG = r"(?:hours?|days?|weeks?|months?|years?|morning|afternoon|evening|night|weekend|a while|some time)"
_BEFORE = re.compile(
    r"\b(?:(?<!moment )(?<!moments )(?<!second )(?<!seconds )(?<!minute )(?<!for )later|eventually"
    rf"|(?:next|following|that) {_LONG}"
    r"|(?:in|by) (?:the )?(?:morning|afternoon|evening|noon|then|lunchtime|bedtime)"
    r"|(?:on|by) (?:mon|tues|wednes|thurs|fri|satur|sun)day|in (?:spring|summer|autumn|winter)"
    r"|at (?:dawn|sunrise|noon|night|dusk|lunch)"
    rf"|after (?:\w+ ){{0,3}}(?:{_LONG}|minutes|lunch|dinner|work|school))\b",
    re.I,
)
_DURING = re.compile(
    r"\b(?:overnight|all (?:day|night|afternoon|morning)|wait(?:s|ed)?"
    rf"|for (?:\w+ ){{0,3}}(?:{_LONG}|minutes))\b",
    re.I,
)


def time_passes(sentence: str) -> tuple[bool, bool]:
    """Whether a good while passes before the sentence ("the next day"), and during it ("overnight")."""
    return bool(_BEFORE.search(sentence)), bool(_DURING.search(sentence))


def names_a_time(preposition: str, mention: Mention, words: Words) -> bool:
    """As "for an hour", "at nine" and "in May" do, which name no thing."""
    if words.in_class(mention.noun, "noun", "time"):
        return True
    if words.in_class(mention.noun, "noun", "month"):
        return preposition in ("in", "during", "until", "till", "since", "before", "after")
    hour = mention.pronoun and mention.quantity.isdigit()
    return hour and preposition in ("at", "by", "until", "till", "before", "after")
