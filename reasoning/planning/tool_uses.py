"""What the store says about which verb to choose, and which tool goes with it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...core.records import Fact
from ...kb import KnowledgeBase
from ...kb.starter_files import STARTER
from ..world.rules import LIKELY, Rule, rules_of
from ..world.things import Thing

_MAX_VERBS = 3


class Use(NamedTuple):
    verb: str
    kinds: tuple[str, ...]
    """The patients that it holds for; empty for all."""

    def suits(self, patient: Thing) -> bool:
        filled = (f"{content.noun} {patient.noun}" for content in patient.contents)  # a bottle of wine
        return not self.kinds or patient.is_a(*self.kinds) or any(kind in self.kinds for kind in filled)


class Uses:
    """Cached for one revision of the store: get it from `kb.derived`."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self.rules = rules_of(kb)
        self.attributes = kb.lexicon.attributes()
        self.of = lru_cache(1 << 12)(self._of)
        self.plain = tuple(map(_use, kb.lexicon.everyday_verbs()))
        """The verbs that a plan prefers."""
        self._kb = kb
        self._causing = lru_cache(256)(self._verbs_causing)
        self._listed: defaultdict[str, list[str]] = defaultdict(list)
        query = "SELECT noun, value FROM facts WHERE verb = '' AND relation = 'used_for' AND probability >= ?"
        for noun, use in kb.store.connection().execute(query, (LIKELY,)):
            self._listed[_use(use).verb].append(noun)

    def tools_for(self, verb: str) -> Iterator[tuple[Thing, Use]]:
        """Each kind of tool that is made for the verb."""
        for noun in sorted(set(self._listed.get(verb, ()))):
            if self.is_tool(tool := self.rules.thing(noun)):
                yield from ((tool, purpose) for purpose in self.of(noun) if purpose.verb == verb)

    def everyday(self, patient: Thing, *effect: str) -> list[str]:
        """The plain verbs for an effect (attribute, value, place), those for this kind of patient if any."""
        found = [
            use
            for use in self.plain
            if use.suits(patient) and _is_for(self.rules.rule(use.verb, patient.noun), effect)
        ]
        # To heat an oven switches it on, but that is not what "heat" is listed for.
        verbs = [use.verb for use in found if use.kinds] or [
            use.verb for use in found if _is_for(self.rules.rule(use.verb, ""), effect[:2])
        ]
        return sorted(verbs, key=lambda verb: self._oddness(verb, patient))

    def others(self, patient: Thing, attribute: str, value: str, added: bool) -> list[str]:
        """Verbs for an effect, fewest side effects first; if `added`, from users' knowledge files only."""
        verbs = [
            verb
            for verb, is_added in self._causing(attribute, value).items()
            if (is_added or not added) and self.aims_at(verb, patient, attribute, value)
        ]
        return sorted(verbs, key=lambda verb: self._oddness(verb, patient))[:_MAX_VERBS]

    def aims_at(self, verb: str, patient: Thing, *effect: str) -> bool:
        """Whether this is what one does the verb for, to a thing that is there already."""
        rule = self.rules.rule(verb, patient.noun)
        return self.is_doable(verb, patient) and not rule.brings_about and _is_for(rule, effect)

    def alike(self, verb: str, other: str, patient: Thing) -> bool:
        """Whether two verbs have the same effects, as "extinguish" and "put out" do."""
        first, second = (
            {fact[3:9] for fact in self.rules.rule(each, patient.noun).causes} for each in (verb, other)
        )
        return first == second

    def is_doable(self, verb: str, patient: Thing) -> bool:
        """It changes the patient, and does not only happen, as rusting does."""
        rule = self.rules.rule(verb, patient.noun)
        happens = "agent" not in rule.roles and rule.needs("patient", "presence")
        return bool(aims(rule)) and (not happens or any(use.verb == verb for use in self.plain))

    def is_tool(self, thing: Thing) -> bool:
        """A pan is none: it only holds what the stove cooks."""
        return (
            thing.has("works on others")
            or not thing.has("no tool")
            or any(use.kinds for use in self.of(thing.noun))
        )

    def _oddness(self, verb: str, patient: Thing) -> tuple[int, bool, int]:
        causes = self.rules.rule(verb, patient.noun).causes
        return sum(fact.probability >= LIKELY for fact in causes), " " in verb, len(verb)

    def _of(self, noun: str) -> tuple[Use, ...]:
        """The uses that name their patients, of the nearest kind with any, else all uses."""
        lexicon = self.rules.lexicon
        uses = [_use(use) for use in lexicon.uses(noun)]
        if not any(use.kinds for use in uses):
            # A laptop is there to be opened, not to open other things.
            worked_on = lexicon.words("noun", "trait", "worked on").intersection(lexicon.kinds(noun))
            passive = {use for kind in worked_on for use in lexicon.uses(kind)}
            return tuple(use for use in uses if use.verb not in passive)
        nearest = next(
            kind
            for kind in lexicon.kinds(noun)
            if any(use.kinds and kind in self._listed[use.verb] for use in uses)
        )
        own = self._kb.store.facts("", nearest)
        stated = {_use(fact.value) for fact in own if fact.relation == "used_for"}
        return tuple(use for use in uses if use.kinds and use in stated)

    def _verbs_causing(self, attribute: str, value: str) -> dict[str, bool]:
        """Each verb with this effect, and whether a knowledge file other than the starter's gave it."""
        rows = self._kb.store.connection().execute(
            "SELECT verb, max(general AND sources NOT LIKE ?) FROM facts WHERE relation = 'causes'"
            " AND role = 'patient' AND attribute = ? AND value = ? AND probability >= ? AND verb != ''"
            " GROUP BY verb ORDER BY verb",
            (f"%{STARTER.name}%", attribute, value, LIKELY),
        )
        return dict(rows)


def aims(rule: Rule) -> list[Fact]:
    """The likeliest effects on a patient that is there already."""
    facts = [
        fact
        for fact in rule.causes
        if fact.role == "patient" and fact.probability >= LIKELY and fact.value != "present"
    ]
    return [fact for fact in facts if fact.probability >= facts[0].probability - 0.01]


def _is_for(rule: Rule, effect: tuple[str, ...]) -> bool:
    return any((fact.attribute, fact.value, fact.place)[: len(effect)] == effect for fact in aims(rule))


def _use(use: str) -> Use:
    verb, _, kinds = use.partition("(")
    return Use(verb.strip(), tuple(filter(None, map(str.strip, kinds.rstrip(")").split("|")))))
