"""The state of a simulation, and the steps and findings that pass through it."""

from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ...core.vocabulary import CHANGED, ROLES, excludes, implies
from .rules import LIKELY, Rule, Rules
from .things import Belief, Nature, Site, Thing
from .tuning import FADING, SHAKING, Chance

_HARMS = ("absent", "failed", "broken", "many")


@dataclass
class Step:
    """One action with its roles filled."""

    verb: str
    rule: Rule
    agent: Thing | None = None
    patient: Thing | None = None
    instrument: Thing | None = None
    source: Thing | None = None
    destination: Thing | None = None
    placement: str = ""
    """At the destination: "in", "on", "by" (beside or under), or empty if the verb decides."""
    others: list[tuple[str, Thing]] = field(default_factory=list)
    """Further things that the sentence involves, each with its preposition."""
    supply: Thing | None = None
    """What the patient is only a part of: the cake, for "a slice of the cake"."""
    thorough: float = 1.0
    """How surely what it uses up is used up."""
    confidence: dict[Thing, float] = field(default_factory=dict)
    """How surely each thing is the one meant; 1 if absent."""
    among_several: bool = False
    """The patient is one of several that the scene does not tell apart."""
    guessed: bool = False
    """The sentence names no patient, so where this one ends up binds no later sentence."""
    commanded: bool = False
    """It is an instruction, whose writer leaves out more than a storyteller does."""
    again: bool = False
    """The sentence says "again" or "back"."""
    cause: str = ""

    def role(self, name: str) -> Thing | None:
        return getattr(self, name) if name in ROLES else None

    @property
    def actor(self) -> Thing | None:
        """The agent, if it is one that has to reach things."""
        return self.agent if self.agent and self.agent.animate else None

    def things(self) -> list[Thing]:
        """All but the agent."""
        roles = self.patient, self.supply, self.instrument, self.source, self.destination
        found = dict.fromkeys((*roles, *(thing for _, thing in self.others)))
        return [thing for thing in found if thing and thing is not self.agent]

    def brings_back(self, thing: Thing) -> bool:
        """Whether somebody else than who left, lost or sent the thing now moves it, as its finder would."""
        keepers = {thing.handler, thing.owner} - {None}
        binned = thing.holder and thing.holder.is_a("waste container")
        moved = thing is self.patient and (self.rule.moves or not self.rule.known) and not binned
        return bool(moved and self.agent and keepers and self.agent not in keepers)

    def serves(self, thing: Thing) -> bool:
        """Whether this is what the thing is for."""
        return self.verb in thing.uses or (not self.rule.moves and self.verb.partition(" ")[0] in thing.uses)


class Need(NamedTuple):
    thing: Thing
    attribute: str
    value: str
    strength: float = 1.0
    leeway: float = 1.0
    kind: str = "requirement"
    note: str = ""
    through: Thing | None = None
    """What it has the state from, as an oven has its power from the surroundings."""


@dataclass(frozen=True)
class Finding:
    """Something that a step needs and the scene does not give."""

    kind: str
    thing: Thing
    attribute: str
    needs: str
    belief: Belief
    strength: float
    """How surely the need is real and unmet."""
    leeway: float = 1.0
    """What is left of that in a story, whose teller may have skipped a step."""
    place: Thing | None = None
    """Of the needed value."""
    note: str = ""
    """Why this thing matters: "the hammer is in it"."""
    roles: tuple[str, ...] = ()
    """For a step against nature, whose things it turns on."""


