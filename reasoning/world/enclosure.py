"""Containers: nothing passes through a closed one, and a thing is only where it was put."""

from collections.abc import Iterator
from dataclasses import replace

from .scene import Finding, Scene, Step
from .sites import stays_put
from .things import Belief, Thing
from .tuning import Chance, Leeway


def enclosed(scene: Scene, step: Step, thing: Thing, handled: bool) -> Iterator[Finding]:
    """A thing is out of reach if anything around it is closed, and odd to use if it was put away."""
    stowed = False
    for outer, link in thing.supports():
        if link.value != "in" or outer.animate or _is_inside(step.agent, outer):
            continue
        if outer is step.patient or _worked_on_inside(step, thing, outer):
            return
        if belief := outer.shut:
            seen = Chance.UNLIKELY if outer.has("see-through") else Chance.FAIR
            strength = scene.certainty("openness", belief) * link.certainty * (1 if handled else seen)
            leeway = (
                1
                if belief.value == "locked"
                else _leeway_of_closed(scene, replace(step, again=False), belief)
            )
            yield Finding(
                "access", outer, "openness", "open", belief, strength, leeway, note=f"{thing.subject} in it"
            )
            return
        if handled and link.stated and not stowed and _is_storage(outer) and not _takes_from(step, outer):
            stowed = True
            busy = outer.value("running") == "on" and not outer.has("reachable while running")
            strength = Chance.FAIR if busy else Chance.EVEN
            leeway = Leeway.STOWED_FOR_GOOD if outer.is_a("appliance", "waste container") else Leeway.STOWED
            yield Finding(
                "stowed", thing, "location", "out", link, min(strength, link.certainty), leeway, outer
            )


def _is_inside(agent: Thing | None, outer: Thing) -> bool:
    return bool(agent) and any(
        around is outer and (link.stated or not outer.shut) for around, link in agent.supports()
    )


def _is_storage(thing: Thing) -> bool:
    return thing.is_a("closable container", "waste container") and not thing.is_a("vessel")


def _takes_from(step: Step, outer: Thing) -> bool:
    main = step.rule.main
    fetches = (
        step.rule.takes and main is not None and main.attribute in ("possession", "location", "presence")
    )
    return fetches or step.rule.extracts or outer in step.things()


def _worked_on_inside(step: Step, thing: Thing, outer: Thing) -> bool:
    """An oven bakes, and a washer washes, what is shut in it."""
    rule = step.rule
    if not outer.is_a("device") or rule.moves or rule.removes:
        return False
    by_it = (
        step.serves(outer) or outer in step.things() or rule.makes("temperature") or rule.makes("doneness")
    )
    return by_it or thing is step.destination


def shut(scene: Scene, step: Step) -> Iterator[Finding]:
    """Nothing passes into or out of what is closed."""
    for thing in dict.fromkeys(_crossed(step)):
        if (
            (belief := thing.shut)
            and not thing.is_a("opening")
            and (belief.told or not thing.is_a("open container"))
        ):
            on_foot = thing.is_a("place", "vehicle") and not step.rule.moves  # doors get opened unmentioned
            if belief.value == "locked":
                leeway = Leeway.LOCKED_ROOM if on_foot else 1
            else:
                leeway = Leeway.CLOSED_ROOM if on_foot else _leeway_of_closed(scene, step, belief)
            strength = scene.certainty("openness", belief) * step.confidence.get(thing, 1)
            yield Finding("access", thing, "openness", "open", belief, strength, leeway)


def _leeway_of_closed(scene: Scene, step: Step, closed: Belief) -> float:
    """ "Store it in an airtight jar" says how the jar ends up, and instructions seldom say to reopen."""
    ends_so = closed.told and closed.since == scene.now and step.rule.places
    reopened = step.commanded and not closed.told and closed.since < scene.now - 1
    if ends_so and step.commanded:
        return Leeway.ENDS_UP_SO
    return Leeway.CLOSED_AGAIN if step.again or ends_so or reopened else Leeway.MERELY_CLOSED


