"""Changes of place and of hands."""

from typing import Any

from ...core.records import Fact
from ...core.vocabulary import CHANGED
from .immersion import immerse
from .rules import LIKELY
from .scene import Scene, Step
from .sites import is_site, stays_put
from .things import Thing
from .tuning import Chance


def place(scene: Scene, thing: Thing, value: str, where: Thing, **details: Any) -> None:
    """Put a thing "in", "on" or "by" another. What is by a thing is only taken to be on it."""
    if thing.value("possession") == "held" and details.get("certainty", 1) >= LIKELY:
        scene.forget(thing, "possession")
    if thing.value("height") == "up" and thing.beliefs["height"].since < scene.now:
        scene.forget(thing, "height")
    if value == "by":
        scene.believe(thing, "location", "on", place=where, **{**details, "stated": False, "beside": True})
        return
    details.setdefault("packed", details.get("told", False))
    scene.believe(thing, "location", value, place=where, **details)
    if thing.holder is where:
        immerse(scene, thing, where)


def arrive(scene: Scene, agent: Thing, where: Thing, stated: bool) -> None:
    if agent.site is None or agent.site.place is not where:
        scene.go(agent, where)
    scene.believe(agent, "location", "in", place=where, stated=stated)


def hand(scene: Scene, step: Step, fact: Fact, thing: Thing, certainty: float) -> None:
    """Apply an effect on possession."""
    holder = step.role(fact.place)
    if fact.value == "held" and holder and holder is step.actor and _stays_in_hand(step, thing):
        certainty = max(certainty, Chance.SLIGHT * (certainty > 0))
    if fact.value == "released" and (thing.value("possession") == "held" or certainty >= LIKELY):
        scene.believe(thing, "possession", "released", certainty=certainty)
    elif fact.value != "held" or holder is None or _takes_nothing(scene, step, holder):
        return
    elif holder.is_a("thing") and not holder.animate:  # "returned it to the shelf"
        place(
            scene,
            thing,
            step.placement or ("on" if holder.is_a("surface") else "in"),
            holder,
            certainty=certainty,
        )
    elif certainty < LIKELY and thing.value("location") in ("in", "on") and not step.rule.brings_about:
        scene.believe(thing, "location", "out", certainty=certainty)
    else:
        if (lay := thing.support) and lay.value != "held" and certainty >= Chance.UNLIKELY:
            scene.believe(
                thing, "location", "out", place=lay.place, stated=False, certainty=max(certainty, LIKELY)
            )
        elif (was := thing.beliefs.get("location")) and (was.away or was.value == CHANGED):
            scene.forget(thing, "location")
        owner, taken_away = thing.owner, step.rule.brings_about or step.verb.endswith((" away", " off"))
        runs_off = (
            step.rule.does("agent", "location", CHANGED, at_least=Chance.STRONG) and not step.rule.places
        )
        stolen = bool(owner and owner.animate and owner is not holder and taken_away)
        scene.believe(
            thing,
            "possession",
            "held",
            place=holder,
            certainty=certainty,
            away=stolen or runs_off or holder is not step.agent,
        )


def _takes_nothing(scene: Scene, step: Step, holder: Thing) -> bool:
    """As in "pass the counter on the right" and "bring it over to the bin"."""
    side = scene.rules.lexicon.in_class(holder.noun, "noun", "region")
    return side or (holder.is_a("waste container") and not step.placement)


def _stays_in_hand(step: Step, thing: Thing) -> bool:
    """As a cup does that is removed from a shelf, and a stain does not."""
    portable = thing.is_a("artifact", "food") and not stays_put(thing) and not thing.whole
    return step.rule.extracts and portable and not step.rule.removes and not step.rule.releases


def move(scene: Scene, step: Step, fact: Fact, thing: Thing, certainty: float) -> None:
    """Apply an effect on location."""
    where, lay = step.role(fact.place), thing.support
    if (
        fact.value == "out"
        and lay
        and lay.place
        and lay.place.has("timed")
        and thing.handler
        and not lay.told
    ):
        immerse(scene, thing, lay.place, started=lay.place.is_a("heat source"))  # why else was it put in?
    if (fact.role, fact.value, fact.place) == ("agent", "out", "destination"):
        return  # it only says that the patient is left behind
    if where is None or fact.value == CHANGED:
        _move_anywhere(scene, step, fact, thing, certainty)
    elif fact.value == "out":
        scene.believe(thing, "location", "out", place=where, certainty=certainty)
        if thing.animate and (is_site(where) or where.is_a("opening")) and certainty >= LIKELY:
            scene.go(thing, None)
        elif where.is_a("dwelling") and thing.is_a("furniture", "appliance"):
            scene.believe(thing, "presence", "absent", certainty=Chance.DOUBTFUL, away=True)
    elif thing.animate and is_site(where):
        if certainty >= LIKELY or (step.placement == "in" and thing is step.agent):
            arrive(scene, thing, where, stated=certainty >= LIKELY)
            if step.actor and scene.site_of(step.actor).place is not where:  # who leads them there goes too
                scene.go(step.actor, where)
    elif thing is step.actor and _stops_short(step, fact, where):
        if thing.holder and not is_site(thing.holder):
            scene.forget(thing, "location")
    elif step.placement == "by" and fact.place == "destination" and not is_site(where):
        scene.forget(thing, "location")
        if not thing.animate:
            place(scene, thing, "by", where, certainty=certainty)
    elif not _only_carried(step, thing, where):
        _put(scene, step, fact, thing, where, certainty)


