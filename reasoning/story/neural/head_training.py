"""Training the head further over a frozen adapter, whose sentence vectors need to be computed only once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from safetensors.numpy import save
from torch import Tensor
from torch.nn.functional import huber_loss, softplus
from torch.nn.utils.rnn import pad_sequence

from ..verdict_tuning import BIAS, READER_WEIGHT
from .adapter import AdapterReader
from .model import NO_PAIR, anomalies, ordered_pairs
from .pairs import Story
from .weights import described, packed, trained_arrays
from .windows import windows

Marked = tuple[Story, set[tuple[int, int]]]
"""A story and its conflicting pairs, counted from 1; none if it is possible."""

_STEPS, _BATCH, _LEARNING_RATE = 700, 32, 3e-4
_POINTING, _RANKING, _KEEPING = 0.3, 0.2, 0.4
_VALID = 2.0
"""A false alarm costs this many misses, since most texts are valid."""
_IDLE = -4.0
"""Below these log odds, a pair's exact score is not worth keeping."""


@dataclass(frozen=True)
class HeadLessons:
    judged: Sequence[Marked]
    ranked: Sequence[tuple[Story, Story]]
    """A story, and one that should score worse."""
    kept: Sequence[Story]
    """Short stories whose scores should stay as they are."""


def head_of(weights: bytes) -> AdapterReader:
    """The reader without the encoder's layers: only its `head` can be run."""
    _, settings = described(weights)
    settings["depth"] = 0
    model, arrays = AdapterReader(**settings), trained_arrays(weights)
    model.load_state_dict({name: torch.from_numpy(arrays[name]) for name in model.state_dict()})
    return model.eval()


def trained_head(weights: bytes, vectors: Callable[[Story], np.ndarray], lessons: HeadLessons) -> bytes:
    """New tensors for the head of `weights`. `vectors` gives a window's sentences after the top layer."""
    torch.manual_seed(0)
    random, model, teacher = Random(0), head_of(weights).train(), head_of(weights)
    judged = [part for each in lessons.judged for part in _in_windows(*each)]

    def scores(reader: AdapterReader, stories: Sequence[Story]) -> Tensor:
        sentences = pad_sequence([torch.from_numpy(vectors(story)).float() for story in stories], True)
        return reader.head(sentences).masked_fill(~ordered_pairs(stories, sentences.device), NO_PAIR)

    optimizer = torch.optim.AdamW(model.parameters(), _LEARNING_RATE, weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, _STEPS)
    for _ in range(_STEPS):
        stories, marks = zip(*random.choices(judged, k=_BATCH), strict=True)
        loss = _judging(scores(model, stories), marks)
        pairs = random.choices(lessons.ranked, k=_BATCH // 8)
        better, worse = anomalies(scores(model, [story for pair in pairs for story in pair])).view(-1, 2).T
        loss += _RANKING * softplus(READER_WEIGHT * (better - worse)).mean()
        kept = random.choices(lessons.kept, k=_BATCH // 2)
        with torch.no_grad():
            before = scores(teacher, kept)
        loss += _KEEPING * _drift(scores(model.eval(), kept), before)
        model.train()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    return save(packed(model))


def _judging(scores: Tensor, marks: Sequence[set[tuple[int, int]]]) -> Tensor:
    marked = torch.zeros(scores.shape, dtype=torch.bool)
    for row, pairs in zip(marked, marks, strict=True):
        for first, second in pairs:
            row[first - 1, second - 1] = True
    overall = anomalies(scores)
    odds, pointing = READER_WEIGHT * overall + BIAS, overall - anomalies(scores.masked_fill(~marked, NO_PAIR))
    impossible = marked.flatten(1).any(1)
    return torch.where(impossible, softplus(-odds) + _POINTING * pointing, _VALID * softplus(odds)).mean()


def _drift(now: Tensor, before: Tensor) -> Tensor:
    pairs = huber_loss(now.clamp(min=_IDLE), before.clamp(min=_IDLE), reduction="sum") / (4 * len(now))
    return pairs + huber_loss(anomalies(now), anomalies(before))


def _in_windows(story: Story, pairs: set[tuple[int, int]]) -> Iterator[Marked]:
    """Of an impossible story, only the windows that hold a conflict."""
    for window in windows(story):
        inside = {
            (a - window.start, b - window.start) for a, b in pairs if window.start < a < b <= window.stop
        }
        if inside or not pairs:
            yield story[window.start : window.stop], inside
