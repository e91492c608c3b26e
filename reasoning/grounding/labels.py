"""How well the labels, colours and sizes of tracks fit the words for a role."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PIL.ImageColor import colormap

from ...kb import KnowledgeBase
from ...language.encoder import encoder
from ...language.lexicon.function_words import PRONOUNS
from ...language.lexicon.inflection import noun_lemma, singular
from ...language.states import states_of
from ...perception.clips import Floats

_SIZES = {"larger": 1, "smaller": -1}
# The encoder's cosine between different things, and between two names for one. The store's own nouns
# must be nearer, since it would have said that they are the same.
_UNKNOWN, _KNOWN_APART = (0.40, 0.65), (0.56, 0.70)


def is_person(kb: KnowledgeBase, noun: str) -> bool:
    """A person, or the part of one that a tracker follows."""
    return not kb.lexicon.words("noun", "class", "actor").isdisjoint(kb.lexicon.kinds(noun))


def is_vague(kb: KnowledgeBase, noun: str) -> bool:
    return noun in PRONOUNS or bool(
        {"generic", "placeholder"} & {*kb.lexicon.features(noun, "noun", "class")}
    )


def label_noun(kb: KnowledgeBase, label: str) -> str:
    """ "Coffee_Mugs 2" is "coffee mug". A label that says nothing is empty."""
    words = " ".join(re.findall(r"[^\W\d_]+", label.lower()))
    return "" if is_vague(kb, words) else noun_lemma(words, kb.lexicon.is_noun) or singular(words)


def noun_fit(kb: KnowledgeBase, noun: str, person: bool | None, labels: Sequence[str]) -> Floats:
    """For each label, from -1 (another thing) through 0 (no telling) to 1 (the same)."""
    nouns = {label: label_noun(kb, label) for label in set(labels)}
    fits = {other: _stated_fit(kb, noun, person, other) for other in set(nouns.values())}
    doubtful = sorted(other for other, fit in fits.items() if fit is None)
    if any(fit is not None and fit > 0.5 for fit in fits.values()):  # no need to load a model
        fits |= dict.fromkeys(doubtful, -0.7)
    elif doubtful:
        for other in doubtful:
            cosine = float(_vector(noun) @ _vector(other))
            known = kb.lexicon.is_noun(noun) and kb.lexicon.is_noun(other)
            fits[other] = float(np.interp(cosine, _KNOWN_APART if known else _UNKNOWN, (-1, 0.7)))
    return np.array([fits[nouns[label]] for label in labels], float)


def modifier_fit(
    kb: KnowledgeBase, modifiers: Sequence[str], descriptions: Sequence[str], areas: Floats
) -> Floats:
    """From -1 to 1: "the red one", "the big triangle". A description is a track's colour and label."""
    words = [set(re.findall(r"[^\W_]+", description.lower())) for description in descriptions]
    fit = np.zeros(len(areas))
    for modifier in modifiers:
        said = np.array([modifier in each for each in words], float)
        size = sum(_SIZES.get(s.value, 0) for s in states_of(modifier, kb.lexicon) if s.attribute == "size")
        if modifier in colormap:
            fit += said - (1 - said) * [bool(each & colormap.keys()) for each in words]
        elif size and not said.any():
            fit += 0.6 * np.tanh(size * (np.log(areas) - np.median(np.log(areas))))
        else:
            fit += said
    return fit.clip(-1, 1)


def _stated_fit(kb: KnowledgeBase, noun: str, person: bool | None, label: str) -> float | None:
    """None if the store cannot tell."""
    lexicon = kb.lexicon
    if not label:
        return 0.0
    if noun and set(lexicon.names(noun)) & set(lexicon.names(label)):
        return 1.0
    if person is not None and person != is_person(kb, label):
        # An unknown label may be a name or a kind of person, and a name may be a pet's.
        known = lexicon.is_noun(label.rpartition(" ")[2]) and not lexicon.is_a(label, "animal")
        return -1.0 if known or not person else -0.3
    if person:
        return 0.8
    if not noun:
        return 0.0
    shared = set(noun.split()) & set(label.split())
    if (
        lexicon.is_a(noun, label)
        or lexicon.is_a(label, noun)
        or noun.replace(" ", "") == label.replace(" ", "")
    ):
        return 0.8
    return 0.7 if shared in (set(noun.split()), set(label.split())) else None


@lru_cache(4096)
def _vector(noun: str) -> Floats:
    return encoder().encode([f"a {noun}"])[0]  # pyright: ignore[reportReturnType]
