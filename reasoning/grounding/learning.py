"""VC-Learning: a conditional random field whose weights start from those that knowledge gives."""

import json
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ...core.errors import InputError, ModelError
from ...core.progress import tracked
from ...kb import KnowledgeBase
from ...perception.changes import Observation
from ...perception.clips import Floats
from .cues import Stage
from .examples import Examples, read_examples
from .expectation import expectation_of
from .model import Problem, Weights

ARTIFACT = "grounding"
FORMAT = 1

_ROUNDS = 2
# Weights that all verbs share also act on verbs with no examples, so they are held back more.
_PENALTY, _SHARED_PENALTY = 0.5, 5.0

_Rows = tuple[int | None, ...]
_Truth = dict[int, int | None]
"""Slot number to its track's row, for the slots that are judged."""


@dataclass(frozen=True)
class LearnedGrounding:
    clips: int
    skipped: list[str]
    """Sentences in which none of the given roles was found."""
    weights: int
    accuracy_before: float
    accuracy_after: float
    """Of the roles, on the training clips themselves."""


def learn_grounding(kb: KnowledgeBase, examples: Examples) -> LearnedGrounding:
    """Train on grounded clips and keep the model in the store, in place of any earlier one."""
    cases: list[tuple[Problem, _Truth]] = []
    skipped = []
    for example in tracked(read_examples(examples), "Reading clips"):
        if not any(track.seen.any() for track in example.clip):
            raise InputError(f"the clip for '{example.sentence}' has no tracks")
        problem = Problem(kb, expectation_of(kb, example.sentence), Stage(Observation(example.clip)))
        rows = {track.id: row for row, track in enumerate(problem.stage.seen.clip)}
        slots = enumerate(problem.expected.slots)
        if truth := {
            at: rows.get(example.roles[slot.role]) for at, slot in slots if slot.role in example.roles
        }:
            cases.append((problem, truth))
        else:
            skipped.append(example.sentence)
    if not cases:
        raise InputError("there is no clip whose sentence has one of the given roles")
    weights: Weights = {}
    candidates: list[dict[_Rows, None]] = [{} for _ in cases]
    before = _accuracy(cases, weights)
    for _ in range(_ROUNDS):  # the beam stands in for all bindings, and shifts as the weights do
        for (problem, truth), found in zip(cases, candidates, strict=True):
            for _, rows in problem.search(weights):
                corrected = (
                    truth.get(at, None if row in truth.values() else row) for at, row in enumerate(rows)
                )
                found |= {rows: None, tuple(corrected): None}
        weights = _fit(cases, candidates)
    kb.store.put_artifact(
        ARTIFACT, json.dumps({"format": FORMAT, "weights": weights}, sort_keys=True).encode()
    )
    return LearnedGrounding(len(cases), skipped, len(weights), before, _accuracy(cases, weights))


def learned_weights(kb: KnowledgeBase) -> Weights | None:
    if (data := kb.store.artifact(ARTIFACT)) is None:
        return None
    model = json.loads(data)
    if model["format"] > FORMAT:
        raise ModelError("the store's grounding model is from a later version; upgrade Ensue")
    return model["weights"]


def _accuracy(cases: list[tuple[Problem, _Truth]], weights: Weights) -> float:
    bests = (problem.search(weights)[0].rows for problem, _ in cases)
    right = [
        rows[at] == row for rows, (_, truth) in zip(bests, cases, strict=True) for at, row in truth.items()
    ]
    return round(float(np.mean(right)), 4)


def _fit(cases: list[tuple[Problem, _Truth]], candidates: list[dict[_Rows, None]]) -> Weights:
    """Maximise the probability of the bindings that agree with the truth, with an L2 penalty."""
    from scipy.optimize import minimize
    from scipy.sparse import csr_array

    # A binding is a sum of factors, one for each bound slot, and bindings share most of theirs.
    columns: defaultdict[str, int] = defaultdict(lambda: len(columns))
    entries: list[tuple[int, int, float]] = []
    uses: list[tuple[int, int]] = []
    known, correct, case_of = [], [], []
    for number, ((problem, truth), found) in enumerate(zip(cases, candidates, strict=True)):
        factors: dict[tuple[int, int | None, int], int] = {}
        for rows in found:
            for at, row in enumerate(rows):
                if row is not None:
                    factor = factors.setdefault(
                        (at, problem.anchor(at, rows), row), len(known) + len(factors)
                    )
                    uses.append((len(correct), factor))
            correct.append(all(rows[at] == row for at, row in truth.items()))
            case_of.append(number)
        for (at, theme, row), factor in factors.items():
            values = {cue: float(each[row]) for cue, each in problem.cues(at, theme).items() if each[row]}
            prior = problem.known_weights(at)
            known.append(sum(prior.get(cue, 0) * value for cue, value in values.items()))
            entries += [
                (factor, columns[n], v) for cue, v in values.items() for n in problem.feature_names(at, cue)
            ]
            if word := problem.word_feature(problem.expected.slots[at], row):
                entries.append((factor, columns[word], 4.0))
    if not entries:
        return {}
    at_factor, at_column, amounts = zip(*entries, strict=True)
    features = csr_array((amounts, (at_factor, at_column)), shape=(len(known), len(columns)))
    sums = csr_array((np.ones(len(uses)), tuple(np.transpose(uses))), shape=(len(correct), len(known)))
    case, base, wrong = np.array(case_of), np.array(known), np.where(correct, 0, -np.inf)
    starts = np.flatnonzero(np.diff(case, prepend=-1))

    penalties = np.array([_SHARED_PENALTY if name.count("|") == 1 else _PENALTY for name in columns])

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = sums @ (base + features @ weights)
        every, right = (np.logaddexp.reduceat(each, starts) for each in (scores, scores + wrong))
        excess = np.exp(scores - every[case]) - np.exp(scores + wrong - right[case])
        gradient = features.T @ (sums.T @ excess) + penalties * weights
        return float((every - right).sum() + penalties @ weights**2 / 2), gradient

    fitted = minimize(loss, np.zeros(len(columns)), jac=True, method="L-BFGS-B").x
    return {name: round(float(fitted[at]), 4) for name, at in columns.items() if abs(fitted[at]) > 1e-3}
