"""The task that runs Cypher on the embedded view, and the limits on any Cypher result."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from ..cypher.engine import Engine
from ..views.databases import connect, reading
from ..views.readers import opened
from .limits import Limits, json_size
from .results import CypherResult


def run_cypher(limits: Limits, marker: Path, query: str, parameters: Mapping[str, Any]) -> CypherResult:
    with opened(_open, marker) as (connection, engine), reading(connection):
        fields, rows = engine.execute(query, parameters)
        with closing(rows):
            return limited(limits, fields, rows)


def _open(marker: Path) -> tuple[sqlite3.Connection, Engine]:
    connection = connect(marker)
    # Sorting in memory keeps it under the memory limit, and off the disk.
    connection.executescript("PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY")
    return connection, Engine(connection)


def limited(limits: Limits, fields: list[str], rows: Iterable[list[Any]]) -> CypherResult:
    values, size = [], 0
    for row in rows:
        values.append(row)
        size += json_size(row)
        limits.check_result(len(values), size)
    return CypherResult(fields, values)
