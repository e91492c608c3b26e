"""A small convolutional network over the contrast's channels, for lessons with enough clips to train one.

It errs on other clips than the ridge regression does, so the two together do better than either.
"""

import io
from collections.abc import Sequence

import numpy as np

from ....core.extras import require_extra
from .contrast import channels
from .features import Array

Layers = Sequence[tuple[Array, Array]]
"""Each convolution's weights (out, in, taps) and biases."""

LEAST_CLIPS = 200

_FRAMES = 97
_WIDTH, _DEPTH, _TAPS = 64, 3, 5
_VIEWS, _BATCH, _UPDATES = 12, 56, 700


def pooled(layers: Layers, paths: Array) -> Array:
    """(clips, features): each layer's mean and greatest response."""
    values, found = _inputs(paths), []
    for weights, biases in layers:
        padded = np.pad(values, ((0, 0), (0, 0), (_TAPS // 2, _TAPS // 2)))
        windows = np.lib.stride_tricks.sliding_window_view(padded, _TAPS, axis=2)[:, :, ::2]
        values = np.maximum(np.tensordot(windows, weights, ((1, 3), (1, 2))) + biases, 0).transpose(0, 2, 1)
        found += [values.mean(axis=2), values.max(axis=2)]
    return np.concatenate(found, axis=1)


def train(paths: Array, words: np.ndarray) -> tuple[Layers, Array]:
    """The layers, and for each word the weights and bias (words, features + 1) of its centred logit."""
    require_extra("training", f"Learning words from {LEAST_CLIPS} clips or more")
    import torch
    from torch import nn
    from torch.nn.utils.fusion import fuse_conv_bn_eval

    random = np.random.default_rng(0)
    views = torch.tensor(np.array([_inputs(paths, random if view else None) for view in range(_VIEWS)]))
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        sizes = views.shape[2], *[_WIDTH] * (_DEPTH - 1)
        convolutions = [nn.Conv1d(size, _WIDTH, _TAPS, stride=2, padding=_TAPS // 2) for size in sizes]
        norms = [nn.BatchNorm1d(_WIDTH) for _ in sizes]
        norm, linear = (
            nn.BatchNorm1d(2 * _DEPTH * _WIDTH),
            nn.Linear(2 * _DEPTH * _WIDTH, int(words.max()) + 1),
        )
        parts = nn.ModuleList([*convolutions, *norms, norm, linear])
        optimizer = torch.optim.AdamW(parts.parameters(), weight_decay=0.1)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, total_steps=_UPDATES)
        for _ in range(_UPDATES):
            batch, share = random.choice(len(words), _BATCH, replace=False), random.beta(0.4, 0.4)
            values, found = nn.functional.dropout1d(views[random.integers(_VIEWS)][batch], 0.15), []
            values = share * values + (1 - share) * values.flip(0)  # mixup
            for convolution, layer_norm in zip(convolutions, norms, strict=True):
                values = layer_norm(convolution(values)).relu()
                found += [values.mean(2), values.amax(2)]
            logits = linear(nn.functional.dropout(norm(torch.cat(found, 1)), 0.4))
            wanted = torch.eye(linear.out_features)[words[batch]]
            loss = nn.functional.cross_entropy(
                logits, share * wanted + (1 - share) * wanted.flip(0), label_smoothing=0.1
            )
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
    parts.eval()
    with torch.no_grad():
        fused = [fuse_conv_bn_eval(*pair).state_dict() for pair in zip(convolutions, norms, strict=True)]
        at_zero = linear(norm(torch.zeros(1, linear.in_features)))
        head = torch.cat([linear(norm(torch.eye(linear.in_features))) - at_zero, at_zero]).T.numpy()
    return [(layer["weight"].numpy(), layer["bias"].numpy()) for layer in fused], head - head.mean(axis=0)


def to_bytes(layers: Layers) -> bytes:
    stream = io.BytesIO()
    np.savez(stream, *(array for layer in layers for array in layer))
    return stream.getvalue()


def from_bytes(data: bytes) -> Layers:
    arrays = list(np.load(io.BytesIO(data)).values())
    return list(zip(arrays[::2], arrays[1::2], strict=True))


def _inputs(paths: Array, random: np.random.Generator | None = None) -> Array:
    """(clips, channels and time, frames). `random` crops, warps and rescales each clip."""
    count, last = len(paths), paths.shape[2] - 1
    times, scales = np.tile(np.linspace(0, 1, _FRAMES), (count, 1)), np.ones((count, 1, 1, 1))
    if random:
        start, end = random.uniform(0, 0.2, (count, 1)), random.uniform(0.8, 1, (count, 1))
        times = start + (end - start) * times ** random.lognormal(0, 0.2, (count, 1))
        scales = random.lognormal(0, 0.1, scales.shape)
    times = (times * last)[:, None, :, None]
    before = np.minimum(times.astype(int), last - 1)
    earlier, later = (np.take_along_axis(paths, before + step, axis=2) for step in (0, 1))
    viewed = earlier + (times - before) * (later - earlier)
    viewed[..., :3] *= scales
    clock = np.broadcast_to(np.linspace(-1, 1, _FRAMES - 1, dtype=np.float32), (count, 1, _FRAMES - 1))
    return np.concatenate([channels(viewed), clock], axis=1)
