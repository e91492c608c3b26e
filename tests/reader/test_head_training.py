from zlib import crc32

import numpy as np
import torch

from ensue.reasoning.story.neural import head_training
from ensue.reasoning.story.neural.head_training import HeadLessons, head_of, trained_head
from ensue.reasoning.story.neural.pair_scores import SHIPPED
from ensue.reasoning.story.neural.weights import trained_arrays, with_head

VALID, BROKEN, KEPT = (tuple(f"{name} {at}." for at in range(3)) for name in ("valid", "broken", "kept"))


def vectors(story):
    return np.stack([np.random.default_rng(crc32(each.encode())).normal(size=1024) for each in story])


def scores(weights, story):
    with torch.no_grad():
        table = head_of(weights).head(torch.from_numpy(vectors(story)).float()[None])[0]
    return {(i + 1, j + 1): float(table[i, j]) for i, j in ((0, 1), (0, 2), (1, 2))}


def test_a_new_head_learns_its_lessons_and_leaves_the_adapter_alone(monkeypatch):
    monkeypatch.setattr(head_training, "_STEPS", 60)
    before = SHIPPED.read_bytes()
    lessons = HeadLessons([(VALID, set()), (BROKEN, {(1, 3)})], [(VALID, BROKEN)], [KEPT])
    after = with_head(before, trained_head(before, vectors, lessons))

    broken = scores(after, BROKEN)
    assert max(broken, key=broken.get) == (1, 3)
    assert broken[1, 3] > 2 > -2 > max(scores(after, VALID).values())
    assert abs(max(scores(after, KEPT).values()) - max(scores(before, KEPT).values())) < 1
    old, new = trained_arrays(before), trained_arrays(after)
    assert old.keys() == new.keys()
    assert all((old[name] == new[name]).all() for name in old if name.startswith("encoder."))
