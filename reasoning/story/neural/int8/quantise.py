"""The graphs' inputs: the encoder's and the adapter's weights merged, with the large matrices in 8 bits.

This is numpy alone, so that checking a story needs no torch. The names are those of the torch modules.
"""

from collections.abc import Callable, Iterator, Mapping

import numpy as np

from .....core.extras import require_extra
from ..encoder import MAX_TOKENS, WORDS, EncoderFiles

Arrays = Mapping[str, np.ndarray]
_Named = Iterator[tuple[str, np.ndarray]]
_Pretrained = Callable[[str], np.ndarray]

_PROJECTIONS = {
    "attend": [f"attention.self.{part}_proj" for part in ("query", "key", "value")],
    "merge": ["attention.output.dense"],
    "widen": ["intermediate.dense"],
    "narrow": ["output.dense"],
}
_NORMS = {"attended": "attention.output", "output": "output"}
_NORM_EPSILON = 1e-7


def quantised(encoder: str, trained: Arrays, signed: bool) -> np.ndarray:
    """One record with a field for each input, which is a form that numpy can map from a file."""
    arrays = dict(_inputs(encoder, trained, signed))
    fields = [(name, array.dtype, array.shape) for name, array in arrays.items()]
    record = np.empty((), np.dtype(fields, align=True))
    for name, *_ in fields:
        record[name] = arrays.pop(name)
    return record


def _inputs(encoder: str, trained: Arrays, signed: bool) -> _Named:
    files = EncoderFiles(encoder, "np")
    if in_bfloat16 := files.rows(WORDS).get_dtype() == "BF16":  # which numpy cannot read
        require_extra("training", f"Reading {encoder}, which is saved in bfloat16,")
        files = EncoderFiles(encoder, "pt")
        yield WORDS, files.tensor(WORDS).half().numpy()

    def pretrained(key: str) -> np.ndarray:
        return np.array(files.tensor(key).float().numpy() if in_bfloat16 else files.tensor(key), np.float32)

    yield from ((name, array) for name, array in trained.items() if not name.startswith("encoder."))
    yield from _norm("encoder.embedded", pretrained, "embeddings")
    distances, heads = _distances(pretrained), files.config["num_attention_heads"]
    for at in range(sum(name.endswith(".attend.balance") for name in trained)):
        ours, theirs = f"encoder.layers.{at}", f"encoder.layer.{at}"
        for name, parts in _PROJECTIONS.items():
            weight, bias = (
                np.concatenate([pretrained(f"{theirs}.{part}.{kind}") for part in parts])
                for kind in ("weight", "bias")
            )
            if name == "attend":
                yield f"{ours}.positions", _positions(distances, weight, bias, heads)
            yield f"{ours}.{name}.bias", bias
            yield from _projection(f"{ours}.{name}", weight, trained, signed)
        for name, part in _NORMS.items():
            yield from _norm(f"{ours}.{name}", pretrained, f"{theirs}.{part}")


def _norm(name: str, pretrained: _Pretrained, key: str) -> _Named:
    return ((f"{name}.{kind}", pretrained(f"{key}.LayerNorm.{kind}")) for kind in ("weight", "bias"))


def _distances(pretrained: _Pretrained) -> np.ndarray:
    """The normalised embeddings of the distances that a story can span."""
    rows = pretrained("encoder.rel_embeddings.weight")[MAX_TOKENS : 3 * MAX_TOKENS]
    rows = (rows - rows.mean(1, keepdims=True)) / np.sqrt(rows.var(1, keepdims=True) + _NORM_EPSILON)
    return rows * pretrained("encoder.LayerNorm.weight") + pretrained("encoder.LayerNorm.bias")


def _positions(distances: np.ndarray, weight: np.ndarray, bias: np.ndarray, heads: int) -> np.ndarray:
    """Queries and keys of the distances: (2, heads, head width, distances)."""
    both = slice(2 * distances.shape[1])
    positions = (weight[both] @ distances.T + bias[both, None]).reshape(2, heads, -1, len(distances))
    return positions * (3 * positions.shape[2]) ** -0.5


def _projection(name: str, weight: np.ndarray, trained: Arrays, signed: bool) -> _Named:
    """Each output gets a step of its own. Unsigned weights have their zero at 128."""
    up, down, balance = (trained[f"{name}.{part}"] for part in ("up", "down", "balance"))
    weight += up @ down
    weight *= balance
    steps = np.maximum(weight.max(1), -weight.min(1)).clip(1e-9) / 127
    levels = np.rint(weight / steps[:, None])
    yield f"{name}.weight", (levels.astype(np.int8) if signed else (levels + 128).astype(np.uint8)).T
    yield f"{name}.steps", steps
    yield f"{name}.balance", balance
