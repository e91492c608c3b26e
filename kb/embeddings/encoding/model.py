"""A store's encoder and towers, which belong together."""

import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....core.errors import ModelError
from ....language.encoder import Encoder, Vectors, encoder
from ....language.vector_cache import origin_of
from ...knowledge import Knowledge
from .starter_vectors import stored_text_vectors
from .towers import Towers

ARTIFACT = "embeddings/towers"


@dataclass(frozen=True)
class Model:
    encoder: Encoder
    towers: Towers
    origin: str
    """Marks what it caches, which must go when one of the store's sources is forgotten."""

    @cached_property
    def version(self) -> str:
        """Differs whenever a text or an action would get another vector."""
        return f"{zlib.crc32(repr(phrase('verb', 'noun')).encode() + self.towers.to_bytes()):08x}"

    def texts(self, texts: Sequence[str]) -> Vectors:
        """The encoder's own vectors, kept on disk: for the store's words, not for users' sentences."""
        return stored_text_vectors(self.encoder, texts, self.origin)

    def verbs(self, verbs: Sequence[str]) -> Vectors:
        return self.texts([infinitive(verb) for verb in verbs])

    def nouns(self, nouns: Sequence[str]) -> Vectors:
        """Zeros for the empty noun."""
        distinct = {noun: at for at, noun in enumerate(dict.fromkeys(nouns))}
        vectors = self.texts([f"the {noun}" for noun in distinct])
        vectors[np.array([not noun for noun in distinct], bool)] = 0
        return vectors[[distinct[noun] for noun in nouns]]


def phrase(verb: str, noun: str) -> str:
    """An action in words. A bare verb would often be read as a noun, so it gets an object."""
    return f"{verb} the {noun}" if noun else infinitive(verb)


def infinitive(verb: str, noun: str = "") -> str:
    """The wording under which the encoder compares verbs best."""
    return f"to {verb} the {noun}" if noun else f"to {verb} something"


def cache_origin(kb: Knowledge) -> str:
    return origin_of(kb.store.identity, (source.name for source in kb.store.sources()))


def model_of(kb: Knowledge) -> Model:
    """The store's learned model, else the encoder alone. Use through `kb.derived`."""
    if not (content := kb.store.artifact(ARTIFACT)):
        return Model(encoder(), Towers(encoder().name, encoder().identity), cache_origin(kb))
    towers = Towers.from_bytes(content)
    chosen = encoder(os.environ.get("ENSUE_ENCODER") or towers.encoder)
    if chosen.identity != towers.identity:
        raise ModelError(
            f"The store's effect model was learned over the encoder {towers.encoder} ({towers.identity}), "
            f"not over {chosen.name} ({chosen.identity}). Set ENSUE_ENCODER to the first, "
            "or run `ensue learn effects` again."
        )
    return Model(chosen, towers, cache_origin(kb))
