"""Corrections of what a thing is like: "made of glass", "part handle", "property fragile", "mass 0.2-0.4"."""

from ...core.errors import InputError
from ...core.records import Claim
from ..aggregation import LIKELY
from ..knowledge import Knowledge
from ..statements import CURATED_CONFIDENCE
from .description import describe
from .properties import MEASURES, NO, PHYSICAL_RELATIONS, YES, property_names
from .statements import measure_claim, property_claim

OPENINGS = ("made", "part", "property", *MEASURES)


def physical_rulings(kb: Knowledge, noun: str, statement: str, probability: float) -> list[Claim]:
    """The claims that settle it, each with the probability to set. Empty if there is nothing to remove."""
    if not any(claim.relation in PHYSICAL_RELATIONS for claim in kb.store.claims("", noun)):
        noun = kb.lexicon.names(noun)[-1]  # it may only be another name
    opening, _, rest = statement.replace("made of", "made", 1).partition(" ")
    if not rest:
        raise InputError(f"give a value after '{statement}'")
    if opening == "property":
        return _on_property(kb, noun, rest, probability)
    if opening in MEASURES:
        return _on_measure(kb, measure_claim(noun, opening, rest), probability)
    thing = describe(kb.lexicon, noun)
    relation = "made_of" if opening == "made" else "has_part"
    held = thing.materials if opening == "made" else dict.fromkeys(thing.parts, CURATED_CONFIDENCE)
    own = {claim.value for claim in kb.store.claims("", noun) if claim.relation == relation}
    if not probability and rest not in held.keys() | own:
        return []
    # A noun's own list replaces its kind's, so the rest of an inherited list is restated.
    kept = {value: chance for value, chance in held.items() if value not in own}
    if kept.keys() == {rest} and not probability:
        raise InputError(f"'{noun}' has only that from its kind; give it another in its place")
    settled = kept | {rest: probability}
    return [Claim("", noun, relation, value=value, confidence=chance) for value, chance in settled.items()]


def _on_property(kb: Knowledge, noun: str, text: str, probability: float) -> list[Claim]:
    said = property_claim(noun, text, property_names(kb.lexicon))
    if text not in (said.attribute, f"not {said.attribute}"):
        raise InputError(f"write 'property {said.attribute}', and give the probability apart")
    has = probability if said.value == YES else 1 - probability
    return [
        said._replace(value=YES, confidence=has if has >= LIKELY else 0.0),
        said._replace(value=NO, confidence=0.0 if has >= LIKELY else round(1 - has, 4)),
    ]


def _on_measure(kb: Knowledge, ruling: Claim, probability: float) -> list[Claim]:
    stated = {claim.value for claim in kb.store.claims("", ruling.noun) if claim[2:5] == ruling[2:5]}
    if not probability and ruling.value not in stated:
        return []
    others = sorted(stated - {ruling.value}) if probability >= LIKELY else []
    removed = (ruling._replace(value=value, confidence=0.0) for value in others)
    return [ruling._replace(confidence=probability), *removed]
