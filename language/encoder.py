"""The one text encoder: texts to unit vectors."""

import os
from collections.abc import Callable, Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from .pretrained import device, loading, model_folder

Vectors = NDArray[np.float32]

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


class Encoder:
    """A sentence-transformers model, loaded when the first text is encoded."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __reduce__(self) -> tuple[Callable[[str], "Encoder"], tuple[str]]:
        return encoder, (self.name,)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a row."""
        return np.asarray(self._model.encode(list(texts), normalize_embeddings=True), np.float32)

    @cached_property
    def _model(self):  # noqa: ANN202
        folder = model_folder(self.name)
        with loading(self.name):
            from sentence_transformers import SentenceTransformer

            return SentenceTransformer(str(folder), device=device(), local_files_only=True)


def encoder(name: str | None = None) -> Encoder:
    """The encoder of that name or folder; by default `ENSUE_ENCODER`, else all-MiniLM-L6-v2."""
    return _named(name or os.environ.get("ENSUE_ENCODER") or DEFAULT_ENCODER)


_named = cache(Encoder)
