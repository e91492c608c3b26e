"""When surroundings act on what lies in or on them. What they do is in the store's rules."""

from itertools import islice

from ...core.records import Fact
from .scene import Scene
from .sites import is_work_vessel, stays_put
from .things import Thing
from .tuning import Chance, certainty_of

_RECENT_HOSTS, _RECENT_CONTENTS, _NEIGHBORS = 8, 16, 4
_SLOW = ("doneness", "solidity", "cleanliness", "shape", "color", "texture", "size", "integrity", "flavor")
_PASSED_ON = ("temperature", "doneness", "solidity")
"""What reaches a thing through the pan or the box that it is in."""
_UNTRACKED = ("location", "height", "visibility")


def immerse(scene: Scene, thing: Thing, host: Thing, long: bool = False, started: bool = False) -> None:
    """Apply what `host` does to a thing and its contents, at once or after a `long` time.

    With `started`, an appliance has run though the text does not say so.
    """
    way = thing.value("location")
    link = thing.beliefs.get("location")
    bottled = link and link.packed and _flows(thing) and host.is_a("furniture", "surface")
    if link and link.told and host.is_a("flame source") and host.value("burning") != "lit":
        return  # "the wood is in the fireplace" lights nothing
    if not bottled:
        _settle(scene, thing, host)
    for fact in scene.rules.physics.lying(thing, host, way) if not bottled else ():
        if fact.role == "destination" and fact.attribute not in _UNTRACKED and not long:
            _affect_host(scene, host, fact)
    around = [(outer, link.value) for outer, link in islice(host.supports(), 2) if link.value != "held"]
    for each in (thing, *thing.everything_in()):
        for outer, word in reversed(around):
            _expose(scene, each, outer, word, long, started, only=_PASSED_ON)
        only = () if each is thing else (*_PASSED_ON, "wetness", "function", "cleanliness")
        _expose(scene, each, host, way, long, started, only)
    if way == "in" and host.is_a("container") and not host.is_a("furniture", "appliance"):
        _mingle(scene, thing, host)


def let_time_pass(scene: Scene, since: int) -> None:
    """Make fleeting states from before the sentence `since` doubtful, and let appliances finish."""
    scene.fresh_from = since
    for host in list(islice(reversed(scene.hosts), _RECENT_HOSTS)):
        for thing in list(islice(reversed(host.contents), _RECENT_CONTENTS)):
            immerse(scene, thing, host, long=True)


def _flows(thing: Thing) -> bool:
    return thing.is_a("liquid") and thing.value("solidity") != "solid" and not thing.gone


def _settle(scene: Scene, thing: Thing, host: Thing) -> None:
    """Clothes that lie somewhere are not worn, and a liquid that nothing holds is lost."""
    if thing.is_a("clothing") and not host.animate and not host.is_a("body part", "clothing", "place"):
        scene.believe(thing, "wearing", "removed", certainty=Chance.PROBABLE)
    inside = thing.value("location") == "in"
    held = host.is_a("container") or (inside and host.is_a("flame source", "device"))
    if _flows(thing) and not held and (thing.sole or not host.animate):
        scene.believe(thing, "presence", "absent", certainty=Chance.SURE if thing.sole else Chance.WEAK)
    if inside and host.is_a("device", "tool") and host.value("containment") == "empty":
        scene.believe(host, "containment", "full", certainty=Chance.SURE)
    elif inside and is_work_vessel(host) and thing.is_a("food") and thing.acted_on:
        scene.believe(host, "containment", "full", certainty=Chance.EVEN, stated=False)


def _mingle(scene: Scene, thing: Thing, vessel: Thing) -> None:
    """A tea bag lies in the water that shares its mug, whichever came first."""
    for other in [other for other in islice(reversed(vessel.contents), _NEIGHBORS) if other is not thing]:
        for solid, liquid in ((thing, other), (other, thing)):
            if _flows(liquid) and not solid.is_a("liquid") and solid.value("location") == "in":
                _expose(scene, solid, liquid, "in", False, False, only=("wetness", "temperature"))


def _affect_host(scene: Scene, host: Thing, fact: Fact) -> None:
    if fact.attribute == "temperature" and (host.is_a("device") or stays_put(host)):
        return  # too large to be warmed
    if fact.probability >= Chance.FAIR and not (fact.value == "full" == host.value("containment")):
        scene.believe(host, fact.attribute, fact.value, certainty=Chance.SURE)


def _expose(
    scene: Scene, thing: Thing, host: Thing, way: str, long: bool, started: bool, only: tuple[str, ...]
) -> None:
    facts = [fact for fact in scene.rules.physics.lying(thing, host, way) if fact.role == "patient"]
    at_work = long or started or not _must_be_started(host)
    since = thing.support.since if long and thing.support and host.is_a("cold source") else scene.now
    destroyed = _flows(thing) or any(fact.attribute in ("burning", "solidity", "pieces") for fact in facts)
    for fact in facts:
        attribute, certainty = fact.attribute, min(Chance.SURE, certainty_of(fact.probability))
        if attribute in _UNTRACKED or (only and attribute not in only) or certainty <= 0:
            continue
        slow = attribute in _SLOW or fact.value == "dry"
        if slow or attribute == "temperature":
            scene.hosts[thing.holder or host] = None
        if not at_work:
            certainty = min(certainty, Chance.WEAK)
        elif slow and not long:
            certainty = min(certainty, Chance.EVEN)  # shown, but too unsure to make a sentence impossible
        elif attribute == "temperature":
            certainty = min(certainty, Chance.PROBABLE)
        elif attribute == "presence":
            certainty = _lost(thing, host, certainty, destroyed)
        if certainty:
            scene.believe(
                *(thing, attribute, fact.value),
                certainty=certainty,
                since=since,
                full=long if attribute == "temperature" else fact.full,
                stated=attribute not in ("doneness", "cleanliness"),
                away=attribute == "presence" and not destroyed,
            )


def _must_be_started(host: Thing) -> bool:
    switched = host.is_a("device", "flame source", "heat source") and not host.is_a("cold source", "fire")
    switched = switched and (host.is_a("artifact") or host.is_a("device"))
    return switched and host.value("running") != "on" and host.value("burning") != "lit"


def _lost(thing: Thing, host: Thing, certainty: float, destroyed: bool) -> float:
    """What was merely found in the bin is not thrown away, and a basin may be filled as well as drained."""
    if not (destroyed or thing.acted_on):
        return 0.0
    kept = host.has("basin") and thing.is_a("water", "chemical") and not thing.sole
    return 0.0 if kept else min(certainty, Chance.DOUBTFUL if thing.plenty and destroyed else Chance.STRONG)
