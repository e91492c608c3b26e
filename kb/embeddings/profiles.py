"""What each of a list of actions is expected to leave behind, as arrays that can be scored together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...language.encoder import Vectors, unit
from ..effects import action_facts
from .axes import axes_of, cached_states
from .descriptions import Weighted, claimed_texts, described, typed_texts, without_object
from .keywords import keywords
from .model import model_of, phrase

if TYPE_CHECKING:
    from ..knowledge_base import KnowledgeBase

# The shares of an action's expected descriptions, before they are scaled to sum to one.
_TYPED, _VERB, _CLAIMED = 0.15, 0.05, 1.0
_MAX_CLAIMED_TEXTS = 24

_LENDERS = 3
_LIKE_VERB, _LIKE_STATES, _LIKE_OBJECT = 8.0, 6.0, 10.0
_LENDING_ENDS = -7.0
"""A described action this unlike in verb and states lends half a share."""

_POOLED = 0.05
"""Of claims, against the verb's sense: they decide only where they fit a sentence far better than it does."""
_POOLED_OBJECTS = 4
_NEAR_OBJECT = 0.5
"""Objects at least this alike count as much as the action's own, so that having claims is no advantage."""
_CHUNK = 2000


class Candidate(NamedTuple):
    verb: str
    noun: str
    text: str = ""
    """The action's own words, where they say more than verb and noun."""


class Profiles(NamedTuple):
    """One row for each action, except that `effects` and its words have one for each distinct description."""

    actions: Vectors
    """From the action tower."""
    objects: Vectors
    states: Vectors
    effects: Vectors
    words: NDArray[np.int16]
    """The `keywords` of `effects`."""
    word_weights: Vectors
    starts: NDArray[np.int64]
    """An action's descriptions are `links[starts[row] : starts[row + 1]]`."""
    links: NDArray[np.int64]
    shares: Vectors
    """Of each link; an action's sum to one."""


class _Evidence(NamedTuple):
    states: Vectors
    texts: Counter[str]


def profiles_of(kb: "KnowledgeBase", candidates: Sequence[Candidate], pooled: bool) -> Profiles:
    """With `pooled`, a claim speaks for its verb on all like objects, and no more for its own."""
    model = kb.derived(model_of)
    objects = model.nouns([noun for _, noun, _ in candidates])
    numbers: dict[str, int] = {}
    states, starts, links, shares = [], [0], [], []
    for at in range(0, len(candidates), _CHUNK):
        chunk, nouns = candidates[at : at + _CHUNK], objects[at : at + _CHUNK]
        evidence = _pooled(kb, chunk, nouns) if pooled else [_own(kb, *each[:2]) for each in chunk]
        borrowed = kb.derived(_Lenders).lend(chunk, nouns, np.array([each.states for each in evidence]))
        for (verb, _, _), found, lent in zip(chunk, evidence, borrowed, strict=True):
            texts = found.texts + lent + Counter({phrase(verb, ""): _VERB})
            total = texts.total()
            links += [numbers.setdefault(text, len(numbers)) for text in texts]
            shares += [weight / total for weight in texts.values()]
            starts.append(len(links))
            states.append(found.states)
    phrases = model.texts([text or phrase(verb, noun) for verb, noun, text in candidates])
    return Profiles(
        *(model.towers("action", phrases), objects, np.array(states), model.texts(list(numbers))),
        *keywords(list(numbers)),
        *(np.array(starts), np.array(links), np.array(shares, np.float32)),
    )


def _own(kb: "KnowledgeBase", verb: str, noun: str, general: bool = False) -> _Evidence:
    facts = [fact for fact in action_facts(kb, verb, noun).facts if fact.general or not general]
    claimed = claimed_texts(kb, verb, noun, facts, general)
    strongest = nlargest(_MAX_CLAIMED_TEXTS, claimed, key=claimed.__getitem__)
    best = {without_object(text, noun): claimed[text] for text in strongest}
    texts = _scaled(typed_texts(facts), _TYPED) + _scaled(best, _CLAIMED)
    return _Evidence(kb.derived(axes_of).of_facts(facts), texts)


