"""SigLIP's image and text towers, run straight from their memory-mapped weights.

transformers gives the same vectors, but importing it and copying the weights takes many times as long as
encoding a photo does.
"""

from math import isqrt
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor
from torch.nn import functional

from ...core.errors import ModelError
from ...language.encoder import Vectors, unit
from ...language.pretrained import device, model_folder

_POSITIONS = "embeddings.position_embedding.weight"


class Tower:
    """The "vision" or the "text" half of a model."""

    def __init__(self, name: str, half: str, config: dict[str, Any]) -> None:
        prefix = f"{half}_model."
        self._weights: dict[str, Tensor] = {}
        try:
            for file in model_folder(name).glob("model*.safetensors"):
                stored = safe_open(file, "pt")
                for key in filter(lambda key: key.startswith(prefix), stored.keys()):
                    self._weights[key.removeprefix(prefix)] = stored.get_tensor(key).to(device()).float()
        except (OSError, SafetensorError) as error:
            raise ModelError(f"The model {name} cannot be loaded: {error}") from error
        if not self._weights:
            raise ModelError(f"The model {name} has no {half} weights in safetensors files")
        # A configuration leaves out what it shares with the base model.
        self._layers, self._heads = config.get("num_hidden_layers", 12), config.get("num_attention_heads", 12)

    def images(self, pixels: np.ndarray) -> Vectors:
        """From (photos, size, size, 3) bytes, of the model's own size or a smaller one."""
        weights, kernel = self._weights, self._weights["embeddings.patch_embedding.weight"]
        with torch.inference_mode(), _half_precision():
            scaled = torch.from_numpy(pixels).to(device()).permute(0, 3, 1, 2) / 127.5 - 1
            patches = functional.conv2d(
                scaled, kernel, weights["embeddings.patch_embedding.bias"], stride=kernel.shape[-1]
            )
            inputs = patches.flatten(2).transpose(1, 2) + self._positions(patches.shape[-1])
            states = self._norm("post_layernorm", self._encoded(inputs))
            parts = (weights[f"head.attention.in_proj_{part}"].chunk(3) for part in ("weight", "bias"))
            inputs = weights["head.probe"].expand(len(states), -1, -1), states, states
            pooled = self._linear(
                "head.attention.out_proj", self._attention(*map(functional.linear, inputs, *parts))
            )
            pooled = pooled + self._mlp("head.mlp", self._norm("head.layernorm", pooled))
        return unit(pooled[:, 0].float().cpu().numpy())

    def texts(self, ids: np.ndarray) -> Vectors:
        """From (texts, tokens) ids."""
        with torch.inference_mode(), _half_precision():
            tokens = self._weights["embeddings.token_embedding.weight"][torch.from_numpy(ids)]
            tokens += self._weights[_POSITIONS]
            pooled = self._linear("head", self._norm("final_layer_norm", self._encoded(tokens)[:, -1]))
        return unit(pooled.float().cpu().numpy())

    def _positions(self, side: int) -> Tensor:
        """For a square of patches, which may be smaller than the one that the model was trained on."""
        learned = self._weights[_POSITIONS]
        if side**2 == len(learned):
            return learned
        grid = learned.T.unflatten(1, (isqrt(len(learned)), -1))[None]
        return functional.interpolate(grid, (side, side), mode="bicubic", antialias=True)[0].flatten(1).T

    def _encoded(self, states: Tensor) -> Tensor:
        for layer in (f"encoder.layers.{number}" for number in range(self._layers)):
            normed = self._norm(f"{layer}.layer_norm1", states)
            seen = self._attention(*(self._linear(f"{layer}.self_attn.{x}_proj", normed) for x in "qkv"))
            states += self._linear(f"{layer}.self_attn.out_proj", seen)
            states += self._mlp(f"{layer}.mlp", self._norm(f"{layer}.layer_norm2", states))
        return states

    def _attention(self, *query_key_value: Tensor) -> Tensor:
        query, key, value = (x.unflatten(-1, (self._heads, -1)).transpose(1, 2) for x in query_key_value)
        return functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)

    def _mlp(self, name: str, inputs: Tensor) -> Tensor:
        hidden = functional.gelu(self._linear(f"{name}.fc1", inputs), approximate="tanh")
        return self._linear(f"{name}.fc2", hidden)

    def _linear(self, name: str, inputs: Tensor) -> Tensor:
        if torch.is_autocast_enabled(inputs.device.type):  # autocast would round them anew for each batch
            self._weights[f"{name}.weight"] = self._weights[f"{name}.weight"].bfloat16()
        return functional.linear(inputs, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _norm(self, name: str, inputs: Tensor) -> Tensor:
        scale, shift = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return functional.layer_norm(inputs.float(), scale.shape, scale, shift, 1e-6)


def _half_precision() -> torch.autocast:
    """bfloat16 is several times faster where the processor has it, and much slower where it does not."""
    if device().startswith("cuda"):
        return torch.autocast("cuda", torch.bfloat16, torch.cuda.is_bf16_supported(including_emulation=False))
    capabilities = getattr(torch.cpu, "get_capabilities", dict)()  # older versions of torch cannot tell
    return torch.autocast("cpu", torch.bfloat16, device() == "cpu" and bool(capabilities.get("avx512_bf16")))
