"""A DeBERTa-v3 model's files, and stories as its tokens."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from ....core.errors import ModelError
from ....language.pretrained import model_folder
from .pairs import Story

DEFAULT_ENCODER = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
MAX_TOKENS = 128
"""Up to this distance DeBERTa's relative positions are exact, not bucketed."""
WORDS = "embeddings.word_embeddings.weight"

_START, _END = 1, 2
_SIZE_STEP = 4


def probed_layers(encoder: str, layers: int) -> tuple[int, ...]:
    """The layers after which the story check's probe reads each sentence. It fits the default reader only."""
    return (11, 18) if (encoder, layers) == (DEFAULT_ENCODER, 19) else ()


class EncoderFiles:
    """The weights stay mapped, and come as arrays of `framework`: "pt" or "np"."""

    def __init__(self, name: str, framework: str) -> None:
        self._name, self._folder = name, model_folder(name)
        self.weights_file = self._folder / "model.safetensors"
        with _reading(self._name):
            self.config = json.loads((self._folder / "config.json").read_text("utf-8"))
            if self.config.get("position_buckets") != 2 * MAX_TOKENS or self.config.get("conv_kernel_size"):
                raise ModelError(f"The story reader needs a DeBERTa-v3 model, and {name} is not one.")
            self._weights = safe_open(self.weights_file, framework)
        self._keys = {key.removeprefix("deberta."): key for key in self._weights.keys()}  # noqa: SIM118

    def tensor(self, key: str) -> Any:
        with _reading(self._name):
            return self._weights.get_tensor(self._keys[key])

    def rows(self, key: str) -> Any:
        """A tensor of which only the slices asked for are read."""
        with _reading(self._name):
            return self._weights.get_slice(self._keys[key])

    def size(self, story: Story) -> int:
        """With its padding, which depends on the story alone and lets stories of near sizes share a batch."""
        return -(-len(self._numbered(story)) // _SIZE_STEP) * _SIZE_STEP

    def encode(self, stories: Sequence[Story]) -> tuple[np.ndarray, np.ndarray]:
        """Tokens, padded with 0; and [story, sentence, token], each token's share in its sentence's mean."""
        rows = [self._numbered(story) for story in stories]
        padded = np.zeros((len(rows), max(map(self.size, stories)), 2), np.int64)
        for place, row in zip(padded, rows, strict=True):
            place[: len(row)] = row
        members = padded[:, None, :, 1] == np.arange(max(map(len, stories)))[:, None] + 1
        return padded[..., 0], (members / members.sum(2, keepdims=True).clip(1)).astype(np.float32)

    def _numbered(self, story: Story) -> list[tuple[int, int]]:
        """Each token with the number of its sentence. The longest sentences are cut to fit."""
        sentences = [*map(tokenizer(self._name), story)]
        longest = MAX_TOKENS
        while sum(min(len(tokens), longest) for tokens in sentences) > MAX_TOKENS - 2:
            longest -= 1
        numbered = [(token, at) for at, tokens in enumerate(sentences, 1) for token in tokens[:longest]]
        return [(_START, 0), *numbered, (_END, 0)]


@lru_cache(2)
def tokenizer(name: str) -> Callable[[str], list[int]]:
    """From a text to its word pieces."""
    with _reading(name):
        loaded = Tokenizer.from_buffer((model_folder(name) / "tokenizer.json").read_bytes())
    loaded.no_padding()
    loaded.no_truncation()

    @lru_cache(1 << 14)
    def tokens(text: str) -> list[int]:
        tidy = " ".join(text.encode(errors="replace").decode().split())  # JSON can carry lone surrogates
        return loaded.encode(tidy, add_special_tokens=False).ids

    return tokens


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, KeyError, SafetensorError) as error:
        raise ModelError(f"The model {name} cannot be loaded from {model_folder(name)}: {error}") from error
