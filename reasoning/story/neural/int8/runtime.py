"""Running the graphs, on weights that are quantised once and then mapped from the user's cache."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .....core.cache import cache_folder
from .....core.output_files import atomic_output
from .....language.pretrained import onnx_session
from ..encoder import WORDS, EncoderFiles, probed_layers
from ..pairs import Story
from ..weights import trained_arrays
from .quantise import quantised

_VERSION = 1
"""Raise it whenever the graphs come to need other weights."""
_KEPT_FILES = 3


class Int8Reader:
    thread_safe = True

    def __init__(self, weights: bytes, encoder: str) -> None:
        self._files, signed = EncoderFiles(encoder, "np"), _signed_is_exact()
        source = self._files.weights_file.stat()
        origin = _VERSION, signed, encoder, source.st_size, source.st_mtime_ns
        key = hashlib.sha256(weights + repr(origin).encode()).hexdigest()[:32]
        record = _cached(key, lambda: quantised(encoder, trained_arrays(weights), signed))
        self._weights: dict[str, np.ndarray] = {name: record[name] for name in record.dtype.names or ()}
        self._words = self._weights[WORDS] if WORDS in self._weights else self._files.rows(WORDS)
        self._layer = "layer-int8" if signed else "layer-uint8"
        self._depth = sum(name.endswith(".attend.weight") for name in self._weights)
        self._probed = probed_layers(encoder, self._depth)

    def size(self, story: Story) -> int:
        return self._files.size(story)

    def read(self, stories: Sequence[Story]) -> tuple[np.ndarray, list[np.ndarray]]:
        tokens, shares = self._files.encode(stories)
        words = [[self._words[token : token + 1][0] for token in row] for row in tokens.tolist()]
        states, vectors = self._run("embedded", "encoder.embedded.", states=np.array(words, np.float32)), []
        padding = (tokens == 0)[:, None, None]
        for at in range(self._depth):
            states = self._run(self._layer, f"encoder.layers.{at}.", states=states, padding=padding)
            if at in self._probed:
                vectors.append(shares @ states)
        return self._run("head", "", sentences=shares @ states), vectors

    def _run(self, graph: str, module: str, **inputs: np.ndarray) -> np.ndarray:
        session = _session(graph, os.getpid())
        names = (each.name for each in session.get_inputs() if each.name not in inputs)
        return session.run(None, inputs | {name: self._weights[module + name] for name in names})[0]


@cache
def _session(graph: str, process: int) -> Any:
    """One for each process, since a session's threads do not cross a fork."""
    return onnx_session(Path(__file__).with_name(f"{graph}.onnx"))


def _signed_is_exact() -> bool:
    """Signed weights are the faster, but x86 without VNNI sums their products in 16 bits, which overflow."""
    levels, weight = np.full((8, 64), 255, np.uint8), np.full((64, 16), 127, np.int8)
    inputs = {"levels": levels, "weight": weight, "steps": np.ones(16, np.float32)}
    return bool((_session("product", os.getpid()).run(None, inputs)[0] == 64 * 127 * 127).all())


def _cached(key: str, make: Callable[[], np.ndarray]) -> np.ndarray:
    """A damaged file is made again, and where none can be written the weights stay in memory."""
    with suppress(OSError, ValueError, EOFError):
        return np.load(cache_folder("reader") / f"{key}.npy", "r", max_header_size=1 << 20)
    record = make()
    with suppress(OSError):
        folder = cache_folder("reader")
        with atomic_output(folder / f"{key}.npy") as scratch:
            np.save(scratch, record)
        for old in sorted(folder.iterdir(), key=lambda file: -file.stat().st_mtime)[_KEPT_FILES:]:
            old.unlink()
    return record
