"""The one mapping from a verb's facts to a planning operator.

The simulator is asked what the step needs, and then takes it on things of which nothing is known.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...core.vocabulary import CHANGED, ROLES, Attributes
from ...kb.rules import Outcome
from ...language.states import states_of
from ..world.changes import take_step
from ..world.feasibility import outcome_of
from ..world.needs import needs_of
from ..world.obstacles import BLOCKING, findings_for
from ..world.rules import Rules
from ..world.scene import Scene, Step
from ..world.sites import is_site
from ..world.things import Thing
from .atoms import PLACED, STOWAGE, SUPPORTS, Literal, becoming, has, lacks, unopposed


@dataclass(frozen=True)
class Way:
    """A verb with things in its roles."""

    verb: str
    agent: Thing
    patient: Thing | None = None
    instrument: Thing | None = None
    source: Thing | None = None
    destination: Thing | None = None
    placement: str = ""
    hosted: bool = False
    """The destination does the work, as an oven does, so the patient must be there already."""
    vessel: Thing | None = None
    """What the patient is handled in."""

    def roles(self) -> dict[str, Thing]:
        return {role: thing for role in ROLES if (thing := getattr(self, role))}


class Effect(NamedTuple):
    literal: Literal
    when: tuple[Literal, ...] = ()


@dataclass(frozen=True)
class Operator:
    way: Way
    requires: tuple[Literal, ...]
    """In the order in which a person would see to them."""
    effects: tuple[Effect, ...]
    cost: int = 1


def operator_of(rules: Rules, attributes: Attributes, way: Way) -> Operator:
    return Operator(
        way,
        tuple(dict.fromkeys(_requires(rules, attributes, way))),
        tuple(dict.fromkeys(_effects(rules, attributes, way))),
    )


def nature_of(rules: Rules, way: Way) -> Outcome:
    """Whether its things are fit for it, by nature or as they are now: melted chocolate can be poured."""
    scene, blank, _ = _blank_scene(rules, way)
    usual = outcome_of(scene, blank, by_nature=True)
    return usual if usual.feasible else outcome_of(scene, replace(blank, **way.roles()))


def is_room(thing: Thing) -> bool:
    """A place to go to. A closet is reached into instead."""
    return is_site(thing) and (thing.is_a("building") or not thing.is_a(STOWAGE))


def is_liquid(thing: Thing) -> bool:
    return (thing.value("solidity") or thing.defaults.get("solidity")) == "liquid"


def is_portable(thing: Thing) -> bool:
    """Milk that is only said to be in the fridge is taken to have its carton."""
    if is_liquid(thing):
        holder = thing.holder
        if holder is None:
            return not thing.has("on tap")
        return holder.animate or (not holder.has("poured into") and holder.has("stores packs"))
    built_in = thing.is_a("appliance") and thing.is_a("container", "surface") and not thing.is_a("vessel")
    return not (thing.has("immovable") or built_in or thing.animate)


def placement_of(thing: Thing, content: Thing | None = None) -> str:
    """Whether things go in it or on it."""
    if content and content.support and content.support.place is thing:
        return content.support.value
    flat = thing.has("flat")
    hollow = is_room(thing) or thing.has("has an inside")
    return "in" if hollow and not flat else "on"


def _blank_scene(rules: Rules, way: Way) -> tuple[Scene, Step, dict[Thing, Thing]]:
    """A scene with a blank twin of each of the way's things, and the way back from twin to thing."""
    scene = Scene(rules)
    scene.now = 1
    twins = {role: scene.new(thing.noun) for role, thing in way.roles().items()}
    for role, thing in way.roles().items():
        twins[role].name = thing.name
        twins[role].modifiers = tuple(word for word in thing.modifiers if not _names_a_state(rules, word))
    rule = rules.rule(way.verb, way.patient.noun if way.patient else "")
    step = replace(Step(way.verb, rule, placement=way.placement), **twins)
    return scene, step, {twins[role]: thing for role, thing in way.roles().items()}


def _names_a_state(rules: Rules, word: str) -> bool:
    """A plastic cup stays plastic, but a plan can unlock "the locked safe"."""
    return any(state.value != CHANGED for state in states_of(word, rules.lexicon))


def _requires(rules: Rules, attributes: Attributes, way: Way) -> Iterator[Literal]:
    scene, step, things = _blank_scene(rules, way)
    yield from _at_hand(step, way)
    needs = [need for need in needs_of(scene, step) if need.strength > BLOCKING and need.thing in things]
    for need in sorted(needs, key=lambda need: need.attribute == "running"):
        if not (way.hosted and need.attribute == "openness"):
            yield from unopposed(attributes, things[need.thing], need.attribute, need.value)
    if way.hosted:
        return
    for twin in things:
        scene.believe(twin, "openness", "closed", told=True)
    for finding in findings_for(scene, step):
        if finding.kind == "access" and finding.strength > BLOCKING and finding.thing in things:
            yield lacks("openness", "closed", things[finding.thing])


