"""`ensue snapshot` and `ensue restore`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from ..kb import KnowledgeBase
from ..kb import snapshot as snapshots
from .output import print_line


def snapshot(output: Annotated[Path, Parameter(alias="-o")], *, replace: bool = False) -> None:
    """Copy the store into one read-only file, to serve from or to keep.

    Parameters
    ----------
    output
        The file to write. A server that reads an older snapshot there moves to the new one.
    replace
        Overwrite a snapshot of another store.
    """
    kb = KnowledgeBase(read_only=True, create=False)
    print_line(f"Wrote {snapshots.snapshot(kb, output, replace)}")


def restore(snapshot: Path, *, replace: bool = False) -> None:
    """Make the store hold what a snapshot holds. A running server answers from it at once.

    Parameters
    ----------
    snapshot
        A file that `ensue snapshot` wrote, or a copy of a store.
    replace
        Overwrite the store even if the snapshot is of another one.
    """
    print_line(f"Restored {snapshots.restore(snapshot, replace=replace)} from {snapshot}")
