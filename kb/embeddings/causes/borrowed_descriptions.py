"""Any action borrows the descriptions of those most like it in verb, typed effects and object."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ....language.encoder import Vectors, unit
from ..encoding.model import model_of
from ..encoding.state_axes import cached_states
from .descriptions import described

if TYPE_CHECKING:
    from ...knowledge_base import KnowledgeBase

LIKE_OBJECT = 10.0

_LIKE_VERB, _LIKE_STATES = 8.0, 6.0
_LENDERS = 3
_LENDING_ENDS = -7.0
"""A described action this unlike in verb and states lends half a share."""
_LATER_SENSE = 1.0
"""With no object, a verb's first row is its usual sense; each row after it loses this."""
_LEAST_SHARE = 0.03


class Lenders:
    """Get the current ones with `kb.derived(Lenders)`."""

    def __init__(self, kb: "KnowledgeBase") -> None:
        self._model, self.rows = kb.derived(model_of), described(kb)
        if self.rows:
            states, verbs = kb.derived(cached_states), [row.verb for row in self.rows]
            self._states = unit(np.array([states(row.verb, row.nouns[0]) for row in self.rows]))
            self._names, self._verbs = np.array(verbs), self._model.verbs(verbs)
            self._senses = np.array([verbs[:at].count(verb) for at, verb in enumerate(verbs)])
            self._nouns = self._model.nouns([noun for row in self.rows for noun in row.nouns])
            self._starts = np.cumsum([0, *(len(row.nouns) for row in self.rows[:-1])])

    def lend(self, verbs: Sequence[str], objects: Vectors, states: Vectors) -> list[dict[int, float]]:
        """For each action, the numbers of the `rows` that it borrows, with shares that sum to one or less."""
        if not self.rows:
            return [{} for _ in verbs]
        likeness = _LIKE_VERB * (self._model.verbs(verbs) @ self._verbs.T - 1)
        likeness += _LIKE_STATES * (unit(states) @ self._states.T - 1)
        own = np.array(verbs)[:, None] == self._names
        has_own, has_object = own.any(1, keepdims=True), objects.any(1, keepdims=True)
        likeness = np.where(has_own, np.where(own, 0, -50), likeness)
        fit = np.zeros_like(likeness) - _LATER_SENSE * self._senses * has_own
        named = np.flatnonzero(has_object)
        fit[named] = np.maximum.reduceat(objects[named] @ self._nouns.T, self._starts, axis=1)
        fit[named] *= np.where(has_own[named], LIKE_OBJECT, LIKE_OBJECT / 3)
        rows = np.argsort(-likeness - fit, axis=1)[:, :_LENDERS]
        scores, alike = (np.take_along_axis(each, rows, 1) for each in (likeness + fit, likeness))
        shares = np.exp(scores - scores[:, :1])
        shares /= shares.sum(1, keepdims=True) * (1 + np.exp(_LENDING_ENDS - alike[:, :1]))
        return [
            {row: share for row, share in zip(*lent, strict=True) if share > _LEAST_SHARE}
            for lent in zip(rows.tolist(), shares.tolist(), strict=True)
        ]
