"""DeBERTa-v3's encoder for short texts, with low-rank adapters and an 8-bit path for CPUs.

It gives the hidden states of `transformers`, which projects all 512 relative positions again on every
call. Here that is done once, and reading a story does not wait for that library to import.
"""

import json
from collections.abc import Callable
from typing import cast

import torch
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from ...core.errors import ModelError
from ...language.pretrained import model_folder

MAX_TOKENS = 128
"""Up to this distance DeBERTa's relative positions are exact, not bucketed."""

_Weights = Callable[[str], Tensor]


class Projection(nn.Module):
    """A frozen linear layer, plus a trained update of rank `rank`."""

    weight: Tensor
    bias: Tensor
    balance: Tensor
    """Each input's typical size. Dividing by it tames the outliers that 8 bits would lose the rest to."""

    def __init__(self, weights: _Weights, names: list[str], rank: int) -> None:
        super().__init__()
        parts = [weights(f"{name}.weight") for name in names]
        self.register_buffer("weight", torch.cat(parts) if parts[1:] else parts[0], persistent=False)
        self.register_buffer(
            "bias", torch.cat([weights(f"{n}.bias") for n in names]).float(), persistent=False
        )
        outputs, inputs = self.weight.shape
        self.register_buffer("balance", torch.ones(inputs))
        self.down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, rank))
        self.steps: Tensor | None = None

    def forward(self, inputs: Tensor) -> Tensor:
        if self.steps is not None:
            rows = inputs.flatten(0, -2) / self.balance
            steps = torch.maximum(rows.amax(1, True), -rows.amin(1, True)).clamp_(min=1e-9).div_(127)
            product = torch._int_mm(rows.div_(steps).round_().to(torch.int8), self.weight.T)  # pyright: ignore
            outputs = product.float().mul_(steps)
            return torch.addcmul(self.bias, outputs, self.steps, out=outputs).view(*inputs.shape[:-1], -1)
        outputs = functional.linear(inputs, self.weight, self.bias)
        return outputs + inputs @ self.down.T @ self.up.T if len(self.down) else outputs

    @torch.no_grad()
    def freeze(self, dtype: torch.dtype) -> None:
        """Fold the update into the weights, which can then no longer be trained."""
        weight = self.weight.to(torch.float32, copy=True).addmm_(self.up, self.down)
        self.down, self.up = nn.Parameter(self.down[:0]), nn.Parameter(self.up[:, :0])
        if dtype == torch.int8:
            weight *= self.balance
            self.steps = torch.maximum(weight.amax(1), -weight.amin(1)).clamp_(min=1e-9) / 127
            weight.div_(self.steps[:, None]).round_()
        self.weight = weight.to(dtype)


class _Norm(nn.Module):
    weight: Tensor
    bias: Tensor

    def __init__(self, weights: _Weights, name: str) -> None:
        super().__init__()
        for part in ("weight", "bias"):
            self.register_buffer(part, weights(f"{name}.LayerNorm.{part}").float(), persistent=False)

    def forward(self, inputs: Tensor) -> Tensor:
        return functional.layer_norm(inputs, self.weight.shape, self.weight, self.bias, 1e-7)


class _Layer(nn.Module):
    positions: Tensor
    """Queries and keys of the distances: (2, heads, head width, distances)."""

    def __init__(self, weights: _Weights, name: str, rank: int, heads: int, distances: Tensor) -> None:
        super().__init__()
        parts = [f"{name}.attention.self.{part}_proj" for part in ("query", "key", "value")]
        self.attend = Projection(weights, parts, 2 * rank)
        self.merge = Projection(weights, [f"{name}.attention.output.dense"], rank)
        self.widen = Projection(weights, [f"{name}.intermediate.dense"], rank)
        self.narrow = Projection(weights, [f"{name}.output.dense"], rank)
        self.attended, self.output = (
            _Norm(weights, f"{name}.attention.output"),
            _Norm(weights, f"{name}.output"),
        )
        self.dropout = nn.Dropout(0.1 if rank else 0)
        both = slice(2 * distances.shape[1])
        projected = functional.linear(distances, self.attend.weight[both].float(), self.attend.bias[both])
        positions = projected.T.reshape(2, heads, -1, len(distances))
        self.register_buffer("positions", positions * (3 * positions.shape[2]) ** -0.5, persistent=False)

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        batch, length, _ = states.shape
        _, heads, width, _ = self.positions.shape
        query, key, value = self.attend(states).view(batch, length, 3, heads, width).permute(2, 0, 3, 1, 4)
        queries, keys = self.positions[..., MAX_TOKENS - length : MAX_TOKENS + length]
        to_position = _by_distance(torch.einsum("bhld,hdp->bhlp", query, keys.flip(-1)), length - 1)
        from_position = _by_distance(torch.einsum("bhld,hdp->bhlp", key, queries), length).mT
        bias = (to_position + from_position).masked_fill(padding, -1e4)
        mixed = functional.scaled_dot_product_attention(query, key, value, bias, scale=(3 * width) ** -0.5)
        states = self.attended(states + self.dropout(self.merge(mixed.transpose(1, 2).flatten(2))))
        return self.output(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))


