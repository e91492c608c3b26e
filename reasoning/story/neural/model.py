"""What every reader is: a network from short stories to a score for each pair of their sentences."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from .pairs import Story

NO_PAIR = -1e4


class StoryModel(nn.Module):
    learning_rate = 1e-3
    thread_safe = False

    architecture: str
    settings: dict[str, Any]
    """The arguments that build the same network again."""

    def pair_scores(self, stories: Sequence[Story]) -> Tensor:
        """(stories, n, n) for n sentences at most. Only entries [i, j] with i < j are used."""
        raise NotImplementedError

    def forward(self, stories: Sequence[Story]) -> Tensor:
        """The log odds that sentences i < j conflict, against no conflict at all; `NO_PAIR` elsewhere."""
        scores = self.pair_scores(stories).float()
        return scores.masked_fill(~ordered_pairs(stories, scores.device), NO_PAIR)

    def size(self, story: Story) -> int:
        """Stories of one size are read together."""
        return len(story)

    def prepare(self, precision: torch.dtype) -> None:
        """Called before training, whose matrix products have this precision."""
        self.train()

    def finish(self, samples: Sequence[Story]) -> None:
        """Called after training, before the weights are saved."""

    def freeze(self) -> None:
        """Get ready to read."""
        self.prepare(torch.float32)
        self.eval()

    @torch.inference_mode()
    def read(self, stories: Sequence[Story]) -> tuple[np.ndarray, list[np.ndarray]]:
        return self.pair_scores(stories).cpu().numpy(), []


def ordered_pairs(stories: Sequence[Story], device: torch.device) -> Tensor:
    """True at [story, i, j] if the story has sentences i < j."""
    places = torch.arange(max(map(len, stories)))
    present = places < torch.tensor([len(story) for story in stories])[:, None]
    return ((places[:, None] < places) & present[:, None]).to(device)


def anomalies(scores: Tensor) -> Tensor:
    """Each story's log odds of being impossible."""
    return scores.flatten(1).logsumexp(1)
