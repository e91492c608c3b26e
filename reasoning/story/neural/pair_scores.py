"""Stories of any length, read by the store's own reader or else by the shipped one."""

import os
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import combinations
from math import inf
from pathlib import Path
from typing import Protocol, Self

import numpy as np

from ....core.errors import InputError
from ....core.progress import progress
from ....kb import KnowledgeBase
from ....language.pretrained import device
from .pairs import Story
from .windows import windows

ARTIFACT = "story-reader"
SHIPPED = Path(__file__).with_name("reader.safetensors")
SHIPPED_HEAD = Path(__file__).with_name("head.safetensors")
"""Trained further over the adapter in `SHIPPED`, whose own head it replaces."""

_BATCH = 8
_LOCK = threading.Lock()
_loaded: dict[tuple[bytes, bool], "Reader"] = {}
"""The last reader, by its weights: it outlives a change of the store that leaves them alone."""


class Reader(Protocol):
    thread_safe: bool

    def size(self, story: Story) -> int: ...

    def read(self, stories: Sequence[Story]) -> tuple[np.ndarray, list[np.ndarray]]:
        """For stories of one size: at [story, i, j] the log odds that sentences i < j conflict; and for
        each probed layer, at [story, i] the vector of sentence i."""
        ...


@dataclass(frozen=True)
class PairScores:
    pairs: dict[tuple[int, int], float] = field(default_factory=dict)
    """For each (earlier, later) pair of sentences read together, from 1, the log odds that they conflict."""
    vectors: dict[tuple[int, int], tuple[np.ndarray, np.ndarray]] = field(
        default_factory=dict, compare=False, repr=False
    )
    """For each pair, its two sentences' vectors: those after each probed layer, end to end."""


class Reading:
    """Stories being read. Where the model allows, that goes on in the background from `start` on."""

    def __init__(self, model: Callable[[], Reader]) -> None:
        """`model` is called only once there is a pair of sentences to read."""
        self._model = cache(model)
        # A second batch keeps the cores busy while the first is at a step that only one can work on.
        self._threads = ThreadPoolExecutor(2)
        self._started: set[Story] = set()
        self._batches: deque[Callable[[], dict[Story, PairScores]]] = deque()
        self._done: dict[Story, PairScores] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(cancel_futures=True)

    def start(self, stories: Iterable[Sequence[str]]) -> None:
        by_size = defaultdict(list)
        for text in (text for story in stories for _, text in _parts(story) if text not in self._started):
            self._started.add(text)
            by_size[self._model().size(text)].append(text)
        for batch in (
            same[at : at + _BATCH] for same in by_size.values() for at in range(0, len(same), _BATCH)
        ):
            job = partial(_read, self._model(), batch)
            self._batches.append(self._threads.submit(job).result if self._model().thread_safe else job)

    def scores(self, stories: Sequence[Sequence[str]]) -> list[PairScores]:
        self.start(stories)
        with progress("Reading", len(self._batches)) as advance:
            while self._batches:
                self._done |= self._batches.popleft()()
                advance(1)
        return [_joined([(numbers, self._done[text]) for numbers, text in _parts(each)]) for each in stories]


def read_stories(kb: KnowledgeBase, stories: Sequence[Sequence[str]]) -> list[PairScores]:
    """A story of one sentence has no pairs, and loads no model."""
    with Reading(partial(current_model, kb)) as reading:
        return reading.scores(stories)


def current_model(kb: KnowledgeBase) -> Reader:
    key = kb.derived(current_weights), _in_8_bits()
    with _LOCK:
        if key not in _loaded:
            _loaded.clear()
            reader = reader_from(kb, key[0])
            if getattr(reader, "architecture", "") == "attentive":  # it reads this store's facts
                return reader
            _loaded[key] = reader
        return _loaded[key]


def reader_from(kb: KnowledgeBase, weights: bytes) -> Reader:
    from .int8.runtime import Int8Reader
    from .weights import described, from_bytes

    architecture, settings = described(weights)
    if architecture == "adapter" and _in_8_bits():
        return Int8Reader(weights, settings["encoder"])
    model = from_bytes(kb, weights).to(device())
    model.freeze()
    return model


def _in_8_bits() -> bool:
    chosen = os.environ.get("ENSUE_PRECISION") or "int8"
    if chosen not in ("int8", "float32"):
        raise InputError(f"ENSUE_PRECISION must be int8 or float32, not {chosen!r}")
    return chosen == "int8" and device() == "cpu"


def current_weights(kb: KnowledgeBase) -> bytes:
    return kb.store.artifact(ARTIFACT) or shipped_weights()


def has_own_reader(kb: KnowledgeBase) -> bool:
    return kb.derived(current_weights) != shipped_weights()


@cache
def shipped_weights() -> bytes:
    from .weights import with_head

    return with_head(SHIPPED.read_bytes(), SHIPPED_HEAD.read_bytes())


def read_with(model: Reader, stories: Sequence[Sequence[str]]) -> list[PairScores]:
    with Reading(lambda: model) as reading:
        return reading.scores(stories)


def _parts(story: Sequence[str]) -> list[tuple[list[int], Story]]:
    """Each window's sentence numbers and text."""
    numbers = [number for number, sentence in enumerate(story, 1) if sentence.strip()]
    texts = [story[number - 1] for number in numbers]
    return [(numbers[w.start : w.stop], tuple(texts[w.start : w.stop])) for w in windows(texts)]


def _read(model: Reader, batch: list[Story]) -> dict[Story, PairScores]:
    with nullcontext() if model.thread_safe else _LOCK:
        scores, layers = model.read(batch)
    return {
        text: _reading(len(text), scores[row], [each[row] for each in layers])
        for row, text in enumerate(batch)
    }


def _reading(length: int, scores: np.ndarray, layers: list[np.ndarray]) -> PairScores:
    pairs = {(i + 1, j + 1): float(scores[i, j]) for i, j in combinations(range(length), 2)}
    if not layers:
        return PairScores(pairs)
    rows = list(np.concatenate(layers, 1).astype(np.float16))
    return PairScores(pairs, {(i, j): (rows[i - 1], rows[j - 1]) for i, j in pairs})


def _joined(parts: list[tuple[list[int], PairScores]]) -> PairScores:
    """A conflict is still one with more context, so the window that sees least of it counts."""
    pairs, vectors = {}, {}
    for numbers, part in parts:
        for (earlier, later), odds in part.pairs.items():
            pair = numbers[earlier - 1], numbers[later - 1]
            if odds < pairs.get(pair, inf):
                pairs[pair], vectors[pair] = odds, part.vectors.get((earlier, later))
    return PairScores(pairs, {pair: vector for pair, vector in vectors.items() if vector})
