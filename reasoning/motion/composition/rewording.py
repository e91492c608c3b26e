"""Idioms, and talk of distances, positions and heights, put in the plain words that the linker reads."""

import re
from functools import cache

from ....core.shipped_yaml import read_shipped

RECIPROCAL = "themselves"
"""What "each other" is reworded as."""

_VERB = (
    r"(?=is|was|has|got|gets|gr[eo]w|bec[ao]me|did|does|kept|shr[aiu]nk|(?:in|de)creas|widen|narrow|clos|chang"
    r"|stay|remain|went|rose|fell|drop)"
)
_GAP = re.compile(
    rf"^the (?:distance|gap|space) (?:between|from) (.+?) (?:(?:and|to) (.+?) )?{_VERB}(.*)", re.I
)
_MEASURE = r"(position|location|place|height|altitude|elevation|speed)"
_MEASURE_OF = re.compile(rf"^the {_MEASURE} of (.+?) {_VERB}(.*)", re.I)
_OWN_MEASURE = re.compile(rf"^(.+?)'s {_MEASURE} {_VERB}(.*)", re.I)
_TRENDS = {
    "less": r"decreas|shr[aiu]nk|narrow|clos|smaller|shorter|lower|fell|drop|down",
    "more": r"increas|gr[eo]w|widen|larger|bigger|greater|wider|longer|higher|rose|\bup\b",
    "same": r"same|constant|unchanged|fixed",
    "other": r"chang",
}
_OF_GAP = {"less": "get closer to", "more": "get farther from"}
_OF_SPACING = {"less": "get closer together", "more": "get farther apart"}
_OF_PLACE = {"same": "stay motionless", "other": "move"}
_OF_HEIGHT = {"less": "descend", "more": "rise", "same": "stay level"}
_CHANGES = {
    **dict.fromkeys(("position", "location", "place"), _OF_PLACE),
    **dict.fromkeys(("height", "altitude", "elevation"), _OF_HEIGHT),
    "speed": {"less": "slow down", "more": "speed up"},
}


def plainer(sentence: str) -> str:
    sentence = " ".join(sentence.replace("\u2019", "'").split())
    for idiom, plain in _idioms():
        sentence = idiom.sub(plain, sentence)
    sentence = re.sub(r"\s+(?=[.,!]|$)", "", sentence)
    if found := _GAP.match(sentence):
        return _clause(found[1], _OF_GAP if found[2] else _OF_SPACING, found[3], found[2] or "") or sentence
    if found := _MEASURE_OF.match(sentence):
        return _clause(found[2], _CHANGES[found[1].lower()], found[3]) or sentence
    if found := _OWN_MEASURE.match(sentence):
        return _clause(found[1], _CHANGES[found[2].lower()], found[3]) or sentence
    return sentence


@cache
def _idioms() -> list[tuple[re.Pattern[str], str]]:
    table = read_shipped(__file__, "idioms.yaml")
    whole = (
        (re.sub(r"<([A-Z]+)>", lambda part: table["parts"][part[1]], idiom), plain)
        for idiom, plain in table["idioms"]
    )
    return [(re.compile(rf"\b(?:{idiom})(?:\b|$)", re.I), plain) for idiom, plain in whole]


def _clause(subject: str, verbs: dict[str, str], predicate: str, landmark: str = "") -> str | None:
    trend = next((trend for trend, words in _TRENDS.items() if re.search(words, predicate)), "")
    if trend not in verbs or len(predicate.split()) > 5:
        return None
    helper = "did not" if re.search(r"\bnot\b|n't|never", predicate) else "did"
    return f"{subject} {helper} {verbs[trend]} {landmark}".strip() + "."
