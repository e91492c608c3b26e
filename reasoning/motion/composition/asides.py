"""Phrases that say when, why, for how long or by how much, none of which a clip shows."""

import re

_NUMBER = (
    r"(?:(?:about|around|roughly|exactly|another) )?(?:[\d.,]+|half an?|a few|a couple of|several|many"
    r"|some|an?|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|twelve|\w+ty(?:-\w+)?|a hundred)"
)
_PERIOD = r"(?:second|minute|hour|day|week|month|year|moment|instant)s?"
_LENGTH = (
    r"(?:(?:centi|milli|kilo)?met(?:re|er)s?|cm|km|inch(?:es)?|feet|yards|miles?|paces|degrees"
    r"|steps(?= (?:from|away|back|toward|closer)))"
)
_OCCASION = (
    r"(?:day|night|morning|afternoon|evening|noon|midday|midnight|dawn|dusk|sunrise|sunset|nightfall|weekend"
    r"|week|winter|summer|autumn|breakfast|lunch|dinner|supper|bedtime|\w+day|\w+ o'clock)"
)
_PHRASE_ENDS = r"(?=\W*$|,| (?:and|but|then|to|in|on|at|with|until|before|after|while|the|an?|he|she|they)\b)"
_ONWARD = (
    r"(?= (?:to|into|towards?|along|up|down|off|above|below|forwards?|backwards?|back|closer|higher"
    r"|behind|ahead|apart|from|further|farther|in front|beneath|under|away|past|across|left|right)\b)"
)
_ASIDE = re.compile(
    rf"\b(?:(?:for|in|within|after) (?:{_NUMBER} )?{_PERIOD}{_PHRASE_ENDS}"
    rf"|{_NUMBER} {_PERIOD} (?:ago|later)"
    rf"|(?:all|this|last|(?:at|by|in|on|during|before|after|until)(?: the)?) {_OCCASION}"
    rf"(?: long)?{_PHRASE_ENDS}"
    r"|yesterday|today|tonight|overnight|(?:once )?again|once more"
    r"|at once|immediately(?! (?:to|behind)\b)|right away|halfway|partway"
    rf"|(?:by )?{_NUMBER} {_LENGTH}(?:{_ONWARD}|(?=\W*$))"
    r"|^(?:startled|frightened|exhausted|tired|terrified|surprised|curious|smiling|laughing|panting)(?=,)"
    r"|only(?= (?:one|two|three|four|five|\d+)\b)"
    r"|^(?:after|before|during) (?:the |an? |his |her |their )?\w+(?<!ing)(?=,)|for (?:you|me|us)"
    r"|to room temperature|to the brim|with(?:out)? (?:an? |any |great |some )?"
    r"(?:word|sound|warning|hesitation|effort|ease|care|difficulty|sigh|thud|bang|crash|splash|jolt)"
    rf"{_PHRASE_ENDS})\b,?",
    re.I,
)
_CAUSED = re.compile(
    r"^(?P<cause>(?:\w+ ){1,4}(?:(?:caus|forc)e[ds]|lets?))"
    r" (?P<thing>(?:the|an?|his|her|its|their)(?: \w+){1,3}?)"
    r" (?:to (?!(?:the|an?|his|her|its|their)\b)|(?=(?:fall|drop|slide|roll|sink)\b))",
    re.I,
)
_DENIAL = re.compile(r"\b(?:not|never|no|nobody|nothing|neither)\b|n't", re.I)


def without_asides(sentence: str) -> tuple[str, list[str]]:
    """The rest is still true without them, unless it is denied: "did not run for an hour"."""
    rest = " ".join(_ASIDE.sub("", sentence).split())
    if _DENIAL.search(sentence) or not any(map(str.isalpha, rest)):
        return sentence, []
    asides = [found.lower().rstrip(",") for found in _ASIDE.findall(sentence)]
    if caused := _CAUSED.match(rest):
        return f"{caused['thing']} did {rest[caused.end() :]}", [*asides, caused["cause"].lower()]
    return rest, asides
