"""The default encoder's vectors for the starter's own texts, so that a new store need not encode them."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ....language.encoder import Encoder, Vectors, unit
from ....language.vector_cache import cached_vectors

FILE = Path(__file__).with_name("starter_vectors.npz")

_STEP = 0.42
"""Between a number's 16 levels, in standard deviations. The cosine with the exact vector is 0.99."""


def stored_text_vectors(encoder: Encoder, texts: Sequence[str], origin: str = "") -> Vectors:
    """From the shipped file where it has the text and suits the encoder, else from the cache on disk."""
    identity, keys, codes = _shipped()
    if identity != encoder.identity:
        return cached_vectors(encoder, texts, origin)
    wanted = text_digests(texts)
    rows = np.searchsorted(keys, wanted) % len(keys)
    vectors = unit(np.hstack([codes[rows] >> 4, codes[rows] & 15]) - np.float32(7.5))
    if len(missing := np.flatnonzero(keys[rows] != wanted)):
        vectors[missing] = cached_vectors(encoder, [texts[at] for at in missing.tolist()], origin)
    return vectors


def write_starter_vectors(encoder: Encoder, texts: Iterable[str]) -> None:
    texts = list(texts)
    keys, rows = np.unique(text_digests(texts), return_index=True)
    vectors = cached_vectors(encoder, texts)[rows]
    levels = np.clip(vectors * vectors.shape[1] ** 0.5 / _STEP + 8, 0, 15).astype(np.uint8)
    high, low = np.hsplit(levels, 2)
    np.savez_compressed(FILE, identity=encoder.identity, keys=keys, codes=high << 4 | low)
    _shipped.cache_clear()


def text_digests(texts: Sequence[str]) -> NDArray[np.uint64]:
    digests = (hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest() for text in texts)
    return np.frombuffer(b"".join(digests), "<u8")


@cache
def _shipped() -> tuple[str, NDArray[np.uint64], NDArray[np.uint8]]:
    with np.load(FILE) as arrays:
        return arrays["identity"].item(), arrays["keys"], arrays["codes"]
