"""Stories labelled with their conflicts, which the reader's head and the probes learn from."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ....language.events import split_sentences
from ..conflicts import Pair


class Example(NamedTuple):
    sentences: tuple[str, ...]
    pairs: set[Pair]
    """Those that conflict; none in a possible story."""
    state: str = ""
    thing: str = ""


def causes(stories: Path) -> Iterator[Example]:
    for state, lines in re.findall(r"\[(.+)\]\n((?:.+\n)+)", (stories / "causes.txt").read_text()):
        for thing, text in (line.split(": ", 1) for line in lines.splitlines()):
            sentences = tuple(split_sentences(text.replace("*", "")))
            because = len(split_sentences(text.partition("*")[0])) + 1 if "*" in text else len(sentences) - 1
            yield Example(sentences, {(because, len(sentences))}, state, thing)


def labelled(file: Path) -> Iterator[tuple[set[Pair], str]]:
    """Each story's conflicting pairs, if it has any, and its text."""
    for line in file.read_text().splitlines()[1:]:
        label, text = line.split(" ", 1)
        earlier, _, later = label.partition("-")
        yield {(int(number), int(later)) for number in earlier.split(",") if later}, text


def claims(stories: Path) -> Iterator[tuple[str, str, bool]]:
    """A sentence, a claim, and whether the sentence implies it."""
    for line in (stories / "claims.txt").read_text().splitlines()[1:]:
        sentence, claim = line[2:].split(" | ")
        yield sentence, claim, line.startswith("+")


def examples(stories: Path) -> list[Example]:
    """Those of `causes.txt` and of the batches in a folder."""
    rows = (row for file in sorted(stories.glob("batch-*.txt")) for row in labelled(file))
    batches = (Example(tuple(split_sentences(text)), pairs) for pairs, text in rows)
    return [example for example in (*causes(stories), *batches) if len(example.sentences) > 1]
