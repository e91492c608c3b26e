"""`ensue collect`."""

from typing import Annotated

from cyclopts import Parameter

from ..core.errors import InputError
from ..ingest.collecting import tasks
from ..ingest.collecting.questions import Design
from ..kb import KnowledgeBase
from .output import print_json, print_line, print_table


def collect(
    *corpus: str,
    output: Annotated[str | None, Parameter(alias="-o")] = None,
    column: str | None = None,
    limit: int = tasks.LIMIT,
    platform: tasks.Platform = "mturk",
    design: Design = "text",
    sentences: bool = False,
    replace: bool = False,
    json: bool = False,
) -> None:
    """Find the actions that are frequent in a corpus and least known, and write crowd tasks for them.

    Parameters
    ----------
    corpus
        Text or a list of actions: plain files, tables, JSON Lines, or folders of them.
    output
        The folder for the tasks. Without it, the pairs are only listed.
    column
        The column or JSON key that holds the text.
    limit
        How many pairs to ask about.
    platform
        Where the tasks will be done.
    design
        Workers describe the change in their own words, or tick attributes.
    sentences
        Show workers a sentence of the corpus with each pair.
    replace
        Overwrite tasks that are in the folder.
    json
        Print the result as JSON.
    """
    if not corpus:
        raise InputError("give a CORPUS: a file or folder of text, or a list of actions")
    found = tasks.collect(
        *(KnowledgeBase(), corpus, output),
        column=column,
        limit=limit,
        platform=platform,
        design=design,
        sentences=sentences,
        replace=replace,
    )
    if json:
        print_json(found)
        return
    unused = f"; {found.unused:,} name no action on a thing" * bool(found.unused)
    print_line(f"Found {found.pairs:,} pairs in {found.sentences:,} sentences{unused}.")
    if not found.gaps:
        print_line("Ensue knows them all well enough, so there is nothing to ask.")
        return
    rows = ((f"{gap.verb} {gap.noun}", gap.count, f"{gap.uncertainty:.2f}", gap.known) for gap in found.gaps)
    print_table(("pair", "count", "uncertainty", "what is known"), rows)
    if found.files:
        print_line(f"Wrote {len(found.gaps):,} tasks: {', '.join(found.files)}")
