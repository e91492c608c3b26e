"""A small adapter on a pretrained cross-encoder that reads the whole story at once."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .deberta import Deberta
from .encoder import DEFAULT_ENCODER, probed_layers
from .model import StoryModel
from .pairs import Story

_FARTHEST = 4


class AdapterReader(StoryModel):
    """The encoder's top layers serve its own task, and reading without them is no worse: hence `depth`."""

    architecture = "adapter"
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

    def pair_scores(self, stories: Sequence[Story]) -> Tensor:
        return self.head(self._sentences(stories, -1)[0])

    @torch.inference_mode()
    def read(self, stories: Sequence[Story]) -> tuple[np.ndarray, list[np.ndarray]]:
        probed = probed_layers(self.settings["encoder"], len(self.encoder.layers))
        *vectors, top = self._sentences(stories, *probed, -1)
        return self.head(top).cpu().numpy(), [each.cpu().numpy() for each in vectors]

    def head(self, sentences: Tensor) -> Tensor:
        places = torch.arange(sentences.shape[1], device=sentences.device)
        earlier, later = self.roles(self.dropout(sentences)).unflatten(-1, (2, -1)).unbind(-2)
        earlier, later = earlier[:, :, None], later[:, None]
        distance = self.distance[(places - places[:, None]).clamp(0, _FARTHEST)]
        return self.score(functional.gelu(earlier + later + earlier * later + distance)).squeeze(-1)

    def size(self, story: Story) -> int:
        return self.encoder.files.size(story)

    def prepare(self, precision: torch.dtype) -> None:
        for projection in self.encoder.projections():
            projection.weight = projection.weight.to(precision)
        self.train()

    def finish(self, samples: Sequence[Story]) -> None:
        self.encoder.measure_balance(lambda: self(samples))

    def _sentences(self, stories: Sequence[Story], *layers: int) -> list[Tensor]:
        """Each sentence's mean vector after each of these layers."""
        tokens, shares = map(torch.from_numpy, self.encoder.files.encode(stories))
        states = self.encoder(tokens)
        return [shares.to(states[at].device) @ states[at] for at in layers]
