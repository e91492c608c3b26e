"""The store's facts, arranged for simulation."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ...core.records import Fact
from ...core.vocabulary import CHANGED
from ...kb import KnowledgeBase
from ...kb.effects import action_facts
from .things import Thing

LIKELY = 0.5
_CACHED = 1 << 14

BEARERS = {
    "openness": ("closable", "container", "room", "building", "gift"),
    "running": ("device",),
    "power": ("device", "power supply"),
    "wearing": ("clothing",),
    "doneness": ("food",),
    "edibility": ("food", "drink", "medicine"),
    "consciousness": ("person", "animal"),
    "containment": ("container", "device", "inflatable", "person", "animal"),
    "burning": ("flame source", "fire", "wood", "fuel", "paper", "heat source", "light source"),
}
"""The kinds of thing that an attribute can be said of, where that is not all."""


def can_have(thing: Thing, attribute: str) -> bool:
    return attribute not in BEARERS or attribute in thing.beliefs or thing.is_a(*BEARERS[attribute])


@dataclass(frozen=True)
class Rule:
    """What one verb needs and does, for one kind of patient."""

    requires: Sequence[Fact] = ()
    causes: Sequence[Fact] = ()
    """Likeliest first."""
    roles: frozenset[str] = frozenset()
    known: bool = False
    physical: bool = False
    _found: dict[tuple[str, ...], float] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        for fact in (*self.requires, *self.causes):
            key = (fact.relation, fact.role, fact.attribute, fact.value, fact.place)
            for length in range(2, 6):
                self._found[key[:length]] = max(self._found.get(key[:length], 0), fact.probability)

    def does(self, *effect: str, at_least: float = LIKELY) -> bool:
        """Whether it has an effect that starts so: role, attribute, value, place."""
        return self._found.get(("causes", *effect), 0) >= at_least

    def needs(self, *requirement: str) -> bool:
        return self._found.get(("requires", *requirement), 0) >= LIKELY

    @property
    def main(self) -> Fact | None:
        return next((fact for fact in self.causes if fact.value != CHANGED), None)

    @property
    def places(self) -> bool:
        """It puts the patient at the destination."""
        return any(self.does("patient", "location", value, "destination") for value in ("in", "on"))

    @property
    def takes(self) -> bool:
        return self.does("patient", "possession", "held", "agent")

    @property
    def moves(self) -> bool:
        return self.does("patient", "location", at_least=0.7) or self.does(
            "patient", "possession", at_least=0.7
        )

    @property
    def brings_about(self) -> bool:
        """It makes, buys or finds the patient, which so need not be there before."""
        return self.does("patient", "presence", "present") and not self.needs("patient", "presence")


class Rules:
    """Cached for one revision of the store: get it from `rules_of`."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb, self.lexicon = kb, kb.lexicon
        self.rule = lru_cache(_CACHED)(self._rule)
        self._nature = lru_cache(_CACHED)(self._look_up)

    def thing(self, noun: str) -> Thing:
        kinds, uses, defaults = self._nature(noun)
        return Thing(noun, kinds=kinds, uses=uses, defaults=defaults)

    def verbs(self) -> list[str]:
        """Every verb that changes something, in the order in which the sources gave them."""
        query = "SELECT verb FROM active_claims WHERE relation = 'causes' GROUP BY verb ORDER BY min(id)"
        return [verb for (verb,) in self._kb.store.connection().execute(query) if verb]

    def _look_up(self, noun: str) -> tuple[frozenset[str], frozenset[str], dict[str, str]]:
        lexicon = self.lexicon
        kinds = frozenset(lexicon.kinds(noun))
        # To open or fill a kettle is not to put it to work.
        idle = ("container", "lockable", *["vessel"] * ("device" in kinds))
        uses = set(lexicon.uses(noun)).difference(
            *(
                lexicon.uses(kind)
                for kind in idle
                if kind in kinds or kind == "lockable" and "closable" in kinds
            )
        )
        return kinds, frozenset(uses), lexicon.default_state(noun)

    def _rule(self, verb: str, noun: str) -> Rule:
        found = action_facts(self._kb, verb, noun)
        if (
            self.lexicon.sense(verb, noun) is None
            and found.basis == "inferred"
            and all(fact.general for fact in found.facts)
        ):
            # The verb has senses, but none for this kind of thing: "play the radio" says nothing of "play tennis".
            return Rule(known=found.physical is False)
        typed = sorted((fact for fact in found.facts if fact.attribute), key=lambda fact: -fact.probability)
        return Rule(
            [fact for fact in typed if fact.relation == "requires" and fact.probability >= LIKELY],
            [fact for fact in typed if fact.relation == "causes" and found.physical is not False],
            frozenset(role for fact in found.facts for role in (fact.role, fact.place)),
            known=found.basis != "unknown",
            physical=bool(found.physical),
        )


def rules_of(kb: KnowledgeBase) -> Rules:
    return kb.derived(Rules)
