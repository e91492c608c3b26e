"""What a sentence means but does not say: the content for its container, and the roles left out."""

from collections.abc import Iterator
from dataclasses import replace

from ....core.records import Fact
from ....language.events import Event, Mention
from ...world.reach import SOMEONE
from ...world.rules import Rule, can_have
from ...world.scene import Scene, Step
from ...world.sites import stays_put
from ...world.things import Thing
from .disambiguation import rule_for
from .entities import INDEFINITE, Entities, Filler
from .part_of import relate

WHOLLY = ("all", "rest", "last", "both")
LEFT_OUT_CHANGES = ("temperature", "doneness", "running", "cleanliness", "wetness", "solidity")
"""The changes that are passed on to an object which a command leaves out."""
_RECALL = 6


def rule_left_out(scene: Scene, event: Event, thing: Thing) -> Rule:
    """To leave the chocolate to set is to let it set."""
    letting = scene.rules.rule(f"let {event.verb}", thing.noun)
    return letting if event.governor and letting.known else rule_for(scene, event, thing.noun)


def object_left_out(scene: Scene, entities: Entities, event: Event, named: list[Thing]) -> Thing | None:
    """The soup of "put the soup in the microwave and heat", and the microwave of "... and turn on".

    `named` are the things of the event's phrases.
    """
    governor = event.governor if event.mode == "purpose" else None
    aim = governor.patients if governor else []
    waits = governor and governor.imperative and scene.rules.rule(f"let {event.verb}", "").known
    if event.patients or event.passive or not (event.imperative or aim or waits):
        return None
    recent = [thing for thing in entities.discourse.recent() if not (thing.animate or thing in named)]
    if event.imperative and moves_an_object(scene, event):
        return _last_handled(scene, event, recent[:_RECALL], named)
    for thing in entities.things(aim[:1]) if aim else recent[:_RECALL]:
        thing = thing.whole or thing if thing.is_a("door") else thing
        rule = rule_left_out(scene, event, thing)
        if (main := rule.main) and rule.extracts and not (aim or rule.places or rule.goes):
            if thing.value("location") == "in" and not stays_put(thing):
                return thing
            continue
        if main is None or main.role != "patient" or main.attribute not in LEFT_OUT_CHANGES:
            return None
        suits = (
            thing.is_a("device")
            if main.attribute == "running"
            else thing.is_a("thing") and not stays_put(thing)
        )
        if suits and can_have(thing, main.attribute):
            return thing
    return None


def moves_an_object(scene: Scene, event: Event) -> bool:
    """Whether the verb, as in "place on a plate" and "pour into a glass", makes no sense without one."""
    rule = scene.rules.rule(event.verb, "")
    alone = scene.rules.lexicon.in_class(event.lemma, "verb", "intransitive")
    return rule.places and (rule.releases or rule.pours) and not (alone or rule.goes)


def _last_handled(scene: Scene, event: Event, recent: list[Thing], named: list[Thing]) -> Thing | None:
    pours = scene.rules.rule(event.verb, "").pours
    for thing in recent:
        if thing.gone or stays_put(thing) or not thing.is_a("thing") or any(map(thing.within, named)):
            continue
        ingredient = thing.is_a("food", "substance") and thing.acted_on
        if ingredient or (not pours and thing.value("possession") == "held" and not thing.is_a("tool")):
            return thing
    return None


def as_described(mention: Mention, entities: Entities) -> Mention:
    """Read "take a mug" as "take the mug", after "there is a mug on the shelf"."""
    if mention.determiner not in ("a", "an") or mention.quantity or mention.of:
        return mention
    links = (
        thing.support for thing in entities.discourse.matches(mention) if not (thing.acted_on or thing.plural)
    )
    return replace(mention, determiner="the") if any(link and link.told for link in links) else mention


def as_serving(mention: Mention, entities: Entities) -> Mention:
    """Read the "a glass" of "poured a glass", a container, as a glass of the drink last mentioned."""
    drink = next((thing for thing in entities.discourse.recent() if thing.has("served by the glass")), None)
    if drink and mention.determiner in INDEFINITE and not mention.of:
        return replace(mention, of=Mention(drink.noun, drink.noun, mention.token))
    return mention


