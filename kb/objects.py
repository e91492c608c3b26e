"""`object`: all that is known of one thing, and what can be done with it."""

import re
from dataclasses import dataclass, field

from ..core.errors import InputError, LimitError
from ..language.lexicon.inflection import noun_lemma, singular
from .aggregation import LIKELY
from .knowledge import Knowledge
from .lexicon import Lexicon
from .rules import judge
from .things import Description, describe, describe_or_guess, property_names
from .things.modifiers import fitting
from .things.naming import Basis

MAX_NOUN_CHARACTERS = 200
_WORTH_TRYING = 0.4


@dataclass(frozen=True)
class Thing:
    noun: str
    known: bool
    """False if the store does not describe it. Whatever else is given is then a guess."""
    basis: Basis
    """`stated`; `head`, as its last words; `wordnet`, as its kind there; `guess`, by the probe; `unknown`."""
    remark: str = ""
    """What was guessed or passed over, in words."""
    kinds: list[str] = field(default_factory=list)
    """Nearest first."""
    materials: list[str] = field(default_factory=list)
    """What a usual one may mainly be of, likeliest first."""
    parts: list[str] = field(default_factory=list)
    properties: dict[str, float] = field(default_factory=dict)
    """Likeliest first. One that nothing is known about is left out."""
    mass_kg: list[float] | None = None
    size_m: list[float] | None = None
    """The longest side."""
    hardness: float | None = None
    """From 0 (water) to 10 (diamond)."""
    affords: list[str] = field(default_factory=list)
    """What a person can do to it ("fold") or with it ("cut with")."""
    used_for: list[str] = field(default_factory=list)
    reasons: dict[str, str] = field(default_factory=dict)
    """Where each likely property comes from."""
    sources: list[str] = field(default_factory=list)


def describe_object(kb: Knowledge, noun: str) -> Thing:
    """What a thing is like: its kinds, materials, parts, properties, mass, size, and what it affords."""
    with kb.store.snapshot():
        lexicon = kb.lexicon
        thing = describe_or_guess(lexicon, _lemma(lexicon, noun))
        chances = {name: p for name in property_names(lexicon) if (p := thing.probability(name)) is not None}
        properties = dict(sorted(chances.items(), key=lambda item: -item[1]))
        return Thing(
            " ".join((*thing.name.modifiers, thing.noun)),
            thing.basis in ("stated", "head"),
            thing.basis,
            thing.remark,
            [kind for kind in thing.kinds if kind != thing.noun],
            list(thing.materials),
            list(thing.parts),
            properties,
            list(thing.mass_kg) if thing.mass_kg else None,
            list(thing.size_m) if thing.size_m else None,
            thing.hardness,
            _affordances(kb, thing) if thing.known else [],
            list(lexicon.uses(thing.kinds[0])),
            {name: thing.reason(name) for name, chance in properties.items() if chance >= LIKELY},
            list(thing.sources),
        )


def _lemma(lexicon: Lexicon, text: str) -> str:
    if len(text) > MAX_NOUN_CHARACTERS:
        raise LimitError(f"a noun may have {MAX_NOUN_CHARACTERS} characters")
    words = re.findall(r"[^\W_]+(?:['-][^\W_]+)*", text.lower().replace("\u2019", "'"))
    words = words[1:] if words[1:] and words[0] in ("a", "an", "the", "some") else words
    if not words:
        raise InputError("give a noun, such as 'mug' or 'plastic cup'")
    whole, _, content = " ".join(words).partition(" of ")
    if content and not noun_lemma(" ".join(words), lexicon.is_thing):  # a box of soap, but a bar of soap
        holder = _lemma(lexicon, whole)
        return holder if describe(lexicon, holder).is_a("container") else _lemma(lexicon, content)
    for spelling in (words, " ".join(words).replace("-", " ").split()):
        for start in range(len(spelling)):
            if head := noun_lemma(" ".join(spelling[start:]), lexicon.is_thing):
                return " ".join((*spelling[:start], head))
    return singular(" ".join(words))


def _affordances(kb: Knowledge, thing: Description) -> list[str]:
    """Feasibility errs towards the possible, so a verb is tried only on things that it is usual for."""
    likely = (name for name in property_names(kb.lexicon) if (thing.probability(name) or 0) >= _WORTH_TRYING)
    traits = {*thing.kinds, *likely}
    return [
        verb if role == "patient" else f"{verb} with"
        for verb, roles in sorted(kb.lexicon.table("verb", "affordance").items())
        for role in fitting(roles, traits)
        if (judge(kb, verb, {role: thing}).feasibility or 0) >= LIKELY
    ]
