"""Weighted captions of a photo of an action's result. Their blend is what a photo is compared with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...kb.knowledge import Knowledge
from ...kb.result_words import filled
from ...language.lexicon.conjugation import past_participle
from .appearances import Result, examples_of, result_of
from .phrases import Look

Captions = dict[str, float]
Blend = list[tuple[Captions, float]]
"""Groups of captions, each with its share. A group that many actions use is encoded once."""

_ELSEWHERE = (
    "a person,an animal,a landscape,a street,a room,a building,a vehicle,a page of text,a drawing,nothing"
)

# Each part of a result's appearance has a share of 1.
_KIND_SHARE, _THING_SHARE, _TELLING_THING_SHARE = 2.0, 0.5, 12.0
_UNTOUCHED_KIND_SHARE, _UNTOUCHED_THING_SHARE = 5.0, 2.0
_SENTENCE_WEIGHT = 1.5
"""Of the store's own words for a result, against a plain caption."""


def result_blend(kb: Knowledge, look: Look, kind: str, things_matter: bool = False) -> Blend:
    """Captions of the result on everyday things of the wide kind, on the kind, and on the thing itself.

    The thing's own weigh most if `things_matter`, as the choice is also between things, or if it has no kind.
    """
    result, members = result_of(kb, look, kind), examples_of(kb, kind)
    if result:
        parts = _appearance(result, members)
    elif look.made:
        parts = []
    else:
        parts = [[look.result(member) if look.verb else f"{look.words} {member}" for member in members]]
    parts = [part for part in parts if part]
    blend = [(_evenly(parts), float(len(parts)))] if parts else []
    if look.made or not look.verb:
        return [*blend, (_own(look), _KIND_SHARE)]
    blend.append((_own(replace(look, words=look.result(kind), thing=kind, said=())), _KIND_SHARE))
    if look.thing not in ("", kind) or look.said:
        blend.append((_own(look), _TELLING_THING_SHARE if things_matter or not kind else _THING_SHARE))
    return blend


def untouched_blend(kb: Knowledge, thing: str, kind: str) -> Blend:
    thing, members = thing or kind or "things", examples_of(kb, kind)
    own = {f"whole {thing}": 1.0, f"this is a photo of whole {thing}, untouched.": 1.0}
    shows, names = (kb.lexicon.features(kind, "noun", f"untouched {key}") for key in ("shows", "named"))
    if shows or names:
        named = [[filled(name, member) for member in members] for name in names]
        return [(own, 1.0), (_evenly([shows, *named]), _UNTOUCHED_KIND_SHARE)]
    whole = {f"whole {member}": 1.0 for member in members}
    return [(own, _UNTOUCHED_THING_SHARE), (whole, 1.0)][: 1 + bool(members)]


def elsewhere_captions() -> list[Captions]:
    """Of photos in which no action's result is the subject."""
    return [thing_captions(subject) for subject in _ELSEWHERE.split(",")]


def noun_captions(noun: str) -> Captions:
    return {f"this is a photo of {noun}.": 1.0}


def thing_captions(thing: str) -> Captions:
    return {thing: 1.0} | noun_captions(thing)


def kind_captions(kb: Knowledge, kind: str) -> Captions:
    parts = [kind], [*noun_captions(kind)], examples_of(kb, kind)
    return _evenly(parts) if kind else thing_captions("an object")


def _appearance(result: Result, members: list[str]) -> list[list[str]]:
    participle = past_participle(result.verb)
    named = [filled(name, member) for name in result.named for member in members]
    return [result.shows, named, [f"{participle} {member}" for member in members]]


def _own(look: Look) -> Captions:
    if not look.verb:
        return thing_captions(look.words) | {f"a close-up of {look.words}": 1.0}
    named = look.result(look.thing)
    subject = named if look.thing else f"something {named}"
    captions = {look.words if look.thing else named: 1.0, f"a close-up of {subject}": 1.0}
    if look.tail or not look.details:
        captions |= thing_captions(subject)
    if look.tail:
        captions[f"{look.thing} {look.tail}".strip()] = 1.0
    for detail in () if look.tail else look.details:
        share = 1 / len(look.details)
        captions[f"{look.thing} {detail}".strip()] = share
        captions[f"this is a photo of {subject}, {detail}."] = _SENTENCE_WEIGHT * share
    return captions | {sentence: _SENTENCE_WEIGHT / len(look.said) for sentence in look.said}


def _evenly(parts: Sequence[Sequence[str]]) -> Captions:
    """Each part weighs the same, however many captions it has."""
    captions: Counter[str] = Counter()
    for part in filter(None, parts):
        captions.update(dict.fromkeys(part, 1 / len(part)))
    return dict(captions)
