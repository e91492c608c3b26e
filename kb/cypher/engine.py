"""A whole query: its clauses in turn, its unions, and its rows as JSON."""

import math
import sqlite3
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from .checking import check
from .errors import QueryError
from .expressions import compile_expression
from .guard import check_read_only
from .matching import compile_match
from .parser import parse
from .procedures import PROCEDURES
from .projection import compile_projection, distinct
from .scope import Row, Run, Scope, Step, optionally
from .sql import as_sql, shape
from .syntax import Call, Clause, Match, Procedure, Projection, Query, Unwind, literal
from .values import Node, Path, Relationship, as_text
from .view import GraphReader

_KEPT_PLANS = 32
_AS_THEY_ARE = {str, int, bool, type(None)}


class Engine:
    """Runs one query at a time on a view. A query that comes again with other values is not planned again."""

    def __init__(self, view: sqlite3.Connection) -> None:
        self._view = view
        self._parameters: dict[str, Any] = {}
        self._plan = lru_cache(_KEPT_PLANS)(self._planned)

    def execute(self, query: str, parameters: Mapping[str, Any]) -> tuple[list[str], Generator[list[Any]]]:
        """The columns, and the rows in the shape of Neo4j's Query API."""
        self._parameters.clear()
        self._parameters.update(parameters)
        columns, run, graph = self._plan(query, *((name, shape(value)) for name, value in parameters.items()))

        def rows() -> Generator[list[Any]]:
            try:
                for row in run({}):
                    yield [
                        value if type(value := row[name]) in _AS_THEY_ARE else _plain(value, graph)
                        for name in columns
                    ]
            finally:
                graph.forget()

        return columns, rows()

    def _planned(self, query: str, *_shapes: object) -> tuple[list[str], Run, GraphReader]:
        check_read_only(query)
        check(parsed := parse(query), {})
        graph = GraphReader(self._view)
        columns, run = _compile_query(parsed, Scope(graph, self._parameters, _compile_query))
        if columns is None:
            raise QueryError("a query must end with RETURN")
        return columns, run, graph


def _compile_query(
    query: Query, scope: Scope, importable: Scope | None = None
) -> tuple[list[str] | None, Run]:
    """A part that starts with WITH may read the variables of `importable` there."""
    parts = [
        _compile_clauses(part, importable if importable and _is(part[0], "WITH") else scope)
        for part in query.parts
    ]
    columns = parts[0][0]
    if any(set(other or ()) != set(columns or ()) for other, _ in parts):
        raise QueryError("every side of a UNION must return the same columns")

    def run(outer: Row) -> Iterable[Row]:
        rows = (row for _, steps in parts for row in _run(steps, outer, scope))
        return distinct(columns, rows) if query.distinct and columns else rows

    return columns, run


def _run(steps: list[Step], outer: Row, scope: Scope) -> Iterable[Row]:
    rows: Iterable[Row] = (outer,)
    kept = {name: outer[name] for name in scope.outer}
    for step in steps:
        rows = step(rows)
        if kept:  # an aggregation over no rows has none to take them from
            rows = map(kept.__or__, rows)
    return rows


def _compile_clauses(clauses: tuple[Clause, ...], scope: Scope) -> tuple[list[str] | None, list[Step]]:
    steps: list[Step] = []
    names, opening = None, scope
    for clause in clauses:
        if isinstance(clause, Match):
            step, scope = compile_match(clause, scope)
        elif isinstance(clause, Unwind):
            step, scope = _unwind(clause, scope), scope.declaring(clause.variable)
        elif isinstance(clause, Procedure):
            scope = scope.declaring(clause.variable)
            step = _procedure(clause, scope)
        elif isinstance(clause, Call):
            step, scope = _call(clause, scope)
        else:
            step, names = compile_projection(clause, scope)
            scope = scope.only(names)
        steps.append(step)
    match clauses:
        case (Match() as first, Projection() as second, *_) if not opening.variables:
            steps[:2] = [fused] if (fused := as_sql(first, second, opening)) else steps[:2]
    return names if _is(clauses[-1], "RETURN") else None, steps


def _unwind(clause: Unwind, scope: Scope) -> Step:
    items = compile_expression(clause.items, scope)

    def step(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            found = items(row)
            for item in found if type(found) is list else () if found is None else (found,):
                yield {**row, clause.variable: item}

    return step


def _procedure(clause: Procedure, scope: Scope) -> Step:
    values = scope.graph.cached(lambda _: PROCEDURES[clause.name].values(scope.graph), 1)
    holds = compile_expression(clause.where or literal(True), scope)

    def run(row: Row) -> Iterator[Row]:
        return filter(holds, ({**row, clause.variable: value} for value in values(0)))

    return optionally(run, [clause.variable]) if clause.optional else _each(run)


def _each(run: Run) -> Step:
    return lambda rows: (found for row in rows for found in run(row))


def _call(clause: Call, scope: Scope) -> tuple[Step, Scope]:
    imports = scope.variables if clause.imports == ("*",) else frozenset(clause.imports or ())
    if missing := imports - scope.variables:
        raise QueryError(f"the variable `{min(missing)}` is not defined here")
    inner = replace(scope, variables=imports, outer=imports)
    importable = replace(scope, outer=frozenset()) if clause.imports is None else None
    columns, query = _compile_query(clause.query, inner, importable)
    if columns is None:
        raise QueryError("CALL { } must end with RETURN")

    def run(row: Row) -> Iterator[Row]:
        return (row | {name: found[name] for name in columns} for found in query(row))

    return optionally(run, columns) if clause.optional else _each(run), scope.declaring(*columns)


def _is(clause: Clause, keyword: str) -> bool:
    return isinstance(clause, Projection) and clause.keyword == keyword


def _plain(value: Any, graph: GraphReader) -> Any:
    kind = type(value)
    if kind is list or kind is Path:
        return [_plain(item, graph) for item in value]
    if kind is dict:
        return {key: _plain(item, graph) for key, item in value.items()}
    if kind is Node:
        return {
            "elementId": graph.element_id(value),
            "labels": [value[1]],
            "properties": graph.properties(value),
        }
    if kind is Relationship:
        return {
            "elementId": graph.element_id(value),
            "startNodeElementId": graph.element_id(Node(value[2:3])),
            "endNodeElementId": graph.element_id(Node(value[3:4])),
            "type": value[1],
            "properties": graph.properties(value),
        }
    return as_text(value) if kind is float and not math.isfinite(value) else value
