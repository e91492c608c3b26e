"""The two towers that move an action's vector and its effects' vectors together (Gao 3.2.2)."""

import io
import zipfile
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ....core.errors import ModelError
from ....language.encoder import Vectors, unit

Side = Literal["action", "effect"]

FORMAT = 1


@dataclass(frozen=True, eq=False)
class Towers:
    """Each adds a small network's output to the encoder's vector. With no weights, they change nothing."""

    encoder: str
    """The name of the encoder that they were trained over."""
    identity: str
    """That encoder's `identity`."""
    weights: dict[str, Vectors] = field(default_factory=dict)
    trust: float = 0.0
    """The share of that output which `causes` uses: as much as was seen to help on actions held out."""

    def __call__(self, side: Side, vectors: Vectors, share: float = 1.0) -> Vectors:
        if not (self.weights and share):
            return vectors
        hidden = np.tanh(vectors @ self.weights[f"{side}.first"] + self.weights[f"{side}.bias"])
        return unit(vectors + share * hidden @ self.weights[f"{side}.second"])

    def trusted(self, side: Side, vectors: Vectors) -> Vectors:
        return self(side, vectors, self.trust)

    def to_bytes(self) -> bytes:
        arrays = {name: weight.astype(np.float16) for name, weight in self.weights.items()}
        arrays |= {"format": FORMAT, "encoder": self.encoder, "identity": self.identity, "trust": self.trust}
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
        trust = float(arrays.pop("trust", 1))
        return cls(encoder, identity, {name: each.astype(np.float32) for name, each in arrays.items()}, trust)
