"""A VerbNet frame's predicates in Ensue's roles and attributes."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ...core.records import Claim
from ...core.vocabulary import CHANGED
from ...language.states import State, StateNames
from ...language.states.sentences import scale_state

_STATES = {
    "degradation_material_integrity": State("integrity", "broken"),
    "destroyed": State("integrity", "broken"),
    "has_physical_form": State("shape", CHANGED),
    "has_configuration": State("shape", CHANGED),
    "has_orientation": State("orientation", CHANGED),
    "has_position": State("orientation", CHANGED),
    "rotational_motion": State("orientation", CHANGED),
    "motion": State("location", CHANGED),
    "has_location": State("location", "in"),
    "has_possession": State("possession", "held"),
    "attached": State("attachment", "attached"),
    "mingled": State("mixture", "mixed"),
    "cooked": State("doneness", "cooked"),
    "apply_heat": State("temperature", "hot"),
    "covered": State("occlusion", "covered"),
    "visible": State("visibility", "visible"),
    "be": State("presence", "present"),
    "disappear": State("presence", "absent"),
    "full_of": State("containment", "full"),
    "wear": State("wearing", "worn"),
    "sleep": State("consciousness", "asleep"),
    "function": State("function", "working"),
}
_OWNER_IS_SECOND = ("has_possession", "apply_heat", "wear")
_PLACED = ("has_location", "has_possession", "attached")
_ROLES = {
    "instrument": "instrument",
    **dict.fromkeys(("source", "initial_location"), "source"),
    **dict.fromkeys(("destination", "goal", "recipient", "co-patient"), "destination"),
}
_ACTORS = ("agent", "causer", "pivot")


def frame_claims(frame: Element, member: Element, base: Claim, names: StateNames) -> Iterator[Claim]:
    roles = _roles(frame)
    predicates = frame.findall("SEMANTICS/PRED")
    has_stages = any(_event(predicate) > 1 for predicate in predicates)
    for predicate in predicates:
        name, negated = predicate.get("value", ""), predicate.get("bool") == "!"
        is_before = has_stages and _event(predicate) == 1
        arguments = [_key(arg) for arg in predicate.findall("ARGS/ARG") if arg.get("type") != "Event"]
        owner, other, *_ = [*arguments, "", ""]
        if name in _OWNER_IS_SECOND:
            owner, other = other, owner
        role, place = roles.get(owner), roles.get(other, "") if name in _PLACED else ""
        if (
            not role
            or (name == "has_location" and not place)
            or not (has_stages or name in ("motion", "wear", "sleep"))
        ):
            continue
        if (role, name) == ("agent", "has_location"):  # one can amble or dance and arrive nowhere
            name, place = "motion", ""
        for state in _states(name, member, base.verb, names):
            # Only a direction can be negated or needed: "not changed in shape" says nothing.
            state = state.opposite() if negated else state
            if state and not (is_before and (state.value == CHANGED or name in _PLACED)):
                relation = "requires" if is_before else "causes"
                yield base._replace(
                    relation=relation, role=role, attribute=state.attribute, value=state.value, place=place
                )


def _states(predicate: str, member: Element, verb: str, names: StateNames) -> list[State]:
    if predicate != "has_state":
        return [_STATES[predicate]] if predicate in _STATES else []
    # The state is the one that the member's features, or else the verb itself, name.
    features = dict(re.findall(r"(\w+): *([^;]+)", member.get("features", "").lower()))
    attribute, more = names.attribute(features.get("property_changed", "")) or ("", "")
    named = [State(*state) for state in sorted(names.named_by(verb))]  # pyright: ignore[reportArgumentType]
    if named or not attribute:
        return named
    return [
        scale_state(attribute, more, features.get("direction_of_change", "").split(), names)
        or State(attribute, CHANGED)
    ]


def _roles(frame: Element) -> dict[str, str]:
    """Ensue's patient is the direct object, whichever role VerbNet gives it."""
    syntax = frame.findall("SYNTAX/*")
    tags = [part.tag for part in syntax]
    if tags[:2] != ["NP", "VERB"]:
        return {}
    subject = _key(syntax[0])
    if tags[2:3] != ["NP"]:
        takes_actor = any(_key(arg) in _ACTORS for arg in frame.iter("ARG"))
        return {subject: "agent"} if subject in _ACTORS or (subject == "theme" and not takes_actor) else {}
    if subject not in _ACTORS or tags[3:4] == ["NP"]:
        return {}
    patient = _key(syntax[2])
    return {**_ROLES, subject: "agent", patient: "patient", f"{patient}_i": "patient"}


def _key(part: Element) -> str:
    return part.get("value", "").strip("? ").lower()


def _event(predicate: Element) -> int:
    """The stage of the event, from 1; 0 if it holds throughout."""
    event = predicate.find("ARGS/ARG[@type='Event']")
    stage = re.search(r"\d{1,3}", event.get("value", "")) if event is not None else None
    return int(stage[0]) if stage else 0
