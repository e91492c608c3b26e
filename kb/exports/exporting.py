"""The export operation."""

import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Literal, TextIO

from ...core.errors import InputError
from ...core.output_files import text_output
from ..knowledge import Knowledge
from ..store import Store

Format = Literal["conceptnet", "kgtk", "turtle", "ntriples", "jsonld", "graphml", "neo4j-csv"]

_WRITERS = {
    "conceptnet": "edge_lists",
    "kgtk": "edge_lists",
    "turtle": "rdf_files",
    "ntriples": "rdf_files",
    "jsonld": "rdf_files",
    "graphml": "graphml",
}


def export(kb: Knowledge, format: Format, output: str | os.PathLike[str] | TextIO) -> None:
    """Write the graph to a path (gzipped if it ends in .gz) or an open text file; `neo4j-csv` fills a folder.

    The same knowledge always gives the same bytes, and a failed export leaves the path as it was.
    """
    if format not in (*_WRITERS, "neo4j-csv"):
        raise InputError(f"'{format}' is not a format; use one of {', '.join(_WRITERS)}, neo4j-csv")
    with kb.store.snapshot():
        if format == "neo4j-csv":
            from .neo4j_csv import write_neo4j_csv

            if not isinstance(output, str | os.PathLike):
                raise InputError("neo4j-csv is several files; give a folder")
            write_neo4j_csv(kb.store, Path(output).expanduser())
            return
        module = import_module(f".{_WRITERS[format]}", __package__)
        write: Callable[[Store, TextIO], None] = getattr(module, f"write_{format}")
        with text_output(output) as file:
            write(kb.store, file)
