"""Gao's Attentive Reader (2019, section 6.3.1), on a pretrained sentence encoder."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ....language import encoder as encoders
from .knowledge import knowledge_of
from .model import NO_PAIR, StoryModel, ordered_pairs
from .pairs import Story

if TYPE_CHECKING:
    from ....kb import KnowledgeBase

_KEPT_SENTENCES = 50_000


class _Direction(nn.Module):
    """Scores each sentence against its context on one side."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.attention = nn.Linear(width, width, bias=False)
        self.anomaly = nn.Sequential(nn.Linear(3 * width, width), nn.Tanh(), nn.Linear(width, 1))

    def forward(self, sentences: Tensor, context: Tensor) -> Tensor:
        """[target, other]: the target's anomaly, shared out among the others by its attention."""
        match = self.attention(sentences) @ sentences.mT
        attention = match.float().masked_fill(~context, NO_PAIR).log_softmax(-1)  # eq. 6.1
        summary = attention.exp() @ sentences  # eq. 6.2
        # Eq. 6.3, with the product added: a sum of the two vectors cannot tell whether they clash.
        return self.anomaly(torch.cat([summary, sentences, summary * sentences], -1)) + attention


class AttentiveReader(StoryModel):
    """With `knowledge`, what the store says of each sentence's action is encoded beside the sentence."""

    architecture = "attentive"

    def __init__(
        self,
        kb: "KnowledgeBase",
        encoder: str = encoders.DEFAULT_ENCODER,
        knowledge: bool = True,
        width: int = 128,
    ) -> None:
        super().__init__()
        self.settings = {"encoder": encoder, "knowledge": knowledge, "width": width}
        self._kb, self._encoder = kb if knowledge else None, encoders.encoder(encoder)
        self._vectors: dict[str, Tensor] = {}
        self.embed = nn.Sequential(nn.Dropout(0.2), nn.Linear(len(self._encode(["It is."])[0]), width))
        self.before, self.after = _Direction(width), _Direction(width)

    def pair_scores(self, stories: Sequence[Story]) -> Tensor:
        if len(self._vectors) > _KEPT_SENTENCES:
            self._vectors.clear()
        if new := list(dict.fromkeys(s for story in stories for s in story if s not in self._vectors)):
            self._vectors.update(zip(new, self._encode(new), strict=True))
        device = self.before.attention.weight.device
        vectors = pad_sequence([torch.stack([self._vectors[s] for s in story]) for story in stories], True)
        sentences, pairs = self.embed(vectors.to(device)), ordered_pairs(stories, device)
        return torch.logaddexp(self.before(sentences, pairs.mT).mT, self.after(sentences, pairs))

    def _encode(self, sentences: list[str]) -> Tensor:
        texts = [sentences, *(zip(*knowledge_of(self._kb, sentences), strict=True) if self._kb else ())]
        vectors = [torch.from_numpy(self._encoder.encode(part)) for part in texts]
        return torch.cat(vectors, 1) * vectors[0].shape[1] ** 0.5
