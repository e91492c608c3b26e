"""The one classifier of photos: actions' effect phrases against a background, plus what was learned."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import starmap

import numpy as np
from safetensors.numpy import load, save

from ...core.errors import ModelError
from ...kb import KnowledgeBase
from ...language.encoder import Vectors, unit
from .captions import (
    EVERYDAY,
    kind_captions,
    plain_caption,
    result_captions,
    thing_captions,
    untouched_captions,
    wide_kind,
)
from .model import ImageTextModel
from .phrases import Look
from .proposals import Repertoire

ARTIFACT = "photos"
FORMAT = 1
SCALE = 100.0
"""Logits for one unit of cosine, near what SigLIP was trained with."""
BACKGROUND = "background"

_ELSEWHERE = (
    "a person,an animal,a landscape,a street,a room,a building,a vehicle,a page of text,a drawing,nothing"
)
# Offsets in logits, at which about one true result in ten is taken for none.
_UNTOUCHED_BONUS, _OTHER_RESULT_COST = 1.2, 5.0
_SYNONYMS = 4


@dataclass(frozen=True, eq=False)
class Learned:
    """For each action, a linear correction to the score that its phrases give."""

    model: str
    keys: list[str]
    actions: list[str]
    """As the labels worded them."""
    weights: Vectors
    biases: Vectors

    def to_bytes(self) -> bytes:
        header = json.dumps(
            {"format": FORMAT, "model": self.model, "keys": self.keys, "actions": self.actions}
        ).encode()
        return save(
            {"header": np.frombuffer(header, np.uint8), "weights": self.weights, "biases": self.biases}
        )

    def rows(self, kb: KnowledgeBase, look: Look) -> list[int]:
        """The action's own row; else those of the same verb on a wider or a narrower kind of thing."""
        if look.key in self.keys:
            return [self.keys.index(look.key)]
        parts = ((at, *key.split("|")) for at, key in enumerate(self.keys) if key.count("|") == 2)
        return [
            at
            for at, verb, noun, tail in parts
            if (verb, tail) == (look.verb, look.tail)
            and (
                not noun
                or not look.noun
                or kb.lexicon.is_a(look.noun, noun)
                or kb.lexicon.is_a(noun, look.noun)
            )
        ]


def learned_model(kb: KnowledgeBase) -> Learned | None:
    if (data := kb.store.artifact(ARTIFACT)) is None:
        return None
    arrays = load(data)
    header = json.loads(arrays["header"].tobytes())
    if header["format"] > FORMAT:
        raise ModelError("the store's photo model is from a later version; upgrade Ensue")
    return Learned(header["model"], header["keys"], header["actions"], arrays["weights"], arrays["biases"])


