"""The one physics: what a verb does to these very things, and whether it can."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ...core.records import Fact
from ...language.lexicon.prepositions import PLACEMENTS
from ..action_facts import action_facts
from ..aggregation import LIKELY
from ..knowledge import Knowledge
from ..lexicon import ABSTRACT
from ..things import Description, describe
from .conditions import Examiner, Situation
from .feasibility import feasibility
from .outcome import Outcome
from .pair_claims import PairClaims
from .results import Firing, following, results
from .rulebook import Applying, Rulebook

Participants = Mapping[str, Description]

_CACHED_ACTIONS = 1 << 14
_USUAL_AGENT = "person"


def judge(
    kb: Knowledge,
    verb: str,
    participants: Participants,
    preposition: str = "",
    facts: Sequence[Fact] | None = None,
) -> Outcome:
    """`participants` maps roles to things, and `preposition` is the destination's.

    The rules start from `facts`, by default those of `action_facts`. An agent left out is a person.
    """
    physics = kb.derived(Physics)
    if facts is None:
        return physics.judged(verb, tuple(participants.items()), preposition)
    return physics.judge(verb, participants, preposition, facts)


def surroundings(kb: Knowledge, thing: Description, host: Description, preposition: str = "in") -> list[Fact]:
    """What follows, in time, from a thing (the patient) lying in or on a host (the destination)."""
    return list(kb.derived(Physics).surroundings(thing, host, preposition))


class Physics:
    """Cached for one revision of the store."""

    def __init__(self, kb: Knowledge) -> None:
        self._kb, self._lexicon = kb, kb.lexicon
        self._book = kb.derived(Rulebook)
        self._examiner = Examiner(self._lexicon, self._book)
        self.judged = lru_cache(_CACHED_ACTIONS)(self._judged)
        self.surroundings = lru_cache(_CACHED_ACTIONS)(self._surroundings)

    def judge(self, verb: str, things: Participants, preposition: str, facts: Sequence[Fact]) -> Outcome:
        patient = things.get("patient")
        if not facts or (patient and self._is_abstract(patient)):
            return Outcome(facts, facts, None)
        facts = [_placed(fact, preposition) for fact in facts]
        kind = self._lexicon.sense(verb, patient.noun if patient else "")
        rules, pair = self._book.applying(verb, kind), PairClaims(self._kb, verb, patient, kind, facts)
        outcome = self._outcome(rules, pair, things, preposition, facts)
        for role in sorted(things.keys() & outcome.obstacle_roles):  # a mouse that is plugged in is no rodent
            for sense in self._lexicon.features(things[role].noun, "noun", "may mean"):
                meant = describe(self._lexicon, sense, things[role].name.modifiers)
                other = self._outcome(rules, pair, {**things, role: meant}, preposition, facts)
                if other.feasible:
                    return other._replace(remark=f"'{things[role].noun}' is taken to mean {sense}")
        return outcome

    def _outcome(
        self, rules: Applying, pair: PairClaims, things: Participants, preposition: str, facts: Sequence[Fact]
    ) -> Outcome:
        situation = self._situation(things, preposition, rules.labels)
        usual = [fact for fact in facts if fact.relation == "causes" and fact.attribute]
        others = [fact for fact in facts if fact.relation != "causes" or not fact.attribute]
        effects, reasons = results(rules, situation, usual, pair)
        firings = [*(Firing(rule, situation) for rule in rules.rules), *following(rules, situation, usual)]
        possible, obstacle, roles, reason = feasibility(situation, firings, others, pair)
        if_done = facts = effects + others
        if possible < LIKELY:
            facts = [_doubted(fact, possible) if fact.relation == "causes" else fact for fact in if_done]
        is_known = possible < LIKELY or pair.done >= LIKELY or any(thing.known for thing in things.values())
        return Outcome(facts, if_done, possible if is_known else None, obstacle, roles, reason, reasons)

    def _judged(self, verb: str, things: tuple[tuple[str, Description], ...], preposition: str) -> Outcome:
        named = dict(things)
        found = action_facts(self._kb, verb, named["patient"].noun if "patient" in named else "")
        return self.judge(verb, named, preposition, found.facts)

    def _surroundings(self, thing: Description, host: Description, preposition: str) -> list[Fact]:
        lying = Fact(
            *(
                "",
                thing.noun,
                "causes",
                "patient",
                "location",
                PLACEMENTS.get(preposition, "on"),
                "destination",
            ),
            *("", "", False, False, True, False, 1.0, "", (), (), 0, 0, 0, ()),
        )
        situation = self._situation({"patient": thing, "destination": host}, preposition)
        pair = PairClaims(self._kb, "", None, None, ())
        effects = results(self._book.applying("", None), situation, [lying], pair).effects
        return [fact for fact in effects if fact[3:7] != lying[3:7]]

    def _situation(self, things: Participants, preposition: str, labels: tuple[str, ...] = ()) -> Situation:
        things = {role: thing for role, thing in things.items() if not self._is_abstract(thing)}
        if (agent := things.get("agent")) is None:
            things["agent"] = describe(self._lexicon, _USUAL_AGENT)
            return Situation(self._examiner, things, preposition, labels, assumed="agent")
        if (alive := agent.probability("animate")) is not None and alive < LIKELY:
            things.setdefault("instrument", agent)  # "the stone broke the window"
        return Situation(self._examiner, things, preposition, labels)

    def _is_abstract(self, thing: Description) -> bool:
        return thing.is_a(ABSTRACT) and not thing.known


def _placed(fact: Fact, preposition: str) -> Fact:
    """The preposition says whether it ends in or on the destination."""
    if (fact.attribute, fact.place) == ("location", "destination") and fact.value in PLACEMENTS:
        return fact._replace(value=PLACEMENTS.get(preposition, fact.value))
    return fact


def _doubted(fact: Fact, feasibility: float) -> Fact:
    return fact._replace(probability=round(fact.probability * feasibility, 4))
