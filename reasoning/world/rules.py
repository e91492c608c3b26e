"""The store's facts, arranged for simulation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...core.records import Fact
from ...core.vocabulary import CHANGED
from ...kb import KnowledgeBase
from ...kb.effects import action_facts
from .things import Thing

LIKELY = 0.5
_CLEAR = 0.7
_MAIN = 0.85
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

AT_REST = {
    "running": ("device", "off"),
    "burning": ("flame source", "out"),
    "wearing": ("clothing", "removed"),
}
"""What an agent assumes of a kind until it observes otherwise. A story's reader assumes none of it."""


def can_have(thing: Thing, attribute: str) -> bool:
    return attribute not in BEARERS or attribute in thing.beliefs or thing.is_a(*BEARERS[attribute])


@dataclass(frozen=True)
class Rule:
    """What one verb needs and does, for one kind of patient. The properties name patterns in its facts."""

    requires: Sequence[Fact] = ()
    causes: Sequence[Fact] = ()
    """Likeliest first."""
    roles: frozenset[str] = frozenset()
    known: bool = False
    physical: bool = False

    @cached_property
    def _likeliest(self) -> dict[tuple[str, ...], float]:
        found: dict[tuple[str, ...], float] = {}
        for fact in (*self.requires, *self.causes):
            key = (fact.relation, fact.role, fact.attribute, fact.value, fact.place)
            for length in range(2, len(key) + 1):
                found[key[:length]] = max(found.get(key[:length], 0), fact.probability)
        return found

    def does(self, *effect: str, at_least: float = LIKELY) -> bool:
        """Whether it has an effect that starts so: role, attribute, value, place."""
        return self._likeliest.get(("causes", *effect), 0) >= at_least

    def needs(self, *requirement: str) -> bool:
        return self._likeliest.get(("requires", *requirement), 0) >= LIKELY

    def makes(self, attribute: str, *value: str) -> bool:
        """Whether it changes this attribute of the patient, to this value if one is given."""
        return self.does("patient", attribute, *value)

    @cached_property
    def main(self) -> Fact | None:
        return next((fact for fact in self.causes if fact.value != CHANGED), None)

    @cached_property
    def handles(self) -> bool:
        """It is physical, or unknown and so may be."""
        return self.physical or not self.known

    @cached_property
    def goes(self) -> bool:
        return self.does("agent", "location")

    @cached_property
    def moves(self) -> bool:
        return any(self.does("patient", name, at_least=_CLEAR) for name in ("location", "possession"))

    @cached_property
    def places(self) -> bool:
        """It puts the patient at the destination."""
        return any(self.makes("location", value, "destination") for value in ("in", "on"))

    @cached_property
    def takes(self) -> bool:
        return self.makes("possession", "held", "agent")

    @cached_property
    def extracts(self) -> bool:
        return self.does("patient", "location", "out", at_least=_MAIN)

    @cached_property
    def gives(self) -> bool:
        return self.makes("possession", "held", "destination")

    @cached_property
    def releases(self) -> bool:
        return self.makes("possession", "released")

    @cached_property
    def leaves_behind(self) -> bool:
        return self.does("agent", "location", "out", "destination")

    @cached_property
    def removes(self) -> bool:
        """The patient is gone afterwards: used up, destroyed or parted with."""
        return self.makes("presence", "absent")

    @cached_property
    def brings_about(self) -> bool:
        """It makes, buys or finds the patient, which so need not be there before."""
        return self.makes("presence", "present") and not self.needs("patient", "presence")

    @cached_property
    def finds(self) -> bool:
        return self.brings_about and self.takes and self.makes("visibility")

    @cached_property
    def pours(self) -> bool:
        return self.needs("source", "containment")

    @cached_property
    def ingests(self) -> bool:
        return self.needs("patient", "edibility")

    @cached_property
    def heats(self) -> bool:
        return self.makes("temperature", "hot") or self.makes("doneness")


class Rules:
    """Cached for one revision of the store: get it from `rules_of`."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb, self.lexicon = kb, kb.lexicon
        self.rule = lru_cache(_CACHED)(self._rule)
        self._nature = lru_cache(_CACHED)(self._look_up)

    def thing(self, noun: str) -> Thing:
        kinds, uses, defaults = self._nature(noun)
        return Thing(noun, kinds=kinds, uses=uses, defaults=defaults)

    def everyday_verbs(self) -> list[str]:
        """One plain verb for each kind of change, and every verb that a user has loaded."""
        own = self._loaded("SELECT DISTINCT verb FROM active_claims WHERE relation = 'causes' AND")
        return [*self.lexicon.uses("everyday action"), *sorted(verb for (verb,) in own)]

    @cached_property
    def users_words(self) -> frozenset[str]:
        """The head words of the verbs and objects that a user has loaded."""
        rows = self._loaded("SELECT DISTINCT verb, iif(verb = '', noun, '') FROM active_claims WHERE")
        return frozenset(verb.partition(" ")[0] or noun.rpartition(" ")[2] for verb, noun in rows)

    def _loaded(self, query: str) -> list[tuple[str, ...]]:
        by_a_user = "load IN (SELECT name FROM loads WHERE origin = 'user')"
        return self._kb.store.connection().execute(f"{query} {by_a_user}").fetchall()

    def _look_up(self, noun: str) -> tuple[frozenset[str], frozenset[str], dict[str, str]]:
        lexicon = self.lexicon
        kinds = frozenset(lexicon.kinds(noun))
        # To open or fill a kettle is not to put it to work.
        idle = {"container": "container", "lockable": "closable", "vessel": "device"}
        unused = (lexicon.uses(kind) for kind, wider in idle.items() if wider in kinds)
        return kinds, frozenset(lexicon.uses(noun)).difference(*unused), lexicon.default_state(noun)

    def _rule(self, verb: str, noun: str) -> Rule:
        found = action_facts(self._kb, verb, noun)
        borrowed = found.basis == "inferred" and all(fact.general for fact in found.facts)
        if borrowed and self.lexicon.sense(verb, noun) is None:  # its senses are all for other kinds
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
