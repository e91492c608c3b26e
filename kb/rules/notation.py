"""The conditions and statements of rules, parsed: "instrument is sharp and harder than patient"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from ...core.errors import InputError, LimitError
from ...core.records import Fact
from ...core.vocabulary import ROLES

RULE = "rule"
VERB_CLASS = "verb class"
"""What rules and classes have as their part of speech, in the `has_feature` claims that hold them."""

ANY_ROLE = "it"
CONTENTS = "contents"
"""What the patient holds. Only rules have this role."""
SUBJECTS = (*ROLES, CONTENTS, ANY_ROLE)
PREPOSITION = "preposition"
NAMED = "named"
THIS_ACTION = "this"
"""As in "instrument is for this"."""

MAX_CONDITION_WORDS = 300
_MAX_BRACKETS = 20

Measure = Literal["hardness", "size", "mass", "strength"]
_COMPARATIVES: dict[str, tuple[Measure, bool]] = {
    "harder": ("hardness", True),
    "softer": ("hardness", False),
    "larger": ("size", True),
    "smaller": ("size", False),
    "heavier": ("mass", True),
    "lighter": ("mass", False),
    "stronger": ("strength", True),
    "weaker": ("strength", False),
}
_UNITS: dict[Measure, str] = {"hardness": "", "size": "m", "mass": "kg", "strength": "kg"}
_NUMBER = r"\d*\.?\d+"
_COMPARISON = re.compile(
    rf"(?P<word>\w+) than (?:(?P<amount>{_NUMBER})(?: (?P<unit>m|kg))?|"
    rf"(?:(?P<times>{_NUMBER}) times )?(?P<role>[a-z]+))"
)
_LIFTING = re.compile(rf"can lift (?:(?P<times>{_NUMBER}) times )?(?P<role>[a-z]+)")

Question = Literal["kind", "use", "material", "part", "quality"]
_OPENINGS: dict[str, Question] = {
    "a ": "kind",
    "an ": "kind",
    "for ": "use",
    "made of ": "material",
    "has ": "part",
}


class Test(NamedTuple):
    """Something asked of one thing. A quality is a property, a state's value, a term or "named"."""

    role: str
    question: Question
    name: str


class Comparison(NamedTuple):
    """Whether `role`'s measure is over (or under) `times` the other's; with no other, `times` itself."""

    role: str
    measure: Measure
    greater: bool
    times: float
    other: str
    other_measure: Measure


class Negation(NamedTuple):
    part: "Condition"


class Junction(NamedTuple):
    needs_all: bool
    parts: tuple["Condition", ...]


Condition = Test | Comparison | Negation | Junction


class Pattern(NamedTuple):
    """The start of a statement, as `after` and `prevents` have it: "it temperature hot"."""

    role: str
    attribute: str
    value: str = ""
    place: str = ""
    full: bool = False

    def matches(self, fact: Fact, it: str) -> bool:
        """`it` is the role that "it" stands for."""
        return (
            fact.attribute == self.attribute
            and fact.role == (it if self.role == ANY_ROLE else self.role)
            and self.value in ("", fact.value)
            and self.place in ("", fact.place)
        )


@lru_cache(4096)
def read_condition(text: str) -> Condition:
    words = re.findall(r"[()]|[^\s()]+", text)
    if len(words) > MAX_CONDITION_WORDS or words.count("(") > _MAX_BRACKETS:
        raise LimitError(f"a condition may have {MAX_CONDITION_WORDS} words and {_MAX_BRACKETS} brackets")
    parser = _Parser(words)
    condition = parser.junction("or")
    if parser.words:
        raise InputError(f"cannot read '{text}' from '{' '.join(parser.words)}' on; check its brackets")
    return condition


def read_pattern(text: str) -> Pattern:
    words = text.removeprefix("fully ").split()
    if not 2 <= len(words) <= 4:
        raise InputError(f"cannot read '{text}'; write [fully] ROLE ATTRIBUTE [VALUE [PLACE]]")
    role, attribute, value, place = (*words, "", "")[:4]
    return Pattern(_subject(role), attribute, value, place, text.startswith("fully "))


def leaves(condition: Condition) -> Iterator[Test | Comparison]:
    match condition:
        case Negation(part):
            yield from leaves(part)
        case Junction(_, parts):
            for part in parts:
                yield from leaves(part)
        case _:
            yield condition


def roles_in(condition: Condition) -> set[str]:
    found = list(leaves(condition))
    others = {leaf.other for leaf in found if isinstance(leaf, Comparison) and leaf.other}
    return {leaf.role for leaf in found} | others


class _Parser:
    """Recursive descent. "and" binds tighter than "or", and a role left out is the last one named."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self._role = ""

    def junction(self, word: str) -> Condition:
        parts: list[Condition] = []
        while not parts or self._take(word):
            parts.append(self.junction("and") if word == "or" else self._clause())
        return Junction(word == "and", tuple(parts)) if parts[1:] else parts[0]

    def _clause(self) -> Condition:
        if self.words and self.words[0] in (*SUBJECTS, PREPOSITION):
            self._role = self.words.pop(0)
        self._take("is")
        if self._take("not"):
            return Negation(self._clause())
        if self._take("("):
            inner = self.junction("or")
            if not self._take(")"):
                raise InputError("a bracket is not closed")
            return inner
        said: list[str] = []
        while self.words and self.words[0] not in ("and", "or", "(", ")"):
            said.append(self.words.pop(0))
        if not said:
            raise InputError("a condition ends too soon; write, say, 'patient is flexible or hinged'")
        return _leaf(self._role or _subject(said[0]), " ".join(said))

    def _take(self, word: str) -> bool:
        return self.words[:1] == [word] and bool(self.words.pop(0))


def _leaf(role: str, text: str) -> Test | Comparison:
    if match := _LIFTING.fullmatch(text):
        return Comparison(role, "strength", True, _amount(match["times"]), _subject(match["role"]), "mass")
    if " than " not in text:
        opening = next((opening for opening in _OPENINGS if text.startswith(opening)), "")
        return Test(role, _OPENINGS.get(opening, "quality"), text.removeprefix(opening))
    match = _COMPARISON.fullmatch(text)
    if not match or match["word"] not in _COMPARATIVES:
        raise InputError(
            f"cannot read '{text}'; write one of {', '.join(_COMPARATIVES)}, then 'than', "
            "then '[NUMBER times] ROLE' or an amount in m or kg"
        )
    measure, greater = _COMPARATIVES[match["word"]]
    if match["amount"] and (match["unit"] or "") != _UNITS[measure]:
        raise InputError(f"in '{text}', give {measure} in {_UNITS[measure] or 'no unit, from 0 to 10'}")
    other = _subject(match["role"]) if match["role"] else ""
    return Comparison(role, measure, greater, _amount(match["amount"] or match["times"]), other, measure)


def _amount(text: str | None) -> float:
    if not 0 < (amount := float(text or 1)) < 1e30:
        raise InputError(f"'{text}' must be above 0 and below 1e30")
    return amount


def _subject(word: str) -> str:
    if word not in SUBJECTS:
        raise InputError(f"'{word}' is not a role; use one of {', '.join(SUBJECTS)}")
    return word
