"""`ensue sparql` and `ensue cypher`."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from cyclopts import Parameter

from ..core.errors import InputError
from ..kb import KnowledgeBase
from ..kb import query as queries
from ..kb.graph.rdf import prefixed
from ..kb.query.limits import DEFAULT_LIMITS, MAX_QUERY_CHARACTERS, Limits
from .answering import PLAIN, Output, answer
from .output import print_line, print_table, printable

Query = Annotated[str | None, Parameter(allow_leading_hyphen=True)]
LimitOptions = Annotated[Limits, Parameter(name="*", name_transform=lambda name: f"max-{name}")]

_MEDIA_TYPES = {
    "xml": "application/sparql-results+xml",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "turtle": "text/turtle",
    "ntriples": "application/n-triples",
}
_RICH_ROWS = 500


def sparql(
    query: Query = None,
    *,
    file: Path | None = None,
    format: Literal["xml", "csv", "tsv", "turtle", "ntriples"] | None = None,
    limits: LimitOptions = DEFAULT_LIMITS,
    output: Output = PLAIN,
) -> None:
    """Run a SPARQL 1.1 query on the graph.

    Parameters
    ----------
    query
        The query, or - to read it from standard input. Ensue's prefixes need no declaration.
    file
        Read the query from this file.
    format
        Print a standard format instead of a table.
    """
    if format and (output.json or output.batch):
        raise InputError("--format cannot go with --json or --batch")

    def ask(kb: KnowledgeBase, query: str) -> Any:
        result = queries.sparql(kb, query, limits)
        if output.json or output.batch:
            return json.loads(result.serialize("application/ld+json" if result.kind == "graph" else None))
        return result

    def render(result: queries.SparqlResult) -> None:
        if format:
            sys.stdout.buffer.write(result.serialize(_MEDIA_TYPES[format]))
        elif result.kind == "ask":
            print_line(json.dumps(bool(result)))
        else:
            _print_rows(result.variables, [[_shortened(value) for value in row] for row in result.rows])

    answer(ask, {"query": _text(query, file)}, render, output)


def cypher(
    query: Query = None,
    *,
    file: Path | None = None,
    param: Annotated[list[str] | None, Parameter(alias="-p")] = None,
    parameters: Annotated[str | None, Parameter(alias="--params")] = None,
    limits: LimitOptions = DEFAULT_LIMITS,
    output: Output = PLAIN,
) -> None:
    """Run a Cypher read query on the graph, or on the Neo4j server at $NEO4J_URI.

    Parameters
    ----------
    query
        The query, or - to read it from standard input.
    file
        Read the query from this file.
    param
        NAME=VALUE; may be repeated. The value is read as JSON if it can be, else as text.
    parameters
        All parameters as one JSON object.
    """
    given = _json_or_text(parameters or "{}")
    if not isinstance(given, dict):
        raise InputError("""--parameters takes a JSON object, such as '{"verb": "cut"}'""")
    for pair in param or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise InputError(f"--param takes NAME=VALUE, not '{pair}'")
        given[name] = _json_or_text(value)

    def ask(kb: KnowledgeBase, query: str, parameters: dict[str, Any] | None = None) -> queries.CypherResult:
        return queries.cypher(kb, query, given | (parameters or {}), limits)

    answer(
        ask, {"query": _text(query, file)}, lambda result: _print_rows(result.fields, result.values), output
    )


def _text(query: str | None, file: Path | None) -> str | None:
    if file and query:
        raise InputError("give a query or --file, not both")
    if not file and query != "-":
        return query
    from ..core.files import Upload, read_text

    most = 4 * MAX_QUERY_CHARACTERS
    return read_text(file or Upload("standard input", sys.stdin.buffer.read(most + 1)), most)


def _json_or_text(text: str) -> Any:
    try:
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return text


def _shortened(value: Any) -> Any:
    return prefixed(value) if isinstance(value, str) else value


def _print_rows(headers: Sequence[str], rows: Sequence[Iterable[Any]]) -> None:
    cells = [[_cell(value) for value in row] for row in rows]
    if len(cells) <= _RICH_ROWS:
        print_table(headers, cells)
        return
    # rich lays out a few thousand cells a second.
    lines = [[printable(" ".join(cell.splitlines())) for cell in row] for row in (headers, *cells)]
    widths = [min(max(map(len, column)), 60) for column in zip(*lines, strict=True)]
    sys.stdout.writelines(f" {'   '.join(map(str.ljust, line, widths)).rstrip()}\n" for line in lines)


def _cell(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
