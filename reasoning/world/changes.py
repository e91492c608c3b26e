"""What a step does: the verb's effects, and all that follows from them."""

from ...core.records import Fact
from ...core.vocabulary import CHANGED
from .consequences import follow, immerse
from .needs import applies, in_use, needs_of
from .rules import can_have
from .scene import Scene, Step
from .sites import is_site
from .things import Thing

_UNLIKELY = 0.3
_SURE = 0.9
_DIRECTIONLESS = ("location", "running")


def certainty_of(probability: float) -> float:
    """An effect that only sometimes follows must not make the next sentence impossible."""
    return min(1.0, (probability - _UNLIKELY) / (_SURE - _UNLIKELY))


def take_step(scene: Scene, step: Step, likelihood: float = 1.0) -> None:
    """Apply the step, whether or not it was possible. With a low `likelihood` it only casts doubt."""
    facts = [fact for fact in step.rule.causes if fact.probability > _UNLIKELY and applies(fact, step)]
    holder = step.patient.support.place if step.patient and step.patient.support else None
    if likelihood == 1:
        for thing in (step.agent, *step.things()):
            if thing and thing.animate:
                thing.site = scene.site_of(thing)
        _take_for_granted(scene, step)
    # Leaving a place comes before arriving, and what is held is no longer where it lay.
    for fact in sorted(
        facts, key=lambda fact: (fact.value not in ("out", CHANGED, "released"), fact.attribute == "presence")
    ):
        if thing := step.role(fact.role):
            certainty = certainty_of(fact.probability) * step.confidence.get(thing, 1) ** 0.5 * likelihood
            _apply(scene, step, fact, thing, certainty)
    _send_off(scene, step, holder, likelihood)
    if likelihood == 1 and step.agent and step.agent.animate:
        here = scene.site_of(step.agent)
        if (
            step.again
            and step.rule.does("agent", "location")
            and here.before
            and here.since < scene.now
            and not step.source
        ):
            step.agent.site = here = here.before  # "came back"
        scene.here = here if here.place or not here.since else scene.here
        for thing in step.things():
            root = [thing, *(outer for outer, _ in thing.supports())][-1]
            if not root.animate and (root.site is None or step.rule.moves):
                root.site = here


def _send_off(scene: Scene, step: Step, holder: Thing | None, likelihood: float) -> None:
    """The ways in which a patient passes out of reach without the verb saying so."""
    rule, patient, source = step.rule, step.patient, step.source
    if patient is None and step.agent and rule.does("agent", "location") and likelihood == 1:
        for ride in scene.by_use.get(step.verb.partition(" ")[0], [])[
            -1:
        ]:  # "drove away" takes the car along
            if ride.is_a("vehicle"):
                scene.forget(ride, "location")
                ride.site = step.agent.site
    if patient is None or patient.animate:
        return
    loose = rule.moves and not rule.takes and not step.destination
    thrown_out = source and source.is_a("window") and rule.does("patient", "possession", "released")
    taken_by_someone = (
        step.agent is None
        and rule.takes
        and rule.does("source", "possession") | rule.brings_about
        and not rule.does("patient", "visibility")
        and patient.owner
    )
    if thrown_out or taken_by_someone or (loose and source and source.is_a("brink")):
        scene.believe(patient, "presence", "absent", certainty=0.75 * likelihood, away=True)
    if patient.is_a("air") and source and source.is_a("inflatable"):
        scene.believe(source, "function", "failed", certainty=0.8 * likelihood)
    source = source or holder
    if (
        (patient.sole or (patient.is_a("liquid") and holder is source and not step.destination))
        and source
        and source.is_a("container")
        and not source.contents
        and rule.does("patient", "location", "out")
    ):
        scene.believe(source, "containment", "empty", certainty=0.9 * likelihood)
    if (
        patient.is_a("vehicle")
        and step.agent
        and rule.does("agent", "location")
        and not step.destination
        and likelihood == 1
    ):
        scene.go(step.agent, None)


