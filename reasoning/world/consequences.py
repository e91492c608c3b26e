"""What follows from a change, by the kinds of the things around it."""

from itertools import islice

from .immersion import immerse
from .rules import LIKELY
from .scene import Scene, Step
from .things import Belief, Thing
from .tuning import Chance

_EARSHOT = 24
"""How many things back a noise can wake, or a tap's water reach."""
_LOST = {
    *(("presence", "absent"), ("attachment", "detached"), ("location", "out"), ("function", "failed")),
    *(("pieces", "many"), ("containment", "empty"), ("power", "unpowered")),
}
_FITTED = {
    *(("attachment", "attached"), ("power", "powered"), ("function", "working")),
    *(("containment", "full"), ("presence", "present")),
}
_FAULTS = {"function": "failed", "integrity": "broken", "pieces": "many", "power": "unpowered"}


def follow(scene: Scene, step: Step, thing: Thing, attribute: str) -> None:
    """Pass on the change that `step` has just made to one attribute."""
    belief = thing.beliefs.get(attribute)
    if belief is None or belief.since != scene.now or belief.certainty < LIKELY:
        return
    if thing.whole:
        _to_the_whole(scene, thing, thing.whole, (attribute, belief.value), belief.certainty)
    if thing.whole and step.again and (attribute, belief.value) == ("attachment", "attached"):
        _mend(scene, thing)  # "glued its leg back on"
    sure, anchor = belief.certainty, belief.place
    match attribute, belief.value:
        case "presence", "absent" if not belief.away:
            _leave_empty(scene, thing.holder, sure)
        case "containment", "empty":
            _spill(scene, step, thing, sure)
        case "containment", "full":
            _filled(scene, step, thing)
        case "pieces", "many" if (
            thing.is_a("artifact")
            and not thing.has("useful in pieces")
            and sure > Chance.PROBABLE
            and not (step.commanded and not step.rule.makes("function"))  # it is cut to be used
        ):
            scene.believe(thing, "function", "failed", cause=belief.cause, certainty=sure)
            if thing.is_a("container") and thing.is_a("fragile"):
                _spill(scene, step, thing, sure)
        case ("function", "working") | ("integrity", "intact"):
            _mend(scene, thing)
        case "attachment", "attached" if anchor and sure > Chance.SURE and _holds_fast(anchor, thing):
            scene.believe(thing, "mobility", "fixed", place=anchor, certainty=sure)
        case "attachment", "attached" if (
            anchor and sure > Chance.SURE and not thing.whole and not anchor.animate
        ):
            scene.forget(thing, "possession")
            scene.believe(thing, "location", "on", place=anchor, stated=False)
        case "openness", "locked" if (
            step.destination and step.destination.has("anchor") and not step.placement
        ):
            scene.believe(thing, "mobility", "fixed", place=step.destination, certainty=sure)
        case ("attachment", "detached") | ("openness", "unlocked"):
            scene.forget(thing, "mobility")
        case "wetness", "wet" if thing.value("burning") == "lit":
            scene.believe(thing, "burning", "out", certainty=sure)
        case "temperature", _:
            _pass_on_heat(scene, thing, belief)
        case "power", value if thing.is_a("place"):
            scene.believe(scene.surroundings, "power", value, certainty=sure)
        case "power", "powered":
            _powered(scene, thing)
        case "solidity", "solid" if thing.value("temperature") == "hot" and not step.rule.heats:
            scene.forget(thing, "temperature")
        case "solidity", "liquid":
            scene.forget(thing, "pieces")
            if thing.has("melts away"):
                scene.believe(thing, "presence", "absent", certainty=Chance.PROBABLE * sure)
        case (("running" | "burning"), value):
            _switched(scene, thing, value in ("on", "lit"), sure)
            if value == "out" and thing.value("running") == "on":  # a lamp or a grill whose flame is out
                scene.believe(thing, "running", "off", certainty=sure)


def _holds_fast(anchor: Thing, thing: Thing) -> bool:
    return anchor.has("anchor") or (thing.animate and anchor.is_a("furniture"))


def _to_the_whole(scene: Scene, part: Thing, whole: Thing, state: tuple[str, str], certainty: float) -> None:
    """A thing is as open as its lid, as powered as its battery and as sound as its vital parts."""

    def believe(attribute: str, value: str, share: float = 1.0) -> None:
        scene.believe(whole, attribute, value, certainty=certainty * share)

    attribute, value = state
    lost, fitted = state in _LOST, state in _FITTED or (attribute == "location" and part.within(whole))
    if part.is_a("water main"):
        if attribute in ("running", "openness"):
            believe("containment", "full" if value in ("on", "open") else "empty")
    elif part.is_a("control") and attribute == "running":
        believe(*state)
        _switched(scene, whole, value == "on", certainty)
    elif part.is_a("lid", "opening", "lock"):
        if attribute == "openness":
            believe(*state)
        elif part.is_a("lid") and attribute != "presence" and (lost or fitted or value == "held"):
            believe("openness", "closed" if fitted else "open")
    elif part.is_a("power supply"):
        if fitted or state == ("running", "on"):
            believe("power", "powered")
            _powered(scene, whole)
        elif (lost or attribute == "running") and not part.has("standby supply"):
            believe("power", "unpowered")
    elif part.is_a("vital part") and not whole.animate:
        if lost or state == ("integrity", "broken"):
            believe("function", "failed", Chance.SURE if lost else Chance.DOUBTFUL)
        elif fitted:
            _mend(scene, part)
    elif part.is_a("consumable") and (fitted or attribute == "presence"):
        believe("containment", "full" if fitted else "empty")
    elif state == ("function", "failed") and whole.has("fails with its parts"):
        believe(*state, Chance.FAIR)


