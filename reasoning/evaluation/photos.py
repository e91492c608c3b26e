"""Photos to actions and actions to photos, with Gao's measures (5.3.4)."""

from dataclasses import dataclass

import numpy as np

from ...core.errors import InputError
from ...kb import KnowledgeBase
from ..photos.finding import contrasted, relevance
from ..photos.labelled import Labels, read_labelled
from ..photos.learned import BACKGROUND
from ..photos.model import photo_model
from ..photos.seeing import classifiers
from .metrics import average_precision, rank_of, top_k


@dataclass(frozen=True)
class PhotoScores:
    photos: int
    actions: int
    top_1: float
    top_5: float
    """Photo to action, as `see` ranks the labels' actions."""
    mean_average_precision: float
    """Action to photos, as `find` ranks them."""
    fits: float
    """Share of the actions' photos that `see` says some action fits."""
    background_refused: float | None
    """Share of the background photos that it says none fits."""
    by_action: dict[str, float]
    """Top-1."""
    skipped: list[str]


def evaluate_photos(kb: KnowledgeBase, labels: Labels) -> PhotoScores:
    """Score the store as it is, with whatever photos it has learned, on labelled photos."""
    model = photo_model()
    vectors, keys, wordings, skipped = read_labelled(kb, model, labels)
    actions = {key: action for key, action in wordings.items() if key != BACKGROUND}
    if not actions:
        raise InputError("every photo is background; there is no action to score")
    column = {key: at for at, key in enumerate(actions)}
    truth = np.array([column.get(key, -1) for key in keys])
    scores = kb.derived(classifiers)(model, tuple(actions.values())).probabilities(vectors)
    shown, refused = truth >= 0, scores[:, -1] >= 0.5
    ranks = np.array([rank_of(row[:-1], at) for row, at in zip(scores[shown], truth[shown], strict=True)])
    precisions = [
        average_precision(relevance(kb, model, contrasted(kb, model, action), vectors), truth == at)
        for at, action in enumerate(actions.values())
    ]
    return PhotoScores(
        len(keys),
        len(actions),
        round(top_k(ranks), 4),
        round(top_k(ranks, 5), 4),
        round(float(np.mean(precisions)), 4),
        round(float(1 - refused[shown].mean()), 4),
        None if shown.all() else round(float(refused[~shown].mean()), 4),
        {action: round(top_k(ranks[truth[shown] == at]), 4) for at, action in enumerate(actions.values())},
        skipped,
    )