def _take_for_granted(scene: Scene, step: Step) -> None:
    """What a step needed was so, where nothing else is known."""
    rule, patient = step.rule, step.patient
    for need in needs_of(scene, step):
        worth_noting = need.kind in ("requirement", "use", "switched off") and need.strength >= 0.9
        if (
            worth_noting
            and need.attribute not in need.thing.beliefs
            and need.attribute not in need.thing.defaults
        ):
            if need.attribute in ("running", "openness", "burning") and can_have(need.thing, need.attribute):
                scene.believe(need.thing, need.attribute, need.value, stated=False, certainty=0.8)
    passed = [
        step.source if rule.moves else None,
        step.destination if rule.places and step.placement == "in" else None,
    ]
    for thing in passed:
        if thing and thing.is_a("closable") and "openness" not in thing.beliefs:
            scene.believe(thing, "openness", "open", stated=False, certainty=0.49)
    if patient and rule.takes and (gone := patient.beliefs.get("presence")) and gone.away:
        scene.believe(patient, "presence", "present")
    if patient and not rule.moves and rule.physical and not patient.animate:
        where = step.destination
        if (
            where
            and step.placement in ("in", "on")
            and where.is_a("container", "surface")
            and not patient.within(where)
        ):
            place(scene, patient, step.placement, where, stated=False, certainty=0.7)
    if step.agent and step.agent.animate and not rule.does("agent", "location", at_least=0.5):
        for preposition, thing in ((step.placement, None if rule.moves else step.destination), *step.others):
            if thing and preposition in ("in", "at", "on") and is_site(thing):
                arrive(scene, step.agent, thing, stated=False)
    for thing in in_use(step):
        if (
            thing is step.instrument
            and step.agent
            and not thing.support
            and not thing.is_a("appliance", "fixture", "body part")
        ):
            scene.believe(thing, "possession", "held", place=step.agent, stated=False, certainty=0.45)


def _apply(scene: Scene, step: Step, fact: Fact, thing: Thing, certainty: float) -> None:
    attribute, value, rule = fact.attribute, fact.value, step.rule
    where = step.role(fact.place)
    cause = step.cause if thing is step.patient and fact.probability >= _SURE - 0.05 else ""
    if attribute == "location":
        _move(scene, step, fact, thing, certainty)
    elif attribute == "possession":
        _hand(scene, step, fact, thing, certainty)
    elif value == CHANGED and attribute in _DIRECTIONLESS:
        return
    elif attribute == "presence" and value == "absent":
        if thing is step.agent and thing.animate:
            return
        away = rule.does("patient", "possession", "released")
        if thing.sole and certainty > 0.3 and not rule.does("patient", "integrity"):  # "used the last egg"
            certainty = max(certainty, 0.85)
        certainty *= step.thorough * (0.45 if thing.plenty and step.thorough < 1 else 1)
        scene.believe(thing, attribute, value, certainty=certainty, away=away, cause=cause)
    elif can_have(thing, attribute) or fact.probability >= 0.8 or not thing.is_a("thing"):
        if attribute == "containment" and value == "empty" and thing is step.source:
            sole = all(inner is step.patient for inner in thing.contents)
            certainty *= 0 if step.supply or not sole else step.thorough if step.patient else 0.4
        if certainty:
            stated = (
                attribute != "running"
                or (rule.needs("patient", "running") or rule.does("patient", "temperature"))
                and not rule.does("patient", "power")
            )
            scene.believe(
                thing,
                attribute,
                value,
                certainty=certainty,
                full=fact.full,
                place=where,
                cause=cause,
                stated=stated,
            )
    follow(scene, step, thing, attribute)


def _hand(scene: Scene, step: Step, fact: Fact, thing: Thing, certainty: float) -> None:
    holder = step.role(fact.place)
    if fact.value == "released":
        if thing.value("possession") == "held" or certainty >= 0.5:
            scene.believe(
                thing,
                "possession",
                "released",
                certainty=max(certainty, 0.5) if certainty > 0.45 else certainty,
            )
    elif fact.value == "held" and holder and (holder.animate or not holder.is_a("thing")):
        if certainty < 0.5 and thing.value("location") in ("in", "on") and not step.rule.brings_about:
            scene.believe(thing, "location", "out", certainty=certainty)
            return
        if (lay := thing.support) and lay.value != "held" and lay.place and certainty >= 0.3:
            scene.believe(
                thing, "location", "out", place=lay.place, stated=False, certainty=max(certainty, 0.5)
            )
        elif (was := thing.beliefs.get("location")) and was.away:
            scene.forget(thing, "location")
        scene.believe(
            thing,
            "possession",
            "held",
            place=holder,
            certainty=certainty,
            away=holder is not step.agent
            or bool(
                thing.owner and thing.owner.animate and thing.owner is not holder and step.rule.brings_about
            ),
        )
    elif fact.value == "held" and holder:
        place(scene, thing, step.placement or "in", holder, certainty=certainty)
    elif fact.value == "held" and fact.place == "destination" and step.verb != step.verb.partition(" ")[0]:
        scene.forget(thing, "possession")


