"""Typed states as the axes of a vector."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np

from ....core.records import Fact
from ....core.vocabulary import ATTRIBUTES, CHANGED, Attributes, excludes, implies
from ....language.encoder import Vectors
from ....language.lexicon import Words
from ....language.states import read_states
from ...action_facts import action_facts
from ...knowledge import Knowledge

_ROLE_WEIGHTS = {"patient": 1.0, "agent": 0.3}
_OTHER_ROLES = 0.5
WEIGHT_IN_SQL = "probability * CASE role {} ELSE {} END".format(
    " ".join(f"WHEN '{role}' THEN {weight}" for role, weight in _ROLE_WEIGHTS.items()), _OTHER_ROLES
)
"""A fact's entry in a vector."""
_UNDIRECTED = 0.3
"""How far "changed" agrees with a direction of the same attribute."""


class Axes:
    """The vocabulary's states in a fixed order, then those that users added."""

    def __init__(self, attributes: Attributes = ATTRIBUTES) -> None:
        self.states = list(dict.fromkeys((*_states(ATTRIBUTES), *_states(attributes))))
        self._attributes = attributes
        self.number = {state: at for at, state in enumerate(self.states)}
        self._agreement = np.zeros((len(self.states),) * 2, np.float32)
        for said, (attribute, value) in enumerate(self.states):
            for other in (*attributes[attribute], CHANGED):
                self._agreement[said, self.number[attribute, other]] = _agreement(attribute, value, other)

    def of_facts(self, facts: Iterable[Fact]) -> Vectors:
        caused = (fact for fact in facts if fact.relation == "causes")
        return self.of_effects((fact.role, fact.attribute, fact.value, fact.probability) for fact in caused)

    def of_effects(self, effects: Iterable[tuple[str, str, str, float]]) -> Vectors:
        """Each state's probability, less for a role other than the patient."""
        vector = np.zeros(len(self.states), np.float32)
        for role, attribute, value, probability in effects:
            if (at := self.number.get((attribute, value))) is not None:
                vector[at] = max(vector[at], probability * _ROLE_WEIGHTS.get(role, _OTHER_ROLES))
        return vector

    def of_text(self, text: str, words: Words) -> Vectors:
        """How far each state agrees with what the text says, from -1 to 1."""
        said = (
            state.opposite(self._attributes) if state.negated else state for state in read_states(text, words)
        )
        rows = [self.number[state[:2]] for state in said if state and state[:2] in self.number]
        return self._agreement[rows].sum(0) / max(len(rows), 1)


def axes_of(kb: Knowledge) -> Axes:
    return Axes(kb.lexicon.attributes())


def cached_states(kb: Knowledge) -> Callable[[str, str], Vectors]:
    """The states that a verb and noun cause. Use through `kb.derived`."""
    axes = kb.derived(axes_of)
    return lru_cache(1 << 14)(lambda verb, noun: axes.of_facts(action_facts(kb, verb, noun).facts))


def _states(attributes: Attributes) -> Iterable[tuple[str, str]]:
    return ((attribute, value) for attribute, values in attributes.items() for value in (*values, CHANGED))


def _agreement(attribute: str, said: str, caused: str) -> float:
    if implies(attribute, caused, said):
        return 1.0
    return -1.0 if excludes(attribute, caused, said) else _UNDIRECTED
