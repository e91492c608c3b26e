"""Accuracy of roles bound to tracks (Gao, 4.3.3)."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from ...core.errors import InputError
from ...core.progress import tracked
from ...core.vocabulary import ROLES
from ...kb import KnowledgeBase
from ..grounding import Method, ground_clip
from ..grounding.examples import Examples, read_examples


@dataclass(frozen=True)
class GroundingScores:
    clips: int
    roles: int
    accuracy: float
    by_role: dict[str, float]
    mistakes: list[str]


def evaluate_grounding(
    kb: KnowledgeBase, examples: Examples, method: Method | None = None, hide_labels: bool = False
) -> GroundingScores:
    """The share of roles bound to the right track, or rightly left unbound."""
    right: defaultdict[str, list[bool]] = defaultdict(list)
    mistakes, clips = [], 0
    for example in tracked(read_examples(examples), "Grounding"):
        clip = example.clip
        if hide_labels:
            clip = replace(clip, tracks=tuple(replace(track, label="") for track in clip))
        bound = ground_clip(kb, example.sentence, clip, method)[0].roles
        clips += 1
        for role, id in example.roles.items():
            chosen = bound[role].track if role in bound else ""
            right[role].append(chosen == id)
            if chosen != id:
                mistakes.append(
                    f"{clip.name}, {example.sentence}: {role} is {id or 'none'}, not {chosen or 'none'}"
                )
    if not right:
        raise InputError("there is no role to score")
    every = [each for judged in right.values() for each in judged]
    by_role = {role: round(float(np.mean(right[role])), 4) for role in ROLES if role in right}
    return GroundingScores(clips, len(every), round(float(np.mean(every)), 4), by_role, mistakes)
