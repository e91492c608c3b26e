"""A trained reader as safetensors: its settings, its credit, and its matrices in 8 bits."""

import json
from typing import TYPE_CHECKING, Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load, save

from ...core.errors import ModelError
from ...language.pretrained import device
from .adapter import AdapterReader
from .attentive import AttentiveReader
from .model import StoryModel

if TYPE_CHECKING:
    from ...kb import KnowledgeBase

FORMAT = 1
_SMALL = 10_000


def new_model(kb: "KnowledgeBase", architecture: str, **settings: Any) -> StoryModel:
    model = AttentiveReader(kb, **settings) if architecture == "attentive" else AdapterReader(**settings)
    return model.to(device())


def to_bytes(model: StoryModel, credit: str) -> bytes:
    architecture = "attentive" if isinstance(model, AttentiveReader) else "adapter"
    about = {"format": FORMAT, "architecture": architecture, "settings": model.settings, "credit": credit}
    tensors = {"about": torch.tensor(list(json.dumps(about).encode()), dtype=torch.uint8)}
    for name, tensor in model.state_dict().items():
        tensor = tensor.float().cpu()
        if tensor.ndim == 2 and tensor.numel() > _SMALL:
            steps = (
                tensor.abs().amax(int(tensor.shape[1] > tensor.shape[0]), keepdim=True).clamp(min=1e-12) / 127
            )
            tensors[name], tensors[f"{name}.steps"] = (tensor / steps).round().to(torch.int8), steps
        else:
            tensors[name] = tensor.half()
    return save(tensors)


def from_bytes(kb: "KnowledgeBase", data: bytes) -> StoryModel:
    advice = "Run 'ensue learn story' again, or 'ensue learn story --reset' for the shipped one."
    try:
        tensors = load(data)
        about = json.loads(bytes(tensors.pop("about").tolist()))
        if about["format"] > FORMAT:
            raise ModelError(f"The store's story reader was saved by a later version of Ensue. {advice}")
        model = new_model(kb, about["architecture"], **about["settings"])
        model.load_state_dict(
            {name: tensors[name].float() * tensors.get(f"{name}.steps", 1) for name in model.state_dict()}
        )
    except (SafetensorError, KeyError, TypeError, RuntimeError, json.JSONDecodeError) as error:
        cause = str(error).partition("\n")[0]
        raise ModelError(f"The story reader cannot be loaded ({cause}). {advice}") from error
    return model
