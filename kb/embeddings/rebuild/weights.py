"""Fits the weights of `causes` and of unseen verbs' neighbours, and keeps apart what they are scored on."""

import json
import zlib
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from ....core.gao_files import EffectLine, effect_lines
from ....core.json_files import read_records
from ....language.encoder import unit
from ....language.lexicon.conjugation import past_participle
from ....language.lexicon.wordnet_verbs import is_english_verb
from ...action_facts import action_facts
from ...aggregation import LIKELY
from ...knowledge import Knowledge
from ..causes.ranking import profiled, read_effects
from ..causes.scoring import FITTED, clues_among
from ..encoding.state_axes import cached_states
from ..words import neighbours
from ..words.vocabulary import Verbs

_HELD_OUT_SEED = 8
_GROUP = 100
_RIDGE = 1e-4
_NONE_SHARE = 1 / 4
"""How often no candidate is right, against how often one is."""


def hidden_verbs(kb: Knowledge, test: bool) -> list[str]:
    """One-word starter verbs with a general sense, in two fixed halves: one to fit on, one to report on."""
    verbs = (verb for verb in kb.derived(Verbs).words if " " not in verb and is_english_verb(verb))
    return [v for v in verbs if zlib.crc32(v.encode()) % 2 == test and kb.lexicon.sense(v, "") is not None]


def truths(kb: Knowledge, verb: str) -> set[tuple[str, ...]]:
    return {fact[2:6] for fact in action_facts(kb, verb, "").facts if fact.probability >= LIKELY}


def crowd_lines(file: Path) -> tuple[list[EffectLine], set[str]]:
    """Gao's sentences, and the third of their pairs that is only ever scored."""
    lines = list(effect_lines(file))
    pairs = list(dict.fromkeys(line.pair for line in lines))
    return lines, {
        pairs[at] for at in np.random.default_rng(_HELD_OUT_SEED).permutation(len(pairs))[: len(pairs) // 3]
    }


def piglet_groups(file: Path) -> list[tuple[list[str], list[str]]]:
    """A hundred action sentences at a time, with their result sentences, for each annotator's wording."""
    rows, groups = [record.value for record in read_records(file)], []
    for suffix in ("", "0", "1"):
        results = {
            row[f"action{suffix}"]: row[f"postcondition{suffix}"] for row in rows if f"action{suffix}" in row
        }
        actions, said = list(results), list(results.values())
        groups += [
            (actions[at : at + _GROUP], said[at : at + _GROUP])
            for at in range(0, len(actions) - _GROUP + 1, _GROUP)
        ]
    return groups


def fit_scoring(kb: Knowledge, effects: Path, piglet: Path) -> None:
    """The weights rank all actions. "None of them" is right once those on the sentence's object are gone."""
    lines, held = crowd_lines(effects)
    pairs = list(dict.fromkeys(line.pair for line in lines))
    lines = [line for line in lines if line.pair not in held]
    owners, said = np.array([pairs.index(line.pair) for line in lines]), [line.sentence for line in lines]
    nouns = np.array([pair.split()[-1].removesuffix("s") for pair in pairs])
    absent = np.where(nouns[owners, None] == nouns, -np.inf, 0)

    def clues(among: list[str], sentences: list[str]) -> np.ndarray:
        profiles, rows = profiled(kb, among)
        return np.array(list(clues_among(profiles, read_effects(kb, sentences)[1], rows)), float)[..., :-1]

    def fitted(*sets: tuple[np.ndarray, np.ndarray]) -> list[float]:
        def loss(weights: np.ndarray) -> float:
            losses = (logsumexp(x @ weights, 1) - x[np.arange(len(y)), y] @ weights for x, y in sets)
            return float(sum(map(np.mean, losses)) + _RIDGE * weights @ weights)

        weights = minimize(loss, np.ones(5)).x
        right, wrong = (logsumexp(sets[0][0] @ weights + mask, 1) for mask in (0, absent))
        none = minimize(
            lambda b: (np.logaddexp(0, b - right) + _NONE_SHARE * np.logaddexp(0, wrong - b)).mean(), 0
        ).x
        return np.append(weights, -none).round(1).tolist()

    told = [
        f"Someone has {past_participle(verb)} the {noun} at home." for verb, noun in map(str.split, pairs)
    ]
    robots = np.vstack([clues(*group) for group in piglet_groups(piglet)])
    sentences = fitted((clues(told, said), owners), (robots, np.arange(len(robots)) % _GROUP))
    FITTED.write_text(
        json.dumps({"phrases": fitted((clues(pairs, said), owners)), "sentences": sentences}) + "\n"
    )


def fit_neighbours(kb: Knowledge) -> None:
    verbs, states = hidden_verbs(kb, test=False), kb.derived(cached_states)
    clues, likeness = [], []
    for verb in verbs:
        names, found = neighbours.relatives(kb, verb, "", hidden=True)
        own, *others = unit(np.array([states(v, "") for v in (verb, *names)]))
        clues += list(found)
        likeness += [other @ own for other in others]
    neighbours.LIKENESS[:] = _logistic(clues, likeness)  # which the guesses depend on
    true = {verb: truths(kb, verb) for verb in verbs}
    guesses = [
        (guess.clues, guess.fact[2:6] in true[verb])
        for verb in verbs
        for guess in neighbours.guesses(kb, neighbours.neighbours_of(kb, verb, "", hidden=True), "")
        if guess.fact.relation == "causes"
    ]
    calibration = _logistic(*zip(*guesses, strict=True))
    fitted = {"likeness": neighbours.LIKENESS.tolist(), "calibration": calibration.tolist()}
    neighbours.FITTED.write_text(json.dumps(fitted) + "\n")


def _logistic(clues: object, targets: object) -> np.ndarray:
    inputs, wanted = np.array(clues, float), np.array(targets, float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = inputs @ weights
        gradient = inputs.T @ (expit(scores) - wanted) / len(wanted)
        return (np.logaddexp(0, scores) - wanted * scores).mean(), gradient

    return minimize(loss, np.zeros(inputs.shape[1]), jac=True).x.round(2)
