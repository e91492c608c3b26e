"""The two towers that move an action's vector and its effects' vectors together (Gao 3.2.2)."""

import io
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np

from ...core.errors import ModelError
from ...language.encoder import Vectors, unit

Side = Literal["action", "effect"]

SHIPPED = Path(__file__).with_name("towers.npz")
FORMAT = 1


@dataclass(frozen=True, eq=False)
class Towers:
    """Each adds a small network's output to the encoder's vector. With no weights, they change nothing."""

    encoder: str
    """The name of the encoder that they were trained over."""
    identity: str
    """That encoder's `identity`."""
    weights: dict[str, Vectors] = field(default_factory=dict)

    def __call__(self, side: Side, vectors: Vectors) -> Vectors:
        if not self.weights:
            return vectors
        hidden = np.tanh(vectors @ self.weights[f"{side}.first"] + self.weights[f"{side}.bias"])
        return unit(vectors + hidden @ self.weights[f"{side}.second"])

    def to_bytes(self) -> bytes:
        arrays = {name: weight.astype(np.float16) for name, weight in self.weights.items()}
        arrays |= {"format": FORMAT, "encoder": self.encoder, "identity": self.identity}
        np.savez(content := io.BytesIO(), allow_pickle=False, **arrays)
        return content.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Towers":
        try:
            arrays = dict(np.load(io.BytesIO(content)))
            version, encoder, identity = (arrays.pop(key).item() for key in ("format", "encoder", "identity"))
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
            raise ModelError("The store's effect model is damaged; run `ensue learn effects`.") from error
        if version > FORMAT:
            raise ModelError(f"The store's effect model has format {version}; upgrade Ensue to use it.")
        return cls(encoder, identity, {name: array.astype(np.float32) for name, array in arrays.items()})
