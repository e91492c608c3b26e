"""Whether an unknown word is truly near a known one: not nonsense, its opposite, or merely on its topic."""

from collections.abc import Sequence

import numpy as np

from .encoder import encoder
from .lexicon.wordnet_verbs import is_english_verb, verb_senses
from .vector_cache import cached_vectors

_REVERSING = ("un", "de", "dis")
_REPEATING = ("re-", "re", "pre-", "pre")
_NEAR_IF_RELATED, _NEAR_ALONE = 0.45, 0.78
_COMMON_SENSE = 0.15


def nearest_word(word: str, known: Sequence[str]) -> str | None:
    """The one of `known` that can stand for `word`, if any. Both are lemmas, of any part of speech."""
    if word in known:
        return word
    rivals = [other for other in known if not are_opposed(word, other)]
    if not word.strip() or not rivals:
        return None
    likeness = cached_vectors(encoder(), rivals) @ encoder().encode([word])[0]
    related = np.array(
        [other in _relatives(word) or word in _relatives(other, wider=False) for other in rivals]
    )
    # The encoder reads a word that it has not seen by its letters, so "blorf" is close to "blow".
    misread = np.array([_start_alike(word, other) for other in rivals])
    margins = likeness - np.where(related, _NEAR_IF_RELATED, np.where(misread, 1, _NEAR_ALONE))
    return rivals[margins.argmax()] if margins.max() > 0 else None


def are_opposed(word: str, other: str) -> bool:
    return any(
        first in (prefix + second.split(" ")[0] for prefix in _REVERSING)
        or any(first in sense.antonyms for sense in verb_senses(second))
        for first, second in ((word, other), (other, word))
    )


def stems_of(verb: str) -> list[str]:
    """What a coined verb is a way of doing: "wash" for "rewash" and "fry" for "air-fry"."""
    stems = [verb.removeprefix(prefix) for prefix in _REPEATING if verb.startswith(prefix)][:1]
    if not stems and "-" in verb and not verb.startswith((*_REVERSING, "non", "anti")):
        stems = [verb.rpartition("-")[2]]
    return [stem for stem in stems if len(stem) > 2 and " " not in verb and is_english_verb(stem)]


def _relatives(verb: str, wider: bool = True) -> set[str]:
    senses = (sense for sense in verb_senses(verb) if sense.share >= _COMMON_SENSE)
    return {word for sense in senses for word in (*sense.synonyms, *(sense.wider if wider else ()))}


def _start_alike(word: str, other: str) -> bool:
    return " " not in word + other and word[:3] == other[:3]
