"""Fits and prints the weights in `causes/scoring.py` and `words/neighbours.py`.

python benchmarks/embeddings_fit.py scoring --data FOLDER
python benchmarks/embeddings_fit.py neighbours
"""

import argparse
import tempfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from ensue.core.gao_files import EffectLine, effect_lines
from ensue.core.json_files import read_records
from ensue.kb import KnowledgeBase
from ensue.kb.effects import action_facts
from ensue.kb.embeddings.causes.ranking import profiled, read_effects
from ensue.kb.embeddings.causes.scoring import clues_among
from ensue.kb.embeddings.encoding.state_axes import cached_states
from ensue.kb.embeddings.words import neighbours
from ensue.kb.embeddings.words.vocabulary import Verbs
from ensue.language.encoder import unit
from ensue.language.lexicon.conjugation import past_participle
from ensue.language.lexicon.wordnet_verbs import is_english_verb

ACTION_EFFECT = "action-effect/action_effect_sentence_phrase.txt"


def hidden_verbs(kb: KnowledgeBase, test: bool) -> list[str]:
    """One-word starter verbs with a general sense, in two fixed halves: one to fit on, one to report on."""
    verbs = (verb for verb in kb.derived(Verbs).words if " " not in verb and is_english_verb(verb))
    return [v for v in verbs if zlib.crc32(v.encode()) % 2 == test and kb.lexicon.sense(v, "") is not None]


@cache
def truths(kb: KnowledgeBase, verb: str) -> set[tuple[str, ...]]:
    return {fact[2:6] for fact in action_facts(kb, verb, "").facts if fact.probability >= 0.5}


def crowd_lines(data: Path) -> tuple[list[EffectLine], set[str]]:
    """Gao's sentences, and the third of their pairs that is only ever scored."""
    lines = list(effect_lines(data / ACTION_EFFECT))
    pairs = list(dict.fromkeys(line.pair for line in lines))
    return lines, {pairs[at] for at in np.random.default_rng(8).permutation(len(pairs))[: len(pairs) // 3]}


def piglet_groups(file: Path) -> list[tuple[list[str], list[str]]]:
    """A hundred action sentences at a time, with their result sentences, for each annotator's wording."""
    rows, groups = [record.value for record in read_records(file)], []
    for suffix in ("", "0", "1"):
        results = {
            row[f"action{suffix}"]: row[f"postcondition{suffix}"] for row in rows if f"action{suffix}" in row
        }
        actions, said = list(results), list(results.values())
        groups += [(actions[at : at + 100], said[at : at + 100]) for at in range(0, len(actions) - 99, 100)]
    return groups


def fit_scoring(kb: KnowledgeBase, data: Path) -> None:
    """The weights rank all actions. "None of them" is right once those on the sentence's object are gone."""
    lines, held = crowd_lines(data)
    pairs = list(dict.fromkeys(line.pair for line in lines))
    lines = [line for line in lines if line.pair not in held]
    owners, said = np.array([pairs.index(line.pair) for line in lines]), [line.sentence for line in lines]
    nouns = np.array([pair.split()[-1].removesuffix("s") for pair in pairs])
    absent = np.where(nouns[owners, None] == nouns, -np.inf, 0)

    def clues(among: list[str], effects: list[str]) -> np.ndarray:
        profiles, rows = profiled(kb, among)
        return np.array(list(clues_among(profiles, read_effects(kb, effects)[1], rows)), float)[..., :-1]

    def fitted(*sets: tuple[np.ndarray, np.ndarray]) -> list[float]:
        def loss(weights: np.ndarray) -> float:
            losses = (logsumexp(x @ weights, 1) - x[np.arange(len(y)), y] @ weights for x, y in sets)
            return sum(map(np.mean, losses)) + 1e-4 * weights @ weights

        weights = minimize(loss, np.ones(5)).x
        right, wrong = (logsumexp(sets[0][0] @ weights + mask, 1) for mask in (0, absent))
        none = minimize(lambda b: (np.logaddexp(0, b - right) + np.logaddexp(0, wrong - b) / 4).mean(), 0).x
        return np.append(weights, -none).round(1).tolist()

    told = [
        f"Someone has {past_participle(verb)} the {noun} at home." for verb, noun in map(str.split, pairs)
    ]
    robots = np.vstack([clues(*group) for group in piglet_groups(data / "piglet/train_sents.json")])
    print("WEIGHTS =", fitted((clues(pairs, said), owners)))
    print("SENTENCE_WEIGHTS =", fitted((clues(told, said), owners), (robots, np.arange(len(robots)) % 100)))


def fit_neighbours(kb: KnowledgeBase, _: Path) -> None:
    verbs, states = hidden_verbs(kb, test=False), kb.derived(cached_states)
    clues, likeness = [], []
    for verb in verbs:
        names, found = neighbours.relatives(kb, verb, "", hidden=True)
        own, *others = unit(np.array([states(v, "") for v in (verb, *names)]))
        clues += list(found)
        likeness += [other @ own for other in others]
    neighbours.LIKENESS = _logistic(clues, likeness)
    guesses = [
        (guess.clues, guess.fact[2:6] in truths(kb, verb))
        for verb in verbs
        for guess in neighbours.guesses(kb, neighbours.neighbours_of(kb, verb, "", hidden=True), "")
        if guess.fact.relation == "causes"
    ]
    print(
        f"LIKENESS = {neighbours.LIKENESS.tolist()}\n"
        f"CALIBRATION = {_logistic(*zip(*guesses, strict=True)).tolist()}"
    )


def _logistic(clues: object, targets: object) -> np.ndarray:
    inputs, wanted = np.array(clues, float), np.array(targets, float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = inputs @ weights
        return (np.logaddexp(0, scores) - wanted * scores).mean(), inputs.T @ (expit(scores) - wanted) / len(
            wanted
        )

    return minimize(loss, np.zeros(inputs.shape[1]), jac=True).x.round(2)


if __name__ == "__main__":
    steps = {"scoring": fit_scoring, "neighbours": fit_neighbours}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=steps)
    parser.add_argument("--data", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        steps[arguments.step](KnowledgeBase(Path(scratch, "ensue.db")), arguments.data)
