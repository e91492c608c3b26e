"""Captions of videos, reworded so that the parser reads them, and the direction that they name."""

import re

from ...language.prepositions import PARTICLES, PREPOSITION_ROLES

_ARTICLE = r"(?:an?|the|this|that|my|your|his|her|its|their|our|it|them|him|me|some\w*|an?other)\b"
_PARTICLE = "|".join([*PARTICLES, *PREPOSITION_ROLES, "left", "right", "along", r"\w+ly", r"\w+wards?"])
_SETS = r"(?:put|plac|set|lay|laid|position|deposit|mov)\w*"
_REWORDINGS = [
    (rf"(?<!the )(?<!a )(?<!an )\[(?!{_ARTICLE})", "the "),
    (r"[][]|\([^()]*\)", ""),  # Something-Something's "[cup]" and "(without moving)"
    (r"^\W*(?:an?|the|this) (?:\w+ )?(?:video|clip|shot|view|recording) (?:of|shows|showing) ", ""),
    (r"\b(?:next to|adjacent to|(?:at|by|to|on) (?:the|one) side of|side by side with)\b", "beside"),
    (r"\b(?:in|at|to) (?:the )?(?:back|rear) of(?! (?:the |a )?(?:car|truck|van|drawer))\b", "behind"),
    (r"\b(?:(?:at|to) the front of|ahead of)\b", "in front of"),
    (r"\b(?:close|closer|nearer|near) to\b", "near"),
    (
        rf"\b({_SETS}\b.*) before(?= (?:{_ARTICLE} )?(?!\w+(?<!th)ing\b)[\w-]+(?: by \w+)?\W*$)",
        r"\1 in front of",
    ),
    # Without an article, the tagger takes a thing for something else.
    (rf"^(putting|placing|moving) (?!{_ARTICLE}|(?:{_PARTICLE})\b)(?=\w+ )", r"\1 the "),
    (rf"\b(beside|behind|in front of|onto|on top of) (?!{_ARTICLE}|and\b|then\b)(?=[a-z])", r"\1 the "),
]
_SIDE = r"(?:the )?(left|right|top|bottom)(?:[- ]hand)?(?: side| edge)?(?: of the (?:frame|image|screen))?"
_NEXT = "and|then|as|while|with|using|across|along|on|onto|in|into|to|towards?|from|until"
_ENDS = rf"(?= ?(?:$|[.,;!]|(?:{_NEXT})\b))"
_DIRECTION = re.compile(
    rf"\b(?:from )?{_SIDE}[- ]to[- ]{_SIDE}{_ENDS}|\b(?:over )?(?:to|towards?) {_SIDE}{_ENDS}"
    r"|\b(left|right|up|down)wards?\b|\b(?:up )?in(?:to)? the (air)\b"
    r"|\b(towards?|near|away from) the camera\b"
    r"|(?<!the) (left|right)(?= ?(?:$|[.!]|(?:across|along)\b))",
    re.IGNORECASE,
)
_WAYS = {"top": "up", "air": "up", "bottom": "down", "away from": "shrank"}
_WAYS |= dict.fromkeys(("toward", "towards", "near"), "grew")


def reworded(caption: str) -> str:
    text = caption.lower() if caption.isupper() else caption
    for pattern, plain in _REWORDINGS:
        text = " ".join(re.sub(pattern, plain, text, flags=re.IGNORECASE).split())
    return text or caption


def direction_in(caption: str) -> tuple[str, str]:
    """The detector that sees the direction, or nothing; and the rest of the caption.

    A direction is no role, and its "left" would be read as a verb.
    """
    if not (found := _DIRECTION.search(caption)):
        return "", caption
    way = found[found.lastindex or 0].lower()
    return _WAYS.get(way, way), f"{caption[: found.start()]} {caption[found.end() :]}".strip()
