"""Story checking: TRIP, model-written stories, state tracking and long texts.

python benchmarks/story.py --data FOLDER [--part trip|written|states|length] [--reader]
"""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path

from trip_split import split_pairs

from ensue.kb import KnowledgeBase
from ensue.language.events import split_sentences
from ensue.reasoning.evaluation.states import evaluate_states
from ensue.reasoning.evaluation.story import Scores, evaluate_story
from ensue.reasoning.story import check_stories, check_story
from ensue.reasoning.story.explanation.examples import labelled

STORIES = Path(__file__).with_name("stories")
TUNING = sorted(STORIES.glob("batch-*.txt"), key=lambda file: (len(file.stem), file.stem))
"""The rules and the probes have learned from these."""
WRITTEN = [*TUNING, *sorted(STORIES.glob("test-*.txt"))]
PUBLISHED = {
    "cloze accuracy": "fine-tuned nli-deberta-v3-small 0.82, TRIP's baseline 0.73",
    "order accuracy": "fine-tuned nli-deberta-v3-small 0.83",
    "cloze consistency": "TRIP's baseline 0.19",
    "cloze verifiability": "TRIP's baseline 0.09",
}


def show(title: str, scores: Scores) -> None:
    print(title)
    for score in scores.scores:
        peer = f"  (on TRIP test: {PUBLISHED[score.measure]})" if score.measure in PUBLISHED else ""
        print(f"  {score.measure}: {score.value:.3f} of {score.cases}{peer}")


def trip(kb: KnowledgeBase, data: Path) -> None:
    for name, pairs in split_pairs(data).items():
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "pairs.jsonl")
            file.write_text("".join(json.dumps(pair) + "\n" for pair in pairs))
            show(f"TRIP dev, {name}", evaluate_story(kb, file, data / "trip" / "dev-states.jsonl"))


def written(kb: KnowledgeBase, _: Path) -> None:
    for file in WRITTEN:
        rows = list(labelled(file))
        checks = list(zip(rows, check_stories(kb, [text for _, text in rows]), strict=True))
        found = [[c for c in check.conflicts if c.pair in pairs] for (pairs, _), check in checks if pairs]
        explained = sum(any(c.needs for c in conflicts) for conflicts in found)
        by_rule = sum(any(c.basis == "simulator" for c in conflicts) for conflicts in found)
        alarms = [check.possible is not True for (pairs, _), check in checks if not pairs]
        print(
            f"{file.stem}: of {len(found)}, found {sum(map(bool, found))}, explained {explained},",
            f"by the simulator {by_rule}; false alarms {sum(alarms)} of {len(alarms)}",
        )


def states(kb: KnowledgeBase, data: Path) -> None:
    show("ProPara dev", evaluate_states(kb, data / "propara" / "grids.v1.dev.json"))
    show("PIGLeT val", evaluate_states(kb, data / "piglet" / "val_sents.json"))


def length(kb: KnowledgeBase, _: Path) -> None:
    sentences = [
        sentence for file in WRITTEN for _, text in labelled(file) for sentence in split_sentences(text)
    ]
    check_story(kb, sentences[-200:])
    for count in (125, 250, 500, 1000):
        start = time.process_time()
        check_story(kb, sentences[:count])
        print(f"{count} sentences: {1000 * (time.process_time() - start) / count:.1f} CPU ms a sentence")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (trip, written, states, length)}
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--part", choices=parts, action="append")
    arguments.add_argument(
        "--reader", action="store_true", help="add the neural reader, as `ensue check` does"
    )
    given = arguments.parse_args()
    os.environ["ENSUE_READER"] = "on" if given.reader else "off"
    for part in given.part or parts:
        parts[part](KnowledgeBase(), given.data)