def _crossed(step: Step) -> Iterator[Thing]:
    """The things whose wall something must pass."""
    rule, patient = step.rule, step.patient
    if step.source and rule.physical and not (patient and _is_outside_of(patient, step.source)):
        yield step.source
    inward = step.placement == "in" or (
        not step.placement
        and step.destination
        and step.destination.is_a("closable container")
        and not step.destination.is_a("vehicle")
        and not (rule.goes or rule.takes or patient in (None, step.agent))  # to walk or carry a thing to it
    )
    into = step.destination if inward and (rule.places or rule.goes) else None
    if into and (step.actor or not into.is_a("place")):  # a towel that hangs in a room is already there
        yield into
    entered = any(rule.does("agent", "location", way, "patient") for way in ("in", "out"))
    filled = rule.does("patient", "containment", at_least=Chance.PROBABLE) and not rule.makes("integrity")
    if patient and (entered or filled):
        yield patient
    cage = step.agent.holder if step.agent else None
    if cage and cage.is_a("container") and not cage.is_a("vehicle"):
        reaches_out = rule.physical and any(t is not cage and not t.within(cage) for t in step.things())
        if rule.goes or reaches_out:
            yield cage


def _is_outside_of(thing: Thing, source: Thing) -> bool:
    on_top = thing.holder is source and thing.value("location") == "on"
    return on_top or thing.whole is source or thing.is_a("lid", "fastener")


def misplaced(scene: Scene, step: Step) -> Iterator[Finding]:
    """A thing can be taken only from where it is, and not put into what it holds."""
    rule, thing, source, into = step.rule, step.supply or step.patient, step.source, step.destination
    if thing and into and rule.places and step.placement == "in":
        for outer, link in into.supports():
            if outer is thing and link.value == "in":
                yield Finding(
                    "misplaced", into, "location", "out", link, Chance.PROBABLE * link.certainty, place=thing
                )
    if not thing or not source or not rule.moves or not (rule.takes or rule.makes("location", "out")):
        return
    if (
        thing.animate
        or source in (thing, thing.whole)
        or thing.within(source)
        or source.is_a("opening", "body part", "phenomenon", "abstraction")
        or source is step.agent
    ):
        return
    sure = step.confidence.get(thing, 1) * (Chance.SLIGHT if thing.plenty or step.supply else 1)
    link, holder, left = thing.support, thing.holder, thing.beliefs.get("location")
    if left and left.value == "out" and left.place is source and left.stated:
        leeway = Leeway.TAKEN_OUT_ALREADY * (Leeway.AGAIN if step.again else 1)
        yield Finding(
            "misplaced",
            thing,
            "location",
            "in",
            left,
            sure * max(Chance.SURE, left.certainty),
            leeway,
            source,
        )
    elif link and holder and _are_apart(holder, source):
        strength, leeway = sure * link.certainty, _leeway_of_source(scene, link, holder, source)
        if link.value == "held":
            yield Finding("misplaced", thing, "possession", "released", link, strength, leeway)
        else:
            needs = "in" if source.is_a("container", "place") else "on"
            yield Finding("misplaced", thing, "location", needs, link, strength, leeway, source)


def _are_apart(holder: Thing, source: Thing) -> bool:
    wide = any(thing.is_a("place") and not thing.is_a("container") for thing in (holder, source))
    wider = (
        holder.noun in source.kinds or source.noun in holder.kinds or source.noun.endswith(f" {holder.noun}")
    )
    alike = wider and not holder.modifiers
    return not (wide or alike or source.within(holder))


def _leeway_of_source(scene: Scene, link: Belief, holder: Thing, source: Thing) -> float:
    if not link.stated:
        return Leeway.SOURCE_UNSTATED
    if link.value == "held" or _may_lie_in(holder, source) or (source.has("ledge") and holder.has("shelved")):
        return Leeway.SOURCE_MAY_HOLD_IT
    groups = (scene.rules.inherited(each.noun, "confused with") for each in (holder, source))
    renamed = frozenset.intersection(*groups) or (link.told and link.value == "on")
    vague = not source.is_a("artifact") or source.is_a(*scene.rules.parts) or source.noun == "container"
    return Leeway.ANOTHER_NAME if renamed or vague else Leeway.WRONG_SOURCE


def _may_lie_in(inner: Thing, outer: Thing) -> bool:
    """As a bowl may stand in the oven, and a shelf be the fridge's, without the text saying so."""
    if inner.has("ledge") and outer.has("shelved"):
        return True
    link = inner.support
    apart = link and link.place and link.stated and link.value != "held" and link.place.noun != outer.noun
    loose = not (stays_put(inner) or apart or inner.has("built in"))
    return loose and stays_put(outer)
