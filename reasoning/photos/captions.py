"""Weighted captions of a photo of an action's result. Their blend is what a photo is compared with."""

from collections import Counter
from dataclasses import replace

from ...kb import KnowledgeBase
from ...language.participles import past_participle
from .phrases import Look

Captions = dict[str, float]

# Model-labelled. The image-text model knows "sliced apple" and "sliced bread" better than "sliced food".
EVERYDAY = {
    "food": "apple potato egg tomato chicken carrot cheese orange onion bread".split(),
    "clothing": "shirt jeans sweater sock dress jacket".split(),
    "paper": "letter newspaper envelope cardboard map page".split(),
    "furniture": "chair table bed shelf sofa cabinet".split(),
    "vehicle": "car bicycle truck boat motorcycle bus".split(),
    "plant": "tree flower grass bush leaf branch".split(),
}


def wide_kind(kb: KnowledgeBase, noun: str) -> str:
    return next((kind for kind in EVERYDAY if kb.lexicon.is_a(noun, kind)), "")


def result_captions(look: Look, kind: str, things_matter: bool) -> Captions:
    """Of the thing itself, of its wide kind, and of that kind's everyday members.

    The thing's own captions weigh most only if `things_matter`: the choice is also between things.
    """
    own = _own(look)
    if not kind or look.made:
        return own
    if not look.verb:
        wide = _own(Look(f"{look.words} {kind}"))
        members = {f"{look.words} {member}": 1.0 for member in EVERYDAY[kind]}
        return _mixed((own, 3), (wide, 1), (members, 1))
    wide = _own(replace(look, words=look.result(kind), thing=kind, said=()))
    members = {look.result(member): 1.0 for member in EVERYDAY[kind]}
    shares = (6, 1, 2) if things_matter else (1, 4, 2.5)
    return _mixed(*zip((own, wide, members), shares, strict=True))


def plain_caption(verb: str, detail: str) -> str:
    """Of no thing in particular, so that all results compare on equal terms."""
    stem, *particles = verb.split()
    result = " ".join([past_participle(stem), *particles])
    return f"this is a photo of something {result}{', ' * bool(detail)}{detail}."


def thing_captions(thing: str) -> Captions:
    return {thing: 1.0, f"this is a photo of {thing}.": 1.0}


def kind_captions(kind: str) -> Captions:
    return _mixed((thing_captions(kind), 2), (dict.fromkeys(EVERYDAY[kind], 1.0), 1))


def untouched_captions(thing: str, kind: str) -> Captions:
    def whole(thing: str) -> Captions:
        return {f"whole {thing}": 1.0, f"this is a photo of whole {thing}, untouched.": 1.0}

    own = whole(thing or kind or "things")
    return _mixed((own, 2), ({f"whole {member}": 1.0 for member in EVERYDAY[kind]}, 1)) if kind else own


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
        captions[f"this is a photo of {subject}, {detail}."] = 1.5 * share
    return captions | {sentence: 1.5 / len(look.said) for sentence in look.said}


def _mixed(*groups: tuple[Captions, float]) -> Captions:
    mixed: Counter[str] = Counter()
    for captions, share in groups:
        total = sum(captions.values())
        mixed.update({caption: share * weight / total for caption, weight in captions.items()})
    return dict(mixed)
