"""Which attributes an action changes, as the store's labelled actions would have it (Gao 3.1.2)."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from ....core.records import Fact
from ...action_facts import action_facts
from ...knowledge import Knowledge
from ...starter_files import STARTER
from ..causes.mentions import candidate_of
from .neighbours import verb_neighbour_facts

_LABELS = """SELECT verb, noun, attribute, max(confidence) FROM active_claims
    WHERE relation = 'causes' AND role = 'patient' AND attribute != '' AND stance = 'asserts'
    AND NOT general AND source != ? GROUP BY verb, noun, attribute"""
_RIDGE = 3.0
"""About this many labelled actions weigh as much as the verb senses' own word."""
_WORTH_SAYING = 0.01


def changed_attributes(kb: Knowledge, action: str, unseen: bool = False) -> dict[str, float]:
    """The chance that each attribute of the object changes, likeliest first. Empty if unknown.

    Labelled actions in the store teach how their makers use the attributes, for other verbs too.
    With `unseen`, the verb is hidden from the store, and only its neighbours answer.
    """
    with kb.store.snapshot():
        usage = kb.derived(_Usage)
        verb, noun, *_ = candidate_of(action, kb.lexicon)
        facts = [] if unseen else _sense(kb, verb, noun) or action_facts(kb, verb, noun).facts
        facts = facts or verb_neighbour_facts(kb, verb, noun, hidden=unseen).facts
    if not facts:
        return {}
    expected = usage.vector(facts)
    chances = np.clip(expected + np.append(expected, 1) @ usage.correction, 0, 1)
    if not unseen and (verb, noun) in usage.labels:
        chances = (chances + usage.labels[verb, noun]) / 2
    order = np.argsort(-chances, kind="stable")
    return {usage.names[at]: round(float(chances[at]), 4) for at in order if chances[at] >= _WORTH_SAYING}


class _Usage:
    """A ridge regression from what a verb's sense changes to how far the labels of its actions differ."""

    def __init__(self, kb: Knowledge) -> None:
        self.names = list(kb.lexicon.attributes())
        self._numbers = {name: at for at, name in enumerate(self.names)}
        width = len(self.names)
        self.labels: defaultdict[tuple[str, str], np.ndarray] = defaultdict(lambda: np.zeros(width))
        for verb, noun, attribute, confidence in kb.store.connection().execute(_LABELS, (STARTER.name,)):
            if attribute in self._numbers:
                self.labels[verb, noun][self._numbers[attribute]] = confidence
        senses = {action: self.vector(facts) for action in self.labels if (facts := _sense(kb, *action))}
        inputs = np.reshape([(*each, 1) for each in senses.values()], (-1, width + 1))
        gaps = np.reshape([self.labels[action] - each for action, each in senses.items()], (-1, width))
        self.correction = np.linalg.solve(inputs.T @ inputs + _RIDGE * np.eye(width + 1), inputs.T @ gaps)

    def vector(self, facts: Iterable[Fact]) -> np.ndarray:
        chances = np.zeros(len(self.names))
        for fact in facts:
            at = self._numbers.get(fact.attribute)
            if (fact.relation, fact.role) == ("causes", "patient") and at is not None:
                chances[at] = max(chances[at], fact.probability)
        return chances


def _sense(kb: Knowledge, verb: str, noun: str) -> list[Fact]:
    kind = kb.lexicon.sense(verb, noun)
    return [] if kind is None else [fact for fact in kb.store.facts(verb, kind) if fact.general]
