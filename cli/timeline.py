"""A checked story as a table: a row for each sentence, with what it changed."""

from collections.abc import Iterator

from rich.text import Text

from ..reasoning.story import StoryCheck
from .output import print_line, print_table, printable

_WHOLE = 40
"""A longer story is shown around its conflicts."""


def print_timeline(result: StoryCheck) -> None:
    shown = _shown(result)
    print_table(("", "sentence", "afterwards"), _rows(result, shown))
    if len(shown) < len(result.sentences):
        print_line(f"{len(shown)} of {len(result.sentences):,} sentences are shown; --json has all states.")


def _shown(result: StoryCheck) -> list[int]:
    numbers = range(1, len(result.sentences) + 1)
    if len(numbers) <= _WHOLE or not result.conflicts:
        return list(numbers[:_WHOLE])
    near = {end + offset for each in result.conflicts for end in each.pair for offset in (-1, 0, 1)}
    return [number for number in numbers if number in near]


def _rows(result: StoryCheck, shown: list[int]) -> Iterator[tuple[object, ...]]:
    for previous, number in zip([0, *shown], shown, strict=False):
        if number > previous + 1:
            yield "…", "", ""
        yield number, result.sentences[number - 1], Text("\n").join(_lines(result, number))


def _lines(result: StoryCheck, number: int) -> Iterator[Text]:
    """What the sentence lacks, then a line for each thing that changed. A conflict's two ends stand out."""
    for each in result.conflicts:
        if each.sentence == number:
            lack = f"needs {each.attribute} {each.needs}" if each.needs else f"conflicts with {each.because}"
            yield Text(printable(f"{each.entity}: {lack}!".removeprefix(": ")), "bold red")
    causes = {each.entity for each in result.conflicts if each.because == number}
    earlier = result.states[number - 2] if number > 1 else {}
    for entity, state in result.states[number - 1].items():
        before = earlier.get(entity, {})
        if changes := [f"{name} {value}" for name, value in state.items() if before.get(name) != value]:
            style = "bold yellow" if entity in causes else "green"
            yield Text(printable(f"{entity}: {', '.join(changes)}"), style)
