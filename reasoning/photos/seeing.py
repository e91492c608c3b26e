"""`see`: which action could have led to what a photo shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from ...core.errors import InputError, LimitError
from ...core.files import File
from ...kb import KnowledgeBase
from .learned import BACKGROUND, learned_model
from .model import ImageTextModel, photo_model
from .phrases import look_of
from .proposals import PROPOSED, CandidateActions, Proposal
from .scoring import Classifier

MAX_CANDIDATES = 500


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
    named: bool = True
    """False if Ensue cannot name the object. Its own actions are then verbs alone."""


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
    if among:
        classifier = kb.derived(classifiers)(model, actions := tuple(dict.fromkeys(among)))
        looks, offsets, named = classifier.looks, None, ()
    elif proposals := _proposals(kb, model, vectors[0]):
        actions, scored, offsets, named = zip(*proposals, strict=True)
        classifier, looks = Classifier(kb, model, scored), [look_of(kb, action) for action in actions]
    else:
        return Seen([], False, "", 1.0, named=False)
    *scores, background = (float(f"{p:.6g}") for p in classifier.probabilities(vectors, offsets=offsets)[0])
    found = {
        action: SeenAction(action, score, look.effect, learned)
        for action, score, look, learned in zip(actions, scores, looks, classifier.learned, strict=True)
    }
    ranked = sorted((found[action] for action in among or actions), key=lambda each: -each.score)
    fits = background < 0.5
    return Seen(ranked if among else ranked[:PROPOSED], fits, ranked[0].effect * fits, background, all(named))


def see_many(kb: KnowledgeBase, questions: Sequence[dict[str, Any]]) -> list[Seen]:
    """`see` for each, with the photos encoded together."""
    photo_model().photos([question["photo"] for question in questions])
    return [see(kb, **question) for question in questions]


def classifiers(kb: KnowledgeBase) -> Callable[[ImageTextModel, tuple[str, ...]], Classifier]:
    return lru_cache(32)(
        lambda model, actions: Classifier(kb, model, [look_of(kb, each) for each in actions])
    )


def _proposals(kb: KnowledgeBase, model: ImageTextModel, photo: np.ndarray) -> list[Proposal]:
    """The store's, and the learned actions that none of those stands for."""
    proposals, learned = kb.derived(CandidateActions).proposals(model, photo), kb.derived(learned_model)
    if not learned:
        return proposals
    covered = {row for proposal in proposals for row in learned.rows(kb, proposal.look)}
    others = (action for row, action in enumerate(learned.actions) if row not in covered)
    return proposals + [Proposal(action, look_of(kb, action)) for action in others if action != BACKGROUND]