class Classifier:
    """Scores for some actions, and last for the background: none of them has happened."""

    def __init__(
        self, kb: KnowledgeBase, model: ImageTextModel, looks: Sequence[Look], use_learned: bool = True
    ) -> None:
        self._model, self.looks, self._repertoire = model, looks, kb.derived(Repertoire)
        self._kinds = [wide_kind(kb, look.noun) if look.thing else None for look in looks]
        learned = kb.derived(learned_model) if use_learned else None
        rows = [learned.rows(kb, look) if learned else [] for look in looks]
        self.learned = list(map(bool, rows))
        keys = {look.key for look in looks}
        self._corrections: Vectors | None = None
        if learned and any(rows):
            if learned.model != model.identity:
                raise ModelError(
                    f"the store's photos were learned with {learned.model}, not {model.identity}; "
                    "set ENSUE_PHOTO_MODEL to that model, or run `ensue learn photos` again"
                )
            # Examples of the background show none of the learned actions, but may well show another.
            rows.append([learned.keys.index(BACKGROUND)] if BACKGROUND in learned.keys and all(rows) else [])
            linear = np.column_stack([learned.weights, learned.biases])
            self._corrections = np.array([linear[own].sum(axis=0) / max(len(own), 1) for own in rows])
            keys = keys if things_matter(keys) else set(learned.keys)
        self._things_matter = things_matter(keys)
        self._vectors = cache(self._vectors_for)

    def logits(self, photos: Vectors) -> Vectors:
        """(photos, actions + 1). An action that names no thing takes the kind that each photo shows."""
        kinds = ["", *EVERYDAY]
        shown = np.zeros(len(photos), int)
        if None in self._kinds:
            wide = blended(self._model, [thing_captions("an object"), *map(kind_captions, EVERYDAY)])
            shown = (photos @ wide.T).argmax(axis=1)
        logits = np.empty((len(photos), len(self.looks) + 1), np.float32)
        for kind in np.unique(shown):
            fits = SCALE * photos[shown == kind] @ self._vectors(kinds[kind]).T
            background = fits[:, len(self.looks) :].max(axis=1) + _UNTOUCHED_BONUS
            logits[shown == kind] = np.column_stack([fits[:, : len(self.looks)], background])
        if self._corrections is not None:
            logits += photos @ self._corrections[:, :-1].T + self._corrections[:, -1]
        return logits

    def probabilities(self, photos: Vectors, other_cost: float = _OTHER_RESULT_COST) -> np.ndarray:
        """Here the background also holds the results of the store's other actions."""
        logits = self.logits(photos).astype(float)
        if not any(self.learned) and self._contrast is not None:
            own, other = (np.logaddexp.reduce(SCALE * photos @ each.T, axis=1) for each in self._contrast)
            elsewise = np.logaddexp.reduce(logits[:, :-1], axis=1) + other - own - other_cost
            logits[:, -1] = np.logaddexp(logits[:, -1], elsewise)
        return np.exp(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))

    def query(self) -> Vectors:
        """A direction in which photos of the first action lie, away from the others."""
        weights = SCALE * self._vectors("")[: len(self.looks)]
        if self._corrections is not None:
            weights = weights + self._corrections[:-1, :-1]
        others = SCALE * self._contrast[1] if self._contrast and len(weights) == 1 else weights
        return weights[0] - others.mean(axis=0) / 2

    @cached_property
    def _contrast(self) -> tuple[Vectors, Vectors] | None:
        """The actions' results, and all the other results that the store knows, worded alike."""
        if len(self._repertoire.verbs) <= _SYNONYMS:
            return None
        known = self._repertoire.look_vectors(self._model)
        plain = self._model.texts(
            [
                plain_caption(look.verb, look.tail or next(iter(look.details), ""))
                if look.verb and not look.made
                else f"this is a photo of {look.thing or look.words}."
                for look in self.looks
            ]
        )
        others = np.delete(known, np.argsort(-plain @ known.T)[:, :_SYNONYMS], axis=0)
        return (unit(plain + self._vectors("")[: len(plain)]), others) if len(others) else None

    def _vectors_for(self, shown: str) -> Vectors:
        """The actions' results; then their things untouched, and scenes of something else."""
        kinds = [shown if kind is None else kind for kind in self._kinds]
        looks = list(zip(self.looks, kinds, strict=True))
        results = [result_captions(look, kind, self._things_matter) for look, kind in looks]
        untouched = dict.fromkeys((look.thing, kind) for look, kind in looks if not look.made)
        others = [*starmap(untouched_captions, untouched), *map(thing_captions, _ELSEWHERE.split(","))]
        return blended(self._model, results + others)


def things_matter(keys: Collection[str]) -> bool:
    """Whether some actions differ only in their object."""
    return len({tuple(key.split("|")[::2]) for key in keys}) < len(keys)


def blended(model: ImageTextModel, groups: Sequence[Mapping[str, float]]) -> Vectors:
    """One unit vector for each group of weighted phrases."""
    vectors = model.texts([text for group in groups for text in group])
    weights = np.array([weight for group in groups for weight in group.values()], np.float32)
    starts = np.cumsum([0, *map(len, groups[:-1])])
    return unit(np.add.reduceat(vectors * weights[:, None], starts))
