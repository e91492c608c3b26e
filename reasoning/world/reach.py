"""Intuitive physics of getting at things: what is gone, shut in, elsewhere or in other hands."""

from collections.abc import Iterator
from dataclasses import replace

from .needs import implied_tool, in_use
from .scene import Finding, Scene, Step
from .sites import distance, is_site
from .things import Belief, Site, Thing

_STAYING = (
    "furniture",
    "fixture",
    "appliance",
    "surface",
    "place",
    "plant",
    "strongbox",
    "fastener",
    "waste container",
)


def out_of_reach(scene: Scene, step: Step) -> Iterator[Finding]:
    rule = step.rule
    mental = rule.known and not rule.physical and not rule.needs("patient", "presence")
    used = in_use(step)
    for thing in step.things():
        if (
            mental
            and thing not in used
            and (
                thing is step.patient
                or thing.is_a("food", "furniture")
                or (thing is step.destination and not step.placement)
            )
        ) or thing.is_a("abstraction"):
            continue
        scale = step.confidence.get(thing, 1) * (1 if rule.known else 0.7)
        for finding in _obstacles(scene, step, thing):
            yield replace(finding, strength=finding.strength * scale)
    if step.agent and not mental:
        yield from _gone(step, step.agent)
    if tool := implied_tool(scene, step):
        for finding in _obstacles(scene, step, tool):
            note = f"{tool.words} is what one would {step.verb} with"
            yield replace(finding, kind="implied tool", strength=finding.strength * 0.62, note=note)
    yield from _shut(scene, step)
    yield from _misplaced(step)


def _obstacles(scene: Scene, step: Step, thing: Thing) -> Iterator[Finding]:
    yield from _gone(step, thing)
    agent = step.agent
    if agent is None or not agent.animate or thing.is_a("place") or thing.whole is agent:
        return
    if thing is step.patient and step.rule.brings_about and not step.source:
        return
    handled = step.rule.physical or not step.rule.known or thing in in_use(step)
    if not thing.animate or thing is step.patient:
        yield from _enclosed(scene, step, thing, handled)
    if not thing.animate or (thing.support and thing.support.place and thing.support.place.is_a("container")):
        yield from _elsewhere(scene, step, agent, thing)
    if (
        thing.animate
        and step.rule.physical
        and (thing is step.patient or step.rule.does("patient", "possession", "held", "destination"))
        and not step.rule.does("agent", "location")
    ):
        there, here = scene.site_of(thing), scene.site_of(agent)
        if (
            there.since > here.since
            and there.since < scene.now
            and not (there.place and there.place.is_a("room", "grounds"))
            and not step.rule.brings_about
            and not step.rule.does("patient", "presence")
        ):
            yield Finding(
                "elsewhere",
                thing,
                "location",
                "at hand",
                Belief("in" if there.place else "changed", there.since, place=there.place),
                1,
                0.58,
            )
    if not thing.animate and (handled or thing is not step.destination or step.placement):
        yield from _in_other_hands(scene, step, agent, thing)


def _gone(step: Step, thing: Thing) -> Iterator[Finding]:
    whole = [thing.whole] if thing.whole and thing.value("attachment") != "detached" else []
    for outer in (thing, *(outer for outer, _ in thing.supports()), *whole):
        belief = outer.beliefs.get("presence")
        if belief is None or belief.value != "absent":
            continue
        strength, fetched = (
            belief.certainty,
            thing is step.patient or thing is step.supply or thing is step.source,
        )
        if belief.away and fetched:
            dug_out = (
                thing.support
                and step.rule.does("patient", "location", "out", at_least=0.85)
                and not step.source
                and outer is thing
                and thing.support.place
                and not thing.support.place.is_a("place")
            )
            recovered = (
                dug_out
                or (step.rule.takes and step.again)
                or (step.rule.brings_about and not step.rule.does("patient", "doneness"))
            )
            if recovered or (
                step.source
                and (thing.within(step.source) or step.source.animate or step.source.is_a("waste container"))
            ):
                continue
        if outer is not thing and not outer.is_a("container") and outer is not thing.whole:
            strength *= 0.5  # it may have been left over, or fallen off
        if fetched and step.rule.brings_about:
            strength *= 0.6 if thing is step.patient else 0.4
        if (
            step.rule.does("patient", "presence", "absent")
            and step.rule.does("patient", "possession", "released")
            and not step.rule.does("patient", "possession", "held")
            and outer.value("integrity") == "broken"
        ):
            strength *= 0.4  # remains can be thrown away
        elif (
            step.rule.does("patient", "presence", "absent")
            and thing.is_a("liquid")
            and not step.rule.needs("patient", "edibility")
        ):
            strength *= 0.3  # and a spill wiped up
        elif thing.plenty and step.rule.moves and not step.rule.needs("source") and not belief.away:
            strength *= 0.5  # "put the milk away" means its carton
        note = "" if outer is thing else f"{thing.words} went with it"
        yield Finding("gone", outer, "presence", "present", belief, strength, note=note)
        return


