"""Fitting the probes on the reader's vectors, and the weights of the clues."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from ....kb import KnowledgeBase
from ....language.events import split_sentences
from ..conflicts import Pair
from ..neural.pair_scores import PairScores, read_stories
from ..simulation import Simulation, simulate
from .clues import ELSEWHERE, GIVEN, clues
from .probes import SHIPPED, Array, Probes, inputs

_RARE = 20
"""A clue that is seen less often gets no weight."""

STATE_OF = {"location": ELSEWHERE, "possession": GIVEN, "integrity": "function failed"}


class Example(NamedTuple):
    sentences: tuple[str, ...]
    pairs: set[Pair]
    """Those that conflict; none in a possible story."""
    state: str = ""
    thing: str = ""


Read = tuple[Example, Simulation, PairScores]


def causes(stories: Path) -> Iterator[Example]:
    for state, lines in re.findall(r"\[(.+)\]\n((?:.+\n)+)", (stories / "causes.txt").read_text()):
        for thing, text in (line.split(": ", 1) for line in lines.splitlines()):
            sentences = tuple(split_sentences(text.replace("*", "")))
            because = len(split_sentences(text.partition("*")[0])) + 1 if "*" in text else len(sentences) - 1
            yield Example(sentences, {(because, len(sentences))}, state, thing)


def labelled(file: Path) -> Iterator[tuple[set[Pair], str]]:
    """Each story's conflicting pairs, if it has any, and its text."""
    for line in file.read_text().splitlines()[1:]:
        label, text = line.split(" ", 1)
        earlier, _, later = label.partition("-")
        yield {(int(number), int(later)) for number in earlier.split(",") if later}, text


def examples(stories: Path) -> list[Example]:
    rows = (row for file in sorted(stories.glob("batch-*.txt")) for row in labelled(file))
    batches = (Example(tuple(split_sentences(text)), pairs) for pairs, text in rows)
    return [example for example in (*causes(stories), *batches) if len(example.sentences) > 1]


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


def fit_probes(kb: KnowledgeBase, stories: Path, output: Path = SHIPPED) -> None:
    """Learn from `causes.txt` and the batches in a folder of stories. Do it whenever the reader changes."""
    known = examples(stories)
    told = [example.sentences for example in known]
    fitted(list(zip(known, simulate(kb, told), read_stories(kb, told), strict=True))).save(output)
