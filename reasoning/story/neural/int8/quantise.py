"""An adapter's torch modules with their large matrices in 8 bits."""

import numpy as np
import torch
from torch import Tensor, nn

from ..adapter import AdapterReader
from ..deberta import Projection
from ..encoder import WORDS


class Int8Projection(nn.Module):
    """Each token gets a scale of its own, so no story's score depends on the rest of its batch."""

    weight: Tensor
    steps: Tensor
    bias: Tensor
    balance: Tensor

    @torch.no_grad()
    def __init__(self, trained: Projection, signed: bool) -> None:
        super().__init__()
        weight = trained.weight.to(torch.float32, copy=True).addmm_(trained.up, trained.down)
        weight *= trained.balance
        steps = torch.maximum(weight.amax(1), -weight.amin(1)).clamp_(min=1e-9) / 127
        weight.div_(steps[:, None]).round_()
        weight = weight.to(torch.int8) if signed else weight.add_(128).to(torch.uint8)
        kept = {"weight": weight.T, "steps": steps, "bias": trained.bias, "balance": trained.balance}
        for name, tensor in kept.items():
            self.register_buffer(name, tensor)

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2) / self.balance
        steps = rows.abs().amax(1).clamp(min=1e-9) / 127
        middle = torch.full_like(steps, 128, dtype=torch.uint8)
        levels = torch.onnx.ops.symbolic(
            "QuantizeLinear", (rows, steps, middle), {"axis": 0}, dtype=torch.uint8, shape=rows.shape
        )
        outputs = Int8Product()(levels, self.weight, self.steps) * steps[:, None] + self.bias
        return outputs.view(*inputs.shape[:-1], -1)


class Int8Product(nn.Module):
    """Bytes times bytes, each column then scaled by its step. Unsigned ones have their zero at 128."""

    def forward(self, levels: Tensor, weight: Tensor, steps: Tensor) -> Tensor:
        zeros = (torch.tensor(0 if each.is_signed() else 128, dtype=each.dtype) for each in (levels, weight))
        return torch.onnx.ops.symbolic(
            "com.microsoft::MatMulIntegerToFloat",
            (levels, weight, torch.tensor(1.0), steps, *zeros),
            dtype=torch.float32,
            shape=(levels.shape[0], weight.shape[1]),
            version=1,
        )


def quantised(model: AdapterReader, signed: bool) -> dict[str, Tensor]:
    """Put the model in 8 bits, after which only ONNX can run it. Returns its tensors by name."""
    for layer in model.encoder.layers:
        for name, part in list(layer.named_children()):
            if isinstance(part, Projection):
                setattr(layer, name, Int8Projection(part, signed))
    tensors = {name: tensor.detach() for name, tensor in (*model.named_parameters(), *model.named_buffers())}
    if model.encoder.words.dtype == torch.bfloat16:  # numpy could not read them from the encoder's file
        tensors[WORDS] = model.encoder.words.half()
    return tensors


def as_record(tensors: dict[str, Tensor]) -> np.ndarray:
    """One record with a field for each tensor, which is a form that numpy can map from a file."""
    fields = [(name, tensor.numpy().dtype, tuple(tensor.shape)) for name, tensor in tensors.items()]
    record = np.empty((), np.dtype(fields, align=True))
    for name, tensor in tensors.items():
        torch.from_numpy(record[name]).copy_(tensor)
    return record