def _mend(scene: Scene, thing: Thing) -> None:
    for attribute, fault in _FAULTS.items():
        for each in filter(None, (thing, thing.whole)):
            if each.value(attribute) == fault:
                scene.forget(each, attribute)
    if thing.is_a("inflatable") and thing.value("containment") == "empty":
        scene.forget(thing, "containment")
    if thing.has("refill") and thing.whole and thing.whole.value("containment") == "empty":
        scene.forget(thing.whole, "containment")


def _powered(scene: Scene, device: Thing) -> None:
    """With its power back, a device may run again, and want of power may have been its only fault."""
    if device.value("running") == "off":
        scene.forget(device, "running")
    if device.is_a("light source") and device.value("burning") == "out":  # so that torch is an electric one
        scene.forget(device, "burning")
    if (fault := device.beliefs.get("function")) and not fault.cause and fault.certainty <= Chance.FAIR:
        scene.forget(device, "function")


def _leave_empty(scene: Scene, holder: Thing | None, certainty: float) -> None:
    vessel = holder and holder.is_a("container") and not holder.is_a("furniture", "appliance")
    if holder and vessel and all(thing.gone for thing in islice(reversed(holder.contents), 8)):
        scene.believe(holder, "containment", "empty", certainty=Chance.SURE * certainty)


def _filled(scene: Scene, step: Step, thing: Thing) -> None:
    filling = step.instrument if thing is step.patient else None
    if filling and not filling.is_a("tool", "container", "device"):
        scene.forget(filling, "possession")
        scene.believe(filling, "location", "in", place=thing)
    if thing.has("basin") and thing is step.patient:
        _rinse(scene, thing)
    if thing.is_a("inflatable") and thing.value("integrity") != "broken":
        _mend(scene, thing)


def _rinse(scene: Scene, basin: Thing) -> None:
    for inner in basin.everything_in():
        if not inner.is_a("liquid"):
            scene.believe(inner, "wetness", "wet", certainty=Chance.SLIGHT, stated=False)
            scene.believe(inner, "cleanliness", "clean", certainty=Chance.SLIGHT, stated=False)


def _spill(scene: Scene, step: Step, container: Thing, certainty: float) -> None:
    into = step.destination if step.destination is not container else None
    for thing in container.everything_in():
        if thing.holder is not container or thing.value("location") != "in" or thing.gone:
            continue
        if container.has("basin") and not thing.is_a("liquid"):  # it is only drained
            continue
        scene.believe(
            thing, "location", "in" if into else "out", place=into or container, certainty=certainty
        )
        if into:
            immerse(scene, thing, into)
        elif thing.is_a("liquid") and container is step.patient:
            scene.believe(thing, "presence", "absent", certainty=certainty * Chance.PROBABLE)
    if into and into.is_a("container"):
        scene.believe(into, "containment", "full", certainty=certainty)


def _pass_on_heat(scene: Scene, thing: Thing, belief: Belief) -> None:
    hot = belief.value == "hot"
    if hot and thing.is_a("liquid") and thing.value("solidity") == "solid":
        scene.believe(thing, "solidity", "liquid", certainty=belief.certainty)
    vessel = thing.holder if thing.value("location") == "in" else None
    if hot and belief.stated and vessel and vessel.is_a("cookware", "dishware"):  # it is heated with the rest
        for other in (vessel, *islice(reversed(vessel.contents), 8)):
            if other is not thing and other.value("temperature") != "hot":
                scene.believe(other, "temperature", "hot", certainty=Chance.EVEN, stated=False)
    for inner in thing.everything_in() if thing.is_a("container") else ():
        full = belief.full and not thing.is_a("device")
        scene.believe(inner, "temperature", belief.value, full=full, certainty=belief.certainty)
        if hot and thing.is_a("cookware") and inner.is_a("food"):
            scene.believe(inner, "doneness", "cooked", certainty=Chance.EVEN, stated=False)


def _switched(scene: Scene, thing: Thing, on: bool, certainty: float) -> None:
    if thing.is_a("light source") and on:
        scene.forget(scene.surroundings, "visibility")
    elif thing.is_a("light source") and "visibility" not in scene.surroundings.beliefs:
        night = Chance.DOUBTFUL * certainty
        scene.believe(scene.surroundings, "visibility", "hidden", certainty=night)
    for sleeper in scene.things[-_EARSHOT:] if on and thing.is_a("noisemaker") else ():
        if sleeper.value("consciousness") == "asleep":
            scene.believe(sleeper, "consciousness", "awake", certainty=Chance.DOUBTFUL)
    basins = (other for other in reversed(scene.things[-_EARSHOT:]) if other.has("basin") and other.contents)
    if on and thing.is_a("water outlet") and (basin := next(basins, None)):
        _rinse(scene, basin)
    if on and thing.is_a("heating appliance"):
        scene.believe(thing, "temperature", "hot", certainty=Chance.PROBABLE * certainty)
    for inner in thing.everything_in() if on else ():
        if inner.holder is thing:
            immerse(scene, inner, thing)
