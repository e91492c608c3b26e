"""Getting at things: what is gone, shut in, elsewhere or in other hands."""

from collections.abc import Iterator
from dataclasses import replace

from .enclosure import enclosed, misplaced, shut
from .scene import Finding, Scene, Step
from .sites import AT_HAND, departed, elsewhere
from .things import Belief, Thing
from .tuning import SAME_TOOL, Chance, Leeway
from .usage import implied_tool, in_use

SOMEONE = "someone else"
"""The name of a recipient whom the text does not name. The giver is noted as its owner."""


def out_of_reach(scene: Scene, step: Step) -> Iterator[Finding]:
    rule, used = step.rule, in_use(step)
    mental = not rule.handles and not rule.needs("patient", "presence")
    for thing in step.things():
        if thing.is_a("abstraction") or (
            mental and thing not in used and _may_be_only_thought_of(step, thing)
        ):
            continue
        scale = step.confidence.get(thing, 1) * (1 if rule.known else Chance.FAIR)
        for finding in _obstacles(scene, step, thing, handled=rule.handles or thing in used):
            yield replace(finding, strength=finding.strength * scale)
    if step.agent and not mental:
        yield from _gone(scene, step, step.agent)
    if tool := implied_tool(scene, step):
        note = f"{tool.words} is what one would {step.verb} with"
        for finding in _obstacles(scene, step, tool, handled=True):
            yield replace(finding, kind="implied tool", strength=finding.strength * SAME_TOOL, note=note)
    yield from shut(scene, step)
    yield from misplaced(scene, step)


def _may_be_only_thought_of(step: Step, thing: Thing) -> bool:
    """As the cake is in "missed the cake", and the newspaper is not in "did a puzzle in the newspaper"."""
    addressed = thing is step.destination and not step.placement
    return thing is step.patient or addressed or thing.is_a("food", "furniture")


def _obstacles(scene: Scene, step: Step, thing: Thing, handled: bool) -> Iterator[Finding]:
    yield from _gone(scene, step, thing)
    actor = step.actor
    made = thing is step.patient and step.rule.brings_about and not step.source
    if actor is None or made or thing.is_a("place") or thing.whole is actor:
        return
    if not thing.animate or thing is step.patient:
        yield from enclosed(scene, step, thing, handled)
    if not thing.animate or (thing.holder and thing.holder.is_a("container")):
        yield from elsewhere(scene, step, actor, thing)
    if thing.animate:
        yield from departed(scene, step, actor, thing)
    elif handled or step.placement or thing is not step.destination:
        yield from _in_other_hands(scene, step, actor, thing)


def _gone(scene: Scene, step: Step, thing: Thing) -> Iterator[Finding]:
    attached = thing.is_a("thing") and thing.value("attachment") != "detached"
    whole = [thing.whole] if thing.whole and attached else []
    for outer in (thing, *(outer for outer, _ in thing.supports()), *whole):
        belief = outer.beliefs.get("presence")
        if belief is None or belief.value != "absent" or (belief.away and _recovers(step, thing)):
            continue
        strength = belief.certainty * _still_matters(step, thing, outer, belief)
        note = "" if outer is thing else f"{thing.words} went with it"
        fetched_later = step.rule.takes and belief.since < scene.fresh_from
        leeway = Leeway.BROUGHT_BACK if belief.away and (step.brings_back(thing) or fetched_later) else 1
        walks_in = thing is step.agent and step.rule.goes
        if outer.animate and (belief.away or belief.told) and (walks_in or outer.is_a("person")):
            leeway = Leeway.CAME_BACK
        yield Finding("gone", outer, "presence", "present", belief, strength, leeway, note=note)
        return


def _recovers(step: Step, thing: Thing) -> bool:
    """Whether the step is itself the getting back of something thrown out, lent or lost."""
    rule, source = step.rule, step.source
    if thing not in (step.patient, step.supply, source):
        return False
    if source:
        from_there = thing.within(source) or source.animate or source.is_a("waste container")
    else:
        fetches = rule.extracts or (rule.takes and step.commanded)
        from_there = fetches and bool(thing.holder and not thing.holder.is_a("place"))
    return from_there or (rule.takes and step.again) or (rule.brings_about and not rule.makes("doneness"))


def _still_matters(step: Step, thing: Thing, outer: Thing, belief: Belief) -> float:
    """The chance that the sentence means the very thing that is gone, and not what is left of it."""
    rule = step.rule
    if (
        outer is not thing
        and outer is not thing.whole
        and not outer.is_a("container", "clothing")
        and thing.value("attachment") != "attached"
    ):
        return Chance.EVEN  # it may have fallen off
    if belief.away and not step.actor and (rule.goes or rule.moves) and not thing.animate:
        return Chance.WEAK  # what was lost or sent still sinks, drifts or arrives
    if rule.brings_about and thing in (step.patient, step.supply):
        return Chance.SLIGHT  # it may be a new one
    if rule.removes and rule.releases and not rule.gives and outer.value("integrity") == "broken":
        return Chance.WEAK  # remains can be thrown away
    if rule.removes and thing.is_a("liquid") and not rule.ingests:
        return Chance.UNLIKELY  # and a spill wiped up
    if thing.plenty and rule.moves and not rule.pours and not belief.away:
        return Chance.EVEN  # "put the milk away" means its carton
    return 1.0


def _in_other_hands(scene: Scene, step: Step, actor: Thing, thing: Thing) -> Iterator[Finding]:
    rule = step.rule
    for holder, link in thing.supports():
        if (
            link.value != "held"
            or holder is actor
            or holder in step.things()
            or "we" in (actor.name, holder.name)
        ):
            continue
        may_be_the_recipient = (
            holder.name in (SOMEONE, "you") and holder.owner is not actor and actor.name != "I"
        )
        if (
            may_be_the_recipient
            or (rule.takes and step.again)
            or (thing is step.destination and not link.away)
        ):
            return
        there = scene.site_of(holder)
        if there is not scene.site_of(actor) and there.since >= link.since:
            leeway = Leeway.CARRIED_OFF
        elif not link.away:
            leeway = Leeway.HELD_BY_ANIMAL if holder.is_a("animal") else Leeway.HELD_NEARBY
        elif rule.needs("patient", "visibility") and not step.serves(thing):
            leeway = Leeway.ONLY_LOOKED_AT
        else:
            leeway = Leeway.ASKED_BACK if rule.takes else Leeway.GIVEN_AWAY
        strength = link.certainty * (Chance.SLIGHT if thing.plenty else 1)  # there may be more of it
        needs, needed_by = (AT_HAND, None) if rule.takes else ("held", actor)
        yield Finding("given away", thing, "possession", needs, link, strength, leeway, needed_by)
        return
