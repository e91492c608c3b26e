"""Fit the weights in reasoning/story/verdict_tuning.py, on stories that the reader has not been trained on.

python benchmarks/reader_calibration.py --data FOLDER --models FOLDER

Three adapters each leave out a third of the source stories, of TRIP's working part and of the
model-written ones. Their scores are kept in the models folder. The held-out third is not used.
"""

import argparse
import json
import tempfile
from pathlib import Path
from random import Random
from zlib import crc32

from reader import figures, reader_verdict, show, stories_of, trained, trip
from sklearn.linear_model import LogisticRegression

from ensue.kb import KnowledgeBase
from ensue.reasoning.story.neural.corpus.lessons import bundled_pairs
from ensue.reasoning.story.neural.corpus.written import written_pairs
from ensue.reasoning.story.neural.pair_scores import PairScores, read_with
from ensue.reasoning.story.neural.pairs import Story, StoryPair
from ensue.reasoning.story.simulation import simulate
from ensue.reasoning.story.verdict import Signs, joint_verdict, signs, simulator_verdict

FOLDS = 3


def fold(pair: StoryPair) -> int:
    return crc32(pair.story.encode()) % FOLDS


def unseen_readings(kb: KnowledgeBase, work: list[StoryPair], models: Path) -> dict[Story, PairScores]:
    file = models / "folds.json"
    if not file.exists():
        rows = []
        for at in range(FOLDS):
            own, ours = (
                [p for p in pairs if fold(p) != at] for pairs in (work, bundled_pairs(kb, Random(0)))
            )
            model = trained(kb, "adapter", own, ours, models / f"fold-{at}.safetensors")
            stories = stories_of([pair for pair in work + written_pairs() if fold(pair) == at])
            rows += zip(stories, ([*each.pairs.items()] for each in read_with(model, stories)), strict=True)
        file.write_text(json.dumps(rows))
    return {
        tuple(story): PairScores({tuple(pair): odds for pair, odds in pairs})
        for story, pairs in json.loads(file.read_text())
    }


def main(kb: KnowledgeBase, data: Path, models: Path) -> None:
    work = trip(data)[0]
    readings = unseen_readings(kb, work, models)
    simulations = dict(zip(readings, simulate(kb, list(readings)), strict=True))
    free = [pair for pair in written_pairs() if pair.story.startswith(("varied", "everyday"))]
    for name, pairs in (("TRIP", work), ("free style", free), ("TRIP and free style", work + free)):
        told = [story for pair in pairs for story in (pair.possible, pair.impossible)]
        found = [signs(simulations[s], readings[s]) for s in told]
        line = LogisticRegression().fit(found, [0, 1] * len(pairs))
        print(f"{name}: {Signs(*line.coef_[0].round(2).tolist())}, bias {line.intercept_[0]:.2f}")
        stories = stories_of(pairs)
        show("  reader", figures(pairs, [reader_verdict(readings[story]) for story in stories]))
        show("  simulator", figures(pairs, [simulator_verdict(simulations[story]) for story in stories]))
        both = [joint_verdict(simulations[story], readings[story]) for story in stories]
        show("  both, with today's weights", figures(pairs, both))


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--models", type=Path, required=True)
    given = arguments.parse_args()
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as starter:
        main(starter, given.data, given.models)
