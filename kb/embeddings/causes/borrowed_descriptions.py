"""Any action borrows the descriptions of those most like it in verb, typed effects and object."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np

from ....language.encoder import Vectors, unit
from ...knowledge import Knowledge
from ...lexicon import nearest_sense
from ...starter_files import STARTER
from ..encoding.model import model_of
from ..encoding.state_axes import axes_of
from .descriptions import Described, described

LIKE_OBJECT = 10.0
"""This and the other weights of likeness are in log odds for each unit of cosine."""
NEAR_OBJECT = 0.5
"""Objects at least this alike count as much as the action's own."""

_LIKE_VERB, _LIKE_STATES = 8.0, 6.0
_LIKE_BORROWERS_OBJECT = LIKE_OBJECT / 3
_NEVER = -50.0
_LENDERS = 3
_LENDING_ENDS = -7.0
"""A described action this unlike in verb and states lends half a share."""
_LATER_SENSE = 1.0
"""With no object, a verb's first row is its usual sense; each row after it loses this."""
_LEAST_SHARE = 0.03
_SENSES = """SELECT noun, role, attribute, value, confidence FROM active_claims
    WHERE verb = ? AND general = 1 AND source = ? AND relation = 'causes' AND stance = 'asserts'"""


class Lenders:
    """Get the current ones with `kb.derived(Lenders)`."""

    def __init__(self, kb: Knowledge) -> None:
        self._model, self.rows = kb.derived(model_of), kb.derived(described)
        effects = [_described_effects(kb, row) if row.lent else [] for row in self.rows]
        self.version = zlib.crc32(
            repr([x for x in zip(self.rows, effects, strict=True) if x[0].lent]).encode()
        )
        """Differs whenever a verb with no descriptions of its own might borrow others."""
        if self.rows:
            verbs, seen = [row.verb for row in self.rows], defaultdict(count)
            self._states = unit(np.array(list(map(kb.derived(axes_of).of_effects, effects))))
            self._names, self._verbs = np.array(verbs), self._model.verbs(verbs)
            self._senses = np.array([next(seen[row.verb, row.lent]) for row in self.rows])
            self._unlent = np.array([not row.lent for row in self.rows])
            self._for_any = np.array([not row.nouns for row in self.rows])
            nouns = [row.nouns or ("",) for row in self.rows]
            self._nouns = self._model.nouns([noun for each in nouns for noun in each])
            self._starts = np.cumsum([0, *map(len, nouns[:-1])])

    def lend(self, verbs: Sequence[str], objects: Vectors, states: Vectors) -> list[dict[int, float]]:
        """For each action, the numbers of the `rows` that it borrows, with shares that sum to one or less."""
        if not self.rows:
            return [{} for _ in verbs]
        likeness = _LIKE_VERB * (self._model.verbs(verbs) @ self._verbs.T - 1)
        likeness += _LIKE_STATES * (unit(states) @ self._states.T - 1)
        own = np.array(verbs)[:, None] == self._names
        has_own, has_object = own.any(1, keepdims=True), objects.any(1, keepdims=True)
        likeness = np.where(own, 0, np.where(has_own | self._unlent, _NEVER, likeness))
        fit = np.zeros_like(likeness) - _LATER_SENSE * self._senses * has_own
        named = np.flatnonzero(has_object)
        fit[named] = np.maximum.reduceat(objects[named] @ self._nouns.T, self._starts, axis=1)
        fit[np.ix_(named, self._for_any)] = NEAR_OBJECT
        fit[named] *= np.where(has_own[named], LIKE_OBJECT, _LIKE_BORROWERS_OBJECT)
        rows = np.argsort(-likeness - fit, axis=1)[:, :_LENDERS]
        scores, alike = (np.take_along_axis(each, rows, 1) for each in (likeness + fit, likeness))
        shares = np.exp(scores - scores[:, :1])
        shares /= shares.sum(1, keepdims=True) * (1 + np.exp(_LENDING_ENDS - alike[:, :1]))
        return [
            {row: share for row, share in zip(*lent, strict=True) if share > _LEAST_SHARE}
            for lent in zip(rows.tolist(), shares.tolist(), strict=True)
        ]


def _described_effects(kb: Knowledge, row: Described) -> list[tuple[str, str, str, float]]:
    """What the starter says that the sense does. Later claims do not change what its words describe."""
    senses: defaultdict[str, list[tuple[str, str, str, float]]] = defaultdict(list)
    for claim in kb.store.connection().execute(_SENSES, (row.verb, STARTER.name)):
        senses[claim[0]].append(claim[1:])
    only_general = senses.keys() <= {""}
    kind = nearest_sense(() if only_general else kb.lexicon.kinds((*row.nouns, "")[0]), senses)
    return sorted(set(senses[next(iter(sorted(senses)), "") if kind is None else kind]))
