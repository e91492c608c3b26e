"""The task that runs Cypher on the embedded view, and the limits on any Cypher result."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..cypher.engine import Engine
from ..cypher.view import open_view
from .limits import Limits, json_size
from .results import CypherResult
from .worker import opened


def run_cypher(limits: Limits, folder: Path, query: str, parameters: Mapping[str, Any]) -> CypherResult:
    return limited(limits, *opened(_engine, folder).execute(query, parameters))


def _engine(folder: Path) -> Engine:
    return Engine(open_view(folder))


def limited(limits: Limits, fields: list[str], rows: Iterable[list[Any]]) -> CypherResult:
    values, size = [], 0
    for row in rows:
        values.append(row)
        size += json_size(row)
        limits.check_result(len(values), size)
    return CypherResult(fields, values)
