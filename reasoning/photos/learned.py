"""What `learn_photos` keeps in the store."""

import json
from dataclasses import dataclass

import numpy as np
from safetensors.numpy import load, save

from ...core.errors import ModelError
from ...kb.knowledge import Knowledge
from ...language.encoder import Vectors
from .phrases import Look

ARTIFACT = "photos"
FORMAT = 1
BACKGROUND = "background"


@dataclass(frozen=True, eq=False)
class Learned:
    """For each action, a linear correction to the score that its phrases give."""

    model: str
    keys: list[str]
    actions: list[str]
    """As the labels worded them."""
    weights: Vectors
    biases: Vectors

    def to_bytes(self) -> bytes:
        header = json.dumps(
            {"format": FORMAT, "model": self.model, "keys": self.keys, "actions": self.actions}
        ).encode()
        return save(
            {"header": np.frombuffer(header, np.uint8), "weights": self.weights, "biases": self.biases}
        )

    def rows(self, kb: Knowledge, look: Look) -> list[int]:
        """The action's own row; else those of the same verb on a wider or a narrower kind of thing."""
        if look.key in self.keys:
            return [self.keys.index(look.key)]
        parts = ((at, *key.split("|")) for at, key in enumerate(self.keys) if key.count("|") == 2)
        return [
            at
            for at, verb, noun, tail in parts
            if (verb, tail) == (look.verb, look.tail)
            and (
                not noun
                or not look.noun
                or kb.lexicon.is_a(look.noun, noun)
                or kb.lexicon.is_a(noun, look.noun)
            )
        ]


def learned_model(kb: Knowledge) -> Learned | None:
    if (data := kb.store.artifact(ARTIFACT)) is None:
        return None
    arrays = load(data)
    header = json.loads(arrays["header"].tobytes())
    if header["format"] > FORMAT:
        raise ModelError("the store's photo model is from a later version; upgrade Ensue")
    return Learned(header["model"], header["keys"], header["actions"], arrays["weights"], arrays["biases"])
