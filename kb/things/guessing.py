"""What a noun that the store lacks is probably like, by its WordNet kind and by the probe."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ...core.errors import ModelError
from ..lexicon import ABSTRACT, Lexicon
from .description import Belief, Description, describe
from .naming import Basis
from .properties import BY_MEASURE
from .statements import Range

if TYPE_CHECKING:
    from .probe import Estimate

_CACHED_GUESSES = 1 << 12
_SURELY_TANGIBLE = 0.93
_KIND_SHARE = 0.5
"""The weight of the WordNet kind beside the probe."""


class Guess(Description):
    def __init__(self, plain: Description, estimate: "Estimate") -> None:
        super().__init__(plain.lexicon, plain.name)
        self._estimate = estimate

    @cached_property
    def known(self) -> bool:
        return True

    @cached_property
    def basis(self) -> Basis:
        return "stated" if self.is_described else "guess"

    @cached_property
    def hardness(self) -> float | None:
        own = self._hardness(0)
        guessed = min(_middle(self._estimate.measures["hardness"]), 10)
        return own if self.modifiers.materials else round(_blend(own, guessed), 2)

    def _find(self, name: str, depth: int) -> Belief | None:
        own, guessed = super()._find(name, depth), self._estimate.properties.get(name)
        is_said = own and (
            own.basis in ("phrase", "noun") or (own.basis == "material" and self.modifiers.materials)
        )
        if is_said or guessed is None or name in BY_MEASURE:
            return own
        return Belief(round(_blend(own.probability if own else None, guessed), 4), "guess", self.noun)

    def _measure(self, name: str, scale: float) -> Range | None:
        own, guessed = super()._measure(name, 1), self._estimate.measures.get(name)
        if guessed is None or name in self._own.measures:
            return super()._measure(name, scale)
        shift = (_middle(own) / _middle(guessed)) ** _KIND_SHARE if own else 1
        low, high = (float(f"{end * shift * scale:.2g}") for end in guessed)
        return low, high


def describe_or_guess(lexicon: Lexicon, noun: str, modifiers: Iterable[str] = ()) -> Description:
    """As `describe`, but loads the encoder for a noun that the store lacks. `basis` then says "guess"."""
    return lexicon.derived(_guesser)(describe(lexicon, noun, modifiers))


def _guesser(lexicon: Lexicon) -> Callable[[Description], Description]:
    @lru_cache(_CACHED_GUESSES)
    def guessed(plain: Description) -> Description:
        if not plain.noun or _needs_no_guess(plain) or plain.modifiers.likeness or plain.is_a(ABSTRACT):
            return plain
        if not describe(lexicon, "metal").known:  # the probe repeats the starter, so it goes with it
            return plain
        from .probe import estimate

        try:
            found = estimate(plain.noun)
        except ModelError:  # WordNet's kind is still an answer
            return plain
        return Guess(plain, found) if plain.name.entry or found.tangible >= _SURELY_TANGIBLE else plain

    return guessed


def _needs_no_guess(plain: Description) -> bool:
    """A noun that only WordNet places is still guessed at, unless the store says what it is made of."""
    if not plain.lexicon.is_thing(plain.noun):
        return False
    if plain.name.entry == plain.noun or plain.name.inner_modifiers:
        return True
    return any(fact.relation == "made_of" for fact in plain.lexicon.facts_about(plain.noun))


def _blend(own: float | None, guessed: float) -> float:
    return guessed if own is None else _KIND_SHARE * own + (1 - _KIND_SHARE) * guessed


def _middle(amounts: Range) -> float:
    return math.sqrt(amounts[0] * amounts[1])
