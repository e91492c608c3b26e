"""`ensue check`, `ensue choose`, and their evaluations."""

import sys
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from ..core.errors import InputError
from ..core.files import Upload, read_text
from ..kb import KnowledgeBase
from ..reasoning.story import Choices, StoryCheck, check_stories, check_story
from ..reasoning.story import choose as choose_story
from ..reasoning.story.check import MAX_STORY_CHARACTERS, sentences_of
from .answering import PLAIN, Output, answer
from .output import print_json, print_line, print_table
from .timeline import print_timeline

StoryFile = Annotated[Path, Parameter(allow_leading_hyphen=True)]

_SHOWN_SUSPICIONS = 3


def check(
    story: StoryFile | None = None, *, text: str | None = None, strict: bool = False, output: Output = PLAIN
) -> None:
    """Say whether a story is physically possible, and if not, why.

    Parameters
    ----------
    story
        A text file (- for standard input): a paragraph, or a sentence a line, numbered or not.
    text
        The story itself, instead of a file.
    strict
        For plans: excuse no missing step, and suggest it.
    """
    if bool(story) + bool(text) + bool(output.batch) != 1:
        raise InputError("give one of a story file, --text and --batch FILE")
    sentences = _story(story) if story else text
    answer(
        check_story, {"sentences": sentences, "strict": strict or None}, _render_check, output, _check_many
    )


def choose(
    *stories: StoryFile,
    among: Annotated[list[str] | None, Parameter(consume_multiple=True)] = None,
    orders: Annotated[list[str] | None, Parameter(consume_multiple=True)] = None,
    output: Output = PLAIN,
) -> None:
    """Rank stories by plausibility, fill a blank, or pick an order.

    Parameters
    ----------
    stories
        Several story files to rank, or one to fill or to order.
    among
        Sentences for the story's blank (___), or for its end if it has none.
    orders
        Orders to compare, such as 12345 13245. With one story and no option, all orders are tried.
    """
    arguments: dict[str, Any] = {"among": among, "orders": orders}
    if len(stories) == 1:
        arguments["sentences"] = _text(stories[0])
    elif stories:
        arguments["stories"] = [_story(story) for story in stories]
    elif not output.batch:
        raise InputError("give a story file, or --batch FILE")
    names = [str(story) for story in stories] if len(stories) > 1 else []
    answer(choose_story, arguments, lambda result: _render_choices(result, names), output)


def evaluate_story(
    pairs: Path, *, states: Path | None = None, split: str | None = None, json: bool = False
) -> None:
    """Score story checking on pairs of a possible and an impossible story.

    Parameters
    ----------
    pairs
        JSON Lines of {possible, impossible, task, breakpoint, evidence}, or TRIP's official file.
    states
        TRIP's state labels as JSON Lines, for verifiability.
    split
        The part of TRIP's official file to score: train, dev or test.
    json
        Print the result as JSON.
    """
    from ..reasoning.evaluation.story import evaluate_story

    _print_scores(evaluate_story(KnowledgeBase(), pairs, states, split), json)


def evaluate_states(file: Path, *, json: bool = False) -> None:
    """Score state tracking on ProPara's grids or PIGLeT's sentences.

    Parameters
    ----------
    file
        A ProPara grids file or a PIGLeT sentences file.
    json
        Print the result as JSON.
    """
    from ..reasoning.evaluation.states import evaluate_states

    _print_scores(evaluate_states(KnowledgeBase(), file), json)


def _print_scores(scores: Any, as_json: bool) -> None:
    if as_json:
        print_json(scores)
    else:
        rows = ((score.measure, f"{score.value:.3f}", score.cases) for score in scores.scores)
        print_table(("measure", "value", "cases"), rows)


def _text(file: Path) -> str:
    limit = 4 * MAX_STORY_CHARACTERS
    return read_text(
        Upload("standard input", sys.stdin.buffer.read(limit + 1)) if str(file) == "-" else file, limit
    )


def _story(file: Path) -> str:
    """The file's text, checked here so that an error can name the file."""
    text = _text(file)
    try:
        sentences_of(text)
    except InputError as error:
        raise type(error)(error.cause, file) from None
    return text


def _check_many(kb: KnowledgeBase, questions: list[dict[str, Any]]) -> list[StoryCheck]:
    answers = {
        strict: iter(check_stories(kb, stories, strict))
        for strict in (False, True)
        if (stories := [each["sentences"] for each in questions if each.get("strict", False) == strict])
    }
    return [next(answers[question.get("strict", False)]) for question in questions]


def _render_check(result: StoryCheck) -> None:
    if result.title:
        print_line(f"Skipped as a title: {result.title}")
    if result.possible is None:
        print_line("Not understood: Ensue found no physical action or state in this text.")
        return
    print_line(f"{'Possible' if result.possible else 'Impossible'} (anomaly {result.anomaly:.2f})")
    for conflict in result.conflicts:
        print_line(f"  {conflict.text}")
    for missing in result.missing_steps:
        print_line(f"  Before sentence {missing.before}, add: {' '.join(missing.steps)}")
    if not result.conflicts:
        for oddity in sorted(result.suspicions, key=lambda each: -each.probability)[:_SHOWN_SUSPICIONS]:
            print_line(f"  Odd: {oddity.text}")
    if result.not_understood:
        print_line(f"  Nothing physical found in sentence {', '.join(map(str, result.not_understood))}.")
    print()
    print_timeline(result)


def _render_choices(result: Choices, names: list[str]) -> None:
    verdicts = {True: "possible", False: "impossible", None: "not understood"}
    rows = (
        (
            names[c.index - 1] if names else c.candidate,
            f"{c.anomaly:.2f}",
            verdicts[c.possible],
            c.conflicts[0].text if c.conflicts else "",
        )
        for c in result.choices
    )
    print_table(("candidate", "anomaly", "verdict", "why"), rows)
    if result.best is None:
        print_line("Ensue cannot tell which is best.")
