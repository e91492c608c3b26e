"""The operations: check the text, find the view, and hand both to a worker."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any

from ...core.errors import LimitError
from ..cypher.errors import QueryError
from ..graph import mapping
from ..knowledge import Knowledge
from ..views import published
from ..views.databases import up_to_date
from ..views.readers import ViewRemovedError
from .cypher_view import CYPHER_VIEW
from .limits import DEFAULT_LIMITS, MAX_PARAMETER_BYTES, MAX_QUERY_CHARACTERS, Limits, json_size, too_deep
from .pool import POOL
from .results import CypherResult, SparqlResult
from .worker import Task

_SPARQL = re.compile(r"\s*(SELECT|ASK|CONSTRUCT|DESCRIBE|PREFIX|BASE)\b", re.IGNORECASE)


def sparql(
    kb: Knowledge,
    query: str,
    limits: Limits = DEFAULT_LIMITS,
    default_graphs: Sequence[str] = (),
    named_graphs: Sequence[str] = (),
) -> SparqlResult:
    """Run a SPARQL 1.1 query. Ensue's prefixes, and rdf, rdfs, owl and xsd, need no declaration.

    The graphs are the protocol's dataset; everything is in the default graph, so any other is empty.
    """
    _check_text(query)
    task = Task("query.sparql_engine", "run_sparql")
    return _ask(kb, "sparql", task, limits, query, list(default_graphs), list(named_graphs))


def cypher(
    kb: Knowledge, query: str, parameters: dict[str, Any] | None = None, limits: Limits = DEFAULT_LIMITS
) -> CypherResult:
    """Run a Cypher read query: on the Neo4j server at `NEO4J_URI` if that is set, else on the store."""
    _check_text(query)
    if _SPARQL.match(query):
        raise QueryError("this looks like SPARQL, not Cypher; run it as SPARQL")
    parameters = _as_json(parameters or {})
    if os.environ.get("NEO4J_URI"):
        from ..neo4j.connection import Server

        server = Server.from_environment()
        return POOL.run(Task("query.neo4j_engine", "run_remote"), limits, server, query, parameters)
    return _ask(kb, "cypher", Task("query.cypher_engine", "run_cypher"), limits, query, parameters)


def prepare_views(kb: Knowledge, names: Sequence[str] = ("sparql", "cypher")) -> list[Path]:
    """Bring the views up to date now, so that the first queries need not wait. Cypher on Neo4j needs none.

    Gives paths that exist until a view is changed or removed.
    """
    paths = []
    for name in names:
        if name == "sparql" or not os.environ.get("NEO4J_URI"):
            with _view(kb, name) as path:
                paths.append(path)
    return paths


def _ask(kb: Knowledge, name: str, task: Task, limits: Limits, *arguments: Any) -> Any:
    while True:
        with suppress(ViewRemovedError), _view(kb, name) as path:
            return POOL.run(task, limits, path, *arguments)


def _view(kb: Knowledge, name: str) -> AbstractContextManager[Path]:
    if name == "cypher":
        return nullcontext(up_to_date(kb.store, CYPHER_VIEW))

    def fill(draft: Path) -> None:
        from .sparql_view import fill_view

        fill_view(kb.store, draft)

    return published(kb.store, name, fill, mapping.version())


def _check_text(query: str) -> None:
    if len(query) > MAX_QUERY_CHARACTERS:
        raise LimitError(f"a query may have {MAX_QUERY_CHARACTERS:,} characters")
    try:
        query.encode()
    except UnicodeError:
        raise QueryError("the query is not valid Unicode text") from None


def _as_json(parameters: Any) -> dict[str, Any]:
    def listed(value: Any) -> Any:
        if not hasattr(value, "tolist"):  # as numpy's arrays and numbers have
            raise TypeError(f"{type(value).__name__} is not a JSON type")
        return value.tolist()

    def integer(digits: str) -> int:
        if not -(2**63) <= int(digits) < 2**63:
            raise ValueError("an integer has more than 64 bits")
        return int(digits)

    try:
        text = json.dumps(dict(parameters), default=listed, ensure_ascii=False).encode()
        plain = json.loads(text, parse_int=integer)
    except (TypeError, ValueError) as error:
        raise QueryError(
            f"parameters must be JSON values: {error}", "Neo.ClientError.Request.Invalid"
        ) from None
    except RecursionError:
        raise too_deep() from None
    if json_size([plain]) > MAX_PARAMETER_BYTES:
        raise LimitError(f"parameters may take {MAX_PARAMETER_BYTES:,} bytes")
    return plain
