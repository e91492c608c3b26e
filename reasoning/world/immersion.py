"""What being in or on something does: ovens heat, freezers freeze, lakes soak and bins swallow."""

from itertools import islice

from .scene import Scene
from .things import Thing

_BURNS_UP = ("paper", "reading matter", "picture", "textile", "clothing")
_RECENT_HOSTS, _RECENT_CONTENTS = 8, 16


def immerse(scene: Scene, thing: Thing, host: Thing, long: bool = False) -> None:
    """Apply what `host` does to a thing and its contents, at once or after a `long` time."""
    inside = thing.value("location") == "in"
    _fit(scene, thing, host, inside)
    hosts = [host, *(outer for outer, _ in islice(host.supports(), 2))]
    heater = next(filter(_can_heat, hosts), None)
    cooler = next((h for h in hosts if h.is_a("cold source") and h.value("power") != "unpowered"), None)
    if heater or cooler:
        scene.hosts[host] = None
    since = thing.support.since if long and thing.support else scene.now
    washing = host.is_a("washing machine", "dishwasher") and host.value("running") == "on"
    for each in (thing, *thing.everything_in()):
        if heater:
            _heat(scene, each, heater, long)
        elif cooler and inside:
            _cool(scene, each, cooler, long, since)
        if heater and host.is_a("fire", "fireplace") and _is_hot(heater) and _burns_up(each, host, inside):
            scene.believe(each, "presence", "absent", certainty=0.9)
        if inside and host.is_a("washing machine", "dishwasher", "dryer"):  # starting it may go unsaid
            attribute, value = ("wetness", "dry") if host.is_a("dryer") else ("cleanliness", "clean")
            scene.believe(each, attribute, value, certainty=0.8 if washing else 0.35, stated=False)
        if inside and (washing or host.is_a("body of water", "liquid")):
            scene.believe(each, "wetness", "wet", certainty=0.9, full=True)
            if each.is_a("electronics"):
                scene.believe(each, "function", "failed", certainty=0.55)
    if not thing.animate:
        _swallow(scene, thing, host, inside)


def let_time_pass(scene: Scene, since: int) -> None:
    """Make fleeting states from before the sentence `since` doubtful, and let appliances finish."""
    scene.fresh_from = since
    for host in list(islice(reversed(scene.hosts), _RECENT_HOSTS)):
        for thing in list(islice(reversed(host.contents), _RECENT_CONTENTS)):
            immerse(scene, thing, host, long=True)


def _fit(scene: Scene, thing: Thing, host: Thing, inside: bool) -> None:
    """What the thing does to its host."""
    holds = host.is_a("container") or (host.is_a("device", "tool") and host.value("containment") == "empty")
    if inside and holds and not thing.animate and host.value("containment") != "full":
        scene.believe(host, "containment", "full", certainty=0.9)
    if host.is_a("device") and (
        thing.is_a("fuel") or (thing.is_a("power supply") and not host.is_a("container"))
    ):
        scene.believe(host, "power", "powered")
    if thing.is_a("clothing") and not host.animate and not host.is_a("body part", "clothing", "place"):
        scene.believe(thing, "wearing", "removed", certainty=0.8)
    if thing.is_a("lid") and not inside and host.is_a("container"):
        scene.believe(host, "openness", "closed", certainty=0.9)
    flows = thing.is_a("liquid") and not thing.is_a("fuel") and thing.value("solidity") != "solid"
    if flows and not host.is_a("container") and not (inside and host.is_a("flame source", "device")):
        scene.believe(host, "wetness", "wet", certainty=0.9)
        if not host.animate or thing.sole:
            scene.believe(thing, "presence", "absent", certainty=0.9 if thing.sole else 0.4)
        if host.is_a("fire", "flame source") and thing.is_a("drink"):
            scene.believe(host, "burning", "out", certainty=0.9)


def _burns_up(thing: Thing, fire: Thing, inside: bool) -> bool:
    """A pan is put on a fire to heat, a sock over it to dry, and anything on a bonfire to be rid of it."""
    rubbish = fire.is_a("bonfire") and thing.is_a("artifact") and not thing.is_a("cookware", "vessel", "tool")
    return rubbish or (
        thing.is_a(*_BURNS_UP) if inside else thing.is_a("paper", "reading matter") and fire.is_a("fire")
    )


def _can_heat(thing: Thing) -> bool:
    dead = {"running": "off", "burning": "out", "power": "unpowered", "function": "failed"}
    return thing.is_a("heat source", "fire") and all(
        thing.value(name) != value for name, value in dead.items()
    )


def _is_hot(heater: Thing) -> bool:
    return heater.value("running") == "on" or heater.value("burning") == "lit" or heater.is_a("fire", "sun")


def _heat(scene: Scene, thing: Thing, heater: Thing, long: bool) -> None:
    if not long and not _is_hot(heater):
        scene.believe(thing, "temperature", "hot", certainty=0.4)
        return
    scene.believe(thing, "temperature", "hot", certainty=0.8, full=long)
    if thing.is_a("ice", "frozen dessert") or (thing.is_a("liquid") and thing.value("solidity") == "solid"):
        scene.believe(thing, "solidity", "liquid", certainty=0.9 if long else 0.6)
    elif heater.is_a("dryer", "sun"):
        scene.believe(thing, "wetness", "dry", certainty=0.5)
    elif thing.is_a("food"):
        scene.believe(thing, "doneness", "cooked", certainty=0.7 if long else 0.5, stated=False)


def _cool(scene: Scene, thing: Thing, cooler: Thing, long: bool, since: int) -> None:
    scene.believe(thing, "temperature", "cold", certainty=0.8, full=long, since=since)
    melted = thing.value("solidity") == "liquid" and thing.defaults.get("solidity") == "solid"
    if melted or (cooler.is_a("freezer") and thing.is_a("liquid")):
        scene.believe(thing, "solidity", "solid", certainty=0.9 if long else 0.45, since=since)


def _swallow(scene: Scene, thing: Thing, host: Thing, inside: bool) -> None:
    """Some places do not give things back."""
    liquid = thing.is_a("liquid")
    kept_in_basin = thing.is_a("chemical") or (thing.is_a("water") and not thing.sole)
    drained = host.is_a("drain", "sink", "toilet") and not kept_in_basin
    if inside and liquid and (drained or host.is_a("flowerpot", "soil", "plant")):
        scene.believe(thing, "presence", "absent", certainty=0.45 if thing.plenty else 0.85)
        return
    deep = host.is_a("body of water", "drain", "well", "sky") and not host.is_a("puddle", "container")
    belongs = thing.is_a("vehicle", "place") or (thing.is_a("liquid", "air", "ice") and not thing.sole)
    binned = host.is_a("waste container", "waste") and thing.acted_on and not thing.is_a("waste container")
    if binned or (inside and deep and not belongs):
        scene.believe(
            thing, "presence", "absent", certainty=0.85, away=not host.is_a("shredder", "incinerator")
        )
