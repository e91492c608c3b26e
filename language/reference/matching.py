"""How well a noun phrase describes a known thing, and whether it points back to it."""

from ..events import Mention
from ..reference_words import CONTRASTS, FRESH, SIDES, gender_of
from .referent import Nouns, Referent

_PERSON_AGAIN = 0.6
"""How well "the woman" describes Ann."""


def canonical(kinds: Nouns, noun: str) -> str:
    return kinds.names(noun)[-1]


def heads(kinds: Nouns, noun: str) -> list[str]:
    return [
        *dict.fromkeys(canonical(kinds, name.rpartition(" ")[2]) for name in (canonical(kinds, noun), noun))
    ]


def label_of(mention: Mention) -> tuple[str, ...]:
    return (f"of {mention.of.noun}",) if mention.of and not mention.of.pronoun else ()


def likeness_of(kinds: Nouns, mention: Mention, known: Referent, owner: Referent | None) -> float:
    noun, other = canonical(kinds, mention.noun), canonical(kinds, known.noun)
    if noun == other:
        likeness = 1.0
    elif noun in known.kinds:
        likeness = (
            0.95
            if heads(kinds, noun)[0] in heads(kinds, other)
            else 0.7 + 0.2 * (mention.noun in kinds.kinds(other)[1:3])
        )
    elif other in kinds.kinds(noun) and (noun.endswith(other) or mention.determiner == "the"):
        likeness = 0.95 if f"of {noun.rpartition(' ')[0]}" in known.modifiers else 0.7
    else:
        likeness = 0.9 if known.noun.endswith(f" {mention.noun}") else 0.0
    if owner and known.owner and owner is not known.owner:
        return 0.0
    if owner and not known.owner and mention.owner and not mention.owner.pronoun:
        likeness *= 0.6
    said, had = {*mention.modifiers, *label_of(mention)}, set(known.modifiers)
    labels = {word for word in said | had if word.startswith("of ")}
    for group in (*CONTRASTS, labels):
        if said & group and had & group and not said & had & group:
            return 0.0
        if said & group and not had & group and group is not labels:
            marked = any(had & other for other in CONTRASTS) or (
                group in SIDES and known.noun.endswith(f" {noun}")
            )
            if marked and not said & had:  # each goes by its own mark: the garden door, and the front door
                return 0.0
            likeness *= 0.7
    return likeness + 0.2 * bool(likeness and said & had)


def likeness_to_given(
    kinds: Nouns, mention: Mention, known: Referent, owner: Referent | None, role: str
) -> float:
    """As `likeness_of`, for a thing of the text that this one is about."""
    if not known.name:
        return likeness_of(kinds, mention, known, owner)
    gender = gender_of(mention.noun)
    generic = mention.noun in ("person", "man", "woman") and (not gender or known.gender in ("", gender))
    return _PERSON_AGAIN * (generic and bool(role) and known.role == role)


def sameness_of(mention: Mention, known: Referent, candidates: int, fresh: bool, given: bool) -> float:
    """How surely the phrase points back to a known thing instead of introducing one."""
    added = set(mention.modifiers) - set(known.modifiers)
    if added & FRESH:
        return 0.0
    if mention.determiner == "another" or mention.quantity == "more":
        return 0.7 if (known.sole or known.plural) and not fresh else 0.0
    if "other" in added and candidates < 2:
        return 0.0
    if mention.quantity == "rest" and known.plenty:  # "some milk" was only a part
        return 0.0
    if given or mention.owner or mention.determiner in ("the", "this", "that", "these", "those"):
        return 1.0
    if mention.determiner in ("a", "an"):
        if mention.quantity or ((known.plural or known.sole) and not added and not fresh):
            return 0.85 if known.sole else 0.7
        return 0.0
    uncounted = mention.plural or (mention.quantity and "whole" not in added) or known.is_a("substance")
    if uncounted:
        return 0.0 if added or fresh else 0.85 if known.sole else 0.7
    return 0.95  # a missing article