def _at_hand(step: Step, way: Way) -> Iterator[Literal]:
    """Everything is there, within reach and in its place for the work."""
    rule, agent, patient, destination = step.rule, way.agent, way.patient, way.destination
    made = patient if rule.brings_about else None
    things = [thing for thing in way.roles().values() if thing is not agent]
    yield from (lacks("presence", "absent", thing) for thing in things if thing is not made)
    if patient is None:
        yield has("location", "in", agent, way.source) if way.source else lacks("location", "in", agent, "?x")
        yield from (lacks("openness", "closed", thing) for thing in things)
        yield from [lacks("shut", "in", destination, "?x")] if destination else ()
        return
    if way.hosted and destination:
        if way.vessel:
            yield has("location", placement_of(way.vessel, patient), patient, way.vessel)
        yield has("location", way.placement, way.vessel or patient, destination)
        if destination.is_a("closable") and destination.is_a("device"):
            yield has("openness", "closed", destination)
        things.remove(patient)
    elif (
        rule.needs("patient", "possession", "held")
        or rule.makes("wearing", "worn")
        or (rule.places and is_liquid(patient))
    ):
        carried = way.vessel or patient
        if is_portable(carried) or not (is_liquid(patient) or patient.is_a("motor vehicle")):
            yield has("possession", "held", carried, agent)
    elif not rule.moves and not rule.makes("openness") and is_portable(way.vessel or patient):
        yield lacks("stowed", "", way.vessel or patient)
    if rule.moves and patient.is_a("clothing") and not rule.makes("wearing"):
        yield lacks("wearing", "worn", patient)
    if way.instrument and is_portable(way.instrument):
        yield has("possession", "held", way.instrument, agent)
    yield from (lacks("shut", "in", thing, "?x") for thing in things)
    if destination and rule.moves and is_room(destination):
        yield has("location", "in", agent, destination)
    elif destination and rule.places and not way.hosted:
        yield from (lacks("location", value, destination, patient) for value in ("in", "on"))
        if (
            destination.is_a(STOWAGE)
            and destination.is_a("device")
            and not destination.has("loaded while running")
        ):
            yield lacks("running", "on", destination)
        if destination.has("dish") and is_portable(destination):
            yield lacks("stowed", "", destination)
    machine = patient.is_a("closable container") and rule.makes("running", "on")
    if machine or rule.makes("openness", "locked"):
        yield lacks("openness", "open", patient)


def _effects(rules: Rules, attributes: Attributes, way: Way) -> Iterator[Effect]:
    always = list(_changes(rules, attributes, way))
    yield from always
    rule = rules.rule(way.verb, way.patient.noun if way.patient else "")
    for when in sorted({fact.when for fact in rule.causes if fact.when}) if way.patient else ():
        attribute, _, value = when.partition(" ")
        for effect in _changes(rules, attributes, way, (attribute, value)):
            if effect not in always and way.patient:
                yield Effect(effect.literal, (has(attribute, value, way.patient), *effect.when))


def _changes(
    rules: Rules, attributes: Attributes, way: Way, given: tuple[str, str] | None = None
) -> Iterator[Effect]:
    scene, step, things = _blank_scene(rules, way)
    if given and step.patient:
        scene.believe(step.patient, *given, since=0)
    take_step(scene, step)
    for role, thing in way.roles().items():
        twin = getattr(step, role)
        changed = {
            attribute: belief
            for attribute, belief in twin.beliefs.items()
            if belief.since
            and belief.certainty >= BLOCKING
            and (belief.stated or step.rule.does(role, attribute))
        }
        link = twin.support
        if link and link in changed.values() and link.place in things:
            yield from _moved(way, thing, link.value, things[link.place])
        elif "possession" in changed or ("location" in changed and changed["location"].value == "out"):
            yield from _moved(way, thing, "", None)
        for attribute, belief in changed.items():
            # What a fridge or a stove does to its load depends on its state, so it is left to its verbs.
            passing = thing is way.patient and attribute != "presence" and not step.rule.does(role, attribute)
            if attribute not in PLACED and not passing:
                yield from map(Effect, becoming(attributes, thing, attribute, belief.value))
                yield from _to_contents(thing, attribute, belief.value)


def _moved(way: Way, thing: Thing, value: str, where: Thing | None) -> Iterator[Effect]:
    for attribute, each in SUPPORTS:
        stays = (lacks("=", "", "?x", where),) if where and each == value else ()
        yield Effect(lacks(attribute, each, thing, "?x"), stays)
        if where and each == value:
            yield Effect(has(attribute, each, thing, where))
    if where and thing is way.agent:
        yield Effect(lacks("shut", "in", "?x", where), (has("is", "place", where),))
        yield from _shutting(way.source) if way.source else ()
    elif where and value == "in":
        yield Effect(has("stowed", "", thing), (has("is", STOWAGE, where),))
        yield Effect(lacks("stowed", "", thing), (lacks("is", STOWAGE, where),))
    else:
        yield Effect(lacks("stowed", "", thing))


def _to_contents(thing: Thing, attribute: str, value: str) -> Iterator[Effect]:
    if attribute == "openness" and value != "unlocked":
        # What is in a room is reached by going there.
        holder = has("openness", value, thing).atom.terms[0]
        effects = [Effect(lacks("shut", "in", "?x", holder))] if value == "open" else _shutting(holder)
        yield from (Effect(each.literal, (lacks("is", "place", holder), *each.when)) for each in effects)
    elif (attribute, value) == ("containment", "empty"):
        yield Effect(lacks("location", "in", "?x", thing))


def _shutting(holder: Thing | str) -> Iterator[Effect]:
    shut = has("shut", "in", "?x", holder)
    yield Effect(shut, (has("location", "in", "?x", holder),))
    for value in ("in", "on"):
        yield Effect(shut, (has("location", value, "?x", "?y"), has("location", "in", "?y", holder)))
