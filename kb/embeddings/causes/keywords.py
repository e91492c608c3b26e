"""The telling words of a description ("thin", "axe"), which a sentence vector dilutes."""

import json
import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ....language.encoder import Vectors, unit
from .descriptions import words_of

WORD_COUNTS = Path(__file__).with_name("word_counts.json")
"""In how many of the starter's descriptions each stem occurs."""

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


def write_word_counts(texts: Sequence[str]) -> None:
    counts = Counter(stem for text in texts for stem in dict.fromkeys(_stems(text)))
    WORD_COUNTS.write_text(json.dumps({"texts": len(texts), "stems": dict(counts.most_common())}) + "\n")
    _vocabulary.cache_clear()


@cache
def _vocabulary() -> tuple[dict[str, int], Vectors]:
    """Commonest first, after 0 for any other word; and each word's inverse document frequency."""
    counts = json.loads(WORD_COUNTS.read_bytes())
    rarities = [0, *(1 + math.log(counts["texts"] / count) for count in counts["stems"].values())]
    return {stem: at for at, stem in enumerate(counts["stems"], 1)}, np.array(rarities, np.float32)


def _stems(text: str) -> list[str]:
    return list(map(_stem, words_of(text)))


@lru_cache(1 << 14)
def _stem(word: str) -> str:
    """Enough to bring "chopped" and "chops" together."""
    return re.sub(r"(?<=..)(.)\1$|(?<=..)[eiy]$", r"\1", re.sub(r"(?<=...)(ing|ed|es|s|ly|er)$", "", word))
