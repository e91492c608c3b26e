"""A parsed query. Every part is a tuple, so equal expressions compare equal and one walk visits all."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class Expression(NamedTuple):
    kind: str
    parts: tuple[Any, ...]


class NodePattern(NamedTuple):
    variable: str | None
    labels: Expression | None
    properties: Expression | None
    where: Expression | None


class RelationshipPattern(NamedTuple):
    variable: str | None
    labels: Expression | None
    properties: Expression | None
    where: Expression | None
    direction: str
    """"out", "in" or "both", read from left to right."""
    hops: tuple[int, float] | None
    quantified: bool = False
    """The hops were written after the arrow, as in -->{1,3}."""


class PathPattern(NamedTuple):
    variable: str | None
    nodes: tuple[NodePattern, ...]
    relationships: tuple[RelationshipPattern, ...]
    shortest: str | None = None
    """"one" or "all"."""


class Match(NamedTuple):
    paths: tuple[PathPattern, ...]
    where: Expression | None
    optional: bool = False


class Unwind(NamedTuple):
    items: Expression
    variable: str


class Projection(NamedTuple):
    keyword: str
    items: tuple[tuple[Expression, str], ...]
    star: bool = False
    distinct: bool = False
    order: tuple[tuple[Expression, bool], ...] = ()
    """Each key, and whether it descends."""
    skip: Expression | None = None
    limit: Expression | None = None
    where: Expression | None = None
    unnamed: bool = False
    """Some item has only its text for a name."""


class Call(NamedTuple):
    query: "Query"
    imports: tuple[str, ...] | None
    """The variables in `CALL (...)`, maybe "*"; None if a leading WITH imports them."""
    optional: bool


class Procedure(NamedTuple):
    name: str
    variable: str
    """The name given to its one column."""
    where: Expression | None
    optional: bool


Clause = Match | Unwind | Projection | Call | Procedure


class Query(NamedTuple):
    parts: tuple[tuple[Clause, ...], ...]
    """The sides of a UNION."""
    distinct: bool = False


def expression(kind: str, *parts: Any) -> Expression:
    return Expression(kind, parts)


def variable(name: str) -> Expression:
    return expression("variable", name)


def literal(value: Any) -> Expression:
    return expression("literal", value, type(value))  # in Python, 1 == 1.0 == True


def walk(tree: Any) -> Iterator[Any]:
    stack = [tree]
    while stack:
        if isinstance(part := stack.pop(), tuple):
            yield part
            stack.extend(part)


def is_random(tree: Any) -> bool:
    return expression("call", "rand", False) in walk(tree)


def variables_in(tree: Any) -> set[str]:
    """Every variable named anywhere inside, local ones included."""
    found = set()
    for part in walk(tree):
        if isinstance(part, Expression) and part.kind == "variable":
            found.add(part.parts[0])
        elif isinstance(part, NodePattern | RelationshipPattern | PathPattern) and part.variable:
            found.add(part.variable)
    return found
