"""Rebuilds the caption vectors that come with Ensue. No photo has a part in them."""

import numpy as np

from ...kb.knowledge import Knowledge
from .appearances import wide_kinds
from .caption_vectors import digest, encoded_groups, shipped, shipped_file
from .captions import (
    Captions,
    elsewhere_captions,
    kind_captions,
    noun_captions,
    result_blend,
    thing_captions,
    untouched_blend,
)
from .model import DEFAULT_MODEL, photo_model
from .phrases import look_of
from .proposals import CandidateActions

MODELS = "google/siglip2-base-patch16-224", DEFAULT_MODEL

# Rounding to a step moves a logit by about 30 steps. Coarse steps compress to 3 bits a number.
_STEP, _NOUN_STEP = 0.002, 0.008


def common_groups(kb: Knowledge) -> list[Captions]:
    kinds = ["", *wide_kinds(kb)]
    blends = [untouched_blend(kb, "", kind) for kind in kinds]
    for _, kind, look, _ in kb.derived(CandidateActions).outcomes:
        blends += [result_blend(kb, look, kind), result_blend(kb, look_of(kb, look.verb), kind)]
    groups = [group for blend in blends for group, _ in blend] + elsewhere_captions()
    return groups + [kind_captions(kb, kind) for kind in kinds] + list(map(thing_captions, kinds[1:]))


def write_caption_vectors(kb: Knowledge) -> None:
    """Only captions that a model's file lacks are encoded. Remove the files to choose the nouns anew."""
    nouns = map(noun_captions, kb.derived(CandidateActions).nouns)
    groups = {digest(group): (group, _NOUN_STEP) for group in nouns}
    groups |= {digest(group): (group, _STEP) for group in common_groups(kb)}
    for name in MODELS:
        _write(name, groups)


def _write(name: str, groups: dict[int, tuple[Captions, float]]) -> None:
    file, rows, centre = shipped_file(name), {}, None
    if file.exists():
        with np.load(file) as old:
            rows, centre = dict(zip(old["digests"].tolist(), old["levels"], strict=True)), old["centre"]
    if new := {key: groups[key] for key in groups if key not in rows}:
        vectors = encoded_groups(photo_model(name), [group for group, _ in new.values()])
        centre = vectors.mean(axis=0) if centre is None else centre
        levels = np.round((vectors - centre) / [[step] for _, step in new.values()])
        rows |= zip(new, levels.clip(-127, 127).astype(np.int8), strict=True)
    steps, levels = np.array([step for _, step in groups.values()], np.float32), [rows[key] for key in groups]
    np.savez_compressed(file, digests=list(groups), centre=np.asarray(centre), steps=steps, levels=levels)
    shipped.cache_clear()
