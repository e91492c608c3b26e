"""Fit the probes on the reader's vectors, and the weights of the clues (probes.npz).

python benchmarks/story_probes.py

It learns from the model-written stories in benchmarks/stories, except the test batch. Run it again
whenever the shipped reader changes.
"""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from story import STORIES, TUNING, labelled

from ensue.kb import KnowledgeBase
from ensue.language.events import split_sentences
from ensue.reasoning.story.conflicts import Pair
from ensue.reasoning.story.explanation.clues import ELSEWHERE, GIVEN, clues
from ensue.reasoning.story.explanation.probes import SHIPPED, Array, Probes, inputs
from ensue.reasoning.story.neural.pair_scores import PairScores, read_stories
from ensue.reasoning.story.simulation import Simulation, simulate

STATE_OF = {"location": ELSEWHERE, "possession": GIVEN, "integrity": "function failed"}


class Example(NamedTuple):
    sentences: tuple[str, ...]
    pairs: set[Pair]
    """Those that conflict; none in a possible story."""
    state: str = ""
    thing: str = ""


Read = tuple[Example, Simulation, PairScores]


def causes() -> Iterator[Example]:
    for state, lines in re.findall(r"\[(.+)\]\n((?:.+\n)+)", (STORIES / "causes.txt").read_text()):
        for thing, text in (line.split(": ", 1) for line in lines.splitlines()):
            sentences = tuple(split_sentences(text.replace("*", "")))
            because = len(split_sentences(text.partition("*")[0])) + 1 if "*" in text else len(sentences) - 1
            yield Example(sentences, {(because, len(sentences))}, state, thing)


def examples() -> list[Example]:
    batches = (Example(tuple(split_sentences(text)), pairs) for f in TUNING for pairs, text in labelled(f))
    return [example for example in (*causes(), *batches) if len(example.sentences) > 1]


def explanations(read: list[Read]) -> Iterator[tuple[Simulation, PairScores, Pair, str, str]]:
    """Each conflict's state and thing: as labelled, or else as the simulator explains the labelled pair."""
    known = {example.state for example, _, _ in read}
    for example, simulation, reading in read:
        found = [
            c for c in simulation.conflicts if (c.because, c.sentence) in example.pairs & {*reading.pairs}
        ]
        if example.state:
            yield simulation, reading, min(example.pairs), example.state, example.thing
        elif conflict := max(found, key=lambda each: each.probability, default=None):
            value = conflict.found.replace("locked", "closed")
            if (state := STATE_OF.get(conflict.attribute, f"{conflict.attribute} {value}")) in known:
                yield simulation, reading, (conflict.because, conflict.sentence), state, conflict.entity


def probe(rows: list[Array], labels: list[str] | list[bool], trust: float) -> tuple[list[str], Array]:
    """The classes, and their weights for unscaled inputs. `trust` weighs the reader's own log odds."""
    values = np.array(rows)[:, :-1]
    centre, spread = values.mean(0), values.std(0)
    spread[-1] = 1 / trust
    model = LogisticRegression(C=0.03, max_iter=300).fit((values - centre) / spread, labels)
    weights = model.coef_ / spread
    return model.classes_.tolist(), np.c_[weights, model.intercept_ - weights @ centre].astype(np.float32)


def clue_weights(choices: list[list[tuple[set[str], bool]]]) -> dict[str, float]:
    """A conditional logit: each choice is among things, with their clues and whether they are meant."""
    table = DictVectorizer()
    rows = table.fit_transform([dict.fromkeys(found, 1) for choice in choices for found, _ in choice])
    meant = np.array([is_meant for choice in choices for _, is_meant in choice])
    group = np.repeat(np.arange(len(choices)), [len(choice) for choice in choices])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(rows @ weights)
        every, right = np.bincount(group, odds), np.bincount(group, odds * meant)
        slope = rows.T @ (odds / every[group] - odds * meant / right[group])
        return np.log(every / right).sum() + weights @ weights / 2, slope + weights

    best = minimize(loss, np.zeros(len(table.feature_names_)), jac=True, method="L-BFGS-B").x
    return dict(zip(table.feature_names_, best.round(3).tolist(), strict=True))


def fitted(read: list[Read]) -> Probes:
    tops = (
        (example, reading, max(reading.pairs, key=reading.pairs.__getitem__)) for example, _, reading in read
    )
    judged = [(inputs(r, top), bool(e.pairs)) for e, r, top in tops if top in e.pairs or not e.pairs]
    _, [conflict] = probe([row for row, _ in judged], [label for _, label in judged], trust=3)
    rows, states, choices = [], [], []
    for simulation, reading, pair, state, name in explanations(read):
        rows.append(inputs(reading, pair))
        states.append(state)
        found = clues(simulation, pair, state)
        meant = [thing for thing in found if thing and (name == thing.label or name in thing.kinds)]
        choices.append([(each, thing in (meant or [None])) for thing, each in found.items()])
    return Probes(conflict, *probe(rows, states, trust=0.1), clue_weights(choices))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        stories = [example.sentences for example in examples()]
        read = zip(examples(), simulate(kb, stories), read_stories(kb, stories), strict=True)
        fitted(list(read)).save(SHIPPED)
