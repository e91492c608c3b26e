"""The open search: the store's actions for a described state, with verb senses applied to its object."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ...changes import Subject
from ...knowledge import Knowledge
from ..encoding.model import model_of
from ..indexes.segments import Rows
from .action_index import ActionIndex
from .descriptions import described, overruled_states
from .feasibility import feasibility_costs
from .scoring import DESCRIBED, OBJECT, WEIGHTS, Query, clues, products, relative

_EVERYDAY = 2.0
"""The head start of a common verb over its rarer synonyms."""
_BARE = 1.5
"""The head start of a verb alone, where the sentence names no object."""
_OBJECT_IGNORED = 0.75
"""The share of the object's clue that is taken back there."""
_SUITED, _USUAL_LIKENESS, _FULL_LIKENESS = 12.0, 0.5, 0.7
"""How much it counts that the object is like the verb's usual ones: one soaks a shirt, not waters it."""
_NOTHING_NEAR = 0.31
"""A sentence with no typed state and no description this near gets no answer."""


class Searcher:
    """Get the current one with `kb.derived(Searcher)`."""

    def __init__(self, kb: Knowledge) -> None:
        self._index, self._sense = kb.derived(ActionIndex), lru_cache(1 << 16)(kb.lexicon.sense)
        self._corrected, self._cost = kb.derived(overruled_states), kb.derived(feasibility_costs)
        rows = kb.derived(described)
        self._numbers = {verb: at for at, verb in enumerate(dict.fromkeys(row.verb for row in rows), 1)}
        usual = [(row.verb, noun) for row in rows for noun in row.nouns]
        self._takers = np.array([self._numbers[verb] for verb, _ in usual], int)
        self._takes_any = [self._numbers[row.verb] for row in rows if not row.nouns]
        nouns, self._taken = np.unique([noun for _, noun in usual], return_inverse=True)
        self._objects = kb.derived(model_of).nouns(nouns.tolist())

    def search(self, queries: list[Query], nouns: list[str], limit: int) -> Iterator[dict[str, float]]:
        """For each query and the noun that it names, actions with their scores; none if nothing is near."""
        if not self._index.parts:
            return ({} for _ in queries)
        found = map(self._scored, queries, nouns, self._index.shortlists(queries, limit))
        return (self._feasible_first(scores, limit) for scores in found)

    def _feasible_first(self, scores: dict[Subject, float], limit: int) -> dict[str, float]:
        """The scores come best first, so the rules are asked only until `limit` actions have passed."""
        passed = 0
        for action in scores:
            if passed == limit:
                break
            scores[action] -= (cost := self._cost(*action))
            passed += not cost
        return {f"{verb} {noun}".strip(): score for (verb, noun), score in scores.items()}

    def _applies(self, verb: str, kind: str, general: bool, named: str) -> bool:
        """Whether a sense speaks for the named object. A pair with a correction speaks for itself."""
        if not (named and general and self._sense(verb, named) == kind):
            return False
        return named == kind or (verb, named) not in self._corrected

    def _scored(self, query: Query, named: str, shortlist: list[Rows]) -> dict[Subject, float]:
        actions, applied, each_part = [], [], []
        for part, rows in zip(self._index.parts, shortlist, strict=True):
            if own := list(map(part.action, rows.tolist())):
                senses = np.array([self._applies(*action, named) for action in own])
                asked = query._replace(states=products(part.segment.to_axes, query.states))
                each_part.append(clues(part.profiles, asked, rows, senses))
                actions += own
                applied += senses.tolist()
        if not actions:
            return {}
        found = relative(np.vstack(each_part), query)
        if found[:, DESCRIBED].max() < _NOTHING_NEAR and not query.states.any():
            return {}
        everyday = np.array([self._numbers.get(verb, 0) for verb, _, _ in actions])
        scores = found @ WEIGHTS + _EVERYDAY * (everyday > 0)
        if named:
            likeness = np.zeros(len(self._numbers) + 1, np.float32)
            likeness[self._takes_any] = _USUAL_LIKENESS
            np.maximum.at(likeness, self._takers, products(self._objects, query.thing)[self._taken])
            suited = np.minimum(likeness[everyday], _FULL_LIKENESS) - _USUAL_LIKENESS
            scores += _SUITED * (everyday > 0) * suited
        else:  # "it is wet" is not about water
            scores += [_BARE * (not noun) for _, noun, _ in actions]
            scores -= _OBJECT_IGNORED * WEIGHTS[OBJECT] * found[:, OBJECT]
        best: dict[Subject, float] = {}
        heads = set()
        for at in np.argsort(-scores, kind="stable").tolist():
            verb, noun, general = actions[at]
            noun = named if applied[at] else noun
            head = verb.split()[0]
            # One form of a verb is enough: "slice", not also "slice up" and "slice finger".
            repeats = (head != verb and (head, noun) in heads) or (not named and (head, "") in heads)
            if not (general and repeats):
                best.setdefault((verb, noun), float(scores[at]))
                heads.add((head, noun))
        return best
