"""How likely a condition is to hold of the things in an action, and on what grounds."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..lexicon import Lexicon
from ..things import Description, property_names
from .notation import (
    ANY_ROLE,
    NAMED,
    PREPOSITION,
    THIS_ACTION,
    Comparison,
    Condition,
    Junction,
    Measure,
    Negation,
    Test,
)
from .rulebook import Rulebook
from .tuning import TUNING

Bounds = tuple[float, float]
"""The least and the greatest probability. They differ as far as a thing is unnamed or unknown."""
UNKNOWN: Bounds = (0.0, 1.0)
_TRUE: Bounds = (1.0, 1.0)
_FALSE: Bounds = (0.0, 0.0)

_CACHED_TESTS = 1 << 17
_MAX_NESTED_TERMS = 12
_SOFTEST = 0.05
"""Added to each hardness, since hardnesses are compared by their ratio and water's is 0."""
_UNITS = {"hardness": "", "size": " m", "mass": " kg", "strength": " kg"}


class Examiner:
    """Answers the tests of one thing, for one revision of the store."""

    def __init__(self, lexicon: Lexicon, book: Rulebook) -> None:
        self.book = book
        self._lexicon = lexicon
        self._properties = frozenset(property_names(lexicon))
        self.answer = lru_cache(_CACHED_TESTS)(self._answer)

    def _answer(self, thing: Description, question: str, name: str, depth: int) -> Bounds:
        if question == "quality":
            return self._quality(thing, name, depth)
        if question == "material":
            return _exactly(self._made_of(thing, name)) if thing.known else UNKNOWN
        if question == "kind":
            holds = name in thing.kinds
        elif question == "part":
            holds = any(self._lexicon.is_a(part, name) for part in thing.parts)
        else:
            holds = any(use.partition(" (")[0] == name for use in self._lexicon.uses(thing.noun))
        return _TRUE if holds else _FALSE if thing.known or thing.kinds[1:] else UNKNOWN

    def _quality(self, thing: Description, name: str, depth: int) -> Bounds:
        if (meaning := self.book.term(name)) is not None:
            if depth > _MAX_NESTED_TERMS:  # a term that is defined by itself
                return UNKNOWN
            return Situation(self, {ANY_ROLE: thing}, depth=depth + 1).bounds(meaning)
        if name in self._properties:
            probability = thing.probability(name)
            return UNKNOWN if probability is None else (probability, probability)
        return _exactly(name in thing.states.values())

    def _made_of(self, thing: Description, material: str) -> float:
        shares = (share for name, share in thing.materials.items() if self._lexicon.is_a(name, material))
        return min(1.0, sum(shares) + (material in thing.kinds))