def _pooled(kb: "KnowledgeBase", candidates: Sequence[Candidate], objects: Vectors) -> list[_Evidence]:
    query = (
        "SELECT DISTINCT noun FROM facts WHERE verb = ? AND relation = 'causes' AND stated AND NOT general"
    )
    connection, model = kb.store.connection(), kb.derived(model_of)
    stated = {verb: [noun for (noun,) in connection.execute(query, (verb,))] for verb, _, _ in candidates}
    every = {noun: at for at, noun in enumerate({noun for nouns in stated.values() for noun in nouns})}
    vectors = model.nouns(list(every)) if every else objects
    pooled = []
    for (verb, noun, _), vector in zip(candidates, objects, strict=True):
        sense, others = kb.lexicon.sense(verb, noun), stated[verb]
        parts = [] if sense is None else [(1.0, _own(kb, verb, sense, general=True))]
        likeness = np.maximum(
            vectors[[every[other] for other in others]] @ vector, [o == noun for o in others]
        )
        nearest = np.argsort(-likeness, kind="stable")[:_POOLED_OBJECTS]
        weights = np.exp(_LIKE_OBJECT * np.minimum(likeness[nearest] - _NEAR_OBJECT, 0))
        weights *= _POOLED / max(weights.sum(), 1)
        parts += [(weight, _own(kb, verb, others[at])) for weight, at in zip(weights, nearest, strict=True)]
        parts = parts or [(1.0, _own(kb, verb, noun))]
        total = sum(weight for weight, _ in parts)
        texts = (Counter({t: share * w / total for t, share in part.texts.items()}) for w, part in parts)
        pooled.append(_Evidence(sum(w / total * part.states for w, part in parts), sum(texts, Counter())))  # pyright: ignore
    return pooled


def _scaled(texts: Weighted, total: float) -> Counter[str]:
    """Weights that sum to `total`, or to less where all the evidence is weak."""
    scale = total / max(sum(texts.values()), 0.5)
    return Counter({text: weight * scale for text, weight in texts.items()})  # pyright: ignore


class _Lenders:
    """The described actions. Any action borrows from those most like it in verb, typed effects and object."""

    def __init__(self, kb: "KnowledgeBase") -> None:
        self._model, self._rows = kb.derived(model_of), described(kb)
        if self._rows:
            states = kb.derived(cached_states)
            self._states = unit(np.array([states(row.verb, row.nouns[0]) for row in self._rows]))
            self._names = np.array([row.verb for row in self._rows])
            self._verbs = self._model.verbs([row.verb for row in self._rows])
            self._nouns = self._model.nouns([noun for row in self._rows for noun in row.nouns])
            self._starts = np.cumsum([0, *(len(row.nouns) for row in self._rows[:-1])])
            self._texts = [row.texts() for row in self._rows]

    def lend(
        self, candidates: Sequence[Candidate], objects: Vectors, states: Vectors
    ) -> Iterator[Counter[str]]:
        if not self._rows:
            yield from (Counter() for _ in candidates)
            return
        verbs = [verb for verb, _, _ in candidates]
        likeness = _LIKE_VERB * (self._model.verbs(verbs) @ self._verbs.T - 1)
        likeness += _LIKE_STATES * (unit(states) @ self._states.T - 1)
        own = np.array(verbs)[:, None] == self._names
        likeness = np.where(own.any(1, keepdims=True), np.where(own, 0, -50), likeness)
        # With no object, a verb's first row is its usual sense.
        fit = np.maximum.reduceat(objects @ self._nouns.T, self._starts, axis=1) - 1e-3 * np.arange(
            len(own.T)
        )
        fit *= np.where(own, _LIKE_OBJECT, _LIKE_OBJECT / 3)
        for alike, score in zip(likeness, likeness + fit, strict=True):
            rows = np.argsort(-score)[:_LENDERS]
            weights = np.exp(score[rows] - score[rows[0]])
            weights *= 1 / (1 + np.exp(_LENDING_ENDS - alike[rows[0]])) / weights.sum()
            lent: Counter[str] = Counter()
            for row, weight in zip(rows, weights.tolist(), strict=True):
                if weight > 0.01:
                    lent.update(dict.fromkeys(self._texts[row], weight / len(self._texts[row])))  # pyright: ignore
            yield lent
