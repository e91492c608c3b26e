"""What follows from a change, by the kinds of the things around it."""

from .scene import Scene, Step
from .things import Thing

_ANCHORS = ("fixture", "place", "tree", "structure", "rack", "post", "pole")
_SURE = 0.5


def follow(scene: Scene, step: Step, thing: Thing, attribute: str) -> None:
    """Pass on the change that `step` has just made to one attribute."""
    belief = thing.beliefs.get(attribute)
    if belief is None or belief.since != scene.now or belief.certainty < _SURE:
        return
    value, sure = belief.value, {"certainty": belief.certainty}
    _to_the_whole(scene, thing, attribute, value, belief.certainty)
    match attribute, value:
        case "presence", "absent":
            holder = thing.support.place if thing.support else None
            last = (
                holder
                and holder.is_a("container")
                and all(t.value("presence") == "absent" for t in list(holder.contents)[-8:])
            )
            if holder and last and not belief.away and not holder.is_a("furniture", "appliance"):
                scene.believe(holder, "containment", "empty", certainty=belief.certainty * 0.9)
        case "containment", "empty":
            _spill(scene, step, thing, belief.certainty)
        case "containment", "full":
            if (
                thing is step.patient
                and step.instrument
                and not step.instrument.is_a("tool", "container", "device")
            ):
                scene.forget(step.instrument, "possession")
                scene.believe(step.instrument, "location", "in", place=thing)
            if thing.is_a("inflatable") and thing.value("integrity") != "broken":
                _mend(scene, thing)
        case "pieces", "many" if (
            thing.is_a("artifact") and not thing.is_a("paper", "cord", "textile") and belief.certainty > 0.8
        ):
            scene.believe(thing, "function", "failed", cause=belief.cause, **sure)
            if thing.is_a("container") and thing.is_a("fragile"):
                _spill(scene, step, thing, belief.certainty)
        case ("function", "working") | ("integrity", "intact"):
            _mend(scene, thing)
        case "attachment", "attached" if belief.place and belief.certainty > 0.9:
            if belief.place.is_a(*_ANCHORS) or belief.place.value("mobility") == "fixed":
                scene.believe(thing, "mobility", "fixed", place=belief.place, **sure)
        case ("attachment", "detached") | ("openness", "unlocked"):
            scene.forget(thing, "mobility")
        case "openness", "locked" if (
            step.destination and step.placement in ("", "by") and step.destination.is_a(*_ANCHORS)
        ):
            scene.believe(thing, "mobility", "fixed", place=step.destination, **sure)
        case "wetness", "wet" if thing.value("burning") == "lit":
            scene.believe(thing, "burning", "out", **sure)
        case "temperature", _ if thing.is_a("container"):
            for inner in thing.everything_in():
                scene.believe(
                    inner, "temperature", value, full=belief.full and not thing.is_a("device"), **sure
                )
                if value == "hot" and thing.is_a("cookware") and inner.is_a("food"):
                    scene.believe(inner, "doneness", "cooked", certainty=0.5, stated=False)
        case "temperature", "hot" if (
            belief.full and thing.is_a("liquid") and thing.value("solidity") == "solid"
        ):
            scene.believe(thing, "solidity", "liquid", **sure)
        case "power", _ if thing.is_a("place"):
            scene.believe(scene.surroundings, "power", value, **sure)
        case "solidity", "liquid":
            scene.forget(thing, "pieces")
            if thing.is_a("ice"):
                scene.believe(thing, "presence", "absent", certainty=0.8 * belief.certainty)
    if attribute in ("running", "burning"):
        _switched(scene, thing, value in ("on", "lit"), belief.certainty)
    if (
        attribute == "temperature"
        and thing.is_a("liquid")
        and value == "hot"
        and thing.value("solidity") == "solid"
    ):
        scene.believe(thing, "solidity", "liquid", **sure)


def _mend(scene: Scene, thing: Thing) -> None:
    for attribute, value in (
        ("function", "failed"),
        ("integrity", "broken"),
        ("pieces", "many"),
        ("power", "unpowered"),
    ):
        for part in filter(None, (thing, thing.whole)):
            if part.value(attribute) == value:
                scene.forget(part, attribute)
    if thing.is_a("inflatable") and thing.value("containment") == "empty":
        scene.forget(thing, "containment")


