"""`ensue plan` and `ensue export pddl`."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from ..core.errors import InputError
from ..core.files import Upload, read_text
from ..reasoning import planning
from ..reasoning.story.check import MAX_STORY_CHARACTERS
from .answering import PLAIN, Output, answer
from .export_options import WHOLE, ExportOptions
from .output import print_line, printable


def plan(
    scene: str | None = None,
    goal: str | None = None,
    *,
    scene_file: Annotated[Path | None, Parameter(allow_leading_hyphen=True)] = None,
    output: Output = PLAIN,
) -> None:
    """Find the steps from a scene to a goal.

    Parameters
    ----------
    scene
        What is so at the start, such as "The egg is in the closed fridge."
    goal
        What should be so at the end, such as "The egg is cooked."
    scene_file
        A text file with the scene (- for standard input).
    """
    if scene_file:
        if scene and goal:
            raise InputError("give the scene as text or as --scene-file, not both")
        limit = 4 * MAX_STORY_CHARACTERS
        file = (
            Upload("standard input", sys.stdin.buffer.read(limit + 1))
            if str(scene_file) == "-"
            else scene_file
        )
        scene, goal = read_text(file, limit), goal or scene
    answer(planning.plan, {"scene": scene, "goal": goal}, _render, output)


def export_pddl(
    *,
    options: ExportOptions = WHOLE,
    verbs: Annotated[list[str] | None, Parameter(consume_multiple=True)] = None,
    things: Annotated[list[str] | None, Parameter(consume_multiple=True)] = None,
) -> None:
    """The verbs as a PDDL planning domain.

    Parameters
    ----------
    verbs
        Only these verbs.
    things
        The nouns of your problems. Each action is barred to those that are not fit for it.
    """
    with options.selection() as kb, options.target() as output:
        planning.export_pddl(kb, output, verbs, things or ())


def _render(result: planning.Plan) -> None:
    if result.status != "found":
        print_line(f"{result.status.capitalize()}: {result.reason.rstrip('.')}.")
    elif not result.steps:
        print_line("The goal already holds.")
    for step in result.steps:
        print_line(step)
    # Notes go to standard error, so that the steps can be added to the scene as they are.
    notes = [f"This takes for granted {each}." for each in result.assumes]
    notes += result.doubts
    notes += [f"Sentence {number} of the scene was not understood." for number in result.not_understood]
    for note in notes:
        print(printable(note), file=sys.stderr)
