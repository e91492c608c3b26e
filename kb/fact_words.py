"""Facts and claims in the words that `effects` prints and `overrule` takes."""

from dataclasses import dataclass

from ..core.records import INFERRED, Claim

_OPENINGS = {
    "requires": "requires",
    "has_role": "takes the role",
    "is_a": "is",
    "same_as": "same as",
    "has_state": "state",
    "used_for": "for",
    "made_of": "made of",
    "has_part": "part",
    "has_property": "property",
    "has_value": "attribute",
}


@dataclass(frozen=True)
class Quote:
    source: str
    contributor: str
    text: str
    says: str
    """The claim in the vocabulary, which shows the side that it takes."""


def statement_of(relation: str, role: str, attribute: str, value: str, place: str, when: str) -> str:
    """As in "patient wetness wet", "requires patient openness closed", "made of wax" or "impossible"."""
    if relation in INFERRED:
        return f"inferred: {statement_of(INFERRED[relation], role, attribute, value, place, when)}"
    words = _OPENINGS.get(relation), role, attribute, value, place, when and f"if {when}"
    return " ".join(filter(None, words)) or "nothing happens"


def quote_of(claim: Claim) -> Quote:
    says = " ".join(filter(None, (claim.stance, claim.attribute, claim.value)))
    return Quote(claim.source, claim.contributor, claim.text, says)
