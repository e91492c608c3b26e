"""The open search: the store's actions for a described state, with verb senses applied to its object."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from ..encoding.model import model_of
from .action_index import Catalog
from .descriptions import described
from .scoring import DESCRIBED, OBJECT, WEIGHTS, Query, clues, products

if TYPE_CHECKING:
    from ...knowledge_base import KnowledgeBase

_EVERYDAY = 2.0
"""The head start of a common verb over its rarer synonyms."""
_BARE = 1.5
"""The head start of a verb alone, where the sentence names no object."""
_OBJECT_IGNORED = 0.75
_SUITED, _USUAL_LIKENESS, _FULL_LIKENESS = 12.0, 0.5, 0.7
"""How much it counts that the object is like the verb's usual ones: one soaks a shirt, not waters it."""
_NOTHING_NEAR = 0.31


class Searcher:
    """Get the current one with `kb.derived(Searcher)`."""

    def __init__(self, kb: "KnowledgeBase") -> None:
        self._catalog, self._sense = kb.derived(Catalog), lru_cache(1 << 16)(kb.lexicon.sense)
        usual = [(row.verb, noun) for row in described(kb) for noun in row.nouns]
        numbers = {verb: at for at, verb in enumerate(dict.fromkeys(verb for verb, _ in usual), 1)}
        self._everyday = np.array([numbers.get(verb, 0) for verb, _, _ in self._catalog.actions], int)
        self._takers = np.array([numbers[verb] for verb, _ in usual], int)
        nouns, self._taken = np.unique([noun for _, noun in usual], return_inverse=True)
        self._objects = kb.derived(model_of).nouns(nouns.tolist())

    def search(self, queries: list[Query], nouns: list[str], limit: int) -> Iterator[dict[str, float]]:
        """For each query and the noun that it names, actions with their scores; none if nothing is near."""
        if not self._catalog.actions:
            return ({} for _ in queries)
        return map(self._scored, queries, nouns, self._catalog.shortlists(queries, limit))

    def _scored(self, query: Query, named: str, rows: np.ndarray) -> dict[str, float]:
        actions = [self._catalog.actions[row] for row in rows]
        applied = [bool(named) and general and self._sense(v, named) == noun for v, noun, general in actions]
        found = clues(self._catalog.profiles, query, rows, np.array(applied, bool))
        if found[:, DESCRIBED].max() < _NOTHING_NEAR and not query.states.any():
            return {}
        everyday = self._everyday[rows]
        scores = found @ WEIGHTS + _EVERYDAY * (everyday > 0)
        if named:
            likeness = np.zeros(self._takers.max(initial=0) + 1, np.float32)
            np.maximum.at(likeness, self._takers, products(self._objects, query.thing)[self._taken])
            suited = np.minimum(likeness[everyday], _FULL_LIKENESS) - _USUAL_LIKENESS
            scores += _SUITED * (everyday > 0) * suited
        else:  # "it is wet" is not about water
            scores += [_BARE * (not noun) for _, noun, _ in actions]
            scores -= _OBJECT_IGNORED * WEIGHTS[OBJECT] * found[:, OBJECT]
        best: dict[str, float] = {}
        heads = set()
        for at in np.argsort(-scores, kind="stable").tolist():
            verb, noun, general = actions[at]
            noun = named if applied[at] else noun
            head = verb.split()[0]
            # One form of a verb is enough: "slice", not also "slice up" and "slice finger".
            repeats = (head != verb and (head, noun) in heads) or (not named and (head, "") in heads)
            if not (general and repeats):
                best.setdefault(f"{verb} {noun}".strip(), float(scores[at]))
                heads.add((head, noun))
        return best
