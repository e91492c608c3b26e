"""The shipped adapter's sentence vectors, kept in the user's cache for any head to score."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np
import torch

from ensue.core.cache import cache_folder
from ensue.reasoning.story.neural.head_training import head_of
from ensue.reasoning.story.neural.int8.runtime import Int8Reader
from ensue.reasoning.story.neural.pair_scores import SHIPPED
from ensue.reasoning.story.neural.pairs import Story


class CachedReader:
    """Reads as a reader with these weights would, which must have the shipped adapter."""

    thread_safe = True

    def __init__(self, weights: bytes) -> None:
        self._head = head_of(weights)
        self._adapter = Int8Reader(weights, self._head.settings["encoder"])
        self._folder = cache_folder(f"story-vectors-{sha256(SHIPPED.read_bytes()).hexdigest()[:12]}")

    def size(self, story: Story) -> int:
        return self._adapter.size(story)

    def read(self, stories: Sequence[Story]) -> tuple[np.ndarray, list[np.ndarray]]:
        if new := [story for story in stories if not self._file(story).exists()]:
            _, layers = self._adapter.read(new)
            for story, vectors in zip(new, np.stack(layers, 1), strict=True):
                np.save(self._file(story), vectors[:, : len(story)].astype(np.float16))
        longest = max(map(len, stories))
        rows = [np.pad(self.vectors(s), ((0, 0), (0, longest - len(s)), (0, 0))) for s in stories]
        lower, top = np.stack(rows, 1).astype(np.float32)
        with torch.inference_mode():
            return self._head.head(torch.from_numpy(top)).numpy(), [lower, top]

    def vectors(self, story: Story) -> np.ndarray:
        """[probed layer, sentence, :] of a window that has been read."""
        return np.load(self._file(story))

    def _file(self, story: Story) -> Path:
        return self._folder / f"{sha256(repr(story).encode()).hexdigest()[:32]}.npy"