def _move(scene: Scene, step: Step, fact: Fact, thing: Thing, certainty: float) -> None:
    where, rule = step.role(fact.place), step.rule
    if fact.role == "agent" and fact.value == "out" and fact.place == "destination":
        return  # it says that the patient is left behind
    if fact.value == CHANGED or where is None:
        stays = fact.value == "out" or (thing.animate and fact.value != CHANGED) or rule.takes
        if fact.place in ("", "destination") and not stays and not step.destination and certainty >= 0.5:
            scene.believe(thing, "possession", "released") if rule.does(
                "patient", "possession", "released"
            ) and thing is step.patient else None
            scene.forget(thing, "location")
            if thing is step.patient and not thing.animate:
                away = rule.does("agent", "location", "out", "destination")
                forgotten = rule.does("agent", "location", "out", "destination", at_least=0.7)
                scene.believe(
                    thing,
                    "location",
                    CHANGED,
                    certainty=certainty if forgotten else min(certainty, 0.9),
                    away=away,
                )
                thing.site = scene.site_of(step.agent)
        if (
            fact.value == "out"
            and fact.place == "patient"
            and thing.animate
            and not step.source
            and not step.destination
            and certainty >= 0.5
        ):
            scene.go(thing, None)
        if (
            fact.value == "out"
            and fact.place == "source"
            and not thing.animate
            and (lay := thing.support)
            and lay.value != "held"
        ):
            scene.believe(thing, "location", "out", place=lay.place, certainty=certainty)
        return
    if fact.value == "out":
        scene.believe(thing, "location", "out", place=where, certainty=certainty)
        if where.is_a("dwelling") and not thing.animate and thing.is_a("furniture", "appliance"):
            scene.believe(thing, "presence", "absent", certainty=0.48, away=True)
        if thing.animate and (is_site(where) or where.is_a("opening", "door")) and certainty >= 0.5:
            scene.go(thing, None)
    elif thing.animate and is_site(where):
        if certainty >= 0.5:
            arrive(scene, thing, where, stated=True)
    elif step.placement == "by" and fact.place == "destination" and not is_site(where):
        scene.forget(thing, "location")
        if not thing.animate:
            place(scene, thing, "by", where, certainty=certainty)
    elif not (rule.takes and thing is step.patient and is_site(where)):
        value = (
            step.placement if fact.place == "destination" and step.placement in ("in", "on") else fact.value
        )
        if not step.placement and where.is_a("surface") and not where.is_a("container"):
            value = "on"
        away = rule.does("agent", "location", "out", "destination")
        if (
            is_site(where)
            and not away
            and step.agent
            and step.agent.animate
            and certainty >= 0.5
            and rule.does("patient", "location", "in", at_least=0.75)
        ):
            arrive(scene, step.agent, where, stated=False)
        place(
            scene,
            thing,
            value,
            where,
            certainty=max(certainty, 0.9) if certainty >= 0.5 else certainty,
            away=away,
        )


def place(scene: Scene, thing: Thing, value: str, where: Thing, **details: bool | float) -> None:
    """Put a thing in, on or by another."""
    if thing.value("possession") == "held" and details.get("certainty", 1) >= 0.5:
        scene.forget(thing, "possession")
    scene.believe(
        thing,
        "location",
        "on" if value == "by" else value,
        place=where,
        **{**details, **({"stated": False} if value == "by" else {})},
    )
    if thing.support and thing.support.place is where and value != "by":
        immerse(scene, thing, where)


def arrive(scene: Scene, agent: Thing, where: Thing, stated: bool) -> None:
    if agent.site is None or agent.site.place is not where:
        scene.go(agent, where)
    scene.believe(agent, "location", "in", place=where, stated=stated)
