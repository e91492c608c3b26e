"""Writing the `.onnx` files beside this one, after a change to the network. It needs onnxscript."""

from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from ..adapter import AdapterReader
from ..deberta import Projection


class Int8Projection(nn.Module):
    """Each token gets a scale of its own, so no story's score depends on the rest of its batch.

    A graph takes only the shapes of the tensors; `quantise.py` makes their values.
    """

    weight: Tensor
    steps: Tensor
    bias: Tensor
    balance: Tensor

    def __init__(self, trained: Projection, kind: torch.dtype) -> None:
        super().__init__()
        outputs, inputs = trained.weight.shape
        self.register_buffer("weight", torch.zeros(inputs, outputs, dtype=kind))
        for name, size in (("steps", outputs), ("bias", outputs), ("balance", inputs)):
            self.register_buffer(name, torch.ones(size))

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


class _Part(nn.Module):
    def __init__(self, model: nn.Module, run: Callable[..., Tensor]) -> None:
        super().__init__()
        self.model, self.forward = model, lambda inputs: run(*inputs)


def export(name: str, model: nn.Module, run: Callable[..., Tensor], own: str = "", **inputs: Tensor) -> None:
    """A graph of `run(**inputs)`, for any sizes. The model's tensors, bar those in `own`, are inputs too."""
    tensors = (*model.named_parameters(), *model.named_buffers())
    weights = {
        key: tensor.detach().contiguous() for key, tensor in tensors if not (own and key.startswith(own))
    }

    def call(*given: Tensor) -> Tensor:
        named = {f"model.{key}": tensor for key, tensor in zip(weights, given[len(inputs) :], strict=True)}
        return torch.func.functional_call(_Part(model, run), named, (given[: len(inputs)],))

    examples = (*inputs.values(), *weights.values())
    program = torch.onnx.export(
        _Part(nn.Identity(), call).eval(),
        (examples,),
        input_names=[*inputs, *weights],
        dynamic_shapes=(tuple([torch.export.Dim.AUTO] * example.ndim for example in examples),),
        opset_version=20,
        verbose=False,
    )
    assert program
    graph = program.model.graph
    for each in (graph, *graph, *graph.inputs, *(value for node in graph for value in node.outputs)):
        each.metadata_props.clear()  # they hold this machine's paths
    program.save(Path(__file__).with_name(f"{name}.onnx"))


def export_graphs() -> None:
    for kind in (torch.int8, torch.uint8):
        model = AdapterReader(depth=0.05).eval()
        layer, states = model.encoder.layers[0], torch.zeros(3, 9, model.encoder.width)
        padding = torch.zeros(3, 1, 1, 9, dtype=torch.bool)
        for name, part in list(layer.named_children()):
            if isinstance(part, Projection):
                setattr(layer, name, Int8Projection(part, kind))
        export(f"layer-{str(kind).removeprefix('torch.')}", layer, layer, states=states, padding=padding)
    export("embedded", model.encoder.embedded, model.encoder.embedded, states=states)
    export("head", model, model.head, "encoder.", sentences=states)
    levels, weight = torch.zeros(3, 4, dtype=torch.uint8), torch.zeros(4, 5, dtype=torch.int8)
    export("product", nn.Identity(), Int8Product(), levels=levels, weight=weight, steps=torch.ones(5))