def _by_distance(scores: Tensor, middle: int) -> Tensor:
    """From (..., L, 2L) to (..., L, L), where [i, j] is scores[i, middle + j - i]."""
    length = scores.shape[-2]
    skewed = scores.flatten(-2)[..., middle : middle + length * (2 * length - 1)]
    return skewed.unflatten(-1, (length, -1))[..., :length]


class Deberta(nn.Module):
    """The lowest `depth` of a model's layers, as a share. The lowest quarter gets no adapter."""

    def __init__(self, name: str, rank: int, depth: float = 1.0) -> None:
        super().__init__()
        folder = model_folder(name)
        try:
            config = json.loads((folder / "config.json").read_text("utf-8"))
            if config.get("position_buckets") != 2 * MAX_TOKENS or config.get("conv_kernel_size"):
                raise ModelError(f"The story reader needs a DeBERTa-v3 model, and {name} is not one.")
            self.tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
            file = safe_open(folder / "model.safetensors", "pt")
            keys = {key.removeprefix("deberta."): key for key in file.keys()}  # noqa: SIM118
            self._build(lambda key: file.get_tensor(keys[key]), config, rank, depth)
        except (OSError, ValueError, KeyError, SafetensorError) as error:
            raise ModelError(f"The model {name} cannot be loaded from {folder}: {error}") from error
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()

    def _build(self, weights: _Weights, config: dict[str, int], rank: int, depth: float) -> None:
        self.width = config["hidden_size"]
        self.words = weights("embeddings.word_embeddings.weight")  # stays mapped: few rows are ever read
        self.embedded = _Norm(weights, "embeddings")
        distances = _Norm(weights, "encoder")(weights("encoder.rel_embeddings.weight").float())
        distances = distances[MAX_TOKENS : 3 * MAX_TOKENS]
        count, heads = config["num_hidden_layers"], config["num_attention_heads"]
        self.layers = nn.ModuleList(
            _Layer(weights, f"encoder.layer.{at}", rank * (at >= count // 4), heads, distances)
            for at in range(round(count * depth))
        )

    def forward(self, tokens: Tensor) -> Tensor:
        """Token ids on the CPU, 0 for padding, to one vector each."""
        device = self.embedded.weight.device
        states = self.embedded(self.words[tokens].to(device).float())
        padding = (tokens == 0).to(device)[:, None, None]
        for layer in self.layers:
            states = layer(states, padding)
        return states

    def tokens(self, text: str) -> list[int]:
        tidy = " ".join(text.encode(errors="replace").decode().split())  # JSON can carry lone surrogates
        return self.tokenizer.encode(tidy, add_special_tokens=False).ids

    def projections(self) -> list[Projection]:
        return [module for module in self.modules() if isinstance(module, Projection)]

    @torch.no_grad()
    def measure_balance(self, run: Callable[[], object]) -> None:
        """Set each projection's `balance` from the inputs that `run` sends through it."""

        def note(module: nn.Module, inputs: tuple[Tensor, ...]) -> None:
            largest = inputs[0].flatten(0, -2).abs().amax(0).float()
            cast(Projection, module).balance = (largest / largest.median()).clamp(min=1) ** 0.5

        hooks = [projection.register_forward_pre_hook(note) for projection in self.projections()]
        run()
        for hook in hooks:
            hook.remove()
