"""The task that runs a user's Cypher on Neo4j. Only workers import the driver."""

import base64
import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import neo4j
from neo4j.exceptions import Neo4jError, ServiceUnavailable, SessionExpired
from neo4j.graph import Node, Path, Relationship
from neo4j.spatial import Point
from neo4j.time import DateTime, Time

from ...core.errors import BusyError, LimitError
from ..cypher.errors import QueryError, forbidden
from ..cypher.guard import check_read_only
from ..cypher.values import as_text
from ..neo4j.connection import BOOKKEEPING, STAGED, Server, is_out_of_memory, message_of
from .cypher_engine import limited
from .limits import Limits
from .results import CypherResult

_driver = lru_cache(1)(Server.driver)


def run_remote(limits: Limits, server: Server, query: str, parameters: Mapping[str, Any]) -> CypherResult:
    check_read_only(query)
    with server.explaining_failures():
        try:
            return _read(limits, server, query, parameters)
        except (ServiceUnavailable, SessionExpired):  # the kept connection may be from before a restart
            return _read(limits, server, query, parameters)


def _read(limits: Limits, server: Server, query: str, parameters: Mapping[str, Any]) -> CypherResult:
    with _driver(server).session(database=server.database, default_access_mode=neo4j.READ_ACCESS) as session:
        transaction = session.begin_transaction(timeout=limits.seconds)
        try:
            if transaction.run(f"MATCH (n:{STAGED}) RETURN count(n)").value() != [0]:
                raise BusyError("the first push to Neo4j has not finished; let it, or run it again")
            records = transaction.run(query, dict(parameters))  # pyright: ignore[reportArgumentType]
            result = limited(limits, list(records.keys()), (list(map(_plain, record)) for record in records))
            if records.consume().query_type != "r":
                raise forbidden("a query that writes")
        except Neo4jError as error:
            raise _in_our_terms(error, limits) from None
        transaction.rollback()
    return result


def _in_our_terms(error: Neo4jError, limits: Limits) -> Exception:
    code = error.code or ""
    if "TimedOut" in code:
        return limits.too_slow()
    if is_out_of_memory(error) or "StackOverFlow" in code:
        return LimitError("the query needed more memory than the Neo4j server allows")
    if code.endswith(("AccessMode", "Forbidden", "NotALeader", "ForbiddenOnReadOnlyDatabase")):
        return forbidden("a query that writes")
    return QueryError(message_of(error), code) if ".Statement." in code or ".Procedure." in code else error


def _plain(value: Any) -> Any:
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else as_text(value)
    if isinstance(value, list):
        return list(map(_plain, value))
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if key not in BOOKKEEPING}
    if isinstance(value, Node):
        return {
            "elementId": value.element_id,
            "labels": sorted(value.labels),
            "properties": _plain(dict(value)),
        }
    if isinstance(value, Relationship):
        start, end = (node.element_id for node in value.nodes if node is not None)
        return {
            "elementId": value.element_id,
            "startNodeElementId": start,
            "endNodeElementId": end,
            "type": value.type,
            "properties": _plain(dict(value)),
        }
    if isinstance(value, Path):
        hops = zip(value.relationships, value.nodes[1:], strict=True)
        return _plain([value.start_node, *(part for hop in hops for part in hop)])
    if isinstance(value, Point):
        coordinates = " ".join(as_text(float(number)) for number in value)
        return f"SRID={value.srid};POINT {'Z ' * (len(value) > 2)}({coordinates})"
    if isinstance(value, Time | DateTime):  # the driver writes every digit, and no Z
        text = re.sub(r"\.\d+", lambda digits: digits[0].rstrip("0").rstrip("."), value.iso_format())
        return text.replace("+00:00", "Z")
    return base64.b64encode(value).decode() if isinstance(value, bytes | bytearray) else str(value)
