"""Idioms, and talk of distances, positions and heights, put in the plain words that the linker reads."""

import re

RECIPROCAL = "themselves"

_END = r"(?=\W*$| and| with)"
_OWN = r"(?:his|her|its|their|my|our)"
_PATH = r"(?:up|down|into|out|off|over|through|to|towards?|across|along|past|back)\b"
_PLACE = (
    r"(?:behind|beside|next|in|inside|into|on|onto|above|below|under|underneath|beneath|over|by|near|at"
    r"|outside|through|up to|between)\b"
)
_THING = r"((?:the |an? |his |her |its |their |my )?(?:\w+'s )?\w+(?: \w+)??)"
_GAP_NOUN = r"(?:the |its |his |her |their )?(?:distance|gap)"
_LIES = r"(is|are|was|were|stands?|stood|lies?|lay|sits?|sat|parked|located|standing|sitting)"
_IDIOMS = {
    r"each other|one another": RECIPROCAL,
    r"(higher|lower|closer|farther|further|faster|slower) and \1": r"\1",
    rf"than (?:before|(?:it|he|she|they)(?: \w+){{1,5}}|(?:at|in) the (?:start|beginning)){_END}": "",
    rf"(is|are|was|were) the (high|low|tall|short|bigg|small|larg|heavi|light|fast|slow)est(?: \w+)?(?: of .+?)?{_END}": (
        r"\1 \2er than the others"
    ),
    rf"(is|are|was|were) (?:the )?(?:(left|right)most(?: \w+)?|on the far (left|right)){_END}": r"\1 \2\3 of the others",
    rf"(is|are|was|were) (?:at the (?:very )?top|on top|the topmost(?: \w+)?){_END}": r"\1 higher than the others",
    rf"(is|are|was|were) (?:at|on) the (?:very )?bottom{_END}": r"\1 lower than the others",
    rf"(is|are|was|were) in (?:the middle|between){_END}": r"\1 between the others",
    rf"any (?:more|longer){_END}": "anymore",
    r"all (?:day|night|morning|afternoon|evening)(?: long)?": "the whole time",
    r"neither (?:the|an?) (.{0,60}?)nor": r"no \1and",
    r"neither ((?-i:[A-Z])\w+ .{0,60}?)nor": r"no \1and",
    r"(?<!the )(?<!'s )(?<!his )(?<!her )(?<!its )(?<!turned )(?<!turns )right (?:there |here )?"
    rf"(?={_PLACE})": "",
    r"all (?=(?:over|around|along)\b)": "",
    rf"{_LIES} (?:only |just )?(?:a (?:stone's throw|short (?:distance|way|walk))|(?:a |\w+ ){{0,3}}?"
    r"(?:steps|inches|paces|centimet\w+|doors(?: down| up)?))(?: away)? from": r"\1 close to",
    rf"{_LIES} (?:(?:a long way|(?:\w+ ){{0,3}}?(?:miles?|kilomet\w+|km))(?: away)? from|far off)": r"\1 far from",
    rf"{_LIES} (?:\w+ ){{0,3}}?(?:feet|foot|met(?:re|er)s?|yards)(?: away)? from": r"\1 apart from",
    rf"(kept|keeps?) {_OWN} distance from": "did not approach",
    r"(?<=the )very (?=top|bottom|edge|back|front|end)": "",
    r"(?:is|are|was|were) still there(?=\W*$)": "stayed",
    rf"(?:used to be|started(?: out| off)?|began) ({_PLACE}[^.]*)": r"was \1 at first",
    rf"(is|are|was|were) ([^.]{{1,60}}?)(?:,|,? but|,? and) not (?={_PLACE})": r"\1 \2 and \1 not ",
    r"full of": "filled with",
    r"not a single|not one": "no",
    rf"(?:there(?: is| was| are|'s) no (?:more )?|none of |no (?=\w+ (?:is|was|are) )|nothing (?:is|was|remains)(?: left)? of )"
    rf"{_THING}(?:(?: is| was| are)? (?:left|remaining)| remains?)(?=\W*$)": r"\1 is gone",
    rf"nothing (?:is left|was left|remains|remained) of {_THING}(?=\W*$)": r"\1 is gone",
    rf"(?:has|have|had) (?:still )?((?:{_OWN}|an?|the) (?:\w+ )?\w+) on(?=\W*$)": r"wears \1",
    r"(kept|keeps?) (?:a )?(?:hold|grip) o[fn]": r"\1",
    rf"(?:lost|loses) (?:{_OWN} )?(?:hold|grip) o[fn]": "let go of",
    r"(?:left|leaves) (?=(?:the \w+'s|\w+'s|his|her) (?:hands?|grasp|grip)\b)": "went out of ",
    rf"(?:on|to|at) (its|their) (left|right)(?: side)?{_END}": r"to the \2 of it",
    r"(?:absent|missing) (?:in|from|at)": "not in",
    r"(?:there(?: is| was|'s) nothing|nothing (?:is|was|remains))(?: left)? (?:in|inside) ([^.,]{1,40})": (
        r"\1 is empty"
    ),
    r"(?:has|holds|contains) nothing(?: in it| inside)?(?=\W*$)": "is empty",
    r"(?:is|are|was|were) left (?=(?:open|closed|shut|on|in|empty|dry|wet|whole|un\w+ed)\b)": "is ",
    rf"(?:made|makes|make) {_OWN} way": "went",
    rf"(?<=ed) {_OWN} way(?= {_PATH})": "",
    rf"^you(?:['\u2019]ll| will| can) find (.{{1,40}}?) (?={_PLACE})": r"\1 is ",
    r"(the \w+ (\w+) .{1,60} the (?!other)\w+) one(?=\W*$)": r"\1 \2",
    r"(is|are|was|were|been) cut into (?:\w+ )?slices": r"\1 sliced",
    rf"away from {RECIPROCAL}": "apart",
    r"on the (?:far|other|opposite) side of": "beyond",
    r"at ((?:the |its |his |her )?\w+)'s (?:feet|side)": r"next to \1",
    r"(?:flush|flat|hard|tight) (?=against)": "",
    rf"on {_OWN} way(?= {_PATH})": "going",
    r"can be (?:found|seen)": "is",
    r"(?:fell|falls|fallen|dropped off) (?=(?:asleep|silent|open|shut)\b)": "became ",
    r"(?:ran|runs) dry": "became empty",
    r"came to (?:the|a) boil": "boiled",
    r"(?:got|gets|grew|became) longer": "lengthened",
    r"(is|are|was|were) (?:draped|spread|slung) (?:over|across)": r"\1 on",
    r"in (?:perfect|good|mint) (?:condition|shape)|as good as new|unharmed|unscathed": "intact",
    r"(?:kept|retained) (?:its|their) (shape|colou?r)": r"did not change \1",
    r"(chang\w+|shift\w*) (?:his|her|its|their) (position|location|place)": r"\1 \2",
    r"(?:began|started|made) (?:his|her|its|their|a|the) descent": "descended",
    r"(?:began|started|made) (?:his|her|its|their|an?|the) (?:ascent|climb)": "ascended",
    rf"(?:came|went) (?=\w{{3,}}ing {_PATH})": "was ",
    r"to a (?:standstill|(?:complete|full|dead|sudden) (?:stop|halt))": "to a stop",
    r"(?:second|third|\w+th|upper) (?:floor|storey)": "top floor",
    rf"in(?:to)? (?:half|two){_END}|in more than one piece": "into pieces",
    r"(?:soaking|dripping|bone|ice|boiling|piping|wide|rock|steaming|freezing|sopping)[ -]"
    r"(?=(?:wet|dry|cold|hot|open|solid)\b)": "",
    rf"(?:on|to|at) ((?:the )?\w+(?: \w+)?)'s (left|right)(?: side)?{_END}": r"to the \2 of \1",
    r"from one (?:side|end) of ([^.]{1,40}) to the other": r"across \1",
    r"^(.{1,80}? and .{1,80}?) (?:are|were) (?:now )?on opposite sides of ([^.]+)": r"\2 is between \1",
    r"(?:put|opened) (?:some |more )?distance between \w+self and": "got farther from",
    rf"(?:increas|widen|open|lengthen)\w* {_GAP_NOUN} (?:from|to|with|on)": "got farther from",
    rf"(?:decreas|reduc|clos|narrow|shorten|cut|shr[aiu]nk)\w* {_GAP_NOUN} (?:from|to|with|on)": "got closer to",
    r"(?<!came )(?<!come )(?<!comes )to a (?:stop|halt)": "and stopped",
    r"(has|have|had) ([^.]{1,40}) (?:in|inside|on) (?:it|them)(?=\W*$)": r"\1 \2",
    r"up behind": "up to",
    rf"(is|are|was|were) on the (left|right){_END}": r"\1 to the \2 of the midline",
    r"(?:took|takes) (?:a|one|two|a few|several) steps?": "stepped",
}
_PATTERNS = [(re.compile(rf"\b(?:{idiom})(?:\b|$)", re.I), plain) for idiom, plain in _IDIOMS.items()]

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
    for idiom, plain in _PATTERNS:
        sentence = idiom.sub(plain, sentence)
    sentence = re.sub(r"\s+(?=[.,!]|$)", "", sentence)
    if found := _GAP.match(sentence):
        return _clause(found[1], _OF_GAP if found[2] else _OF_SPACING, found[3], found[2] or "") or sentence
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
