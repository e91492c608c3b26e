"""A change told as an attribute with its value before and after, as OpenPI words it."""

import re
from typing import NamedTuple

from ...core.vocabulary import CHANGED
from ..lexicon import Words
from .names import SCALES, StateNames
from .sentences import scale_state, states_of
from .state import State
from .tokens import bare, tokenize

_TEMPLATE = re.compile(
    r"(.{1,60}?) of (.{1,200}?) (?:was|were) (.{1,300}?) before,? and (.{1,300}?) after(?:wards?)?\.?"
)
_WHEREABOUTS = ("possession", "presence", "attachment", "height", "wearing", "openness", "orientation")
_READ_BY_ATTRIBUTE = ("size", "weight", "height", "color", "flavor")
"""Attributes whose words others share: a color can be "lighter" and a temperature "high"."""


class Change(NamedTuple):
    entity: str
    before: list[State]
    """Only the states that the change undoes."""
    after: list[State]


def read_change(text: str, words: Words) -> Change | None:
    """Reads "wetness of the cloth was dry before and wet afterwards"; None for any other wording."""
    match = _TEMPLATE.fullmatch(" ".join(text.lower().split()))
    if not match:
        return None
    name, entity, earlier, later = match.groups()
    names = words.derived(StateNames)
    attribute, _ = names.attribute(name) or ("", "")
    before, after = _states(earlier, name, names), _states(later, name, names)
    undone = [opposite for state in before if (opposite := state.opposite(names.attributes))]
    if words.in_class(later.removeprefix("now "), "adjective", "taken away") and undone:
        after = undone
    elif (
        not after
        and earlier != later
        and attribute in ("location", "shape", "color", "texture", "flavor", "orientation")
        and not words.in_class(name, "noun", "vague attribute")
    ):
        after = [
            State(attribute, CHANGED, detail="" if attribute == "location" else later.removeprefix("now "))
        ]
    elif not after and attribute == "temperature":  # "was hot before and at room temperature afterwards"
        after = undone
    after = [moved for state in after if (moved := _movement(before, state, later, names))]
    outcomes = {state[:2] for state in after}
    before = [
        state
        for state in before
        if state.attribute != "location"
        and (opposite := state.opposite(names.attributes))
        and opposite[:2] in outcomes
    ]
    owner = bare(tokenize(entity))
    return Change(owner, *([state._replace(owner=owner) for state in states] for states in (before, after)))


def _movement(before: list[State], after: State, words: str, names: StateNames) -> State | None:
    """Which way the scale was passed. From boiling to warm is cooling, and from hot to hot is no change."""
    if after.attribute not in SCALES or after.value == CHANGED:
        return after
    if comparative := next(filter(names.is_comparative, tokenize(words)), ""):
        return after._replace(full=False, detail=comparative)
    earlier = next((state for state in before if state[:2] == after[:2]), None)
    if earlier is None or (after.full and not earlier.full) or "more" in words.split():
        return after
    lessened = after.opposite(names.attributes) if earlier.full and not after.full else None
    return lessened and lessened._replace(detail=f"less {after.value}")


def _states(text: str, name: str, names: StateNames) -> list[State]:
    attribute, more = names.attribute(name) or ("", "")
    states = [
        (state.opposite(names.attributes) if state.negated else state)
        for state in states_of(text, names.words)
    ]
    states = [state for state in states if state]
    if not attribute:  # a price or a pitch can be high too
        return [state for state in states if state.attribute != "height" or name == "state"]
    if any(state.attribute == attribute for state in states):
        return [
            state
            for state in states
            if state.attribute == attribute or state.attribute not in _READ_BY_ATTRIBUTE
        ]
    states = [state for state in states if state[:2] != ("location", CHANGED)]
    if attribute == "attachment" and any(state.attribute == "location" for state in states):
        return [State(attribute, "detached" if states[0].value == "out" else "attached")]
    if attribute == "possession" and any(state.attribute == "location" for state in states):
        return states
    if attribute not in ("location", "power") and (
        scaled := scale_state(attribute, more, tokenize(text), names)
    ):
        return [scaled]
    if attribute == "location":
        return [state for state in states if state.attribute in _WHEREABOUTS]
    if not names.attributes[attribute]:
        return [
            state
            for state in states
            if state.attribute not in _READ_BY_ATTRIBUTE or attribute in ("shape", "orientation")
        ]
    return states
