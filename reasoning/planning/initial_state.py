"""A described scene as the start of a planning problem."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...core.vocabulary import Attributes
from ...language.events import Event, Mention
from ...language.lexicon.inflection import plural
from ..story.simulation import Simulation
from ..world.obstacles import BLOCKING
from ..world.rules import Rules
from ..world.scene import Scene
from ..world.things import Thing
from .atoms import PLACED, STOWAGE, Atom, becoming, has, opened_by
from .operators import is_room

SPEAKERS = ("i", "me", "you", "we", "us")


@dataclass
class Situation:
    things: list[Thing]
    agent: Thing
    sites: list[Thing]
    spellings: dict[str, str]
    """Each noun that the scene has in the plural or in capitals, as it has it."""
    words: set[str]
    portions: list[Thing] = field(default_factory=list)
    denied: set[Atom] = field(default_factory=set)
    """What does not hold, whatever the simulator believes."""

    def some_of(self, scene: Scene, lot: Thing, count: int) -> Thing:
        """One or a few of the eggs, as a thing in the same state."""
        some = scene.new(lot.noun)
        some.label, some.count, some.plural = f"{count} of {lot.label}", count, count > 1
        some.beliefs = dict(lot.beliefs)
        self.things.append(some)
        self.portions.append(some)
        return some

    def start(self, rules: Rules, attributes: Attributes, aimed_at: set[Atom]) -> set[Atom]:
        """What is known, and what goes without saying unless it is the very thing that is asked for."""
        atoms: set[Atom] = set()
        for thing in self.things:
            for attribute, value in _states(rules, thing, aimed_at):
                states = becoming(attributes, thing, attribute, value)
                atoms.update(each.atom for each in states if each.holds)
            if is_room(thing) or thing.is_a(STOWAGE):
                atoms.add(has("is", "place" if is_room(thing) else STOWAGE, thing).atom)
        for thing in self.things:
            atoms.update(self._whereabouts(thing, atoms))
        return atoms - self.denied

    def _whereabouts(self, thing: Thing, states: set[Atom]) -> list[Atom]:
        found = []
        if (link := thing.support) and link.place:
            found.append(
                has("possession" if link.value == "held" else "location", link.value, thing, link.place)
            )
            found += [has("stowed", "", thing)] * (
                link.value == "in" and link.place.is_a(STOWAGE) and not is_room(link.place)
            )
        if thing is not self.agent and not is_room(thing):
            for outer, link in thing.supports():
                closed = (
                    link.value == "in"
                    and not outer.is_a("lock", "opening")
                    and has("openness", "closed", outer).atom in states
                )
                if not self.agent.within(outer) and (is_room(outer) or closed):
                    found.append(has("shut", "in", thing, outer))
                if is_room(outer):
                    break
        return [each.atom for each in found]


def situation_of(simulation: Simulation, events: list[list[Event]]) -> Situation:
    scene = simulation.scene
    things = [thing for thing in scene.things if thing.label and not thing.is_a("abstraction")]
    people = [
        thing
        for thing in things
        if thing.is_a("person")
        and (thing.name or thing.is_a("robot"))
        and thing.value("consciousness") != "asleep"
    ]
    agent = min(people, key=lambda person: person.name.lower() not in SPEAKERS, default=None)
    if agent is None:
        things.append(agent := scene.new("person"))
        agent.name = agent.label = "you"
    mentions = [mention for clauses in events for event in clauses for mention in mentions_of(event)]
    spellings = {
        mention.noun: _spelled(mention.noun, mention.token.text)
        for mention in mentions
        if not mention.pronoun and (mention.plural or mention.token.is_upper)
    }
    words = {token.lower_ for clauses in events for event in clauses[:1] for token in event.token.doc}
    situation = Situation(things, agent, [thing for thing in things if is_room(thing)], spellings, words)
    shut = [site for site in situation.sites if site.value("openness") in ("closed", "locked")]
    if agent.support is None and len(situation.sites) == 1 and not shut:
        scene.believe(agent, "location", "in", place=situation.sites[0])
    return situation


def _spelled(noun: str, last_word: str) -> str:
    *first, last = noun.split()
    if not last_word.lower().startswith(last[:2]):  # "key chains" are keychains
        return plural(noun)
    return " ".join([*first, last_word if last_word.isupper() else last_word.lower()])


def mentions_of(event: Event) -> list[Mention]:
    return [*event.agents, *event.patients, *(each for phrase in event.phrases for each in phrase.mentions)]


def _states(rules: Rules, thing: Thing, aimed_at: set[Atom]) -> Iterator[tuple[str, str]]:
    known = {name: belief for name, belief in thing.beliefs.items() if belief.certainty >= BLOCKING}
    assumed = {**thing.defaults, **_at_rest(rules, thing)}
    if thing.is_a("powered device") and thing.value("attachment") == "detached" and not thing.whole:
        assumed["power"] = "powered" if thing.value("running") == "on" else "unpowered"  # no battery is sure
    if thing.is_a("cold source") and thing.value("power") == "unpowered":
        known.pop("running", None)  # it starts when it is plugged in
    if thing.is_a("device") and thing.value("function") == "failed" and "pieces" in known:
        known = {name: each for name, each in known.items() if name != "pieces" or each.told}  # out of order
    for attribute, value in {**assumed, **{name: belief.value for name, belief in known.items()}}.items():
        whole = opened_by(thing) if attribute == "openness" else thing
        if attribute in known:
            doubtful = value == "hot" and not known[attribute].full  # only warm
        else:
            passing = (*rules.at_rest(thing.noun), "openness", "power")
            doubtful = attribute in passing and not (attribute == "openness" and thing.contents)
        overruled = whole is not thing and attribute in whole.beliefs
        if not (
            attribute in PLACED or overruled or (doubtful and has(attribute, value, thing).atom in aimed_at)
        ):
            yield attribute, value


def _at_rest(rules: Rules, thing: Thing) -> dict[str, str]:
    """The store's states of rest. But a fridge runs by itself, and a lighter lights as it is used."""
    states = rules.at_rest(thing.noun)
    cools = thing.is_a("cold source") and thing.is_a("container")
    if cools or thing.is_a("power supply") or not thing.has("switched on"):
        states.pop("running", None)
    if thing.is_a("device"):
        states.pop("burning", None)
    shuts = thing.is_a("closable") and thing.is_a("container", "opening")
    return states | (
        {"openness": "closed"} if shuts and not (is_room(thing) or thing.is_a("waste container")) else {}
    )
