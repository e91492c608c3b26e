"""`collect`: from a corpus to a folder of crowd tasks."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ...core.errors import InputError
from ...core.files import File, Upload
from ...core.output_files import text_output
from . import label_studio, mturk
from .corpus import Passage, passages
from .gaps import Gap, largest_gaps
from .pairs import count_pairs
from .questions import INSTRUCTIONS, Design

if TYPE_CHECKING:
    from ...kb import KnowledgeBase

Platform = Literal["mturk", "label-studio"]

LIMIT = 50
MAX_TASKS = 100_000

_WRITERS = {"mturk": mturk.files, "label-studio": label_studio.files}


@dataclass(frozen=True)
class Collection:
    sentences: int
    unused: int
    """Sentences that name no action on a thing."""
    pairs: int
    """Different pairs of a verb and its object."""
    gaps: list[Gap]
    """Those most worth a question, best first."""
    files: list[str]


def collect(
    kb: "KnowledgeBase",
    corpus: File | Iterable[File] = (),
    output: str | PathLike[str] | None = None,
    *,
    actions: Iterable[str] = (),
    column: str | None = None,
    limit: int = LIMIT,
    platform: Platform = "mturk",
    design: Design = "text",
    sentences: bool = False,
    replace: bool = False,
) -> Collection:
    """The pairs that are frequent in files, folders or a list of `actions`, and that the store knows least.

    Their tasks are written into the folder `output`. Workers see the corpus's words only with `sentences`.
    """
    if not 1 <= limit <= MAX_TASKS:
        raise InputError(f"the limit must be from 1 to {MAX_TASKS:,}")
    for value, known in ((platform, _WRITERS), (design, INSTRUCTIONS)):
        if value not in known:
            raise InputError(f"'{value}' is not one of {', '.join(known)}")
    folder = None if output is None else Path(output).expanduser()
    if folder:  # before the long work
        _check_free(folder, _WRITERS[platform]((), design, sentences), replace)
    files = [corpus] if isinstance(corpus, str | PathLike | Upload) else corpus
    listed = (
        Passage(action, is_action=True) for action in ([actions] if isinstance(actions, str) else actions)
    )
    found = count_pairs(kb, (each for some in (passages(files, column), listed) for each in some))
    if not found.counts:
        raise InputError(f"none of the {found.sentences:,} sentences names an action on a thing")
    gaps, written = largest_gaps(kb, found, limit), []
    if folder and gaps:
        written = _write(folder, _WRITERS[platform](gaps, design, sentences), replace)
    return Collection(found.sentences, found.unused, len(found.counts), gaps, written)


def _check_free(folder: Path, names: Iterable[str], replace: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError("this is a file; give a folder for the tasks", folder)
    for name in names:
        if (folder / name).exists() and not replace:
            raise InputError("the file exists; choose another folder, or add --replace", folder / name)


def _write(folder: Path, contents: dict[str, str], replace: bool) -> list[str]:
    _check_free(folder, contents, replace)
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:  # no file takes its place until all are written
        for name, content in contents.items():
            stream = stack.enter_context(text_output(folder / name))
            stream.write(content)
            stream.flush()
    return [str(folder / name) for name in contents]