def _enclosed(scene: Scene, step: Step, thing: Thing, handled: bool) -> Iterator[Finding]:
    stowed = False
    for outer, link in thing.supports():
        if link.value != "in" or (step.agent and step.agent.within(outer)) or outer.animate:
            continue
        works_on_it = (
            outer.is_a("device")
            and not step.rule.moves
            and (
                step.serves(outer)
                or outer in step.things()
                or step.rule.does("patient", "temperature")
                or step.rule.does("patient", "doneness")
            )
            and not step.rule.does("patient", "presence", "absent")
        )
        if works_on_it or (
            thing is not step.patient
            and thing is step.destination
            and not step.rule.places
            and outer.is_a("device")
        ):
            return
        if step.patient is outer or (
            step.rule.places
            and step.destination is outer
            and thing is step.patient
            and link.since == scene.now
        ):
            return
        belief = outer.beliefs.get("openness")
        if belief and belief.value in ("closed", "locked") and belief.stated:
            seen_through = not handled and outer.is_a("fragile", "device", "cage")
            strength = (
                scene.certainty("openness", belief)
                * link.certainty
                * (0.3 if seen_through else 1 if handled else 0.7)
            )
            leeway = 1 if belief.value == "locked" else 0.75
            yield Finding(
                "access", outer, "openness", "open", belief, strength, leeway, note=f"{thing.words} is in it"
            )
            return
        if (
            not stowed
            and link.stated
            and handled
            and outer.is_a("closable container", "waste container")
            and not outer.is_a("vessel")
            and outer not in step.things()
            and not step.rule.takes
        ):
            leeway = 0.45 if outer.is_a("appliance", "waste container") else 0.35
            yield Finding(
                "stowed", thing, "location", "out", link, min(0.5, link.certainty), 2 * leeway, outer
            )
            stowed = True


def _shut(scene: Scene, step: Step) -> Iterator[Finding]:
    """Nothing passes into or out of what is closed."""
    rule, patient = step.rule, step.patient
    entered = rule.does("agent", "location", "in", "patient") or rule.does(
        "agent", "location", "out", "patient"
    )
    crossing = [
        step.source
        if rule.physical
        and not (
            patient
            and (
                patient.whole is step.source
                or patient.is_a("lid", "fastener")
                or (
                    patient.support and patient.support.value == "on" and patient.support.place is step.source
                )
            )
        )
        else None,
        step.destination
        if step.placement == "in" and (rule.places or rule.does("agent", "location"))
        else None,
        patient
        if entered
        or (rule.does("patient", "containment", at_least=0.8) and not rule.does("patient", "integrity"))
        else None,
    ]
    cage = step.agent.support.place if step.agent and step.agent.support else None
    if (
        cage
        and cage.is_a("container")
        and not cage.is_a("vehicle")
        and (
            rule.does("agent", "location")
            or any(not thing.within(cage) and thing is not cage for thing in step.things())
            and rule.physical
        )
    ):
        crossing.append(cage)
    for thing in filter(None, dict.fromkeys(crossing)):
        belief = thing.beliefs.get("openness")
        if (
            belief
            and belief.value in ("closed", "locked")
            and belief.stated
            and not thing.is_a("opening", "open container")
        ):
            walks = thing.is_a("place", "vehicle") and not rule.moves
            leeway = (
                (0.6 if walks else 1)
                if belief.value == "locked"
                else 0.3
                if walks
                else 0.45
                if step.again
                else 0.75
            )
            strength = scene.certainty("openness", belief) * step.confidence.get(thing, 1)
            yield Finding("access", thing, "openness", "open", belief, strength, leeway)


