"""A folder for `neo4j-admin database import`."""

import csv
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from ...core.errors import InputError
from ...core.output_files import output_target, text_output
from ...core.progress import tracked
from ..graph.elements import EDGE_PROPERTIES, ID, NODE_PROPERTIES, Element, Node
from ..graph.mapping import graph_elements
from ..store import Store

ARGUMENTS_FILE = "import.args"

_TYPES = {str: "", tuple: ":string[]", bool: ":boolean", float: ":double", int: ":long"}
_FILES = ("nodes.csv", "relationships.csv", ARGUMENTS_FILE)
_LISTED = "SELECT DISTINCT source || license FROM active_claims"


def write_neo4j_csv(store: Store, least: float, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError("this is a file; neo4j-csv needs a folder", folder)
    output_target(folder)
    delimiter = _array_delimiter(store)
    created = not folder.exists()
    folder.mkdir(exist_ok=True)
    try:
        with ExitStack() as stack:
            nodes, edges, arguments = (stack.enter_context(text_output(folder / name)) for name in _FILES)
            _write_tables(graph_elements(store, least), nodes, edges, delimiter)
            arguments.write(
                f"--nodes={_FILES[0]}\n--relationships={_FILES[1]}\n"
                f"--multiline-fields=true\n--array-delimiter=U+{ord(delimiter):04X}\n"
            )
    except BaseException:
        if created:
            folder.rmdir()
        raise


def _write_tables(elements: Iterable[Element], node_file: TextIO, edge_file: TextIO, delimiter: str) -> None:
    nodes, edges = csv.writer(node_file), csv.writer(edge_file)
    nodes.writerow((f"{ID}:ID", ":LABEL", *NODE_PROPERTIES))
    typed = (key + _TYPES[kind] for key, kind in EDGE_PROPERTIES.items())
    edges.writerow((":START_ID", ":END_ID", ":TYPE", ID, *typed))
    for element in tracked(elements, "Exporting"):
        if isinstance(element, Node):
            nodes.writerow((element.id, element.label, *map(element.properties.get, NODE_PROPERTIES)))
            continue
        cells = [
            delimiter.join(value)
            if type(value) is tuple
            else str(value).lower()
            if type(value) is bool
            else value
            for value in map(element.properties.get, EDGE_PROPERTIES)
        ]
        edges.writerow((element.start, element.end, element.type, element.id, *cells))


def _array_delimiter(store: Store) -> str:
    """Neo4j's default, unless a source or licence holds it: the importer has no escape for it."""
    used = {character for (text,) in store.connection().execute(_LISTED) for character in text}
    return next(mark for mark in (";", "|", *map(chr, range(0x2400, 0xD800))) if mark not in used)
