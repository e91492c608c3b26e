"""How well an action explains a described state."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....language.encoder import Vectors, unit
from .profiles import Profiles

FITTED = Path(__file__).with_name("weights.json")
_WEIGHTS = json.loads(FITTED.read_bytes())
WEIGHTS = np.array(_WEIGHTS["phrases"], np.float32)
"""Of the `clues`. A score is the log odds against "something else did it"."""
SENTENCE_WEIGHTS = np.array(_WEIGHTS["sentences"], np.float32)
"""For candidates that are whole sentences, whose own words say more than their verb and object do."""
DESCRIBED, WORDING, OBJECT = range(3)
"""Places among the clues."""

_UNRELATED = 0.25
"""The similarity of a sentence to an object that it is not about."""
_SHARPNESS = 10.0
"""Of the soft maximum over an action's descriptions."""


class Query(NamedTuple):
    text: Vectors
    """From the encoder."""
    effect: Vectors
    """From the effect tower."""
    states: Vectors
    words: Vectors
    thing: Vectors
    """The object that the text is about, or zeros."""
    about: float
    """How near the text is to the object that it names; 0 if it names none."""

    @property
    def state(self) -> Vectors:
        """What is left of the text without its object."""
        return unit(self.text - (self.text @ self.thing) * self.thing)


def clues(profiles: Profiles, query: Query, rows: NDArray[np.int64], applied: NDArray[np.bool_]) -> Vectors:
    """For each row, how well these fit: descriptions, wording, object, typed effects and keywords; then 1.

    Rows marked `applied` are verb senses, taken with the query's object in place of their own.
    """
    starts, links = profiles.links_of(rows)
    effects, places = np.unique(profiles.links[links], return_inverse=True)
    vectors = profiles.effects if len(effects) == len(profiles.effects) else profiles.effects[effects]
    near = np.exp(_SHARPNESS * products(vectors, query.state))
    shared = np.einsum("ew,ew->e", query.words[profiles.words[effects]], profiles.word_weights[effects])
    described, by_keyword = (
        np.add.reduceat(profiles.shares[links] * each[places], starts[:-1]) for each in (near, shared)
    )
    described = np.log(described) / _SHARPNESS

    actions, objects = profiles.actions[rows], profiles.objects[rows]
    actions[applied] = unit(actions[applied] + query.thing)
    objects[applied] = query.thing
    fit = np.maximum(objects @ query.text, _UNRELATED)
    typed = profiles.states[rows] @ query.states
    return np.stack([described, actions @ query.effect, fit, typed, by_keyword, np.ones_like(fit)], axis=1)


def relative(found: Vectors, query: Query) -> Vectors:
    """The clues of all the rivals, where the right object costs nothing, so that texts' scores compare."""
    found[:, OBJECT] -= max(found[:, OBJECT].max(), query.about)
    return found


def products(rows: Vectors, vector: Vectors) -> Vectors:
    """`rows @ vector` on this thread: for one query, waking BLAS's threads costs more than they save."""
    return np.einsum("rd,d->r", rows, vector)


def clues_among(profiles: Profiles, queries: Sequence[Query], rows: NDArray[np.int64]) -> Iterator[Vectors]:
    """For each query, the `clues` of given candidates."""
    objects = profiles.objects[rows]
    bare = np.count_nonzero(objects, axis=1) == 0
    for query in queries:
        fit = objects @ query.text
        if fit.max() > _UNRELATED:  # the candidates tell best which object is meant
            query = query._replace(thing=objects[fit.argmax()])
        yield relative(clues(profiles, query, rows, bare), query)


def scores_among(profiles: Profiles, queries: Sequence[Query], rows: NDArray[np.int64]) -> Iterator[Vectors]:
    """One set of weights serves all the candidates, or their scores would not compare."""
    weights = (WEIGHTS + profiles.worded[rows].mean() * (SENTENCE_WEIGHTS - WEIGHTS)).astype(np.float32)
    return (each @ weights for each in clues_among(profiles, queries, rows))


def probabilities(scores: Vectors) -> NDArray[np.float64]:
    """Each candidate's share, with some left over for none of them."""
    odds = np.exp(scores.astype(float))
    return odds / (1 + odds.sum())
