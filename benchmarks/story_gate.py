"""Train the gate that decides which stories the reader reads, and print its cross-validated pass rates.

python benchmarks/story_gate.py --data FOLDER

ROCStories, the test sets in benchmarks/stories and the held-out real texts are left out.
"""

import argparse
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from story_lessons import PROCEDURES, STORIES, anecdotes, procedures
from trip_split import split_pairs

from ensue.reasoning.story.explanation.examples import examples
from ensue.reasoning.story.neural.corpus.written import written_pairs
from ensue.reasoning.story.neural.encoder import DEFAULT_ENCODER, WORDS, EncoderFiles, tokenizer
from ensue.reasoning.story.neural.gate import save_gate
from ensue.reasoning.story.neural.pairs import Story
from ensue.reasoning.story.neural.windows import WINDOW

SKIPPED = "anecdotes"
SHARES = {"TRIP": 1, "corpus": 0.5, "impossible stories": 1, "procedures": 0.3, SKIPPED: 2}
"""Each set's weight in the loss, whatever its size."""
KEPT = 0.97
"""The share of unseen model-written impossible stories that must pass, which sets the threshold."""


def sets(data: Path) -> dict[str, list[tuple[str, Story]]]:
    """Each story with its source, whose stories stay in one fold."""
    trip = (pair for part in split_pairs(data).values() for pair in part)
    steps = (each[:WINDOW] for name in PROCEDURES for each in procedures(data, name, "tune")[:100])
    return {
        "TRIP": [(str(pair["story"]), tuple(pair["impossible"])) for pair in trip],
        "corpus": [(pair.story, pair.impossible) for pair in written_pairs()],
        "impossible stories": [(e.sentences[0], e.sentences) for e in examples(STORIES) if e.pairs],
        "procedures": [(each[0], each) for each in steps],
        SKIPPED: [(each[0], each) for each in anecdotes()],
    }


def train(data: Path) -> None:
    words = EncoderFiles(DEFAULT_ENCODER, "np").tensor(WORDS).astype(np.float32)
    words -= words.mean(1, keepdims=True)
    words /= np.linalg.norm(words, axis=1, keepdims=True)
    tokens, told = tokenizer(DEFAULT_ENCODER), sets(data)
    rows = [(name, source, story) for name, stories in told.items() for source, story in stories]
    means = np.array([np.mean([words[tokens(each)].mean(0) for each in story], 0) for *_, story in rows])
    names = np.array([name for name, *_ in rows])
    weights = np.array([SHARES[name] / len(told[name]) for name in names])

    def fitted(part: np.ndarray) -> LogisticRegression:
        return LogisticRegression(C=30_000).fit(means[part], names[part] != SKIPPED, weights[part])

    scores = np.zeros(len(rows))
    for seen, unseen in GroupKFold(4).split(means, groups=[source for _, source, _ in rows]):
        scores[unseen] = fitted(seen).decision_function(means[unseen])
    threshold = np.quantile(scores[names == "impossible stories"], 1 - KEPT)
    for name, stories in told.items():
        print(f"{name}: {np.mean(scores[names == name] > threshold):.3f} of {len(stories)} pass")
    model = fitted(np.arange(len(rows)))
    save_gate(words @ model.coef_[0] + model.intercept_ - threshold)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    train(arguments.parse_args().data)
