"""A small adapter on a pretrained cross-encoder that reads the whole story at once."""

import os
from collections.abc import Sequence
from functools import lru_cache

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from ...core.errors import InputError
from .deberta import MAX_TOKENS, Deberta
from .model import StoryModel
from .pairs import Story

DEFAULT_ENCODER = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"

_START, _END = 1, 2
_FARTHEST = 4
_PRECISIONS = {"int8": torch.int8, "float32": torch.float32}


class AdapterReader(StoryModel):
    """The encoder's top layers serve its own task, and reading without them is no worse: hence `depth`."""

    learning_rate = 6e-4

    def __init__(
        self, encoder: str = DEFAULT_ENCODER, rank: int = 8, depth: float = 0.8, width: int = 192
    ) -> None:
        super().__init__()
        self.settings = {"encoder": encoder, "rank": rank, "depth": depth, "width": width}
        self.encoder = Deberta(encoder, rank, depth)
        self.roles = nn.Linear(self.encoder.width, 2 * width)
        self.distance = nn.Parameter(torch.zeros(_FARTHEST + 1, width))
        self.score = nn.Linear(width, 1)
        nn.init.constant_(self.score.bias, -2)
        self.dropout = nn.Dropout(0.1)
        self._tokens = lru_cache(1 << 14)(self.encoder.tokens)

    def pair_scores(self, stories: Sequence[Story]) -> Tensor:
        tokens, owners = (
            pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
            for rows in zip(*map(self._encode, stories), strict=True)
        )
        states = self.encoder(tokens)
        places = torch.arange(max(map(len, stories)), device=states.device)
        members = (owners.to(states.device)[:, None] == places[:, None] + 1).to(states.dtype)
        sentences = members @ states / members.sum(2, keepdim=True).clamp(min=1)
        earlier, later = self.roles(self.dropout(sentences)).chunk(2, -1)
        earlier, later = earlier[:, :, None], later[:, None]
        distance = self.distance[(places - places[:, None]).clamp(0, _FARTHEST)]
        return self.score(functional.gelu(earlier + later + earlier * later + distance)).squeeze(-1)

    def size(self, story: Story) -> int:
        return len(self._encode(story)[0])

    def prepare(self, precision: torch.dtype) -> None:
        for projection in self.encoder.projections():
            projection.weight = projection.weight.to(precision)
        self.train()

    def finish(self, samples: Sequence[Story]) -> None:
        self.encoder.measure_balance(lambda: self(samples))

    def freeze(self) -> None:
        precision = _precision(self.distance.device)
        for projection in self.encoder.projections():
            projection.freeze(precision)
        self.eval()

    def _encode(self, story: Story) -> tuple[list[int], list[int]]:
        """The tokens, and the number of each one's sentence. The longest sentences are cut to fit."""
        sentences = [self._tokens(sentence) for sentence in story]
        longest = MAX_TOKENS
        while sum(min(len(tokens), longest) for tokens in sentences) > MAX_TOKENS - 2:
            longest -= 1
        numbered = [(token, at) for at, tokens in enumerate(sentences, 1) for token in tokens[:longest]]
        return [_START, *(token for token, _ in numbered), _END], [0, *(at for _, at in numbered), 0]


def _precision(device: torch.device) -> torch.dtype:
    """8 bits where torch has a fast kernel for them, unless `ENSUE_PRECISION` says otherwise."""
    if chosen := os.environ.get("ENSUE_PRECISION"):
        if chosen not in _PRECISIONS:
            raise InputError(f"ENSUE_PRECISION must be int8 or float32, not {chosen!r}")
        return _PRECISIONS[chosen] if device.type == "cpu" else torch.float32
    return torch.int8 if device.type == "cpu" and torch.cpu._is_vnni_supported() else torch.float32