def content_meant(scene: Scene, event: Event, step: Step, holder: Filler) -> Filler | None:
    """To drink a glass of milk is to drink the milk, from the glass. Fills in the glass's role."""
    content = holder.content
    of_contents = step.rule.pours or step.rule.ingests or step.rule.makes("solidity", "liquid")
    if not content and holder.thing.is_a("container") and of_contents:  # "poured the can", "the bag melted"
        inside = (thing for thing in holder.thing.everything_in(8) if not thing.gone)
        content = next((Filler(thing, holder.mention) for thing in inside), None)
    if content is None:
        return None
    rule, into = rule_for(scene, event, content.thing.noun), step.destination
    measured = rule.places and holder.new and into and into.has("takes ingredients")
    wholly = holder.mention.quantity in WHOLLY
    measured = measured or (rule.places and wholly and into and into.is_a("open container"))
    prepares = (rule.brings_about and not rule.takes) or any(
        map(rule.makes, ("doneness", "mixture", "solidity"))
    )
    if not (
        rule.pours
        or rule.ingests
        or prepares
        or (measured and step.placement in ("", "in"))
        or (rule.removes and not rule.moves)
    ):
        step.others += [("", content.supply)] if content.supply else []
        return None
    if rule.pours and rule.places and holder.new and (not into or into.animate):  # "poured herself a glass"
        step.destination, step.placement = holder.thing, "in"
    elif not step.source and not rule.brings_about:
        step.source = holder.thing
    step.rule, content.thing.sole = rule, content.thing.sole or wholly
    return replace(
        content, mention=replace(content.mention, determiner="the", quantity="all" if wholly else "")
    )


def complete(scene: Scene, entities: Entities, event: Event, step: Step, patient: Thing) -> None:
    """Supply what goes without saying: whose part a thing is, where it goes, and who gets it."""
    rule = step.rule
    if (rule.extracts or rule.pours) and not (step.source or patient.beliefs or patient.is_a("tool")):
        step.source = _just_tried(scene, entities)
    for other in filter(None, (step.source, step.destination)):
        relate(patient, other)
    if step.instrument:
        relate(step.instrument, patient)
    if step.destination:
        return
    if patient.whole and not patient.whole.animate and rule.places and event.particle in ("in", "on", "back"):
        step.destination, step.placement = patient.whole, "on" if patient.is_a("lid") else "in"
    elif rule.gives and rule.moves and not rule.takes and not rule.places:
        if isinstance(owner := patient.owner, Thing) and owner.animate and owner is not step.agent:
            step.destination = owner
        elif not (step.again or step.commanded or step.instrument):
            step.destination = scene.new("person")
            step.destination.name, step.destination.owner = SOMEONE, step.agent


def _just_tried(scene: Scene, entities: Entities) -> Thing | None:
    """The jar, for "The jar would not open. She fished out a pickle."."""
    at, thing = entities.unopened or (0, None)
    return thing if thing and at >= scene.now - 1 and thing.shut and thing.is_a("container") else None


def retargeted(scene: Scene, event: Event, step: Step) -> Iterator[Step]:
    """Some effects land on another thing than the grammatical object."""
    patient, rule, into = step.patient, step.rule, step.destination
    main = rule.main
    encloses = (
        into and step.placement in ("in", "on") and into.is_a("container", "vehicle") and not step.instrument
    )
    shuts_in = into and step.placement == "in" and (can_have(into, "openness") or into.is_a("furniture"))
    stuff = step.instrument if step.instrument and step.instrument.is_a("food", "substance") else None
    if patient is None or main is None:
        yield step
    elif stuff and rule.places and not (into or rule.releases):  # "sprinkle the bun with sugar"
        swapped = replace(step, patient=stuff, instrument=None, destination=patient, supply=None)
        yield replace(swapped, rule=rule_for(scene, event, stuff.noun), placement="on", cause="")
    elif encloses and (main.attribute, main.value) == ("containment", "full"):
        yield _as_placing(step, main)  # "packed the shirt in the bag"
    elif main.attribute != "openness":
        yield step
    elif patient.whole and patient.is_a("lid", "door", "lock") and can_have(patient.whole, "openness"):
        yield replace(step, patient=patient.whole, rule=rule_for(scene, event, patient.whole.noun), cause="")
        yield Step(step.verb, replace(rule, requires=[], verb=""), patient=patient)
    elif (
        shuts_in
        and main.value in ("closed", "locked")
        and not patient.is_a("opening", "furniture", "fixture")
    ):
        yield _as_placing(step, main)  # "locked the bag in the trunk"
        yield Step(step.verb, replace(rule, requires=[], verb=""), step.agent, into)
    else:
        yield step


def _as_placing(step: Step, effect: Fact) -> Step:
    inside = effect._replace(attribute="location", value="in", place="destination", full=False)
    requires = [fact for fact in step.rule.requires if fact.attribute in ("presence", "consciousness")]
    return replace(step, rule=replace(step.rule, requires=requires, causes=[inside], verb=""), cause="")
