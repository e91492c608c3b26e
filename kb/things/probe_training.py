"""Fits the probe to what a store says of its own nouns."""

import random
import string
from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ...language.encoder import Vectors
from ..knowledge import Knowledge
from ..lexicon import ABSTRACT
from .description import Description, describe
from .probe import TANGIBLE, WEIGHTS, Probe, noun_vectors
from .properties import AS_STATE, BY_MEASURE, PROPERTIES

_GUESSED = [
    name
    for name in PROPERTIES
    if name not in BY_MEASURE and (name not in AS_STATE or name in ("liquid", "edible", "fixed"))
]
_MEASURES = ("mass", "size", "hardness")
_SOFTEST = 0.1
_PENALTY, _MEASURE_PENALTY = 0.05, 0.3
_NON_WORDS = 1500


def rebuild(kb: Knowledge) -> None:
    things, others = examples(kb)
    probe = fit(things, noun_vectors([thing.noun for thing in things]), noun_vectors(others))
    np.savez_compressed(WEIGHTS, allow_pickle=False, **probe._asdict())


def examples(kb: Knowledge) -> tuple[list[Description], list[str]]:
    """The described things, and words that name none."""
    nouns = [describe(kb.lexicon, noun) for noun in kb.lexicon.things()]
    draw = random.Random(0)
    others = [noun.noun for noun in nouns if noun.is_a(ABSTRACT)] + [
        _non_word(draw) for _ in range(_NON_WORDS)
    ]
    return [noun for noun in nouns if noun.materials and noun.mass_kg and noun.size_m], others


def fit(things: Sequence[Description], vectors: Vectors, others: Vectors) -> Probe:
    inputs = _with_intercept(vectors)
    chances = np.array([[thing.probability(name) for name in _GUESSED] for thing in things], float)
    every = _with_intercept(np.vstack([vectors, others]))
    tangible = (np.arange(len(every)) < len(things))[:, None]
    logs = np.array(list(map(_log_measures, things)))
    penalty = _MEASURE_PENALTY * np.diag([*np.ones(vectors.shape[1]), 0])
    linear = np.linalg.solve(inputs.T @ inputs + penalty, inputs.T @ logs)
    return Probe(
        np.array([*_GUESSED, TANGIBLE]),
        np.array(_MEASURES),
        np.median(np.abs(inputs @ linear - logs), axis=0),
        np.hstack([_logistic(inputs, chances), _logistic(every, tangible), linear]).astype(np.float32),
    )


def _log_measures(thing: Description) -> list[float]:
    hardness = max(thing.hardness or 0, _SOFTEST)
    return [float(np.log(amounts or 1).mean()) for amounts in (thing.mass_kg, thing.size_m, hardness)]


def _logistic(inputs: np.ndarray, chances: np.ndarray) -> np.ndarray:
    """Logistic regression with probabilities as labels, for all columns at once."""
    shape = inputs.shape[1], chances.shape[1]

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(shape)
        scores = inputs @ weights.astype(np.float32)
        shrunk = weights * (np.arange(shape[0]) < shape[0] - 1)[:, None]
        total = (np.logaddexp(0, scores) - chances * scores).sum() + _PENALTY / 2 * (shrunk**2).sum()
        return total, (inputs.T @ (expit(scores) - chances).astype(np.float32) + _PENALTY * shrunk).ravel()

    start = np.zeros(shape).ravel()
    return minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 120}).x.reshape(shape)


def _with_intercept(vectors: Vectors) -> np.ndarray:
    return np.hstack([vectors, np.ones((len(vectors), 1), np.float32)])


def _non_word(draw: random.Random) -> str:
    """Any letters, or syllables that could be English."""
    if draw.random() < 0.3:
        return "".join(draw.choices(string.ascii_lowercase, k=draw.randint(2, 9)))
    onsets, codas = (
        "b bl br d dr f fl g gl gr k m n p pl s sn sp t tr v w z".split(),
        "b ck g m mp n nk p rp t x".split(),
    )
    syllables = (draw.choice(onsets) + draw.choice("aeiou") for _ in range(draw.randint(1, 3)))
    return "".join(syllables) + draw.choice(codas)