def _to_the_whole(scene: Scene, part: Thing, attribute: str, value: str, certainty: float) -> None:
    """A thing is as open as its lid, as powered as its battery and as sound as its vital parts."""
    whole, state = part.whole, (attribute, value)
    if whole is None:
        return
    lost = state in (("running", "off"),) * part.is_a("mains") + (
        ("presence", "absent"),
        ("attachment", "detached"),
        ("location", "out"),
        ("function", "failed"),
        ("pieces", "many"),
        ("containment", "empty"),
        ("power", "unpowered"),
    )
    fitted = state in (
        ("attachment", "attached"),
        ("power", "powered"),
        ("function", "working"),
        ("containment", "full"),
        ("presence", "present"),
    ) or (attribute == "location" and part.within(whole))
    if part.is_a("water main"):
        if attribute in ("running", "openness"):
            scene.believe(
                whole, "containment", "full" if value in ("on", "open") else "empty", certainty=certainty
            )
    elif part.is_a("control") and attribute == "running":
        scene.believe(whole, attribute, value, certainty=certainty)
        _switched(scene, whole, value == "on", certainty)
    elif part.is_a("lid", "opening", "lock"):
        if attribute == "openness":
            scene.believe(whole, attribute, value, certainty=certainty)
        elif (
            part.is_a("lid")
            and (lost or fitted or state == ("possession", "held"))
            and attribute != "presence"
        ):
            scene.believe(whole, "openness", "closed" if fitted else "open", certainty=certainty)
    elif part.is_a("consumable") and not part.is_a("vital part"):
        if attribute == "presence" or fitted:
            scene.believe(whole, "containment", "full" if fitted else "empty", certainty=certainty)
    elif part.is_a("charger", "generator") and not fitted:
        return
    elif part.is_a("power supply") and (lost or fitted or attribute == "running"):
        fitted = fitted or state == ("running", "on")
        scene.believe(whole, "power", "powered" if fitted else "unpowered", certainty=certainty)
        if fitted:
            scene.forget(whole, "running")
    elif part.is_a("vital part") and not whole.animate and (lost or state == ("integrity", "broken")):
        scene.believe(whole, "function", "failed", certainty=certainty * (0.9 if lost else 0.45))
    elif part.is_a("vital part") and fitted:
        _mend(scene, part)


def _spill(scene: Scene, step: Step, container: Thing, certainty: float) -> None:
    into = step.destination if step.destination is not container else None
    for thing in list(container.contents):
        if thing.support and thing.support.value == "in" and thing.value("presence") != "absent":
            scene.believe(
                thing, "location", "in" if into else "out", place=into or container, certainty=certainty
            )
            if into:
                immerse(scene, thing, into)
            elif thing.is_a("liquid") and container is step.patient:
                scene.believe(thing, "presence", "absent", certainty=certainty * 0.8)
    if into and into.is_a("container"):
        scene.believe(into, "containment", "full", certainty=certainty)


def _switched(scene: Scene, thing: Thing, on: bool, certainty: float) -> None:
    if thing.is_a("light source") and on:
        scene.forget(scene.surroundings, "visibility")
    elif thing.is_a("light source") and "visibility" not in scene.surroundings.beliefs:
        scene.believe(scene.surroundings, "visibility", "hidden", certainty=0.45 * certainty)
    if on and thing.is_a("heating appliance"):
        scene.believe(thing, "temperature", "hot", certainty=0.8 * certainty)
    if on:
        for inner in list(thing.contents):
            immerse(scene, inner, thing)


