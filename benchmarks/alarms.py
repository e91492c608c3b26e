"""Whether `ensue check` raises true alarms: on valid real texts, on broken copies, and on new story pairs.

python benchmarks/alarms.py --data FOLDER [--part tune|held-out] [--show]

--show prints alarms on broken copies, for somebody to label their explanations.
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import story_lessons
from broken_procedures import disturbed, misordered, spoiled
from reader import figures, show, stories_of, trip
from reader_cache import CachedReader
from real_text_data import PARTS, load

from ensue.kb import KnowledgeBase
from ensue.reasoning.evaluation.story import score_pairs
from ensue.reasoning.evaluation.trip_states import read_state_labels
from ensue.reasoning.story import StoryCheck
from ensue.reasoning.story.cascade import Cascade
from ensue.reasoning.story.neural.corpus.written import stories_in
from ensue.reasoning.story.neural.pair_scores import Reading, shipped_weights
from ensue.reasoning.story.neural.pairs import Story, StoryPair
from ensue.reasoning.story.simulation import simulate
from ensue.reasoning.story.verdict import Verdict

Judge = Callable[[Sequence[Story]], list[Verdict]]

VALID = {"stories": 183, "alfred": 100, "virtualhome": 100, "crepe": 21, "recipes": 30}
BROKEN = {"alfred": 50, "virtualhome": 55, "crepe": 15, "recipes": 20}
"""How many texts of each set are checked as they are, and how many are broken."""
DISTURBED, MISORDERED = 80, 60
"""The first is of all the sets together, the second of each."""


def valid_texts(data: Path, part: str) -> dict[str, list[Story]]:
    return {name: story_lessons.procedures(data, name, part)[:count] for name, count in VALID.items()}


def broken_copies(data: Path, part: str) -> dict[str, list[Story]]:
    texts = (text for name, count in BROKEN.items() for text in load(data, name, part)[:count])
    steps = [each for text in texts if len(each := story_lessons.sentences(text.steps)) > 2]
    copies = (next(spoiled(each, Random(at), unseen=True), None) for at, each in enumerate(steps))
    return {
        "a spoiling step added": [copy.sentences for copy in copies if copy],
        "steps swapped, moved or dropped": [
            disturbed(each, Random(at)) for at, each in enumerate(Random(0).sample(steps, DISTURBED))
        ],
        "two steps on one thing swapped": [copy for name in BROKEN for copy in _misordered(data, name, part)],
    }


def _misordered(data: Path, name: str, part: str) -> list[Story]:
    texts = enumerate(load(data, name, part))
    copies = (misordered(story_lessons.sentences(text.steps), Random(at)) for at, text in texts)
    return [*dict.fromkeys(filter(None, copies))][:MISORDERED]


def main(judge: Judge, data: Path, part: str, shown: bool) -> None:
    broken = broken_copies(data, part)
    for name, texts in (valid_texts(data, part) | broken).items():
        alarms = [(text, each) for text, each in zip(texts, judge(texts), strict=True) if each.conflicts]
        by_reader = sum(all(c.basis == "reader" for c in each.conflicts) for _, each in alarms)
        print(f"{name}: {len(alarms)} of {len(texts)} called impossible, {by_reader} by the reader alone")
        for text, each in alarms if shown and name in broken else ():
            print("  ", *(f"({at}) {step}" for at, step in enumerate(text, 1)))
            print("    ", each.conflicts[0].text)
    written = stories_in(Path(__file__).with_name("stories") / "pairs-test.txt").values()
    new, seen = [pair for pairs in written for pair in pairs], trip(data)[PARTS.index(part)]
    show("new model-written pairs", figures(new, judge(stories_of(new))))
    show("TRIP, seen by the adapter", figures(seen, verdicts := judge(stories_of(seen))))
    show("", verifiability(data, seen, verdicts))


def verifiability(data: Path, pairs: list[StoryPair], verdicts: list[Verdict]) -> dict[str, float]:
    labels = read_state_labels(data / "trip" / "dev-states.jsonl")
    checks = {
        story: StoryCheck(v.possible, v.anomaly, v.suspect, v.conflicts, v.suspicions, [], list(story), [])
        for story, v in zip(stories_of(pairs), verdicts, strict=True)
    }
    scores = score_pairs(pairs, checks, labels).scores
    return {each.measure: each.value for each in scores if each.measure.startswith("cloze verifiability")}


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--part", choices=PARTS, default=PARTS[0])
    arguments.add_argument("--show", action="store_true")
    given = arguments.parse_args()
    kb, reader = KnowledgeBase(), CachedReader(shipped_weights())

    def judge(texts: Sequence[Story]) -> list[Verdict]:
        with Reading(lambda: reader) as reading:
            return Cascade(reading, gated=True).verdicts(simulate(kb, texts))

    main(judge, given.data, given.part, given.show)
