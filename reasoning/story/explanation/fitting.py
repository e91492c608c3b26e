"""Fitting the probes on the reader's vectors, and the weights of the clues."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from heapq import nlargest
from typing import Any
from zlib import crc32

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from ....language.lexicon.inflection import singular
from ...world.things import Thing
from ..conflicts import Pair
from ..neural.pair_scores import PairScores
from ..neural.pairs import Story
from ..simulation import Simulation
from ..verdict_tuning import RUNNERS_UP
from .clues import ELSEWHERE, GIVEN, clues
from .examples import Example
from .hypothesis import entailment
from .probes import NO_STATE, Array, Probes, inputs, truth_inputs
from .reasons import diagnoses
from .too_late import TOO_LATE, late_steps
from .verification import Read

_RARE = 20
"""A clue that is seen less often gets no weight."""
_FEW = 5
"""A state that fewer examples have is not learned."""
_FOLDS = 3
_ALIKE = (
    {"presence absent", ELSEWHERE, GIVEN},
    {"function failed", "pieces many"},
    {"presence absent", "containment empty"},
)
"""States that the same facts often make true together, so that one is not wrong where another is meant."""
_LABELLED = 0.5
"""The prior of a labelled claim, which no probe has proposed."""
_UNPENALISED = 30
"""An input that is scaled up this much is all but free of the penalty on weights."""

STATE_OF = {"location": ELSEWHERE, "possession": GIVEN, "integrity": "function failed"}

Known = tuple[Example, Simulation, PairScores]
Explanation = tuple[Simulation, PairScores, Pair, str, str]


def explanations(read: list[Known]) -> Iterator[Explanation]:
    """Each conflict's state and thing: as labelled, or else as the simulator explains the labelled pair."""
    counts = Counter(example.state for example, _, _ in read)
    known = {state for state, count in counts.items() if state and count >= _FEW}
    for example, simulation, reading in read:
        pairs = example.pairs & {*reading.pairs}
        found = [each for each in simulation.conflicts if each.pair in pairs]
        cued = [each.pair for each in simulation.suspicions if each.pair in pairs and not each.needs]
        if example.state in known and pairs:
            yield simulation, reading, min(pairs), example.state, example.thing
        elif conflict := max(found, key=lambda each: each.probability, default=None):
            value = conflict.found.replace("locked", "closed")
            if (state := STATE_OF.get(conflict.attribute, f"{conflict.attribute} {value}")) in known:
                yield simulation, reading, conflict.pair, state, conflict.entity
        elif late := [pair for pair in cued if any(late_steps(simulation, pair))]:
            yield simulation, reading, late[0], TOO_LATE, ""


def probe(rows: list[Array], labels: list[str]) -> tuple[list[str], Array]:
    """The classes, and their weights for unscaled inputs."""
    values = np.array(rows)[:, :-1]
    centre, spread = values.mean(0), values.std(0)
    model = LogisticRegression(C=0.03, max_iter=300).fit((values - centre) / spread, labels)
    weights = model.coef_ / spread
    return model.classes_.tolist(), np.c_[weights, model.intercept_ - weights @ centre].astype(np.float32)


def clue_weights(choices: list[list[tuple[set[str], bool]]]) -> dict[str, float]:
    """A conditional logit: each choice is among things, with their clues and whether they are meant."""
    table = DictVectorizer()
    every_clue = [found for choice in choices for found, _ in choice]
    seen = Counter(clue for found in every_clue for clue in found)
    rows: Any = table.fit_transform([{c: 1 for c in found if seen[c] >= _RARE} for found in every_clue])
    meant = np.array([is_meant for choice in choices for _, is_meant in choice])
    group = np.repeat(np.arange(len(choices)), [len(choice) for choice in choices])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(rows @ weights)
        every, right = np.bincount(group, odds), np.bincount(group, odds * meant)
        slope = rows.T @ (odds / every[group] - odds * meant / right[group])
        return np.log(every / right).sum() + weights @ weights / 2, slope + weights

    best = minimize(loss, np.zeros(len(table.feature_names_)), jac=True, method="L-BFGS-B").x
    return dict(zip(table.feature_names_, best.round(3).tolist(), strict=True))


def fit_probes(known: list[Known], claims: Iterable[tuple[str, str, bool]], read: Read) -> Probes:
    """From impossible stories, each simulated and read. Do it whenever the adapter changes."""
    explained = list(explanations(known))
    cases = [
        (entailment(text, claim), _LABELLED, " already " in claim, holds) for text, claim, holds in claims
    ]
    cases += _diagnoses_of_unseen(explained)
    tests = read([test for test, *_ in cases])
    rows = np.array([truth_inputs(test, *case[1:3])[:-1] for test, case in zip(tests, cases, strict=True)])
    centre, spread = rows.mean(0), rows.std(0)
    spread[-2:] /= _UNPENALISED
    model = LogisticRegression(C=0.003, max_iter=500).fit((rows - centre) / spread, [c[-1] for c in cases])
    weights = model.coef_[0] / spread
    truth = np.r_[weights, model.intercept_ - weights @ centre].astype(np.float32)
    return replace(_proposing(explained), truth_weights=truth)


def _proposing(explained: list[Explanation]) -> Probes:
    """The probes that name a state and a thing."""
    rows, states, choices = [], [], []
    for simulation, reading, pair, state, name in explained:
        rows.append(inputs(reading, pair))
        states.append(state)
        if state not in (NO_STATE, TOO_LATE):
            found = clues(simulation, pair, state)
            meant = [each for each in found if each and _is_called(each, name)]
            choices.append([(each, thing in (meant or [None])) for thing, each in found.items()])
    return Probes(*probe(rows, states), clue_weights(choices), np.zeros(0, np.float32))


def _diagnoses_of_unseen(explained: list[Explanation]) -> Iterator[tuple[Story, float, bool, bool]]:
    """The best guesses of probes that have not seen the story, where the simulator has no answer."""
    folds = [crc32(simulation.sentences[0].encode()) % _FOLDS for simulation, *_ in explained]
    for fold in range(_FOLDS):
        fitted = _proposing([each for each, at in zip(explained, folds, strict=True) if at != fold])
        for (simulation, reading, pair, meant, name), at in zip(explained, folds, strict=True):
            if at != fold or meant == TOO_LATE or any(each.pair == pair for each in simulation.conflicts):
                continue
            guesses = diagnoses(simulation, pair, fitted.likely_states(reading, pair), fitted)
            for guess, state, thing in nlargest(1 + RUNNERS_UP, guesses, key=lambda g: g[0].probability):
                alike = state == meant or any({state, meant} <= group for group in _ALIKE)
                yield guess.test, guess.probability, False, alike and _is_called(thing, name)


def _is_called(thing: Thing, name: str) -> bool:
    return not {name, singular(name)}.isdisjoint((thing.label, *thing.noun.split(), *thing.kinds))
