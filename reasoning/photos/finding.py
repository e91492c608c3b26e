"""`find`: which photos show the result of an action."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from ...core.errors import InputError
from ...core.files import Upload
from ...kb import KnowledgeBase
from ...language.encoder import Vectors
from .appearances import wide_kind
from .caption_vectors import group_vectors
from .captions import thing_captions
from .folder_index import folder_index, index_of
from .learned import BACKGROUND, learned_model
from .model import SCALE, ImageTextModel, photo_model
from .phrases import look_of
from .scoring import Classifier
from .seeing import classifiers

SHORTLIST = 5000
"""FAISS picks at least this many photos, which the classifier then ranks."""

_OTHER_THING = 0.4
"""What is left of the score of a photo that shows another thing."""
_THING_LOGITS = -1, 3
"""The lead of the thing over its kind, from where it is surely another to where it is surely the one."""


@dataclass(frozen=True)
class FoundPhoto:
    photo: str
    score: float
    """The probability of this action, against other actions and the background."""


@dataclass(frozen=True)
class Found:
    photos: list[FoundPhoto]
    effect: str
    searched: int
    encoded: int
    """Photos that were not yet in the index."""
    skipped: list[str]
    """Each file that could not be read, with the cause."""


def find(
    kb: KnowledgeBase,
    action: str,
    folder: list[Upload] | str | os.PathLike[str],
    limit: Annotated[int, Field(ge=1, le=500_000)] | None = None,
    quick: bool = False,
) -> Found:
    """Rank a folder's photos, or uploaded ones in its place, by how well they show an action's result.

    With `quick` they are looked at in half the model's resolution: four times as fast, and less exact.
    """
    if limit is not None and limit < 1:
        raise InputError("the limit must be at least 1")
    look, model = look_of(kb, action), photo_model()
    size = model.size // 2 if quick else model.size
    if isinstance(folder, list):
        vectors, read, errors = model.photos(folder, size)
        index = index_of([folder[at].name for at in read], vectors, [str(error) for error in errors.values()])
    else:
        index = folder_index(model, Path(folder).expanduser(), size)
    if not index.names:
        cause = f"no photo can be read; first, {index.skipped[0]}" if index.skipped else "there are no photos"
        raise InputError(cause, None if isinstance(folder, list) else folder)
    classifier = contrasted(kb, model, action)
    names, vectors = index.nearest(
        classifier.query(), max(SHORTLIST, 10 * limit) if limit else len(index.names)
    )
    scores = relevance(kb, model, classifier, vectors)
    best = sorted(range(len(names)), key=lambda at: (-scores[at], names[at]))[:limit]
    ranked = [FoundPhoto(names[at], float(f"{scores[at]:.6g}")) for at in best]
    return Found(ranked, look.effect, len(index.names), index.encoded, index.skipped)


def contrasted(kb: KnowledgeBase, model: ImageTextModel, action: str) -> Classifier:
    """The action first; then, if it was learned, the actions that it was learned against."""
    learned = kb.derived(learned_model)
    own = learned.rows(kb, look_of(kb, action)) if learned else []
    others = [each for at, each in enumerate(learned.actions) if at not in own] if learned and own else []
    return kb.derived(classifiers)(model, (action, *(each for each in others if each != BACKGROUND)))


def relevance(
    kb: KnowledgeBase, model: ImageTextModel, classifier: Classifier, photos: Vectors
) -> np.ndarray:
    """The action's probability, less for a photo that seems to show it done to another thing."""
    scores, look = classifier.probabilities(photos, other_cost=0)[:, 0], classifier.looks[0]
    kind = wide_kind(kb, look.noun)
    learned = kb.derived(learned_model)
    if learned and look.key in learned.keys:  # its own examples have said which things count
        return scores
    if not look.thing or look.noun == kind or look.made:
        return scores
    thing, other = group_vectors(kb, model, [thing_captions(look.thing), thing_captions(kind or "an object")])
    return scores * np.interp(SCALE * photos @ (thing - other), _THING_LOGITS, (_OTHER_THING, 1))