class Situation(NamedTuple):
    """The things in their roles. "And" takes the least probability, and "or" the greatest.

    Nothing is true of a role that is not named, except the patient, which is then unknown.
    """

    examiner: Examiner
    things: Mapping[str, Description]
    preposition: str = ""
    labels: tuple[str, ...] = ()
    """The verb and its classes."""
    assumed: str = ""
    """A role whose thing the text did not name."""
    depth: int = 0

    def about(self, role: str) -> "Situation":
        """The same, with "it" standing for this role."""
        return Situation(self.examiner, {**self.things, ANY_ROLE: self.things[role]}, *self[2:])

    def bounds(self, condition: Condition | None) -> Bounds:
        if isinstance(condition, Test):  # a `match` takes twice as long, and this is the simulator's hot spot
            return self._tested(condition)
        if isinstance(condition, Junction):
            return self._joined(*condition)
        if isinstance(condition, Negation):
            low, high = self.bounds(condition.part)
            return 1 - high, 1 - low
        return _TRUE if condition is None else self._compared(condition)

    def grounds(self, condition: Condition | None, holds: bool) -> Iterator[str]:
        """The findings that decide that the condition holds, or that it does not."""
        match condition:
            case Junction(needs_all, parts):
                if needs_all != holds:  # one part decides
                    parts = [(max if holds else min)(parts, key=lambda part: self.bounds(part)[not holds])]
                elif holds:  # the exceptions that did not arise explain little
                    parts = [part for part in parts if not isinstance(part, Negation)] or parts
                for part in parts:
                    yield from self.grounds(part, holds)
            case Negation(part):
                yield from self.grounds(part, not holds)
            case Test() if condition.role in self.things and condition.name != NAMED:
                yield from self._test_grounds(condition, holds)
            case Comparison() if amounts := self._amounts(condition):
                yield self._comparison_ground(condition, *amounts)
            case _:
                return

    def _tested(self, test: Test) -> Bounds:
        role, question, name = test
        if role == PREPOSITION:
            return _exactly(name == self.preposition)
        if (thing := self.things.get(role)) is None:
            return UNKNOWN if role == "patient" and name != NAMED else _FALSE
        if name == NAMED:
            return _exactly(role != self.assumed)
        if name == THIS_ACTION and question == "use":
            return max(self.examiner.answer(thing, question, label, 0) for label in self.labels or ("",))
        return self.examiner.answer(thing, question, name, self.depth)

    def _joined(self, needs_all: bool, parts: tuple[Condition, ...]) -> Bounds:
        pick, settled = (min, _FALSE) if needs_all else (max, _TRUE)
        low = high = 1 - settled[0]
        for part in parts:
            if (bounds := self.bounds(part)) == settled:
                return settled
            low, high = pick(low, bounds[0]), pick(high, bounds[1])
        return low, high

    def _compared(self, comparison: Comparison) -> Bounds:
        if not (amounts := self._amounts(comparison)):
            unnamed = {comparison.role, comparison.other} - {"", "patient", *self.things}
            return _FALSE if unnamed else UNKNOWN
        floor = _SOFTEST if comparison.measure == "hardness" else 1e-12
        ratio = math.log((amounts[0] + floor) / (comparison.times * amounts[1] + floor))
        steps = ratio / getattr(TUNING, comparison.measure)
        return _exactly((1 + math.tanh(steps / 2) * (1 if comparison.greater else -1)) / 2)

    def _amounts(self, comparison: Comparison) -> tuple[float, float] | None:
        own = _amount(self.things.get(comparison.role), comparison.measure)
        other = (
            _amount(self.things.get(comparison.other), comparison.other_measure) if comparison.other else 1
        )
        return None if own is None or other is None else (own, other)

    def _test_grounds(self, test: Test, holds: bool) -> Iterator[str]:
        thing = self.things[test.role]
        low, high = self.bounds(test)
        meaning = self.examiner.book.term(test.name) if test.question == "quality" else None
        if meaning is not None and self.depth <= _MAX_NESTED_TERMS:
            yield from Situation(self.examiner, {ANY_ROLE: thing}, depth=self.depth + 1).grounds(
                meaning, holds
            )
        elif low == high and (holds or test.question == "quality"):  # the kinds that it is not are endless
            opening = {"kind": "kind of ", "use": "for ", "material": "made of ", "part": "has "}
            said = opening.get(test.question, "") + test.name
            yield (
                f"{thing.noun}: {said} ({low:.2f})"
                if low >= 0.5
                else f"{thing.noun}: not {said} ({1 - low:.2f})"
            )

    def _comparison_ground(self, comparison: Comparison, own: float, other: float) -> str:
        said = f"{self.things[comparison.role].noun}: {_worded(comparison.measure, own)}"
        if comparison.other:
            said += f"; {self.things[comparison.other].noun}: {_worded(comparison.other_measure, other)}"
        return said


def _exactly(probability: float) -> Bounds:
    return float(probability), float(probability)


def _amount(thing: Description | None, measure: Measure) -> float | None:
    if thing is None or measure in ("hardness", "strength"):
        return thing and getattr(thing, measure)
    amounts = thing.size_m if measure == "size" else thing.mass_kg
    return amounts and math.sqrt(amounts[0] * amounts[1])


def _worded(measure: Measure, amount: float) -> str:
    return f"{measure} {float(f'{amount:.2g}'):g}{_UNITS[measure]}"
