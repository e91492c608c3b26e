"""One step of a `World` as a pure function, for callers that keep the states themselves."""

from dataclasses import dataclass

from ...core.errors import LimitError
from ...kb import KnowledgeBase
from ...language.phrases import MAX_ACTION_CHARACTERS
from .world import ImpossibleActionError, Obstacle, World

States = dict[str, dict[str, str]]

MAX_THINGS = 2_000
MAX_NAME_CHARACTERS = 200
_FIRST = ("kind", "location")


@dataclass(frozen=True)
class Transition:
    possible: bool
    obstacles: list[Obstacle]
    """Why the action cannot be done; empty if it can."""
    states: States
    """To pass to the next step. An impossible action leaves them as they were."""
    changed: list[str]
    """The things whose states the action changed."""


def step(kb: KnowledgeBase, states: States, action: str, agent: str = "agent") -> Transition:
    """Try one action on named things: gives its obstacles, or else the next states.

    `states` maps each name to attribute to value: {"egg": {"location": "in fridge"}, "pan": {}}.
    """
    if len(action) > MAX_ACTION_CHARACTERS:
        raise LimitError(f"an action may have {MAX_ACTION_CHARACTERS:,} characters")
    if len(states) > MAX_THINGS:
        raise LimitError(f"the states may name {MAX_THINGS:,} things")
    texts = (agent, *states, *(value for state in states.values() for value in state.values()))
    if max(map(len, texts)) > MAX_NAME_CHARACTERS:
        raise LimitError(f"a name or a value may have {MAX_NAME_CHARACTERS} characters")
    with kb.store.snapshot():
        world = _restored(kb, states, agent)
        try:
            changed = world.apply(action)
        except ImpossibleActionError as refusal:
            return Transition(False, refusal.obstacles, states, [])
    kinds = {name: {"kind": state["kind"]} for name, state in states.items() if "kind" in state}
    following = {name: kinds.get(name, {}) | state for name, state in world.states.items()}
    return Transition(True, [], following, list(changed))


def _restored(kb: KnowledgeBase, states: States, agent: str) -> World:
    """What follows from a place is not observed again, so it ends with it: a bottle is full of its milk."""
    places = {name: {key: state[key] for key in _FIRST if key in state} for name, state in states.items()}
    world = World(kb, places, agent)
    known = world.states
    for name, state in states.items():
        for attribute, value in state.items():
            if attribute not in _FIRST and known.get(name, {}).get(attribute) != value:
                world.observe(name, attribute, value)
    return world
