"""Talk of distances, positions and heights, put as talk of the things that have them."""

import re

RECIPROCAL = "themselves"

_VERB = r"(?=(?:is|was|has|got|gets|gr[eo]w|bec[ao]me|did|does|kept|shr[aiu]nk|(?:in|de)creas|widen|narrow|clos|chang|stay|remain|went|rose|fell|drop))"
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
_IDIOMS = (
    (re.compile(r"\bincreased (?:its|his|her|their|the) distance (?:from|to)\b", re.I), "got farther from"),
    (
        re.compile(
            r"\b(?:decreased|reduced|closed) (?:its|his|her|their|the) (?:distance|gap) (?:from|to)\b", re.I
        ),
        "got closer to",
    ),
    (re.compile(r"\blowered \w+sel(?:f|ves)\b", re.I), "descended"),
    (re.compile(r"\b(?:raised|lifted|hoisted) \w+sel(?:f|ves)\b", re.I), "rose"),
    (re.compile(r"\b(?:took|takes) (?:a|one|two|a few|several) steps?\b", re.I), "stepped"),
    (re.compile(r"\b(?:each other|one another)\b", re.I), RECIPROCAL),
    (re.compile(r"\b(higher|lower|closer|farther|further|faster|slower) and \1\b", re.I), r"\1"),
    (
        re.compile(
            r" than (?:before|(?:it|he|she|they) (?:was|were|had been|started)(?: before| at first)?)(?=\W*$)",
            re.I,
        ),
        "",
    ),
    (
        re.compile(
            r"^(.{1,80}? and .{1,80}?) (?:are|were|stand|stood) (?:now )?on (?:the )?(?:opposite|either) sides? of ([^.]+)",
            re.I,
        ),
        r"\2 is between \1",
    ),
    (
        re.compile(r"\b(?:on|to|at) ((?:the )?\w+(?: \w+)?)'s (left|right)(?: side)?(?=\W*$| and)", re.I),
        r"to the \2 of \1",
    ),
    (
        re.compile(r"\b(?:put|opened|gained) (?:some |more )?distance between \w+self and", re.I),
        "got farther from",
    ),
    (re.compile(r"\bany (?:more|longer)(?=\W*$)", re.I), "anymore"),
    (re.compile(r"\bin(?:to)? (?:half|two)(?=\W*$| with| and)", re.I), "into pieces"),
    (
        re.compile(
            r"\b(?:soaking|dripping|bone|ice|boiling|piping|wide|freezing|rock)[ -](?=(?:wet|dry|cold|hot|open|solid)\b)",
            re.I,
        ),
        "",
    ),
    (re.compile(r"\bfrom one (?:side|end) of ([^.]{1,40}) to the other\b", re.I), r"across \1"),
    (
        re.compile(
            r" (?:all|this|that|last|in the|for an?) (?:day|night|morning|afternoon|evening|hour|minute)(?: long)?\b",
            re.I,
        ),
        "",
    ),
    (re.compile(r"\bneither ((?:the|an?|[A-Z]\w+) .{0,60}?)nor ", re.I), r"no \1and "),
)


def plainer(sentence: str) -> str:
    for idiom, plain in _IDIOMS:
        sentence = idiom.sub(plain, sentence)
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
