"""The one classifier of photos: actions' captions against a background, plus what was learned."""

from collections.abc import Collection, Sequence
from functools import cache

import numpy as np

from ...core.errors import ModelError
from ...kb.knowledge import Knowledge
from ...language.encoder import Vectors
from .appearances import result_of, wide_kind, wide_kinds
from .caption_vectors import blended, group_vectors
from .captions import elsewhere_captions, kind_captions, result_blend, untouched_blend
from .learned import BACKGROUND, learned_model
from .model import SCALE, ImageTextModel
from .phrases import Look
from .proposals import CandidateActions

# Offsets in logits, at which about one true result in ten is taken for none.
_BONUS, _WHOLE_FOOD_BONUS, _ELSEWHERE_BONUS, _OTHER_RESULT_COST = 1.2, 2.1, 1.8, 5.0
_COOKING_BONUS = 4.0
"""Whoever asks "sliced or grated?" likely has a photo of food."""
_SYNONYMS = 4
"""So many results most like an action that has none of its own are not its rivals."""
_FOOD = "food"
"""The one kind on whose photos the bonuses could be measured."""


class Classifier:
    """Scores for some actions, and last for the background: none of them has happened."""

    def __init__(
        self, kb: Knowledge, model: ImageTextModel, looks: Sequence[Look], use_learned: bool = True
    ) -> None:
        self._model, self.looks, self._candidates = model, looks, kb.derived(CandidateActions)
        self._kb = kb
        self._kinds = [
            wide_kind(kb, look.noun) if kb.lexicon.kinds(look.noun)[1:] and not look.made else None
            for look in looks
        ]
        learned = kb.derived(learned_model) if use_learned else None
        rows = [learned.rows(kb, look) if learned else [] for look in looks]
        self.learned = list(map(bool, rows))
        self._things_matter = things_matter({look.key for look in looks if look.thing})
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
            self._things_matter |= things_matter(learned.keys)
        self._vectors = cache(self._vectors_for)

    def logits(self, photos: Vectors, other_cost: float = np.inf) -> Vectors:
        """(photos, actions + 1). An action that names no known thing takes the kind that each photo shows.

        Results that no action here has are background too, less `other_cost`.
        """
        kinds, shown = ["", *wide_kinds(self._kb)], np.zeros(len(photos), int)
        if None in self._kinds:
            captions = [kind_captions(self._kb, kind) for kind in kinds]
            fits = SCALE * photos @ group_vectors(self._kb, self._model, captions).T
            fits[:, np.equal(kinds, _FOOD)] += _COOKING_BONUS * self._share_cooking()
            shown = fits.argmax(axis=1)
        logits = np.empty((len(photos), len(self.looks) + 1), np.float32)
        others = np.empty(len(photos), np.float32)
        for kind in np.unique(shown):
            results, nothing, bonuses, rivals = self._vectors(kinds[kind])
            scaled = SCALE * photos[shown == kind]
            logits[shown == kind] = np.column_stack(
                [scaled @ results.T, (scaled @ nothing.T + bonuses).max(axis=1)]
            )
            others[shown == kind] = np.logaddexp.reduce(scaled @ rivals.T, axis=1)
        if self._corrections is None:
            logits[:, -1] = np.logaddexp(logits[:, -1], others - other_cost)
        else:
            logits += photos @ self._corrections[:, :-1].T + self._corrections[:, -1]
        return logits

    def probabilities(
        self, photos: Vectors, other_cost: float = _OTHER_RESULT_COST, offsets: Sequence[float] | None = None
    ) -> np.ndarray:
        logits = self.logits(photos, other_cost).astype(float)
        logits[:, :-1] += offsets or 0
        return np.exp(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))

    def query(self) -> Vectors:
        """A direction in which photos of the first action lie, away from the others."""
        results, *_, rivals = self._vectors(_FOOD if result_of(self._kb, self.looks[0], _FOOD) else "")
        weights = SCALE * results + (0 if self._corrections is None else self._corrections[:-1, :-1])
        others = SCALE * rivals if len(rivals) and len(weights) == 1 else weights
        return weights[0] - others.mean(axis=0) / 2

    def _share_cooking(self) -> float:
        return float(
            np.mean(
                [result_of(self._kb, look, _FOOD) is not result_of(self._kb, look, "") for look in self.looks]
            )
        )

    def _vectors_for(self, shown: str) -> tuple[Vectors, Vectors, list[float], Vectors]:
        """The actions' results; things untouched and other subjects, with their bonuses; other results."""
        kinds = [shown if kind is None else kind for kind in self._kinds]
        looks = list(zip(self.looks, kinds, strict=True))
        results = blended(
            self._kb,
            self._model,
            [result_blend(self._kb, look, kind, self._things_matter) for look, kind in looks],
        )
        things = dict.fromkeys(("" if look.made else look.thing, kind) for look, kind in looks)
        nothing = [
            (untouched_blend(self._kb, *each), _WHOLE_FOOD_BONUS if each[1] == _FOOD else _BONUS)
            for each in things
        ]
        nothing += [([(group, 1.0)], _ELSEWHERE_BONUS) for group in elsewhere_captions()]
        blends, bonuses = zip(*nothing, strict=True)
        return results, blended(self._kb, self._model, blends), list(bonuses), self._rivals(looks, results)

    def _rivals(self, looks: list[tuple[Look, str]], results: Vectors) -> Vectors:
        """Not the actions' own results, nor those most like an action that has several, such as "cut"."""
        outcomes = self._candidates.outcomes
        if not outcomes:
            return results[:0]
        known, own = self._candidates.vectors(self._model), set()
        for (look, kind), vector in zip(looks, results, strict=True):
            result = result_of(self._kb, look, kind)
            own |= (
                {result}
                if result
                else {outcomes[at].result for at in np.argsort(-known @ vector)[:_SYNONYMS]}
            )
        return known[[outcome.result not in own for outcome in outcomes]]


def things_matter(keys: Collection[str]) -> bool:
    """Whether some actions differ only in their object."""
    return len({tuple(key.split("|")[::2]) for key in keys}) < len(keys)
