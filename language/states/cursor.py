"""How far the reading of one predicate has come, and what it has met on the way."""

from functools import lru_cache

from ..lexicon.inflection import singular
from ..lexicon.prepositions import PARTICLES
from .names import Match, StateNames
from .state import State
from .tokens import is_adverb


@lru_cache(1 << 12)
def noun_of(owner: str) -> str:
    return singular(owner.partition(" of ")[0])


class Cursor:
    def __init__(self, tokens: list[str], owner: str, names: StateNames, negated: bool) -> None:
        self.tokens, self.owner, self.names, self.negated = tokens, owner, names, negated
        self.at = 0
        self.states: list[State] = []
        self.ceased = "anymore" in tokens
        self.lessened = self.hedged = self.passive = self.possible = self.has = False
        self.verb = ""
        """The last content verb; empty after a mere "is"."""

    def token(self, ahead: int) -> str:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else ""

    def noun(self) -> str:
        return noun_of(self.owner)

    def match(self) -> Match | None:
        # "The lamp is on" is a state of the lamp, and "the lamp is on the desk" is not.
        is_bound = self.verb or (self.token(1) and not is_adverb(self.token(1)))
        return self.names.match_at(
            self.tokens, self.at, "" if self.token(0) in PARTICLES and is_bound else self.noun()
        )

    def verb_is_placing(self) -> bool:
        return self.names.takes_a_place(self.verb)

    def add(self, state: State) -> None:
        if self.possible:
            return
        state = state._replace(owner=self.owner, full=state.full and not self.hedged)
        if self.lessened or (self.negated and self.ceased):
            state = state.opposite(self.names.attributes) or state._replace(detail="")
        elif self.negated:
            state = (
                (state.opposite(self.names.attributes) or state)
                if state.negated
                else state._replace(negated=True)
            )
        self.states.append(state)
