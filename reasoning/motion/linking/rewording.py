"""Idioms, and talk of distances, positions and heights, put in the plain words that the linker reads."""

import re

RECIPROCAL = "themselves"

_END = r"(?=\W*$| and| with)"
_IDIOMS = {
    r"each other|one another": RECIPROCAL,
    r"(higher|lower|closer|farther|further|faster|slower) and \1": r"\1",
    rf"than (?:before|(?:it|he|she|they) (?:was|were|had been|started|began)(?: \w+){{0,3}}){_END}": "",
    rf"any (?:more|longer){_END}": "anymore",
    r"(?:all|this|that|last|in the|for an?) (?:day|night|morning|afternoon|evening|hour)(?: long)?": "",
    r"neither ((?:the|an?|(?-i:[A-Z])\w+) .{0,60}?)nor": r"no \1and",
    rf"in(?:to)? (?:half|two){_END}|in more than one piece": "into pieces",
    r"(?:soaking|dripping|bone|ice|boiling|piping|wide|rock)[ -](?=(?:wet|dry|cold|hot|open|solid)\b)": "",
    rf"(?:on|to|at) ((?:the )?\w+(?: \w+)?)'s (left|right)(?: side)?{_END}": r"to the \2 of \1",
    r"from one (?:side|end) of ([^.]{1,40}) to the other": r"across \1",
    r"^(.{1,80}? and .{1,80}?) (?:are|were) (?:now )?on opposite sides of ([^.]+)": r"\2 is between \1",
    r"(?:put|opened) (?:some |more )?distance between \w+self and": "got farther from",
    r"distanced \w+sel(?:f|ves) from": "moved away from",
    r"increased \w+ distance (?:from|to)": "got farther from",
    r"(?:decreased|reduced|closed) \w+ (?:distance|gap) (?:from|to)": "got closer to",
    r"(?<!came )(?<!come )(?<!comes )to a (?:stop|halt)": "and stopped",
    r"(has|have|had) ([^.]{1,40}) (?:in|inside|on) (?:it|them)(?=\W*$)": r"\1 \2",
    r"up behind": "up to",
    rf"(is|are|was|were) on the (left|right){_END}": r"\1 to the \2 of the midline",
    r"lowered \w+sel(?:f|ves)": "descended",
    r"(?:raised|lifted|hoisted) \w+sel(?:f|ves)": "rose",
    r"(?:took|takes) (?:a|one|two|a few|several) steps?": "stepped",
}
_PATTERNS = [(re.compile(rf"\b(?:{idiom})(?:\b|$)", re.I), plain) for idiom, plain in _IDIOMS.items()]

_VERB = (
    r"(?=is|was|has|got|gets|gr[eo]w|bec[ao]me|did|does|kept|shr[aiu]nk|(?:in|de)creas|widen|narrow|clos|chang"
    r"|stay|remain|went|rose|fell|drop)"
)
_GAP = re.compile(rf"^the (?:distance|gap|space) (?:between|from) (.+?) (?:and|to) (.+?) {_VERB}(.*)", re.I)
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
_OF_PLACE = {"same": "stay motionless", "other": "move"}
_OF_HEIGHT = {"less": "descend", "more": "rise", "same": "stay level"}
_CHANGES = {
    **dict.fromkeys(("position", "location", "place"), _OF_PLACE),
    **dict.fromkeys(("height", "altitude", "elevation"), _OF_HEIGHT),
    "speed": {"less": "slow down", "more": "speed up"},
}


def plainer(sentence: str) -> str:
    for idiom, plain in _PATTERNS:
        sentence = idiom.sub(plain, sentence)
    sentence = re.sub(r"\s+(?=[.,!]|$)", "", sentence)
    if found := _GAP.match(sentence):
        return _clause(found[1], _OF_GAP, found[3], found[2]) or sentence
    if found := _MEASURE_OF.match(sentence):
        return _clause(found[2], _CHANGES[found[1].lower()], found[3]) or sentence
    if found := _OWN_MEASURE.match(sentence):
        return _clause(found[1], _CHANGES[found[2].lower()], found[3]) or sentence
    return sentence


def _clause(subject: str, verbs: dict[str, str], predicate: str, landmark: str = "") -> str | None:
    trend = next((trend for trend, words in _TRENDS.items() if re.search(words, predicate)), "")
    if trend not in verbs or len(predicate.split()) > 5:
        return None
    helper = "did not" if re.search(r"\bnot\b|n't|never", predicate) else "did"
    return f"{subject} {helper} {verbs[trend]} {landmark}".strip() + "."
