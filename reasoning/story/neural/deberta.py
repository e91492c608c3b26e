"""DeBERTa-v3's encoder for short texts, with low-rank adapters.

It gives the hidden states of `transformers`, which projects all 512 relative positions again on every
call. Here that is done once, and reading a story does not wait for that library to import.
"""

from collections.abc import Callable
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from .encoder import MAX_TOKENS, WORDS, EncoderFiles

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

    def forward(self, inputs: Tensor) -> Tensor:
        outputs = functional.linear(inputs, self.weight, self.bias)
        return outputs + inputs @ self.down.T @ self.up.T if len(self.down) else outputs


class _Norm(nn.Module):
    weight: Tensor
    bias: Tensor

    def __init__(self, weights: _Weights, name: str) -> None:
        super().__init__()
        for part in ("weight", "bias"):
            self.register_buffer(part, weights(f"{name}.LayerNorm.{part}").float(), persistent=False)

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)  # or ONNX Runtime fuses it with the sum before it, into a slower kernel
        return functional.layer_norm(rows, self.weight.shape, self.weight, self.bias, 1e-7).view_as(inputs)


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

    def forward(self, states: Tensor, padding: Tensor | None = None) -> Tensor:
        batch, length, _ = states.shape
        _, heads, width, _ = self.positions.shape
        query, key, value = self.attend(states).view(batch, length, 3, heads, width).permute(2, 0, 3, 1, 4)
        places = torch.arange(length, device=states.device)
        near = self.positions.narrow(-1, MAX_TOKENS - length, 2 * length)
        distances = (length + places[:, None] - places).expand(batch, heads, -1, -1)
        bias = (query @ near[1]).gather(-1, distances) + (key @ near[0]).gather(-1, distances.mT).mT
        bias = bias if padding is None else bias.masked_fill(padding, -1e4)
        mixed = functional.scaled_dot_product_attention(query * 3**-0.5, key, value, bias)
        states = self.attended(states + self.dropout(self.merge(mixed.transpose(1, 2).flatten(2))))
        return self.output(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))


class Deberta(nn.Module):
    """The lowest `depth` of a model's layers, as a share. The lowest quarter gets no adapter."""

    def __init__(self, name: str, rank: int, depth: float = 1.0) -> None:
        super().__init__()
        self.files = EncoderFiles(name, "pt")
        weights, config = self.files.tensor, self.files.config
        self.width = config["hidden_size"]
        self.words = weights(WORDS)  # stays mapped: few rows are ever read
        self.embedded = _Norm(weights, "embeddings")
        distances = _Norm(weights, "encoder")(weights("encoder.rel_embeddings.weight").float())
        distances = distances[MAX_TOKENS : 3 * MAX_TOKENS]
        count, heads = config["num_hidden_layers"], config["num_attention_heads"]
        self.layers = nn.ModuleList(
            _Layer(weights, f"encoder.layer.{at}", rank * (at >= count // 4), heads, distances)
            for at in range(round(count * depth))
        )

    def forward(self, tokens: Tensor) -> list[Tensor]:
        """From token ids on the CPU, 0 for padding, to their vectors after each layer."""
        device = self.embedded.weight.device
        states = [self.embedded(self.words[tokens].to(device).float())]
        padding = (tokens == 0).to(device)[:, None, None]
        for layer in self.layers:
            states.append(layer(states[-1], padding))
        return states[1:]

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
