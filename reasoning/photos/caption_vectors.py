"""Groups of captions to vectors. Those that every store needs come with Ensue, for the documented models."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from ...kb.embeddings.encoding.model import cache_origin
from ...kb.knowledge import Knowledge
from ...language.encoder import Vectors, unit
from ...language.pretrained import REVISIONS
from .captions import Blend, Captions
from .model import ImageTextModel


def blended(kb: Knowledge, model: ImageTextModel, blends: Sequence[Blend]) -> Vectors:
    """One unit vector for each blend."""
    vectors = group_vectors(kb, model, [group for blend in blends for group, _ in blend])
    return _summed(vectors, [[share for _, share in blend] for blend in blends])


def group_vectors(kb: Knowledge, model: ImageTextModel, groups: Sequence[Captions]) -> Vectors:
    known, keys = shipped(model.name), list(map(digest, groups))
    new = {key: group for key, group in zip(keys, groups, strict=True) if key not in known}
    vectors = encoded_groups(model, list(new.values()), cache_origin(kb)) if new else ()
    encoded = dict(zip(new, vectors, strict=True))
    return np.array([known[key] if key in known else encoded[key] for key in keys])


def encoded_groups(model: ImageTextModel, groups: Sequence[Captions], origin: str = "") -> Vectors:
    vectors = model.texts([text for group in groups for text in group], origin)
    return _summed(vectors, [list(group.values()) for group in groups])


def digest(group: Captions) -> int:
    listed = json.dumps(sorted((text, round(weight, 6)) for text, weight in group.items()))
    return int.from_bytes(hashlib.blake2b(listed.encode(), digest_size=7).digest())


def shipped_file(name: str) -> Path:
    return Path(__file__).with_name(f"{name.rpartition('/')[2]}-{REVISIONS[name][:7]}.npz")


@cache
def shipped(name: str) -> dict[int, Vectors]:
    """Digest to vector, as `rebuild` wrote them."""
    if name not in REVISIONS or not shipped_file(name).is_file():
        return {}
    with np.load(shipped_file(name)) as table:
        vectors = unit(table["centre"] + table["levels"] * table["steps"][:, None])
        return dict(zip(table["digests"].tolist(), vectors, strict=True))


def _summed(vectors: Vectors, weights: list[list[float]]) -> Vectors:
    """The direction of each run of rows, weighted."""
    starts = np.cumsum([0, *map(len, weights[:-1])])
    return unit(np.add.reduceat(vectors * np.concatenate(weights, dtype=np.float32)[:, None], starts))
