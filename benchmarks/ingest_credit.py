"""Fits how far to credit the effects that OpenPI, TACoS and VerbNet suggest, on the labels' tuning half."""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
from ingest_labels import SETS, is_held_out, key_of, labels
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from ensue.ingest.credit import FITTED, SURE_ENOUGH, Suggestion
from ensue.ingest.readers import openpi, tacos, verbnet
from ensue.ingest.reading import Reading
from ensue.kb import KnowledgeBase
from ensue.kb.aggregation import LIKELY
from ensue.kb.weighing import logit

READERS = {
    "openpi": lambda reading: openpi.suggestions(reading, []),
    "tacos": tacos.suggestions,
    "verbnet": lambda reading: verbnet.suggestions(reading, []),
}
WHOLLY_LABELLED = ("verbnet",)
"""These are fitted on both halves, so only their cross-validated figure is of unseen verbs."""
INVERSE_PENALTY = 3.0
FOLDS = 10


def fit(name: str, suggestions: list[Suggestion]) -> dict[str, float]:
    known = labels(name)
    keyed = {key_of(s.claims[0]): s.clues for s in suggestions if s.curated < LIKELY}
    keys = [key for key in keyed if key in known and (name in WHOLLY_LABELLED or not is_held_out(key))]
    right = np.array([known[key] for key in keys])
    names = DictVectorizer(sparse=False)
    clues = names.fit_transform([keyed[key] for key in keys])
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=500)
    pairs = [f"{verb} {noun}" for verb, noun, _ in keys]
    scores = cross_val_predict(
        model, clues, right, groups=pairs, cv=GroupKFold(FOLDS), method="decision_function"
    )
    kept = right[scores >= logit(SURE_ENOUGH)]
    print(f"{name}: {right.sum()} of {len(right)} labelled effects are right;", end=" ")
    print(f"cross-validated, {kept.sum()} of the {len(kept)} that would be likely")
    weights = dict(zip(names.feature_names_, model.fit(clues, right).coef_[0], strict=True))
    return {clue: round(float(weight), 2) for clue, weight in weights.items() if abs(weight) >= 0.03}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(folder) as kb:
        weights = {
            name: fit(name, list(read(Reading(kb, data / SETS[name][1])))) for name, read in READERS.items()
        }
    FITTED.write_text(json.dumps(weights, indent=0) + "\n")


if __name__ == "__main__":
    main()