class Scene:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.now = 0
        self.fresh_from = 0
        """The first sentence since time last passed."""
        self.here = Site()
        """Where the last action took place, and so where a newcomer is."""
        self.things: list[Thing] = []
        self.surroundings = Thing("surroundings", label="surroundings", nature=Nature(lacks=rules.restricted))
        """Bears what holds for the whole scene: darkness, and a cut in power or water."""
        self.touched: dict[Thing, None] = {}
        """The things changed since this was last cleared."""
        self.by_use: defaultdict[str, list[Thing]] = defaultdict(list)
        self.hosts: dict[Thing, None] = {}
        """Things that act on their contents as time passes."""
        self._labels: Counter[str] = Counter()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Scene":
        twin = memo[id(self)] = object.__new__(Scene)
        natures = ((thing.kinds, thing.uses, thing.nature) for thing in self.things)
        memo |= {id(shared): shared for each in ((self.rules,), *natures) for shared in each}
        twin.__dict__ = deepcopy(self.__dict__, memo)
        return twin

    def new(self, noun: str) -> Thing:
        thing = self.rules.thing(noun)
        self.things.append(thing)
        for use in thing.uses:
            self.by_use[use].append(thing)
        return thing

    def name(self, thing: Thing, label: str) -> None:
        """Label a thing, with a number if the label is taken."""
        self._labels[label] += 1
        thing.label = label if self._labels[label] == 1 else f"{label} {self._labels[label]}"
        self.touched[thing] = None

    def is_named(self, label: str) -> bool:
        return label in self._labels

    def site_of(self, agent: Thing | None) -> Site:
        return (agent.site if agent else None) or self.here

    def go(self, agent: Thing, place: Thing | None) -> None:
        """Start a new stay, at an unnamed place if `place` is None."""
        left = self.site_of(agent)
        if left.before and left.before.before:  # nobody goes "back" further than this
            left = Site(left.place, left.since)
        agent.site = Site(place, self.now, left)

    def certainty(self, attribute: str, belief: Belief) -> float:
        if belief.since >= self.fresh_from or belief.value == "locked":
            return belief.certainty
        may_have_set = belief.value == "liquid" and not belief.told
        return belief.certainty * (Chance.EVEN if may_have_set else FADING.get(attribute, 1))

    def believe(self, thing: Thing, attribute: str, value: str, **details: Any) -> None:
        """Set a state, with the other fields of `Belief`. A doubtful one only shakes what was believed."""
        new = Belief(value, **{"since": self.now, **details})
        old = thing.beliefs.get(attribute)
        if old and value == CHANGED:
            return
        same = old and old.place is new.place and implies(attribute, old.value, value)
        if old and same and old.certainty >= new.certainty:
            # The first harm is the one to name, and what is locked stays so when it is closed.
            if old.stated > new.stated or old.value != value or new.certainty < LIKELY or value in _HARMS:
                return
            certainty = max(new.certainty, self.certainty(attribute, old))
            new = replace(new, full=new.full or old.full, certainty=certainty)
        elif old and new.certainty < min(LIKELY, old.certainty):
            if excludes(attribute, old.value, value) or old.place is not new.place:
                thing.beliefs[attribute] = replace(
                    old, certainty=old.certainty * (1 - SHAKING * new.certainty)
                )
            return
        inside_itself = new.place and (new.place is thing or new.place.within(thing))
        if not (inside_itself and attribute in ("location", "possession")):
            self._replace(thing, attribute, new)

    def forget(self, thing: Thing, attribute: str) -> None:
        self._replace(thing, attribute, None)

    def _replace(self, thing: Thing, attribute: str, belief: Belief | None) -> None:
        if before := thing.holder:
            before.contents.pop(thing, None)
        if belief:
            thing.beliefs[attribute] = belief
        else:
            thing.beliefs.pop(attribute, None)
        if (after := thing.holder) and after.within(thing):  # letting go must not close a loop
            del thing.beliefs["location"]
        elif after:
            after.contents[thing] = None
        self.touched[thing] = None


def state_of(thing: Thing) -> dict[str, str]:
    """Attribute to value, for what is at least as likely as not. A place follows its value: "in fridge"."""
    return {
        attribute: value_words("by" if belief.beside else belief.value, belief.place)
        for attribute, belief in thing.beliefs.items()
        if belief.certainty >= LIKELY
    }


def value_words(value: str, place: Thing | None) -> str:
    joint = {
        "held": " by ",
        "released": " by ",
        "out": " of ",
        "attached": " to ",
        "detached": " from ",
        "fixed": " to ",
    }
    return f"{value}{joint.get(value, ' ')}{place.label or place.name or place.noun}" if place else value
