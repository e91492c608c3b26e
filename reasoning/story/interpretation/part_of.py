"""What a part belongs to, where the text leaves that to be understood."""

from collections.abc import Callable, Iterable
from itertools import islice

from ....language.events import Mention
from ...world.movement import place
from ...world.scene import Scene
from ...world.things import Thing

_DOOR_RECALL = 5
"""How many things back "the door" looks for its appliance or cupboard."""


def relate(part: Thing, whole: Thing) -> None:
    """Make `part` a part of `whole`, if it is the kind of thing that could be."""
    if part is not whole and part.is_a(*whole.nature.parts):
        part.whole = whole


def is_anothers_door(mention: Mention, door: Thing, recent: Iterable[Thing]) -> bool:
    """Whether "the door" has come to mean that of something that was dealt with since."""
    if mention.noun != "door" or mention.modifiers or mention.of or not door.whole:
        return False
    nearest = _last_with_door(recent)
    return nearest is not None and nearest is not door.whole and door.whole.has("own door")


def _last_with_door(recent: Iterable[Thing]) -> Thing | None:
    things = (thing.whole or thing if thing.is_a("door") else thing for thing in recent if not thing.animate)
    return next((t for t in islice(things, _DOOR_RECALL) if t.has("own door") and t.is_a("closable")), None)


def find_whole(scene: Scene, part: Thing, recent: Iterable[Thing], the: Callable[[str], Thing]) -> None:
    """`the` gives the thing that a definite noun stands for."""
    things = [thing for thing in recent if not thing.animate and thing is not part]
    owner = part.owner if isinstance(part.owner, Thing) else None
    own_fuse = part.is_a("vital part") and any(thing.is_a("device") for thing in things)
    built_in = part.is_a(*scene.rules.parts) or not part.is_a("thing")  # its lid, but not its shelf
    if owner and owner.whole is not part and (part.is_a("body part") or (built_in and not owner.animate)):
        part.whole = owner
    elif part.is_a("mains", "water main") and not own_fuse:
        part.whole = scene.surroundings
    elif part.is_a("car compartment"):
        car = next((thing for thing in things if thing.is_a("motor vehicle")), None)
        implied = min(scene.rules.inherited(part.noun, "whole"), default="")  # a trunk may be luggage
        if part.whole is None and (car or implied):
            part.whole = car or the(implied)
            place(scene, part, "on", part.whole)
    elif part.is_a(*scene.rules.parts):
        name = "" if part.is_a("fuel tank") else part.noun.rpartition(" ")[0]
        known_door = (
            part.noun == "door" and not part.modifiers and any(t.is_a("door") and t.whole for t in things)
        )
        in_use = _last_with_door(things) if part.noun == "door" and not part.modifiers else None
        if in_use and (known_door or any(thing.holder is in_use for thing in things[:_DOOR_RECALL])):
            part.whole = in_use
        elif replaced := next((thing for thing in things if thing.whole and _is_like(part, thing)), None):
            part.whole = replaced.whole
        elif name and any(scene.rules.lexicon.is_a(name, kind) for kind in ("artifact", "place")):
            part.whole = the(name)  # "the oven door"
        elif not name and not (part.is_a("door") and part.modifiers):
            _nearest_whole(part, things)
    elif " " in part.noun:
        _whole_by_name(scene, part, things, the)


def _is_like(part: Thing, other: Thing) -> bool:
    """As a spare tire is like the tire."""
    return other.noun == part.noun or (part.is_a("vital part") and part.noun.endswith(f" {other.noun}"))


def _whole_by_name(scene: Scene, part: Thing, things: list[Thing], the: Callable[[str], Thing]) -> None:
    """The coat of "the coat pocket", and the bicycle of "the bicycle chain"."""
    name = part.noun.rpartition(" ")[0]
    if part.has("sewn on") and scene.rules.lexicon.is_a(name, "artifact"):
        place(scene, part, "on", the(name))
    elif not (part.has("self-contained") or part.is_a("place", "person", "abstraction")):
        part.whole = next((thing for thing in things if name in thing.kinds and thing.is_a("artifact")), None)


def _nearest_whole(part: Thing, things: list[Thing]) -> None:
    for other in things[: 2 if part.is_a("door") else 10]:
        # "The door" after a car is parked is more likely the garage's.
        at_hand = other.has("own door") or other.value("openness") == "open"
        at_hand = at_hand or (part.is_a("control") and other.has("own switch"))
        if (
            at_hand
            or any(t.animate for t in other.everything_in(8))
            or not part.is_a("door", "consumable", "control")
        ):
            relate(part, other)
        if part.whole:
            return
