"""The telling words of a description ("thin", "axe"), which a sentence vector dilutes."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ....language.encoder import Vectors, unit
from .descriptions import shipped_descriptions, words_of

_KEPT = 8


def keywords(texts: Sequence[str]) -> tuple[NDArray[np.int16], Vectors]:
    """For each text, the numbers of its rarest known words, and their weights as a unit vector."""
    numbers, rarities = _vocabulary()
    words = np.zeros((len(texts), _KEPT), np.int16)
    for row, text in zip(words, texts, strict=True):
        found = sorted({numbers.get(stem, 0) for stem in _stems(text)}, reverse=True)[:_KEPT]
        row[: len(found)] = found
    return words, unit(rarities[words])


def keyword_vectors(texts: Sequence[str]) -> Vectors:
    """The same weights, with one column for each word."""
    words, weights = keywords(texts)
    vectors = np.zeros((len(texts), len(_vocabulary()[1])), np.float32)
    np.put_along_axis(vectors, words, weights, axis=1)
    return vectors


@cache
def _vocabulary() -> tuple[dict[str, int], Vectors]:
    """Commonest first, after 0 for any other word; and each word's inverse document frequency."""
    texts = [text for row in shipped_descriptions() for text in row.texts()]
    counts = Counter(stem for text in texts for stem in dict.fromkeys(_stems(text))).most_common()
    rarities = [0, *(1 + math.log(len(texts) / count) for _, count in counts)]
    return {stem: at for at, (stem, _) in enumerate(counts, 1)}, np.array(rarities, np.float32)


def _stems(text: str) -> list[str]:
    return list(map(_stem, words_of(text)))


@lru_cache(1 << 14)
def _stem(word: str) -> str:
    """Enough to bring "chopped" and "chops" together."""
    return re.sub(r"(?<=..)(.)\1$|(?<=..)[eiy]$", r"\1", re.sub(r"(?<=...)(ing|ed|es|s|ly|er)$", "", word))
