"""A trained reader as safetensors: its settings, its credit, and its matrices in 8 bits."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from ....core.errors import ModelError
from ....core.extras import require_extra

if TYPE_CHECKING:
    from ....kb import KnowledgeBase
    from .model import StoryModel

FORMAT = 1
_SMALL = 10_000
_ADVICE = "Run 'ensue learn story' again, or 'ensue learn story --reset' for the shipped one."


def new_model(kb: "KnowledgeBase", architecture: str, **settings: Any) -> "StoryModel":
    from .adapter import AdapterReader
    from .attentive import AttentiveReader

    return AttentiveReader(kb, **settings) if architecture == "attentive" else AdapterReader(**settings)


def to_bytes(model: "StoryModel", credit: str) -> bytes:
    about = {
        "format": FORMAT,
        "architecture": model.architecture,
        "settings": model.settings,
        "credit": credit,
    }
    return save({"about": np.frombuffer(json.dumps(about).encode(), np.uint8)} | packed(model))


def packed(model: "StoryModel") -> dict[str, np.ndarray]:
    arrays = {}
    for name, tensor in model.state_dict().items():
        array = tensor.float().cpu().numpy()
        if array.ndim == 2 and array.size > _SMALL:
            steps = np.abs(array).max(int(array.shape[1] > array.shape[0]), keepdims=True).clip(1e-12) / 127
            arrays[name], arrays[f"{name}.steps"] = (array / steps).round().astype(np.int8), steps
        else:
            arrays[name] = array.astype(np.float16)
    return arrays


def with_head(reader: bytes, head: bytes) -> bytes:
    return save(load(reader) | load(head))


def described(data: bytes) -> tuple[str, dict[str, Any]]:
    """The architecture and its settings."""
    with _loading():
        about = json.loads(load(data)["about"].tobytes())
        if about["format"] > FORMAT:
            raise ModelError(f"The store's story reader was saved by a later version of Ensue. {_ADVICE}")
        return about["architecture"], about["settings"]


def trained_arrays(data: bytes) -> dict[str, np.ndarray]:
    """The trained tensors by name, in 32 bits."""
    with _loading():
        arrays = load(data)
    names = (name for name in arrays if name != "about" and not name.endswith(".steps"))
    return {name: arrays[name].astype(np.float32) * arrays.get(f"{name}.steps", 1) for name in names}


def from_bytes(kb: "KnowledgeBase", data: bytes) -> "StoryModel":
    """The model, on the CPU."""
    require_extra("training", "A story reader other than the adapter in 8 bits")
    import torch

    architecture, settings = described(data)
    with _loading():
        model, arrays = new_model(kb, architecture, **settings), trained_arrays(data)
        model.load_state_dict({name: torch.from_numpy(arrays[name]) for name in model.state_dict()})
    return model


@contextmanager
def _loading() -> Iterator[None]:
    try:
        yield
    except (SafetensorError, KeyError, TypeError, RuntimeError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise ModelError(f"The story reader cannot be loaded ({cause}). {_ADVICE}") from error
