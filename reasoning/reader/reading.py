"""Stories of any length, read by the store's own reader or else by the shipped one."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.progress import progress
from ...kb import KnowledgeBase
from .pairs import Story
from .windows import windows

if TYPE_CHECKING:
    from .model import StoryModel

ARTIFACT = "story-reader"
SHIPPED = Path(__file__).with_name("reader.safetensors")

_BATCH = 8
_LOCK = threading.Lock()
_loaded: dict[bytes, "StoryModel"] = {}
"""The last reader, by its weights: it outlives a change of the store that leaves them alone."""


@dataclass(frozen=True)
class Reading:
    pairs: dict[tuple[int, int], float] = field(default_factory=dict)
    """For each (earlier, later) pair of sentences read together, from 1, the log odds that they conflict."""


def read_stories(kb: KnowledgeBase, stories: Sequence[Sequence[str]]) -> list[Reading]:
    """A story of one sentence has no pairs, and loads no model."""
    if all(len(story) < 2 for story in stories):
        return [Reading() for _ in stories]
    with _LOCK:
        return read_with(current_model(kb), stories)


def current_model(kb: KnowledgeBase) -> "StoryModel":
    from .adapter import AdapterReader
    from .weights import from_bytes

    weights = kb.derived(current_weights)
    if weights not in _loaded:
        _loaded.clear()
        model = from_bytes(kb, weights)
        model.freeze()
        if not isinstance(model, AdapterReader):  # the other kind reads this store's facts
            return model
        _loaded[weights] = model
    return _loaded[weights]


def current_weights(kb: KnowledgeBase) -> bytes:
    return kb.store.artifact(ARTIFACT) or SHIPPED.read_bytes()


def read_with(model: "StoryModel", stories: Sequence[Sequence[str]]) -> list[Reading]:
    parts = [_parts(story) for story in stories]
    scores = _scores(model, list(dict.fromkeys(text for part in parts for _, text in part)))
    readings = []
    for part in parts:
        seen = defaultdict(list)
        for numbers, text in part:
            for later, number in enumerate(numbers):
                for earlier in range(later):
                    seen[numbers[earlier], number].append(scores[text][earlier][later])
        # A conflict is still one with more context, so the window that sees least of it counts.
        readings.append(Reading({pair: min(found) for pair, found in seen.items()}))
    return readings


def _parts(story: Sequence[str]) -> list[tuple[list[int], Story]]:
    """Each window's sentence numbers and text."""
    numbers = [number for number, sentence in enumerate(story, 1) if sentence.strip()]
    texts = [story[number - 1] for number in numbers]
    return [(numbers[w.start : w.stop], tuple(texts[w.start : w.stop])) for w in windows(texts)]


def _scores(model: "StoryModel", texts: list[Story]) -> dict[Story, list[list[float]]]:
    import torch

    by_size, scores = defaultdict(list), {}
    for text in texts:
        by_size[model.size(text)].append(text)
    with torch.inference_mode(), progress("Reading", len(texts)) as advance:
        for same in by_size.values():
            for batch in (same[at : at + _BATCH] for at in range(0, len(same), _BATCH)):
                scores.update(zip(batch, model(batch).tolist(), strict=True))
                advance(len(batch))
    return scores
