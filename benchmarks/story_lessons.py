"""What the reader's head and the probes learn from, besides the stories in benchmarks/stories.

Only sets under the MIT licence or in the public domain are used. ROCStories is not among them.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from broken_procedures import reordered, spoiled
from real_text_data import load

from ensue.kb import KnowledgeBase
from ensue.language.events import split_sentences
from ensue.language.lexicon.inflection import verb_lemma
from ensue.reasoning.story.explanation.examples import Example
from ensue.reasoning.story.neural.corpus.written import written_pairs
from ensue.reasoning.story.neural.pairs import Story
from ensue.reasoning.story.neural.windows import windows

STORIES = Path(__file__).with_name("stories")
PROCEDURES = {"alfred": (80, 45), "virtualhome": (70, 50), "crepe": (21, 10), "recipes": (55, 25)}
"""How many texts of each set are taken as they are, and how many are broken."""
_HOW_TOS, _COMMANDS, _REORDERED, _SHUFFLED = 35, 60, 5, 40


def procedures(data: Path, name: str, part: str) -> list[Story]:
    """Every other one of ALFRED's has its scene."""
    return [tuple(text.sentences if at % 2 else text.steps) for at, text in enumerate(load(data, name, part))]


def anecdotes() -> list[Story]:
    lines = (STORIES / "anecdotes.txt").read_text(encoding="utf-8").splitlines()
    return [tuple(split_sentences(line)) for line in lines[1:]]


def valid_procedures(data: Path) -> list[Example]:
    """One window of each, since windows overlap and reading them is most of the cost."""
    texts = [
        steps for name, (count, _) in PROCEDURES.items() for steps in procedures(data, name, "tune")[:count]
    ]
    texts += _how_tos(data)
    parts = ((steps, Random(at).choice([*windows(steps)])) for at, steps in enumerate(texts) if steps[1:])
    return [Example(steps[window.start : window.stop], set()) for steps, window in parts]


def spoiled_procedures(data: Path) -> list[Example]:
    """Broken copies, and for every other one a valid copy with the same spoiler."""
    return [
        copy
        for name, (_, count) in PROCEDURES.items()
        for at, text in enumerate(load(data, name, "tune")[-count:])
        for copy in [*spoiled(sentences(text.steps), Random(at))][: 1 + at % 2]
    ]


def reordered_procedures(data: Path) -> list[tuple[Story, Story]]:
    texts = (text for name in PROCEDURES for text in load(data, name, "tune")[:_REORDERED])
    pairs = (reordered(sentences(text.steps), Random(at)) for at, text in enumerate(texts))
    return [pair for pair in pairs if len([*windows(pair[0])]) == 1]


def _how_tos(data: Path) -> list[Story]:
    """OpenPI's procedures. The question about a step holds all the steps so far."""
    lines = (data / "openpi" / "train" / "id_question.jsonl").read_text(encoding="utf-8").splitlines()
    whole = {row["id"].partition("||")[0]: row["question"] for row in map(json.loads, lines)}
    texts = Random(0).sample([*whole.values()], _HOW_TOS)
    return [tuple(split_sentences(text.removesuffix("Now, what happens?"))) for text in texts]


def commands(kb: KnowledgeBase) -> Iterator[Example]:
    """The corpus's pairs retold as instructions, so that the mood alone never makes a text valid."""

    def command(sentence: str) -> str:
        _, verb, *rest = sentence.split()
        said = " ".join([(verb_lemma(verb, kb.lexicon.is_verb) or verb).capitalize(), *rest])
        return re.sub(r"\b(his|her)\b", "your", re.sub(r"(him|her)self", "yourself", said))

    def retellable(sentences: Story) -> bool:
        one_actor = len({sentence.split()[0] for sentence in sentences}) == 1
        return one_actor and not re.search(r"\b(and|s?he|was|had|saw|found)\b", " ".join(sentences))

    by_story: dict[Story, list[Example]] = {}
    for pair in written_pairs():
        if retellable(pair.possible + pair.impossible):
            marked = {(first + 1, second + 1) for first, second in pair.conflicts}
            by_story.setdefault(pair.possible, []).append(
                Example(tuple(map(command, pair.impossible)), marked)
            )
    random = Random(0)
    for story in random.sample([*by_story], min(len(by_story), _COMMANDS // 2)):
        yield Example(tuple(map(command, story)), set())
        yield from random.sample(by_story[story], min(2, len(by_story[story])))


def shuffled(stories: list[Story]) -> list[Story]:
    """Orders that the adapter has not been trained on, and so is as unsure of as of new stories."""
    return [tuple(Random(story[0]).sample(story, len(story))) for story in stories[:_SHUFFLED]]


def sentences(steps: list[str]) -> list[str]:
    return [sentence for step in steps for sentence in split_sentences(step)]
