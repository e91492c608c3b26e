"""How well an action explains a described state."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...language.encoder import Vectors, unit
from .profiles import Profiles

WEIGHTS = np.array([9.3, 7.0, 13.2, 1.1, 5.4], np.float32)
"""Of the five `clues`; fitted by `benchmarks/embeddings_fit.py`."""
DESCRIBED, TOWERS, OBJECT = range(3)
"""Places among the clues."""
NONE_OF_THEM = 6.6
"""The score of "something else did it"."""
UNRELATED = 0.25
"""The similarity of a sentence to an object that it is not about."""

_SHARPNESS = 15.0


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
    """For each row, how well these fit: its descriptions, the towers, its object, typed effects and words.

    Rows marked `applied` are verb senses, taken with the query's object in place of their own.
    """
    counts = profiles.starts[rows + 1] - profiles.starts[rows]
    firsts = np.cumsum(counts) - counts
    links = np.repeat(profiles.starts[rows] - firsts, counts) + np.arange(counts.sum())
    effects = profiles.links[links]
    few = len(effects) < len(profiles.effects)
    near = profiles.effects[effects] @ query.state if few else (profiles.effects @ query.state)[effects]
    described = (
        np.log(np.add.reduceat(profiles.shares[links] * np.exp(_SHARPNESS * near), firsts)) / _SHARPNESS
    )
    shared = (query.words[profiles.words[effects]] * profiles.word_weights[effects]).sum(1)
    worded = np.add.reduceat(profiles.shares[links] * shared, firsts)

    actions, objects = profiles.actions[rows], profiles.objects[rows]
    actions[applied] = unit(actions[applied] + query.thing)
    objects[applied] = query.thing
    fit = np.maximum(objects @ query.text, UNRELATED)
    fit -= max(fit.max(), query.about)  # the right object costs nothing, so that scores compare between texts
    return np.stack(
        [described, actions @ query.effect, fit, profiles.states[rows] @ query.states, worded], axis=1
    )


def probabilities(scores: Vectors) -> NDArray[np.float64]:
    """Each candidate's share, with some left over for none of them."""
    odds = np.exp(scores.astype(float) - NONE_OF_THEM)
    return odds / (1 + odds.sum())
