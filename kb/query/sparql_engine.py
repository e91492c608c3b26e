"""The task that runs SPARQL on its view."""

import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pyoxigraph as oxigraph

from ..cypher.errors import QueryError, forbidden
from ..graph.rdf import PREFIXES
from ..views.readers import opened
from .limits import Limits
from .results import SparqlResult
from .sparql_errors import explained
from .top_rows import top_rows

_SERVICE = re.compile("(?<=ser)(?=vice)", re.IGNORECASE)
_SERVICE_CLAUSE = re.compile(r"(?<![?$:])service(?![ \t]*[\"'])", re.IGNORECASE)  # only picks the message
_LETTER_ESCAPE = re.compile(r"\\(?:u00|U000000)([4-7][0-9a-fA-F])")


def run_sparql(
    limits: Limits, folder: Path, query: str, default_graphs: Sequence[str], named_graphs: Sequence[str]
) -> SparqlResult:
    try:
        default, named = (
            [oxigraph.NamedNode(iri) for iri in iris] for iris in (default_graphs, named_graphs)
        )
    except ValueError as error:
        raise QueryError(f"a graph's name must be an IRI: {error}") from None
    dataset = {"default_graph": default, "named_graphs": named} if default or named else {}
    try:
        _refuse_service(query)
        with opened(_open, folder) as view:
            run = partial(view.query, prefixes=PREFIXES, **dataset)  # pyright: ignore
            if (top := top_rows(query, run)) is None:
                return _result(limits, run(query))
            limits.check_result(top.count(b"\n") - 1, len(top))
            return SparqlResult("select", top)
    except SyntaxError as error:
        raise explained(error, query) from None


def _result(
    limits: Limits, found: oxigraph.QueryBoolean | oxigraph.QuerySolutions | oxigraph.QueryTriples
) -> SparqlResult:
    if isinstance(found, oxigraph.QueryBoolean):
        return SparqlResult("ask", found.serialize(format=oxigraph.QueryResultsFormat.TSV) or b"")
    selecting = isinstance(found, oxigraph.QuerySolutions)
    lines = _LimitedLines(limits, headers=selecting)
    found.serialize(lines, oxigraph.QueryResultsFormat.TSV if selecting else oxigraph.RdfFormat.N_TRIPLES)  # pyright: ignore
    return SparqlResult("select" if selecting else "graph", bytes(lines.data))


def _open(folder: Path) -> oxigraph.Store:
    return oxigraph.Store.read_only(str(folder))


def _refuse_service(query: str) -> None:
    """Lets the engine's parser decide: misspelling the word breaks a query only where it is the keyword."""
    spelled = _LETTER_ESCAPE.sub(lambda code: c if (c := chr(int(code[1], 16))).isalpha() else code[0], query)
    if not _SERVICE.search(spelled):
        return
    try:
        # Random letters, so that the query cannot have declared the result as a prefix.
        oxigraph.Store().query(_SERVICE.sub(f"x{os.urandom(8).hex()}", spelled), prefixes=PREFIXES)
    except SyntaxError:
        if _SERVICE_CLAUSE.search(spelled):
            raise forbidden("SERVICE") from None
        raise


class _LimitedLines:
    """A file that refuses to grow past the limits. Both formats used have one row a line."""

    def __init__(self, limits: Limits, headers: int) -> None:
        self.data = bytearray()
        self._limits, self._rows = limits, -headers

    def write(self, data: bytes) -> int:
        self.data += data
        self._rows += data.count(b"\n")
        self._limits.check_result(self._rows, len(self.data))
        return len(data)

    def flush(self) -> None:
        pass
