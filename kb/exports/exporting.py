"""The export operation."""

import os
from collections.abc import Callable, Collection
from importlib import import_module
from pathlib import Path
from typing import Literal, TextIO

from ...core.errors import InputError
from ...core.output_files import text_output
from ..knowledge import Knowledge
from ..store import Store
from .selection import check_probability, selected

Format = Literal["conceptnet", "kgtk", "turtle", "ntriples", "jsonld", "graphml", "neo4j-csv"]

_WRITERS = {
    "conceptnet": "edge_lists",
    "kgtk": "edge_lists",
    "turtle": "rdf_files",
    "ntriples": "rdf_files",
    "jsonld": "rdf_files",
    "graphml": "graphml",
}


def export(
    kb: Knowledge,
    format: Format,
    output: str | os.PathLike[str] | TextIO,
    *,
    min_probability: float = 0.0,
    sources: Collection[str] | None = None,
) -> None:
    """Write the graph to a path (gzipped if it ends in .gz) or an open text file; `neo4j-csv` fills a folder.

    `sources` gives the graph of those sources alone, and `min_probability` leaves out less likely facts.
    The same knowledge always gives the same bytes, and a failed export leaves the path as it was.
    """
    check_probability(min_probability)
    if format not in (*_WRITERS, "neo4j-csv"):
        raise InputError(f"'{format}' is not a format; use one of {', '.join(_WRITERS)}, neo4j-csv")
    with selected(kb, sources) as part, part.store.snapshot():
        if format == "neo4j-csv":
            from .neo4j_csv import write_neo4j_csv

            if not isinstance(output, str | os.PathLike):
                raise InputError("neo4j-csv is several files; give a folder")
            write_neo4j_csv(part.store, min_probability, Path(output).expanduser())
            return
        module = import_module(f".{_WRITERS[format]}", __package__)
        write: Callable[[Store, float, TextIO], None] = getattr(module, f"write_{format}")
        with text_output(output) as file:
            write(part.store, min_probability, file)
