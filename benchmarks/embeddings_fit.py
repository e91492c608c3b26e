"""Rebuilds what the embeddings ship: the towers, the WordNet table, and the constants that it prints.

python benchmarks/embeddings_fit.py towers --data FOLDER
python benchmarks/embeddings_fit.py scoring --data FOLDER
python benchmarks/embeddings_fit.py neighbours
python benchmarks/embeddings_fit.py wordnet --data /usr/share/wordnet
"""

import argparse
import tempfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from ensue.kb import KnowledgeBase
from ensue.kb.effects import action_facts
from ensue.kb.embeddings import neighbours, training
from ensue.kb.embeddings.axes import cached_states
from ensue.kb.embeddings.causes import candidate_clues, read_effects
from ensue.kb.embeddings.towers import SHIPPED
from ensue.kb.embeddings.vocabulary import Vocabulary
from ensue.language import wordnet
from ensue.language.encoder import DEFAULT_ENCODER, encoder, unit
from ensue.reasoning.evaluation import effect_files

ACTION_EFFECT = "action-effect/action_effect_sentence_phrase.txt"


def hidden_verbs(kb: KnowledgeBase, test: bool) -> list[str]:
    """One-word starter verbs with a general sense, in two fixed halves: one to fit on, one to report on."""
    verbs = (
        verb for verb in kb.derived(Vocabulary).verbs if " " not in verb and wordnet.is_english_verb(verb)
    )
    return [v for v in verbs if zlib.crc32(v.encode()) % 2 == test and kb.lexicon.sense(v, "") is not None]


@cache
def truths(kb: KnowledgeBase, verb: str) -> set[tuple[str, ...]]:
    return {fact[2:6] for fact in action_facts(kb, verb, "").facts if fact.probability >= 0.5}


def fit_towers(kb: KnowledgeBase, _: Path) -> None:
    towers, learned = training.fit_towers(encoder(DEFAULT_ENCODER), training.training_pairs(kb))
    SHIPPED.write_bytes(towers.to_bytes())
    print(learned)


def fit_scoring(kb: KnowledgeBase, data: Path) -> None:
    """The weights rank all actions. "None of them" is right once those on the sentence's object are gone."""
    rows = effect_files.read_effects(data / ACTION_EFFECT)
    actions = tuple(dict.fromkeys(action for action, _ in rows))
    owners = np.array([actions.index(action) for action, _ in rows])
    clues = np.array(
        list(candidate_clues(kb, read_effects(kb, [effect for _, effect in rows])[1], actions)), float
    )
    nouns = np.array([action.split()[-1].removesuffix("s") for action in actions])
    absent = np.where(nouns[owners, None] == nouns, -np.inf, 0)

    def ranking_loss(weights: np.ndarray) -> float:
        losses = logsumexp(clues @ weights, 1) - clues[np.arange(len(rows)), owners] @ weights
        return losses.mean() + 1e-4 * weights @ weights

    weights = minimize(ranking_loss, np.ones(clues.shape[-1])).x.round(1).tolist()
    right, wrong = logsumexp(clues @ weights, 1), logsumexp(clues @ weights + absent, 1)
    none = round(
        minimize(lambda b: (np.logaddexp(0, b - right) + np.logaddexp(0, wrong - b) / 4).mean(), 0).x[0], 1
    )
    print(f"WEIGHTS = {weights}\nNONE_OF_THEM = {none}")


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
    steps = {
        "towers": fit_towers,
        "scoring": fit_scoring,
        "neighbours": fit_neighbours,
        "wordnet": lambda _, folder: wordnet.build_table(folder),
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=steps)
    parser.add_argument("--data", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        steps[arguments.step](KnowledgeBase(Path(scratch, "ensue.db")), arguments.data)
