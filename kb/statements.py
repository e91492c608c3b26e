"""The one-line statements of knowledge files: "patient location in destination 0.8"."""

import re

from ..core.errors import InputError
from ..core.records import Claim, Relation
from ..core.vocabulary import ROLES, Attributes, state_problem

CURATED_CONFIDENCE = 0.9

OBJECT_RELATIONS: dict[str, Relation] = {
    "is": "is_a",
    "state": "has_state",
    "for": "used_for",
    "same": "same_as",
}
"""The first word of a statement about an object, as the keys of knowledge files have it."""

_PLACED = ("location", "possession", "attachment")
_STATEMENT = re.compile(
    r"(?P<typically>typically )?(?P<fully>fully )?(?P<role>\w+) (?P<attribute>[\w-]+) (?P<value>[\w-]+)"
    r"(?: (?!if )(?P<place>[^\W\d][^()]*?))??(?: if (?P<when>[\w-]+ [\w-]+))?"
    r"(?: \((?P<detail>.+)\))?(?: (?P<confidence>0?\.\d+|[01](?:\.0+)?))?"
)


def read_statement(
    text: str, relation: Relation, attributes: Attributes, roles: tuple[str, ...] = ROLES
) -> Claim:
    """A claim with its verb and noun still to be filled in."""
    match = _STATEMENT.fullmatch(" ".join(text.lower().split()))
    if not match:
        raise InputError(
            f"cannot read '{text}'; write [typically] [fully] ROLE ATTRIBUTE VALUE [PLACE] "
            "[if ATTRIBUTE VALUE] [(WORDS)] [PROBABILITY]"
        )
    part = match.groupdict("")
    if part["role"] not in roles:
        raise InputError(f"'{part['role']}' is not a role; use one of {', '.join(roles)}")
    read_state(f"{part['attribute']} {part['value']}", attributes)
    if part["when"]:
        read_state(part["when"], attributes)
    if part["place"] and part["attribute"] not in _PLACED:
        raise InputError(f"'{part['place']}' is a place, which only {', '.join(_PLACED)} take")
    return Claim(
        *("", "", relation, part["role"], part["attribute"], part["value"], part["place"], part["when"]),
        detail=part["detail"],
        full=bool(part["fully"]),
        hard=relation == "requires" and not part["typically"],
        confidence=float(part["confidence"] or CURATED_CONFIDENCE),
    )


def read_object_statement(text: str, attributes: Attributes) -> Claim:
    """A claim with its noun still to be filled in, from "is a tool", "state wetness wet" or "for cut"."""
    match = re.fullmatch(r"(is(?: an?)?|state|for|same as) (.+)", text)
    if not match:
        raise InputError(
            f"cannot read '{text}'; write is KIND, state ATTRIBUTE VALUE, for VERB or same as NOUN"
        )
    relation = OBJECT_RELATIONS[text.partition(" ")[0]]
    attribute, value = read_state(match[2], attributes) if relation == "has_state" else ("", match[2])
    return Claim("", "", relation, attribute=attribute, value=value)


def read_state(text: str, attributes: Attributes) -> tuple[str, str]:
    """An attribute and its value, from "openness closed"."""
    attribute, _, value = " ".join(text.lower().split()).partition(" ")
    if problem := state_problem(attribute, value, attributes):
        raise InputError(problem)
    return attribute, value