def immerse(scene: Scene, thing: Thing, host: Thing, long: bool = False) -> None:
    """What being in or on `host` does to a thing and its contents, at once or after a `long` time."""
    inside = bool(thing.support and thing.support.value == "in")
    if inside and host.is_a("container") and not thing.animate:
        if host.value("containment") != "full":
            scene.believe(host, "containment", "full", certainty=0.9)
    if (
        thing.is_a("liquid")
        and not thing.is_a("fuel")
        and not (inside and host.is_a("flame source", "device"))
        and thing.value("solidity") != "solid"
        and not host.is_a("container")
    ):
        scene.believe(host, "wetness", "wet", certainty=0.9)
        if not host.animate or thing.sole:
            scene.believe(thing, "presence", "absent", certainty=0.9 if thing.sole else 0.4)
        if host.is_a("fire", "flame source") and thing.is_a("drink"):
            scene.believe(host, "burning", "out", certainty=0.9)
    if (
        thing.is_a("fuel", "power supply")
        and host.is_a("device")
        and not host.is_a("container")
        or thing.is_a("fuel")
        and host.is_a("device")
    ):
        scene.believe(host, "power", "powered")
    elif inside and host.is_a("device", "tool") and host.value("containment") == "empty":
        scene.believe(host, "containment", "full")
    if thing.is_a("clothing") and not host.animate and not host.is_a("body part", "clothing", "place"):
        scene.believe(thing, "wearing", "removed", certainty=0.8)
    if thing.is_a("lid") and not inside and host.is_a("container"):
        scene.believe(host, "openness", "closed", certainty=0.9)

    hosts = [host, *(outer for outer, _ in host.supports())][:3]
    heater = next(
        (
            h
            for h in hosts
            if h.is_a("heat source", "fire")
            and h.value("running") != "off"
            and h.value("burning") != "out"
            and h.value("power") != "unpowered"
            and h.value("function") != "failed"
        ),
        None,
    )
    heating = heater and (
        heater.value("running") == "on"
        or heater.value("burning") == "lit"
        or heater.is_a("fire", "sun")
        or long
    )
    cooler = next((h for h in hosts if h.is_a("cold source") and h.value("power") != "unpowered"), None)
    if heater or cooler:
        scene.hosts[host] = None
    since = thing.support.since if long and thing.support else scene.now
    for each in (thing, *thing.everything_in()):
        if heater and heating:
            scene.believe(
                each, "temperature", "hot", certainty=0.8, full=long, since=max(since, scene.now - 1)
            )
            if each.is_a("food") and not each.is_a("frozen dessert") and not heater.is_a("dryer"):
                scene.believe(each, "doneness", "cooked", certainty=0.7 if long else 0.5, stated=False)
            if each.is_a("ice", "frozen dessert") or (
                each.is_a("liquid") and each.value("solidity") == "solid"
            ):
                scene.believe(each, "solidity", "liquid", certainty=0.9 if long else 0.6)
            if heater.is_a("dryer", "sun"):
                scene.believe(each, "wetness", "dry", certainty=0.5)
            if (
                inside
                and host.is_a("fire", "fireplace")
                and each.is_a("paper", "reading matter", "picture", "textile", "clothing")
            ):
                scene.believe(each, "presence", "absent", certainty=0.9)
        elif heater:
            scene.believe(each, "temperature", "hot", certainty=0.4)
        elif cooler and inside:
            scene.believe(each, "temperature", "cold", certainty=0.8, full=long, since=since)
            if long and each.value("solidity") == "liquid" and each.defaults.get("solidity") == "solid":
                scene.believe(each, "solidity", "solid", since=since)
            if cooler.is_a("freezer") and (each.is_a("liquid") or each.value("solidity") == "liquid"):
                scene.believe(each, "solidity", "solid", certainty=0.9 if long else 0.45, since=since)
        if inside and (
            host.is_a("body of water", "liquid")
            or (host.is_a("washing machine", "dishwasher") and host.value("running") == "on")
        ):
            scene.believe(each, "wetness", "wet", certainty=0.9, full=True)
            if each.is_a("electronics"):
                scene.believe(each, "function", "failed", certainty=0.55)
    if (
        (inside or host.is_a("waste container", "waste"))
        and not thing.animate
        and not thing.is_a("waste container")
    ):
        poured_away = (
            host.is_a("drain", "sink", "toilet")
            and thing.is_a("liquid")
            and (not thing.is_a("water", "chemical") or thing.sole and thing.is_a("water"))
        )
        poured_away = poured_away or (host.is_a("flowerpot", "soil", "plant") and thing.is_a("liquid"))
        sunk = (
            host.is_a("body of water", "drain", "well", "sky")
            and not host.is_a("pool", "puddle", "container")
            and not thing.is_a("vehicle", "place")
            and (thing.sole or not thing.is_a("liquid", "air", "ice"))
        )
        if poured_away or sunk or host.is_a("waste container", "waste"):
            scene.believe(
                thing,
                "presence",
                "absent",
                certainty=0.45 if thing.plenty and poured_away else 0.85,
                away=not poured_away and not host.is_a("shredder", "incinerator"),
            )


def let_time_pass(scene: Scene, sparing: int | None = None) -> None:
    """Make fleeting states doubtful, except those set by the sentence `sparing`."""
    scene.fresh_from = sparing or scene.now


def settle(scene: Scene) -> None:
    """Let ovens, fridges and freezers finish their work."""
    for host in list(scene.hosts)[-8:]:
        for thing in list(host.contents)[-16:]:
            immerse(scene, thing, host, long=True)