def _only_carried(step: Step, thing: Thing, where: Thing) -> bool:
    """What is carried to the kitchen, the fridge or the bin is still in hand."""
    at_it = is_site(where) or (not step.placement and where.is_a("container", "device"))
    return step.rule.takes and thing is step.patient and at_it


def _stops_short(step: Step, fact: Fact, where: Thing) -> bool:
    """To walk to the cupboard or the lake is not to get into it, as to walk to the street is."""
    open_ground = where.is_a("place", "abstraction", "substance") and not where.has("crossable")
    too_small = where.is_a("appliance") and step.commanded
    return too_small or (fact.place == "destination" and not (step.placement or open_ground))


def _put(scene: Scene, step: Step, fact: Fact, thing: Thing, where: Thing, certainty: float) -> None:
    rule, value = step.rule, fact.value
    if fact.place == "destination" and step.placement in ("in", "on"):
        value = step.placement
    elif not step.placement and where.is_a("surface") and not where.is_a("container"):
        value = "on"
    elif not step.placement and step.actor and rule.takes and where.is_a("body of water", "fire"):
        value = "by"  # what is brought to it is not in it
    if certainty >= LIKELY:
        certainty = max(certainty, Chance.SURE)  # the sentence itself names the place
        brought = rule.does("patient", "location", "in", at_least=Chance.GOOD) and not rule.leaves_behind
        if step.actor and is_site(where) and brought:
            arrive(scene, step.actor, where, stated=False)
    packed = rule.releases and not rule.pours and where.is_a("furniture", "surface")
    details = {"away": rule.leaves_behind, "packed": packed, "stated": not step.guessed}
    place(scene, thing, value, where, certainty=certainty, **details)


def _move_anywhere(scene: Scene, step: Step, fact: Fact, thing: Thing, certainty: float) -> None:
    """The sentence does not name the place that the effect is about."""
    rule = step.rule
    if fact.value == "out":
        if thing.animate and fact.place == "patient" and not step.source and not step.destination:
            if certainty >= LIKELY:
                scene.go(thing, None)
        elif fact.place == "source" and not thing.animate and (lay := thing.support) and lay.value != "held":
            scene.believe(thing, "location", "out", place=lay.place, certainty=certainty)
        return
    stays = rule.takes or step.destination or (thing.animate and fact.value != CHANGED)
    if stays or certainty < LIKELY or fact.place not in ("", "destination"):
        return
    scene.forget(thing, "location")
    if thing is step.patient and not thing.animate:
        forgotten = rule.does("agent", "location", "out", "destination", at_least=Chance.FAIR)
        certainty = certainty if forgotten else min(certainty, Chance.SURE)
        thing.site = scene.site_of(step.agent)
        room = thing.site.place if step.actor and rule.releases and not rule.removes else None
        if room and rule.places and not (rule.gives or forgotten):
            scene.believe(thing, "location", "in", place=room, certainty=certainty, away=rule.leaves_behind)
        else:
            scene.believe(thing, "location", CHANGED, certainty=certainty, away=rule.leaves_behind)


def send_off(scene: Scene, step: Step, holder: Thing | None, likelihood: float) -> None:
    """What a step does through where it takes its patient from. `holder` had the patient before."""
    rule, patient, source = step.rule, step.patient, step.source
    if patient is None or patient.animate:
        return
    thrown_out = source and source.is_a("window") and rule.releases
    over_the_edge = (
        source
        and source.is_a("brink", "watercraft")
        and rule.moves
        and not rule.takes
        and not step.destination
    )
    stolen = step.agent is None and rule.takes and rule.brings_about and not rule.finds and patient.owner
    if thrown_out or over_the_edge or stolen:
        scene.believe(patient, "presence", "absent", certainty=Chance.GOOD * likelihood, away=True)
    if patient.is_a("air") and source and source.is_a("inflatable"):
        scene.believe(source, "function", "failed", certainty=Chance.PROBABLE * likelihood)
    source = source or holder
    wholly = patient.sole or (patient.is_a("liquid") and holder is source and not step.destination)
    if wholly and source and source.is_a("container") and not source.contents and rule.makes("location"):
        scene.believe(source, "containment", "empty", certainty=Chance.SURE * likelihood)
    held = holder.beliefs.get("containment") if holder and not holder.contents else None
    if holder and held and held.value == "full" and not (held.told or held.cause or held.full):
        scene.forget(holder, "containment")  # it was only taken to be full of this


def _is_station(thing: Thing) -> bool:
    return thing.is_a("furniture", "fixture", "appliance", "surface")


def note_sites(scene: Scene, step: Step) -> None:
    """Record where the agent now is, and that the things it dealt with are there too."""
    rule, actor = step.rule, step.actor
    if actor is None:
        return
    if step.patient and step.patient.is_a("vehicle") and rule.goes and rule.moves and not step.destination:
        scene.go(actor, None)
    fixed = (
        thing for thing in (step.destination, step.source, *step.things()) if thing and _is_station(thing)
    )
    actor.station = next(fixed, None if rule.goes else actor.station)
    here = scene.site_of(actor)
    if step.again and rule.goes and here.before and here.since < scene.now and not step.source:
        actor.site = here = here.before  # "came back"
    if here.place or not here.since:  # the story does not follow somebody who just leaves
        scene.here = here
    for thing in step.things():
        root = [thing, *(outer for outer, _ in thing.supports())][-1]
        if not root.animate and (root.site is None or rule.moves):
            root.site = here
    if rule.goes and step.patient is None:  # "drove away" takes the car along
        for ride in scene.by_use.get(step.verb.partition(" ")[0], [])[-1:]:
            if ride.is_a("vehicle"):
                scene.forget(ride, "location")
                ride.site = here
