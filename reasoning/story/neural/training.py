"""Fitting a reader: rank each pair's stories, judge each story alone, and point at the conflict."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import softplus

from ....core.progress import progress
from .corpus.lessons import Lessons
from .model import NO_PAIR, StoryModel, anomalies
from .pairs import StoryPair
from .windows import WINDOW

_BATCH_PAIRS = 24
_TOGETHER = 3
"""Pairs that share their possible story go into a batch in groups of this many, to read it once."""
_WRONG_LABELS = 0.02
_JUDGING, _POINTING = 0.3, 0.5
"""Weights beside ranking, whose labels are the surest: many a possible story is itself a little odd."""
_SAMPLES = 64
_PART_SIZE = 400
"""In tokens, or in sentences for a model that reads those."""


def fit(model: StoryModel, lessons: Lessons, epochs: int, seed: int = 0) -> float:
    """Train the model where it is, and return the last epoch's mean loss."""
    random = Random(seed)
    plan = [list(_batches([cropped(pair) for pair in lessons(random)], random)) for _ in range(epochs)]
    steps = sum(map(len, plan))
    weights = [weight for weight in model.parameters() if weight.numel()]
    device = weights[0].device
    optimizer = torch.optim.AdamW(weights, model.learning_rate, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.06 * steps), 1 - step / steps)
    )
    precision = training_precision(device)
    model.prepare(precision)
    losses: list[Tensor] = []
    with progress("Training the reader", steps) as advance:
        for batches in plan:
            losses.clear()
            for batch in batches:
                optimizer.zero_grad()
                for part in [batch] if device.type != "cpu" else _small_parts(model, batch):
                    with torch.autocast(device.type, torch.bfloat16, precision == torch.bfloat16):
                        loss = _loss(model, part) * len(part) / len(batch)
                    loss.backward()
                    losses.append(loss.detach())
                torch.nn.utils.clip_grad_norm_(weights, 1)
                optimizer.step()
                schedule.step()
                advance(1)
    with torch.no_grad(), torch.autocast(device.type, torch.bfloat16, precision == torch.bfloat16):
        model.eval().finish([batch[0].impossible for batch in plan[-1][:_SAMPLES]])
    return torch.stack(losses).sum().item() / len(plan[-1])


def training_precision(device: torch.device) -> torch.dtype:
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float32
    return torch.bfloat16 if device.type == "cpu" and torch.cpu._is_avx512_bf16_supported() else torch.float32


def _small_parts(model: StoryModel, batch: Sequence[StoryPair]) -> Iterator[list[StoryPair]]:
    """Stories of like size, few at a time: a whole batch's activations would take 8 GB."""
    part: list[StoryPair] = []
    for pair in sorted(batch, key=lambda pair: (model.size(pair.possible), pair.possible)):
        stories = {story for each in (*part, pair) for story in (each.possible, each.impossible)}
        if part and len(stories) * max(map(model.size, stories)) > _PART_SIZE:
            yield part
            part = []
        part.append(pair)
    yield part


def _loss(model: StoryModel, batch: Sequence[StoryPair]) -> Tensor:
    possible = list(dict.fromkeys(pair.possible for pair in batch))
    scores = model([*(pair.impossible for pair in batch), *possible])
    overall = anomalies(scores)
    wrong, right = overall[: len(batch)], overall[[len(batch) + possible.index(p.possible) for p in batch]]
    marked = torch.zeros(scores[: len(batch)].shape, dtype=torch.bool)
    for row, pair in zip(marked, batch, strict=True):
        for first, second in pair.conflicts:
            row[first, second] = True
        row |= not pair.conflicts
    pointing = wrong - anomalies(scores[: len(batch)].masked_fill(~marked.to(scores.device), NO_PAIR))
    judging = (_surprise(wrong) + _surprise(-right)) / 2
    return (softplus(right - wrong) + _JUDGING * judging + _POINTING * pointing).mean()


def _surprise(log_odds: Tensor) -> Tensor:
    return softplus(-log_odds) + _WRONG_LABELS * log_odds


def _batches(pairs: Sequence[StoryPair], random: Random) -> Iterator[list[StoryPair]]:
    by_story = defaultdict(list)
    for pair in random.sample(pairs, len(pairs)):
        by_story[pair.possible].append(pair)
    groups = [
        same[at : at + _TOGETHER] for same in by_story.values() for at in range(0, len(same), _TOGETHER)
    ]
    random.shuffle(groups)
    batch: list[StoryPair] = []
    for group in groups:
        batch += group
        if len(batch) >= _BATCH_PAIRS:
            yield batch
            batch = []
    if batch:
        yield batch


def cropped(pair: StoryPair) -> StoryPair:
    """A long pair cut to one window: its marked sentences, those that differ, and their neighbours."""
    length = max(len(pair.possible), len(pair.impossible))
    if length <= WINDOW:
        return pair
    marked = {at for conflict in pair.conflicts for at in conflict}
    differ = [at for at in range(length) if pair.possible[at : at + 1] != pair.impossible[at : at + 1]]
    anchors = {*marked, *differ[:1]} or {0}
    shared = min(len(pair.possible), len(pair.impossible))
    nearest = sorted(range(length), key=lambda at: min(abs(at - anchor) for anchor in anchors))[:WINDOW]
    kept = sorted({*nearest} if sum(at < shared for at in nearest) > 1 else {0, 1, *nearest[:-2]})
    numbers = {at + 1: place for place, at in enumerate(kept, 1)}
    return replace(
        pair,
        possible=tuple(pair.possible[at] for at in kept if at < len(pair.possible)),
        impossible=tuple(pair.impossible[at] for at in kept if at < len(pair.impossible)),
        breakpoint=numbers.get(pair.breakpoint, 0),
        evidence=tuple(numbers[at] for at in pair.evidence if at in numbers),
    )
