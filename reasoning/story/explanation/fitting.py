"""Fitting the probes on the reader's vectors, and the weights of the clues."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from ..conflicts import Pair
from ..neural.pair_scores import PairScores
from ..simulation import Simulation
from .clues import ELSEWHERE, GIVEN, clues
from .examples import Example
from .probes import NO_STATE, Array, Probes, inputs
from .too_late import TOO_LATE, late_steps

_RARE = 20
"""A clue that is seen less often gets no weight."""
_FEW = 5
"""A state that fewer examples have is not learned."""

STATE_OF = {"location": ELSEWHERE, "possession": GIVEN, "integrity": "function failed"}


Read = tuple[Example, Simulation, PairScores]


def explanations(read: list[Read]) -> Iterator[tuple[Simulation, PairScores, Pair, str, str]]:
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


def fit_probes(read: list[Read]) -> Probes:
    """From impossible stories, each simulated and read. Do it whenever the adapter changes."""
    rows, states, choices = [], [], []
    for simulation, reading, pair, state, name in explanations(read):
        rows.append(inputs(reading, pair))
        states.append(state)
        if state not in (NO_STATE, TOO_LATE):
            found = clues(simulation, pair, state)
            meant = [each for each in found if each and name in (each.label, *each.noun.split(), *each.kinds)]
            choices.append([(each, thing in (meant or [None])) for thing, each in found.items()])
    return Probes(*probe(rows, states), clue_weights(choices))
