"""Taking a step: its verb's effects, and what it shows to have been so."""

from math import sqrt

from ...core.records import Fact
from ...core.vocabulary import CHANGED
from .consequences import follow
from .feasibility import effects_of
from .movement import arrive, hand, move, note_sites, place, send_off
from .needs import applies, needs_of
from .rules import LIKELY, can_have
from .scene import Scene, Step
from .sites import is_site, is_work_vessel, stays_put
from .things import Thing
from .tuning import Chance, certainty_of

_FIRST = ("out", CHANGED, "released")
"""Leaving a place comes before arriving, and letting go before another's holding."""


def take_step(scene: Scene, step: Step, likelihood: float = 1.0) -> None:
    """Apply the step, whether or not it was possible. With a low `likelihood` it only casts doubt."""
    facts = [
        fact for fact in effects_of(scene, step) if fact.probability > Chance.UNLIKELY and applies(fact, step)
    ]
    if step.patient and step.patient.is_a("person") and step.rule.makes("running"):
        facts = []  # who breaks down or switches off is no machine
    holder = step.patient.holder if step.patient else None
    if (patient := step.patient) and (
        step.rule.does("patient", at_least=Chance.REMOTE) or not step.rule.known
    ):
        patient.acted_on = True
        if patient.is_a("control") and patient.whole and not step.rule.makes("running"):
            scene.forget(patient.whole, "running")  # a switch goes either way
    if likelihood == 1:
        for thing in (step.agent, *step.things()):
            if thing and thing.animate:
                thing.site = scene.site_of(thing)
        _take_states_for_granted(scene, step)
        _take_places_for_granted(scene, step)
    for fact in sorted(facts, key=lambda fact: (fact.value not in _FIRST, fact.attribute == "presence")):
        if thing := step.role(fact.role):
            certainty = certainty_of(fact.probability) * sqrt(step.confidence.get(thing, 1)) * likelihood
            _apply(scene, step, fact, thing, certainty)
    if (material := step.instrument) and material.sole and material.is_a("substance") and not material.holder:
        scene.believe(material, "presence", "absent", certainty=Chance.STRONG * likelihood)  # the last soap
    send_off(scene, step, holder, likelihood)
    if likelihood == 1:
        note_sites(scene, step)


def _take_states_for_granted(scene: Scene, step: Step) -> None:
    """What a step needed was so, where nothing else is known."""
    rule, patient = step.rule, step.patient
    for thing, attribute, value, strength, _, kind, *_ in needs_of(scene, step):
        sure = kind in ("requirement", "use", "switched off") and strength >= Chance.SURE
        unknown = attribute not in thing.beliefs and attribute not in thing.defaults
        switchable = attribute in ("running", "openness", "burning") and can_have(thing, attribute)
        if sure and unknown and switchable:
            scene.believe(thing, attribute, value, stated=False, certainty=Chance.PROBABLE)
    if step.actor and step.actor.value("consciousness") == "asleep" and rule.needs("agent", "consciousness"):
        scene.forget(step.actor, "consciousness")  # only a sleeper's first deed is the fault
    for passed in (rule.moves and step.source, rule.places and step.placement == "in" and step.destination):
        if passed and passed.is_a("closable") and "openness" not in passed.beliefs:
            scene.believe(passed, "openness", "open", stated=False, certainty=Chance.DOUBTFUL)
    if step.actor and step.actor.gone and step.actor.is_a("person"):
        scene.forget(step.actor, "presence")
    mislaid = patient and patient.gone and patient.beliefs["presence"].away
    if patient and mislaid and (rule.takes or step.brings_back(patient)):
        scene.believe(patient, "presence", "present")
    if patient and step.actor and (rule.moves or rule.releases):
        patient.handler = step.actor


def _take_places_for_granted(scene: Scene, step: Step) -> None:
    """To stir the soup in the pot, in the kitchen, says where the soup and the cook are."""
    rule, patient, where, actor = step.rule, step.patient, step.destination, step.actor
    worked_on = patient if patient and rule.physical and not rule.moves and not patient.animate else None
    holds = (
        where
        and step.placement in ("in", "on")
        and (where.is_a("container", "surface") or is_work_vessel(where))
    )
    if worked_on and where and holds and not worked_on.within(where):
        place(scene, worked_on, step.placement, where, stated=False, certainty=Chance.FAIR)
    if where and holds and rule.heats and where.is_a("cookware", "heating appliance"):
        scene.believe(where, "temperature", "hot", stated=False, certainty=Chance.EVEN)
    if actor and not rule.goes:
        for preposition, thing in ((step.placement, None if rule.moves else where), *step.others):
            if thing and preposition in ("in", "at", "on") and is_site(thing):
                arrive(scene, actor, thing, stated=False)
    tool = step.instrument
    if actor and tool and tool.is_a("tool") and not tool.support:
        scene.believe(tool, "possession", "held", place=actor, stated=False, certainty=Chance.DOUBTFUL)


def _apply(scene: Scene, step: Step, fact: Fact, thing: Thing, certainty: float) -> None:
    attribute, value, rule = fact.attribute, fact.value, step.rule
    cause = step.cause if thing is step.patient and fact.probability >= Chance.STRONG else ""
    if attribute == "location":
        move(scene, step, fact, thing, certainty)
    elif attribute == "possession":
        hand(scene, step, fact, thing, certainty)
    elif (attribute, value) == ("presence", "absent"):
        if thing is step.agent:  # it turns into something else, which may still go by its name
            grows_up = thing.is_a("animal") and step.patient and step.patient.is_a("animal")
            stays = (thing.animate and not grows_up) or thing.is_a("place")
            certainty = 0 if stays else min(certainty, LIKELY)
        if not certainty:
            return
        into = step.destination if step.rule.extracts and thing is step.patient else None
        if (
            into
            and step.placement == "in"
            and into.is_a("artifact")
            and not (into.is_a("waste container") or stays_put(into))
        ):
            place(scene, thing, "in", into)  # it is only tipped into a bowl
            return
        certainty = _used_up(step, thing, certainty)
        scene.believe(thing, attribute, value, certainty=certainty, away=rule.releases, cause=cause)
    elif (attribute, value) != ("running", CHANGED):
        if thing is step.source and (attribute, value) == ("containment", "empty"):
            certainty *= _emptied(step, thing)
        # A device that stops for want of power, or runs as it is used, was not switched.
        switched = (rule.needs("patient", "running") or rule.makes("temperature")) and not rule.makes("power")
        fits = can_have(thing, attribute) or fact.probability >= Chance.PROBABLE or not thing.is_a("thing")
        if certainty and fits:
            stated = attribute != "running" or switched
            details = {"full": fact.full, "place": step.role(fact.place), "stated": stated}
            details["told"] = attribute == "openness" and step.agent is None  # "the box is closed"
            scene.believe(thing, attribute, value, certainty=certainty, cause=cause, **details)
    follow(scene, step, thing, attribute)


def _used_up(step: Step, thing: Thing, certainty: float) -> float:
    if thing.sole and certainty > Chance.UNLIKELY and not step.rule.makes("integrity"):  # "used the last egg"
        certainty = max(certainty, Chance.STRONG)
    return certainty * step.thorough * (Chance.DOUBTFUL if thing.plenty and step.thorough < 1 else 1)


def _emptied(step: Step, source: Thing) -> float:
    if step.supply or any(inner is not step.patient for inner in source.contents):
        return 0.0
    strained = (
        step.patient and step.patient.is_a("water") and source.is_a("cookware") and not step.destination
    )
    return step.thorough if step.patient and not strained else Chance.DOUBTFUL
