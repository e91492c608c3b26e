"""The store's facts, arranged for simulation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...core.records import Fact
from ...core.vocabulary import CHANGED
from ...kb import KnowledgeBase
from ...kb.action_facts import action_facts
from ...kb.aggregation import LIKELY
from .physics import Physics
from .things import Nature, Thing
from .tuning import Chance

_CACHED = 1 << 14


def can_have(thing: Thing, attribute: str) -> bool:
    return attribute not in thing.nature.lacks or attribute in thing.beliefs


@dataclass(frozen=True, eq=False)
class Rule:
    """What one verb needs and does, for one kind of patient. The properties name patterns in its facts."""

    requires: Sequence[Fact] = ()
    causes: Sequence[Fact] = ()
    """Likeliest first."""
    roles: frozenset[str] = frozenset()
    known: bool = False
    physical: bool = False
    verb: str = ""
    """Whose rules in `kb.rules` apply. Empty for facts that are only a part of some verb's."""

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
        return any(self.does("patient", name, at_least=Chance.FAIR) for name in ("location", "possession"))

    @cached_property
    def places(self) -> bool:
        """It puts the patient at the destination."""
        return any(self.makes("location", value, "destination") for value in ("in", "on"))

    @cached_property
    def takes(self) -> bool:
        return self.makes("possession", "held", "agent")

    @cached_property
    def extracts(self) -> bool:
        return self.does("patient", "location", "out", at_least=Chance.STRONG)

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
        self.physics = Physics(kb)
        self.rule = lru_cache(_CACHED)(self._rule)
        self._arranged = lru_cache(_CACHED)(_arrange)  # nouns that take the same sense share one rule
        self._noun = lru_cache(_CACHED)(self._look_up)
        self.restricted = self._values("bears")
        """The attributes that only some kinds of thing bear."""
        self.parts = self._values("part")
        """The kinds of thing that are parts of others."""

    def thing(self, noun: str) -> Thing:
        kinds, uses, defaults, nature = self._noun(noun)
        return Thing(noun, kinds=kinds, uses=uses, defaults=defaults, nature=nature)

    def inherited(self, noun: str, feature: str) -> frozenset[str]:
        """The values that the noun or any of its kinds has for a feature."""
        table = self.lexicon.table("noun", feature)
        return frozenset(value for kind in self.lexicon.kinds(noun) for value in table.get(kind, ()))

    def at_rest(self, noun: str) -> dict[str, str]:
        """What an agent assumes of a thing until it observes otherwise. A story assumes none of it."""
        states = (state.partition(" ") for state in sorted(self.inherited(noun, "rest")))
        return {attribute: value for attribute, _, value in states}

    def everyday_verbs(self) -> list[str]:
        """One plain verb for each kind of change, and every verb that a user has loaded."""
        own = self._loaded("SELECT DISTINCT verb FROM active_claims WHERE relation = 'causes' AND")
        return [*self.lexicon.everyday_verbs(), *sorted(verb for (verb,) in own)]

    @cached_property
    def users_words(self) -> frozenset[str]:
        """The head words of the verbs and objects that a user has loaded."""
        rows = self._loaded("SELECT DISTINCT verb, iif(verb = '', noun, '') FROM active_claims WHERE")
        return frozenset(verb.partition(" ")[0] or noun.rpartition(" ")[2] for verb, noun in rows)

    @cached_property
    def corrected(self) -> frozenset[tuple[str, str]]:
        """The head verb, and the noun if any, of each action with an overruled fact."""
        rows = self._loaded("SELECT DISTINCT verb, noun FROM active_claims WHERE stance = 'overrules' AND")
        return frozenset((verb.partition(" ")[0], noun) for verb, noun in rows)

    def _loaded(self, query: str) -> list[tuple[str, ...]]:
        by_a_user = "load IN (SELECT name FROM loads WHERE origin = 'user')"
        return self._kb.store.connection().execute(f"{query} {by_a_user}").fetchall()

    def _values(self, feature: str) -> frozenset[str]:
        return frozenset().union(*self.lexicon.table("noun", feature).values())

    def _look_up(self, noun: str) -> tuple[frozenset[str], frozenset[str], dict[str, str], Nature]:
        lexicon = self.lexicon
        traits, parts, bears, idle = (
            self.inherited(noun, each) for each in ("trait", "part", "bears", "idle")
        )
        # To open or fill a kettle is not to put it to work.
        uses = frozenset(lexicon.uses(noun)).difference(*map(lexicon.uses, idle))
        nature = Nature(traits, parts, self.restricted - bears)
        return frozenset(lexicon.kinds(noun)), uses, lexicon.default_state(noun), nature

    def _rule(self, verb: str, noun: str) -> Rule:
        found = action_facts(self._kb, verb, noun)
        borrowed = found.basis == "inferred" and all(fact.general for fact in found.facts)
        if borrowed and self.lexicon.sense(verb, noun) is None:  # its senses are all for other kinds
            return Rule(known=found.physical is False)
        return self._arranged(verb, tuple(found.facts), found.basis != "unknown", found.physical)


def _arrange(verb: str, facts: tuple[Fact, ...], known: bool, physical: bool | None) -> Rule:
    typed = sorted((fact for fact in facts if fact.attribute), key=lambda fact: -fact.probability)
    return Rule(
        [fact for fact in typed if fact.relation == "requires" and fact.probability >= LIKELY],
        [fact for fact in typed if fact.relation == "causes" and physical is not False],
        frozenset(role for fact in facts for role in (fact.role, fact.place)),
        known=known,
        physical=bool(physical),
        verb=verb,
    )


def rules_of(kb: KnowledgeBase) -> Rules:
    return kb.derived(Rules)
