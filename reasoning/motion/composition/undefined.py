"""Meanings for verbs that have no definition, from the store's facts and from WordNet."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from ....language.lexicon.wordnet_verbs import is_english_verb, verb_senses
from .notation import Meaning, items_of, meaning_of
from .scenes import Atom, Trait

Effects = Mapping[tuple[str, str], str]
"""The roles and attributes that a verb surely changes, and to what."""

_COMMON_SENSES = 3
_HEIGHTS = {"up": "rise", "down": "fall"}
_AT_HAND = Atom("touching", (0, 1), 0, 0, typical=True)
_CHANGES_OF_HEIGHT = {
    "up": meaning_of(items_of("lift a b; +handle; ~grip=held a b; moves b; escorts")),
    # Felling brings a tree down, but not by lowering it.
    "down": meaning_of(items_of("fall b; ~touching a b @start; +handle; moves b; places; escorts")),
}
MOVING = meaning_of(items_of("move a b; +handle; moves b; places"))


def is_physical(verb: str) -> bool:
    return any(sense.physical for sense in verb_senses(verb)[:_COMMON_SENSES])


def is_mental(verb: str, senses: int | None = None) -> bool:
    """Of thought, speech or feeling, and so with no bearing on where things are."""
    commonest = verb_senses(verb)[:senses]
    return bool(commonest) and not any(sense.physical for sense in commonest)


def of_result(state: tuple[str, str], transitive: bool) -> Meaning:
    """A verb that says only that a state came about."""
    attribute, value = state
    traits = Trait(f"became {attribute}", (int(transitive),), value), *[Trait("changes", (0, 1))] * transitive
    return Meaning((_AT_HAND,) * transitive, traits, flags=frozenset((attribute, "opaque")))


def caused(motion: Meaning, flags: tuple[str, ...] = ()) -> Meaning:
    """The subject makes the object move so: "rolled the ball"."""
    atoms, traits = motion.bound((1,))
    handling = Atom("touching", (0, 1), 0, 0), *atoms
    return Meaning(handling, (*traits, Trait("handle", (0, 1))), (1,), frozenset(("places", *flags)))


def going(verb: str) -> Meaning:
    """Whatever else it means, a verb with a path and no object is a way to go: "burrowed into the soil"."""
    return Meaning((Atom("go", (0,), 0, 1),), (Trait(verb, (0,)),), (0,))


def at_face_value(verb: str) -> Meaning:
    return Meaning(traits=(Trait(verb, (0, 1)),), flags=frozenset(("opaque", "voiced")))


def of_effects(
    verb: str, effects: Effects, transitive: bool, states: list[tuple[str, str]], scales: Container[str]
) -> Meaning:
    """An act of its own, which moves what the store says, and leaves its theme in `states`.

    `scales` are the names that a manner cannot have.
    """
    roles = (0, 1)[: 1 + transitive]
    traits = Trait(verb, roles), *_implied(verb, roles, scales)
    traits += tuple(
        Trait(prefix + name, roles[-1:], value, typical=True)
        for name, value in states
        for prefix in ("", "became ")
    )
    heights = {role: value for (role, attribute), value in effects.items() if attribute == "height"}
    if transitive and ("patient" in heights or ("patient", "location") in effects):
        like = _CHANGES_OF_HEIGHT.get(heights.get("patient", ""), MOVING)
        return replace(like, traits=like.traits + traits)
    own = heights.get("agent") or (not transitive and heights.get("patient"))
    if own or ("agent", "location") in effects:
        return Meaning((Atom(_HEIGHTS.get(own or "", "go"), (0,), 0, 1),), traits, (0,))
    changed = (attribute for role, attribute in effects if role == "patient")
    return Meaning((_AT_HAND,) * transitive, traits, flags=frozenset(("opaque", *changed)))


def as_manner(verb: str, wider: Meaning) -> Meaning:
    return replace(wider, traits=(*wider.traits, Trait(verb, (0, 1)[: wider.roles])))


def _implied(verb: str, roles: tuple[int, ...], scales: Container[str]) -> Iterator[Trait]:
    """To gulp a thing down is to gulp it and to drink it, and the thing is then gulped."""
    head = verb.partition(" ")[0]
    senses = (sense for sense in verb_senses(verb) or verb_senses(head) if sense.physical)
    wider = (word for sense in islice(senses, 1) for word in (*sense.synonyms, *sense.wider))
    for word in dict.fromkeys((verb, head, *wider)):
        if word not in scales:
            yield from (Trait(word, some, typical=True) for some in {roles, roles[:1], roles[-1:]})
    if head.startswith("un") and is_english_verb(head[2:]) and head[2:] not in scales:
        yield from (Trait(head[2:], some, denied=True, typical=True) for some in {roles, roles[-1:]})
