"""Rebuild the caption vectors that come with Ensue: `python -m ensue.reasoning.photos.rebuild [MODEL]`.

They are the model's own encodings (SigLIP 2, by Google, Apache-2.0) of Ensue's captions and of the starter's
nouns. No photo has a part in them.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from ...kb import KnowledgeBase
from .caption_vectors import digest, encoded_groups, shipped_file
from .captions import (
    EVERYDAY,
    Captions,
    elsewhere_captions,
    kind_captions,
    noun_captions,
    result_blend,
    thing_captions,
    untouched_blend,
)
from .model import photo_model
from .phrases import look_of
from .proposals import Repertoire

# Rounding to a step moves a logit by about 30 steps. Coarse steps compress to 3 bits a number.
_STEP, _NOUN_STEP = 0.002, 0.008


def common_groups(kb: KnowledgeBase) -> list[Captions]:
    kinds, outcomes = ["", *EVERYDAY], kb.derived(Repertoire).outcomes
    blends = [untouched_blend("", kind) for kind in kinds]
    for _, kind, look, _ in outcomes:
        blends += [result_blend(look, kind), result_blend(look_of(kb, look.verb), kind)]
    groups = [group for blend in blends for group, _ in blend]
    return groups + elsewhere_captions() + [*map(kind_captions, kinds), *map(thing_captions, EVERYDAY)]


def main(name: str | None = None) -> None:
    model = photo_model(name)
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        nouns = map(noun_captions, kb.derived(Repertoire).every_noun())
        groups = {digest(group): (group, _NOUN_STEP) for group in nouns}
        groups |= {digest(group): (group, _STEP) for group in common_groups(kb)}
    vectors = encoded_groups(model, [group for group, _ in groups.values()])
    centre, steps = vectors.mean(axis=0), np.array([step for _, step in groups.values()], np.float32)
    levels = np.round((vectors - centre) / steps[:, None]).clip(-127, 127).astype(np.int8)
    np.savez_compressed(
        shipped_file(model.name), digests=list(groups), centre=centre, steps=steps, levels=levels
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
