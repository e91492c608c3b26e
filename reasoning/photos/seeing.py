"""`see`: which action could have led to what a photo shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from ...core.errors import InputError, LimitError
from ...core.files import File
from ...kb import KnowledgeBase
from .model import ImageTextModel, photo_model
from .phrases import look_of
from .proposals import Repertoire
from .scoring import BACKGROUND, Classifier, learned_model

MAX_CANDIDATES = 500
PROPOSED = 10


@dataclass(frozen=True)
class SeenAction:
    action: str
    score: float
    """Its probability, among the candidates and the background."""
    effect: str
    learned: bool
    """Labelled photos of this action had a say."""


@dataclass(frozen=True)
class Seen:
    actions: list[SeenAction]
    fits: bool
    """False if the photo more likely shows the result of none of the actions."""
    effect: str
    """What the photo shows, in words; empty if no action fits."""
    background: float
    """The probability that none fits."""


def see(kb: KnowledgeBase, photo: File, among: list[str] | None = None) -> Seen:
    """Rank the actions that could have produced what a photo shows: `among`, or else the store's own."""
    if among is not None and not among:
        raise InputError("`among` is empty; give some actions, or leave it out")
    if among and len(among) > MAX_CANDIDATES:
        raise LimitError(f"`among` may have {MAX_CANDIDATES} actions")
    model = photo_model()
    vectors, _, errors = model.photos([photo])
    if errors:
        raise errors[0]
    actions = among or _proposed(kb, model, vectors[0])
    if not actions:
        return Seen([], False, "", 1.0)
    distinct = tuple(dict.fromkeys(actions))
    classifier = kb.derived(classifiers)(model, distinct)
    *scores, background = classifier.probabilities(vectors)[0].tolist()
    found = {
        action: SeenAction(action, float(f"{score:.6g}"), look.effect, learned)
        for action, score, look, learned in zip(
            distinct, scores, classifier.looks, classifier.learned, strict=True
        )
    }
    ranked = sorted((found[action] for action in actions), key=lambda each: -each.score)
    fits = background < 0.5
    return Seen(
        ranked if among else ranked[:PROPOSED], fits, ranked[0].effect * fits, float(f"{background:.6g}")
    )


def see_many(kb: KnowledgeBase, questions: Sequence[dict[str, Any]]) -> list[Seen]:
    """`see` for each, with the photos encoded together."""
    photo_model().photos([question["photo"] for question in questions])
    return [see(kb, **question) for question in questions]


def classifiers(kb: KnowledgeBase) -> Callable[[ImageTextModel, tuple[str, ...]], Classifier]:
    return lru_cache(32)(
        lambda model, actions: Classifier(kb, model, [look_of(kb, each) for each in actions])
    )


def learned_actions(kb: KnowledgeBase) -> list[str]:
    learned = kb.derived(learned_model)
    return [action for action in learned.actions if action != BACKGROUND] if learned else []


def _proposed(kb: KnowledgeBase, model: ImageTextModel, photo: np.ndarray) -> list[str]:
    actions = [*learned_actions(kb), *kb.derived(Repertoire).actions(model, photo)]
    return list({look_of(kb, action).key: action for action in reversed(actions)}.values())
