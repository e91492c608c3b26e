"""What speaks for a thing as the one over which two sentences conflict."""

from collections.abc import Iterator

from ....core.vocabulary import implies
from ...world.rules import can_have
from ...world.things import Thing
from ..conflicts import Pair
from ..simulation import Simulation

ELSEWHERE, GIVEN = "location elsewhere", "possession released"
AGREES, DISAGREES = "agrees", "disagrees"
"""The simulator saw the earlier sentence bring about the state, or its opposite."""
UNGROUNDED = "ungrounded"
"""The earlier sentence cannot be said to have given the thing that state."""

_OF_THE_SCENE = ("power unpowered", "containment empty", "visibility hidden")
"""A cut in power or water, and darkness."""
_OF_PEOPLE = ("consciousness asleep", "mobility fixed", ELSEWHERE)
_RECALL = 3
"""How many sentences before the earlier one a pronoun may reach."""


def clues(simulation: Simulation, pair: Pair, state: str) -> dict[Thing | None, set[str]]:
    """For each thing that may be in that state. None stands for one that the cast lacks."""
    because, sentence = pair
    before = _things(simulation, *range(max(1, because - _RECALL), because))
    things = _things(simulation, because, sentence) + before
    found: dict[Thing | None, set[str]] = {None: {"no thing"}}
    if state in _OF_THE_SCENE:
        scene = simulation.scene.surroundings
        supplies = (f"{state} scene {thing.noun}" for thing in things)
        found[scene] = {f"{state} scene", *supplies, *_tracked(simulation, because, scene, state)}
    for thing in {thing.name or thing.noun: thing for thing in reversed(things)}.values():
        earlier, later = ({*ties(simulation, number, thing)} for number in pair)
        if (earlier or later) and _may_be_in(thing, state):
            found[thing] = {
                *(f"earlier {tie}" for tie in earlier),
                *(f"later {tie}" for tie in later),
                *(f"earlier {one}, later {other}" for one in earlier or ["no"] for other in later or ["no"]),
                *(f"{state} {kind}" for kind in thing.kinds),
                *thing.kinds,
                "known kind" if thing.is_a("thing") else "unknown kind",
                "known before" if thing in before else "new" if later else "new, only earlier",
                *_tracked(simulation, because, thing, state),
                *[UNGROUNDED] * (not _may_have_caused(simulation, because, thing, state)),
            }
    return found


def _things(simulation: Simulation, *numbers: int) -> list[Thing]:
    """Those that the sentences involve, and what they are parts of."""
    involved = (each.thing for number in numbers for each in simulation.appearances[number - 1])
    return [
        thing for part in involved for thing in (part, part.whole) if thing and thing.label and thing.kinds
    ]


def _may_have_caused(simulation: Simulation, number: int, thing: Thing, state: str) -> bool:
    """Not if it has no tie to the thing, nor if the state is the usual one and it did something else."""
    attribute, value = state.split()
    tracked = {*_tracked(simulation, number, thing, state)}
    if thing.defaults.get(attribute) == value and "changed" in tracked and AGREES not in tracked:
        return False
    spelled = thing.noun.rpartition(" ")[2].lower() in simulation.sentences[number - 1].lower()
    return spelled or any(ties(simulation, number, thing))


def _may_be_in(thing: Thing, state: str) -> bool:
    return state in _OF_PEOPLE if thing.is_a("person") else not thing.is_a("abstraction")


def ties(simulation: Simulation, number: int, thing: Thing) -> Iterator[str]:
    """How the sentence involves the thing, or may."""
    holder = simulation.states[number - 1].get(thing.label, {}).get("location", "").partition(" ")[2]
    for other, named, central, verb in simulation.appearances[number - 1]:
        if other is thing or (other.noun == thing.noun and not thing.name):
            yield "namesake" if other is not thing else "named" if named else "pronoun"
            yield from ["central"] * central
        elif not named and not other.is_a("person") and not thing.is_a("person"):
            yield "rival for a central pronoun" if central else "rival for a pronoun"
        elif other.whole is thing or thing.whole is other:
            yield "part"
        elif other.label == holder:
            yield "holder"
        elif thing.noun.rpartition(" ")[2] in other.noun.split() and not thing.name:
            yield "in a compound"
        if verb in thing.uses:
            yield "purpose"


def _tracked(simulation: Simulation, because: int, thing: Thing, state: str) -> Iterator[str]:
    """What the simulator makes of the thing in the earlier sentence."""
    attribute, _, value = state.partition(" ")
    before = simulation.states[because - 2].get(thing.label, {}) if because > 1 else {}
    after = simulation.states[because - 1].get(thing.label, {})
    if (found := after.get(attribute)) and found != before.get(attribute):
        if state in (ELSEWHERE, GIVEN):
            yield "moved"
        elif implies(attribute, found.partition(" ")[0], value):
            yield AGREES
        elif attribute != "presence":  # what is bought may be lost in the same breath
            yield DISAGREES
    if before != after:
        yield "changed"
    if not can_have(thing, attribute):
        yield "seldom bears it"
