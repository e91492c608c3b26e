"""A MATCH taken apart: its nodes, the links between them, and its conditions."""

import math
from collections.abc import Set
from typing import NamedTuple

from ..graph.elements import EDGE_TYPES, ID, LABELS
from .errors import QueryError, unsupported
from .expressions import label_test
from .scope import Scope
from .syntax import (
    Expression,
    Match,
    NodePattern,
    PathPattern,
    RelationshipPattern,
    expression,
    is_random,
    variable,
    variables_in,
)
from .view import INDEXED


class Link(NamedTuple):
    name: str
    left: str
    right: str
    types: tuple[str, ...]
    direction: str
    hops: tuple[int, float] | None
    shortest: str | None

    def missing_ends(self, known: Set[str]) -> int:
        return (self.left not in known) + (self.right not in known)

    def may_equal(self, other: "Link") -> bool:
        """One MATCH never uses a relationship twice, which needs a test only if this is true."""
        return not set(self.types).isdisjoint(other.types)


class Pattern:
    def __init__(self, match: Match, scope: Scope) -> None:
        self._scope = scope
        self.labels: dict[str, set[str]] = {}
        """For each node, the labels that it may have."""
        self.links: list[Link] = []
        self.paths: list[tuple[str, str, list[Link]]] = []
        """Each named path, with its first node."""
        self.conditions: list[Expression] = []
        self.named: set[str] = set()
        self._needs: dict[Expression, set[str] | None] = {}
        for path in match.paths:
            self._read(path)
        self._require(match.where)
        names = [*self.labels, *(link.name for link in self.links), *(path[0] for path in self.paths)]
        self._own = set(names)
        if len(names) != len(self._own):
            raise unsupported("one variable for several parts of a pattern", "give each its own")
        self._refuse_subtle_shortest_paths()

    def can_evaluate(self, value: Expression, known: Set[str]) -> bool:
        """Whether `value` is settled once the `known` variables are."""
        if value not in self._needs:
            self._needs[value] = None if is_random(value) else variables_in(value) & self._own
        return (needs := self._needs[value]) is not None and needs <= known

    def lookup(self, name: str, known: Set[str]) -> tuple[str, Expression] | None:
        """The most telling indexed property that a condition pins down, and a list of its values."""
        tests = [condition.parts for condition in self.conditions if condition.kind == "operator"]
        for key in INDEXED if tests else ():
            held = expression("property", variable(name), key)
            for symbol, *sides in tests:
                if (
                    symbol == "="
                    and held in sides
                    and self.can_evaluate(value := sides[sides[0] == held], known)
                ):
                    return key, expression("list", value)
                if symbol == "IN" and sides[0] == held and self.can_evaluate(sides[1], known):
                    return key, sides[1]
        return None

    def best_start(self, known: Set[str]) -> str | None:
        """The unknown node from which there is least to try."""

        def cost(name: str) -> tuple[bool, float]:
            sizes = [self._scope.graph.sizes.get(label, (0, 0)) for label in self.labels[name]]
            nodes, ends = sum(size[0] for size in sizes), sum(size[1] for size in sizes)
            if lookup := self.lookup(name, known):
                return False, ends / (nodes or math.inf) * (1 if lookup[0] in (ID, "name") else 10)
            return True, nodes

        return min((name for name in self.labels if name not in known), key=cost, default=None)

    def take_next_link(self, known: Set[str]) -> Link | None:
        """Removes and gives the cheapest link that can be followed from a known node."""
        ready = [link for link in self.links if link.missing_ends(known) <= (0 if link.shortest else 1)]
        if link := min(ready, key=lambda link: (link.missing_ends(known), bool(link.hops)), default=None):
            self.links.remove(link)
        return link

    def _read(self, path: PathPattern) -> None:
        nodes = [node.variable or self._scope.fresh_name() for node in path.nodes]
        for name, node in zip(nodes, path.nodes, strict=True):
            self.labels.setdefault(name, set(LABELS)).intersection_update(_allowed(node, LABELS))
            self._require_of(name, node)
        links = []
        for left, right, edge in zip(nodes, nodes[1:], path.relationships, strict=False):
            name = edge.variable or self._scope.fresh_name()
            hops = edge.hops or ((1, 1) if path.shortest else None)
            if hops and name in self._scope.variables:
                raise unsupported("a variable-length relationship whose variable is already bound")
            links.append(
                Link(name, left, right, _allowed(edge, EDGE_TYPES), edge.direction, hops, path.shortest)
            )
            self._require_of(name, edge, each=bool(hops))
        if path.shortest and (
            len(links) != 1 or (path.relationships[0].variable and not path.relationships[0].hops)
        ):
            raise QueryError("a shortest path takes one variable-length relationship")
        self.links += links
        if path.variable:
            self.paths.append((path.variable, nodes[0], links))
        self.named.update(part.variable for part in (path, *path.nodes, *path.relationships) if part.variable)

    def _require_of(self, name: str, part: NodePattern | RelationshipPattern, each: bool = False) -> None:
        entries = part.properties.parts if part.properties else ()
        tests = [
            expression("operator", "=", expression("property", variable(name), k), v) for k, v in entries
        ]
        for test in filter(None, (*tests, part.where)):
            self._require(expression("quantifier", "ALL", name, variable(name), test) if each else test)

    def _require(self, condition: Expression | None) -> None:
        if condition and condition.kind == "and":
            for part in condition.parts:
                self._require(part)
        elif condition:
            self.conditions.append(condition)

    def _refuse_subtle_shortest_paths(self) -> None:
        """Neo4j searches among the paths that pass the conditions, and this engine does not."""
        for link in filter(lambda link: link.shortest, self.links):
            if link.hops and link.hops[0] > 1:
                raise unsupported("a shortest path whose least length is above 1", "nor does Neo4j")
            if link.left == link.right:
                raise unsupported("a shortest path from a node to itself", "nor does Neo4j")
            if len(self.links) > 1:
                raise unsupported("a shortest path beside other relationships", "give it its own MATCH")
            if variables_in(tuple(self.conditions)) & {link.name, *(path[0] for path in self.paths)}:
                raise unsupported(
                    "a condition on a shortest path", "filter in a later WITH, or run it on Neo4j"
                )


def _allowed(part: NodePattern | RelationshipPattern, kinds: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(label_test(part.labels), kinds)) if part.labels else kinds
