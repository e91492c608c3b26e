"""Train the shipped reader's head, and the probes that explain its conflicts.

python benchmarks/story_training.py --data FOLDER

The parts of TRIP and of the real texts that are kept for scoring are left out.
"""

import argparse
import tempfile
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

import story_lessons
from reader_cache import CachedReader
from story_lessons import STORIES
from trip_split import split_pairs

from ensue.kb import KnowledgeBase
from ensue.reasoning.evaluation.trip_states import marked_states, read_state_labels
from ensue.reasoning.story.explanation import probes
from ensue.reasoning.story.explanation.examples import Example, claims, examples
from ensue.reasoning.story.explanation.fitting import fit_probes
from ensue.reasoning.story.neural.head_training import HeadLessons, trained_head
from ensue.reasoning.story.neural.pair_scores import SHIPPED, SHIPPED_HEAD, read_with
from ensue.reasoning.story.simulation import simulate


def trip_examples(data: Path, pairs: list[dict]) -> Iterator[Example]:
    """The impossible stories, each with a thing and a state where TRIP's labels show the conflict."""
    labels = read_state_labels(data / "trip" / "dev-states.jsonl")
    for pair in pairs:
        story, at = tuple(pair["impossible"]), pair["breakpoint"]
        marked = {(min(each, at), max(each, at)) for each in pair["evidence"]}
        shown = (
            Example(story, {each}, state, thing.lower().split()[-1])
            for each in sorted(marked)
            for thing, state in marked_states(labels.get(story, {}), each)
        )
        yield next(shown, Example(story, marked))


def train(kb: KnowledgeBase, data: Path) -> None:
    trip = split_pairs(data)["work"]
    judged = [*examples(STORIES), *story_lessons.commands(kb)]
    judged += story_lessons.valid_procedures(data) + story_lessons.spoiled_procedures(data)
    judged += (Example(story, set()) for story in story_lessons.anecdotes())
    ranked = story_lessons.reordered_procedures(data)
    possible = list(dict.fromkeys(tuple(pair["possible"]) for pair in trip))
    kept = [*possible, *story_lessons.shuffled(possible), *(tuple(pair["impossible"]) for pair in trip)]

    reader = CachedReader(SHIPPED.read_bytes())
    read_with(reader, [*(each.sentences for each in judged), *(s for pair in ranked for s in pair), *kept])
    lessons = HeadLessons([(each.sentences, each.pairs) for each in judged], ranked, kept)
    head = trained_head(SHIPPED.read_bytes(), cache(lambda story: reader.vectors(story)[-1]), lessons)

    known = [each for each in (*judged, *trip_examples(data, trip)) if each.pairs]
    told = [each.sentences for each in known]
    read = list(zip(known, simulate(kb, told), read_with(reader, told), strict=True))
    fitted = fit_probes(read, claims(STORIES), partial(read_with, reader))
    SHIPPED_HEAD.write_bytes(head)
    fitted.save(probes.SHIPPED)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    given = arguments.parse_args()
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as starter:
        train(starter, given.data)
