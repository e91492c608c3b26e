"""The two models that Gao (2019, section 6.3.2) compares the Attentive Reader with.

Words get their vectors from Ensue's text encoder, in place of GloVe.
"""

import re
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from ensue.language.encoder import encoder
from ensue.reasoning.story.neural.model import StoryModel
from ensue.reasoning.story.neural.pairs import Story

WIDTH = 64


class _WordReader(StoryModel):
    learning_rate = 2e-3

    def __init__(self) -> None:
        super().__init__()
        self.vectors: dict[str, Tensor] = {}
        self.embed = nn.Sequential(nn.Dropout(0.2), nn.Linear(384, WIDTH))
        self.gru = nn.GRU(WIDTH, WIDTH // 2, batch_first=True, bidirectional=True)

    def read(self, stories: Sequence[Story]) -> tuple[Tensor, Tensor]:
        """A vector for each sentence, as the mean of its words' states, and one for each story."""
        words = [[re.findall(r"\w+|\S", sentence.lower()) for sentence in story] for story in stories]
        if new := sorted({w for story in words for sentence in story for w in sentence} - set(self.vectors)):
            self.vectors.update(zip(new, torch.from_numpy(encoder().encode(new)) * 384**0.5, strict=True))
        texts = [torch.stack([self.vectors[w] for sentence in story for w in sentence]) for story in words]
        states, _ = self.gru(self.embed(pad_sequence(texts, True)))
        owners = pad_sequence(
            [torch.tensor([at for at, s in enumerate(story) for _ in s]) for story in words], True, -1
        )
        members = (owners[:, None] == torch.arange(max(map(len, stories)))[:, None]).float()
        whole = states.masked_fill(owners[..., None] < 0, -1).amax(1)
        return members @ states / members.sum(2, keepdim=True).clamp(min=1), whole


class BiGru(_WordReader):
    """One vector for the whole story, so every pair gets the same score."""

    def __init__(self) -> None:
        super().__init__()
        self.score = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.Tanh(), nn.Linear(WIDTH, 1))

    def pair_scores(self, stories: Sequence[Story]) -> Tensor:
        sentences, whole = self.read(stories)
        return self.score(whole)[..., None].expand(-1, sentences.shape[1], sentences.shape[1])


class _Memory(nn.Module):
    """A recurrent entity network (Henaff et al. 2017), with a filter over each two successive states."""

    def __init__(self, chains: int = 8) -> None:
        super().__init__()
        self.keys = nn.Parameter(torch.randn(chains, WIDTH) / WIDTH**0.5)
        self.state, self.key, self.sentence = (nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(3))
        self.activation = nn.PReLU()
        self.filter = nn.Sequential(nn.Linear(2 * chains * WIDTH, WIDTH), nn.Tanh(), nn.Linear(WIDTH, 1))

    def forward(self, sentences: Tensor) -> Tensor:
        states = [functional.normalize(self.keys, dim=-1).expand(len(sentences), -1, -1)]
        for sentence in sentences[:, :, None].unbind(1):
            gate = torch.sigmoid((sentence * (states[-1] + self.keys)).sum(-1, keepdim=True))
            update = self.activation(self.state(states[-1]) + self.key(self.keys) + self.sentence(sentence))
            states.append(functional.normalize(states[-1] + gate * update * sentence.any(-1, True), dim=-1))
        chain = torch.stack(states, 1).flatten(2)
        return self.filter(torch.cat([chain[:, :-1], chain[:, 1:]], -1)).squeeze(-1)


class EntNet(_WordReader):
    """Reading forward scores a pair's later sentence; reading backward, its earlier one."""

    def __init__(self) -> None:
        super().__init__()
        self.forwards, self.backwards = _Memory(), _Memory()

    def pair_scores(self, stories: Sequence[Story]) -> Tensor:
        sentences, _ = self.read(stories)
        return self.backwards(sentences.flip(1)).flip(1)[:, :, None] + self.forwards(sentences)[:, None]