def _misplaced(step: Step) -> Iterator[Finding]:
    """A thing can be taken only from where it is."""
    thing, source = step.supply or step.patient, step.source
    if (
        thing
        and step.destination
        and step.rule.places
        and step.placement == "in"
        and step.destination.within(thing)
    ):
        link = next(link for outer, link in step.destination.supports() if outer is thing)
        if link.value == "in":
            yield Finding(
                "misplaced", step.destination, "location", "out", link, 0.8 * link.certainty, place=thing
            )
    if (
        not thing
        or not source
        or thing.whole is source
        or thing is source
        or thing.animate
        or not step.rule.moves
    ):
        return
    if (
        not (step.rule.takes or step.rule.does("patient", "location", "out"))
        or thing.within(source)
        or source.is_a("opening", "body part")
    ):
        return
    sure = step.confidence.get(thing, 1) * (0.6 if thing.plenty or step.supply else 1)
    link, left = thing.support, thing.beliefs.get("location")
    if left and left.value == "out" and left.place is source and left.stated:
        yield Finding(
            "misplaced",
            thing,
            "location",
            "in",
            left,
            sure * max(0.9, left.certainty),
            0.35 if step.again else 0.7,
            source,
        )
    elif (
        link
        and link.place
        and not source.within(link.place)
        and all(t.is_a("container") or not t.is_a("place") for t in (link.place, source))
    ):
        alike = link.place.noun in source.kinds or source.noun in link.place.kinds
        nested = link.place.is_a("container") and not link.place.is_a(*_STAYING) and not link.place.support
        vague = (
            source.is_a("surface")
            and link.place.is_a("surface", "furniture")
            and not link.place.is_a("container")
            and link.value == "in"
        )
        leeway = (
            0.3
            if not link.stated
            else 0.5
            if link.value == "held" or vague or (nested and source.is_a(*_STAYING))
            else 0.85
        )
        attribute = "possession" if link.value == "held" else "location"
        needs = "released" if link.value == "held" else "on" if source.is_a("surface") else "in"
        if not (alike and not link.place.modifiers):
            yield Finding(
                "misplaced",
                thing,
                attribute,
                needs,
                link,
                sure * link.certainty,
                leeway,
                None if link.value == "held" else source,
            )


def _elsewhere(scene: Scene, step: Step, agent: Thing, thing: Thing) -> Iterator[Finding]:
    """Things stay where they were left."""
    chain = list(thing.supports())
    here = scene.site_of(agent)
    if any(outer.animate for outer, _ in chain) or (
        thing is step.destination and step.rule.does("agent", "location")
    ):
        return
    cut = next((at for at, (outer, _) in enumerate(chain) if is_site(outer)), len(chain) - 1)
    chain = chain[: cut + 1]
    root = chain[-1][0] if chain else thing
    link = next((link for _, link in reversed(chain) if link.stated), None) or (
        thing.beliefs.get("location") if not chain else None
    )
    there = Site(root, link.since if link else 0) if is_site(root) else root.site
    if there is None or agent.within(root) or root in (step.source, step.destination) and is_site(root):
        return
    if link is None or not link.stated or (link.value == "out" and not link.away):
        return
    apart = distance(there, here, moved=here.since >= link.since and here.since > 0, left=link.away)
    stays = 1.15 if link.away else 1 if root.is_a(*_STAYING) else 0.6 if root.is_a("vehicle") else 0.3
    if there.since > here.since and there is not here and not link.away:  # somebody else took it there
        apart, stays = 0.4 if there.place and not there.place.is_a("building", "area") else 0.7, 1
    if link.away and link.place is None and link.certainty > 0.9:
        apart = max(apart, 0.5)
    if apart:
        leeway = min(0.9, apart * stays) * (
            0.7 if step.source and step.rule.takes and thing.within(step.source) and not link.away else 1
        )
        note = f"{agent.words} is {f'at {here.place.words}' if here.place else 'somewhere else'}"
        inner = next((t for t, _ in [(thing, None), *chain] if t.support is link), thing)
        if inner is not thing:
            note = f"{thing.words} is in it and {note}"
        yield Finding("elsewhere", inner, "location", "at hand", link, link.certainty, leeway, note=note)


def _in_other_hands(scene: Scene, step: Step, agent: Thing, thing: Thing) -> Iterator[Finding]:
    for outer, link in thing.supports():
        if (
            link.value != "held"
            or outer is agent
            or outer in step.things()
            or "we" in (agent.name, outer.name)
        ):
            continue
        if not (step.rule.takes and step.again) and (thing is not step.destination or link.away):
            given = link.away
            leeway = (
                (
                    0.52
                    if step.rule.takes
                    else 0.35
                    if step.rule.needs("patient", "visibility") and not step.serves(thing)
                    else 0.75
                )
                if given
                else 0.45
                if outer.is_a("animal")
                else 0.25
            )
            if scene.site_of(outer) is not scene.site_of(agent) and scene.site_of(outer).since >= link.since:
                leeway = 0.85  # they have gone off with it
            yield Finding("given away", thing, "possession", "held", link, link.certainty, leeway, agent)
        return
