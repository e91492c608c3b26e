"""The model-written stories in the text files beside this one.

A blank line ends a story. Its first line is the possible story; the others each make it impossible:

    ~ 12 35          swap sentences 1 and 2, which then conflict; likewise 3 and 5
    5:3 Ann ate it.  put this in place of sentence 5, where it conflicts with sentence 3
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ..pairs import Story, StoryPair


@cache
def written_stories() -> dict[Story, list[StoryPair]]:
    """Each possible story, with its pairs if it has any."""
    files = sorted(Path(__file__).parent.glob("*.txt"))
    return {story: pairs for file in files for story, pairs in stories_in(file).items()}


def stories_in(file: Path) -> dict[Story, list[StoryPair]]:
    stories = {}
    for number, block in enumerate(file.read_text("utf-8").strip().split("\n\n"), 1):
        text, *changes = (line for line in block.splitlines() if not line.startswith("#"))
        story = tuple(re.split(r"(?<=[.!?]) ", text))
        stories[story] = [p for change in changes for p in _pairs(story, change, f"{file.stem} {number}")]
    return stories


def written_pairs() -> list[StoryPair]:
    return [pair for pairs in written_stories().values() for pair in pairs]


def _pairs(story: Story, change: str, name: str) -> Iterator[StoryPair]:
    code, rest = change.split(" ", 1)
    for one, other in rest.split() if code == "~" else [code.split(":")]:
        at, against, changed = int(one), int(other), list(story)
        if code == "~":
            changed[at - 1], changed[against - 1] = story[against - 1], story[at - 1]
        else:
            changed[at - 1] = rest
        task = "order" if code == "~" else "cloze"
        yield StoryPair(story, tuple(changed), task, max(at, against), (min(at, against),), name)
