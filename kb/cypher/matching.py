"""MATCH: start where the fewest nodes fit, follow relationships, and test each condition early."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from ..graph.elements import EDGE_TYPES, ID, LABELS
from .errors import QueryError, unsupported
from .expressions import compile_expression, label_test
from .scope import Row, Scope, Step, chained, optionally
from .syntax import (
    Expression,
    Match,
    NodePattern,
    PathPattern,
    RelationshipPattern,
    expression,
    variable,
    variables_in,
    walk,
)
from .traversal import ShortestPaths, Steps, trails
from .values import Node, Path, Relationship, truth, typed
from .view import INDEXED

_REVERSED = {"out": "in", "in": "out", "both": "both"}


class _Link(NamedTuple):
    name: str
    left: str
    right: str
    types: tuple[str, ...]
    direction: str
    hops: tuple[int, float] | None
    shortest: str | None


def compile_match(match: Match, scope: Scope) -> tuple[Step, Scope]:
    planner = _Planner(match, scope)
    steps = planner.plan()
    new = planner.named - scope.variables
    if match.optional:
        return optionally(lambda row: chained(steps, (row,)), new), scope.adding(*new)
    return partial(chained, steps), scope.adding(*new)


class _Planner:
    def __init__(self, match: Match, scope: Scope) -> None:
        self._scope, self._graph = scope, scope.graph
        self._labels: dict[str, set[str]] = {}
        self._links: list[_Link] = []
        self._followed: list[_Link] = []
        self._paths: list[tuple[str, str, list[_Link]]] = []
        self._conditions: list[Expression] = []
        self._steps: list[Step] = []
        self.named: set[str] = set()
        for path in match.paths:
            self._read(path)
        self._require(match.where)
        names = [*self._labels, *(link.name for link in self._links), *(path[0] for path in self._paths)]
        if len(names) != len(set(names)):
            raise unsupported("one variable for several parts of a pattern", "give each its own")
        self._own = set(names)

    def plan(self) -> list[Step]:
        self._refuse_subtle_shortest_paths()
        for name in self._labels.keys() & self._scope.variables:
            self._steps.append(self._known_node(name))
        while True:
            self._test_what_is_known()
            known = self._scope.variables
            ready = [link for link in self._links if self._missing_ends(link) <= (0 if link.shortest else 1)]
            if ready:
                self._follow(min(ready, key=lambda link: (self._missing_ends(link), bool(link.hops))))
            elif given := [link for link in self._links if link.name in known]:
                self._start_on(given[0])
            elif unknown := [name for name in self._labels if name not in known]:
                self._start_at(min(unknown, key=self._cost))
            else:
                break
        for path in self._paths:
            self._add(self._path(*path), *self._scope.declaring(path[0]).variables)
        for condition in self._conditions:
            self._test(condition)
        return self._steps

    def _read(self, path: PathPattern) -> None:
        nodes = [node.variable or self._scope.fresh_name() for node in path.nodes]
        for name, node in zip(nodes, path.nodes, strict=True):
            self._labels.setdefault(name, set(LABELS)).intersection_update(_allowed(node, LABELS))
            self._require_of(name, node)
        links = []
        for left, right, edge in zip(nodes, nodes[1:], path.relationships, strict=False):
            name = edge.variable or self._scope.fresh_name()
            hops = edge.hops or ((1, 1) if path.shortest else None)
            if hops and name in self._scope.variables:
                raise unsupported("a variable-length relationship whose variable is already bound")
            links.append(
                _Link(name, left, right, _allowed(edge, EDGE_TYPES), edge.direction, hops, path.shortest)
            )
            self._require_of(name, edge, each=bool(hops))
        if path.shortest and (
            len(links) != 1 or (path.relationships[0].variable and not path.relationships[0].hops)
        ):
            raise QueryError("a shortest path takes one variable-length relationship")
        self._links += links
        if path.variable:
            self._paths.append((path.variable, nodes[0], links))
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
            self._conditions.append(condition)

    def _refuse_subtle_shortest_paths(self) -> None:
        """Neo4j searches among the paths that pass the conditions, and this engine does not."""
        for link in filter(lambda link: link.shortest, self._links):
            if link.hops and link.hops[0] != 1:
                raise unsupported("a shortest path whose least length is not 1")
            if len(self._links) > 1:
                raise unsupported("a shortest path beside other relationships", "give it its own MATCH")
            if variables_in(tuple(self._conditions)) & {link.name, *(path[0] for path in self._paths)}:
                raise unsupported(
                    "a condition on a shortest path", "filter in a later WITH, or run it on Neo4j"
                )

    def _missing_ends(self, link: _Link) -> int:
        return sum(end not in self._scope.variables for end in (link.left, link.right))

    def _is_known(self, value: Expression) -> bool:
        random = any(isinstance(part, Expression) and part.parts[:1] == ("rand",) for part in walk(value))
        return not random and variables_in(value) & self._own <= self._scope.variables

    def _test_what_is_known(self) -> None:
        for condition in list(filter(self._is_known, self._conditions)):
            self._conditions.remove(condition)
            self._test(condition)

    def _test(self, condition: Expression) -> None:
        test = compile_expression(condition, self._scope)
        self._steps.append(partial(filter, lambda row: truth(test(row))))

    def _add(self, step: Step, *names: str) -> None:
        self._steps.append(step)
        self._scope = self._scope.adding(*names)

    def _known_node(self, name: str) -> Step:
        labels = self._labels[name]
        return partial(
            filter, lambda row: row[name] is not None and typed(row[name], f"({name})", Node)[1] in labels
        )

    def _lookup(self, name: str) -> tuple[str, Expression] | None:
        """The most telling indexed property that a condition pins down, and a list of its values."""
        for key in INDEXED:
            held = expression("property", variable(name), key)
            for condition in self._conditions:
                symbol, *sides = condition.parts if condition.kind == "operator" else ("",)
                if symbol == "=" and held in sides and self._is_known(value := sides[sides[0] == held]):
                    return key, expression("list", value)
                if symbol == "IN" and sides[0] == held and self._is_known(sides[1]):
                    return key, sides[1]
        return None

    def _cost(self, name: str) -> tuple[bool, float]:
        sizes = [self._graph.sizes.get(label, (0, 0)) for label in self._labels[name]]
        nodes, ends = sum(size[0] for size in sizes), sum(size[1] for size in sizes)
        if lookup := self._lookup(name):
            return False, ends / (nodes or math.inf) * (1 if lookup[0] in (ID, "name") else 10)
        return True, nodes

    def _start_at(self, name: str) -> None:
        graph, labels, lookup = self._graph, self._labels[name], self._lookup(name)
        values = lookup and compile_expression(lookup[1], self._scope)
        label = min(labels) if len(labels) == 1 else None

        def candidates(row: Row) -> Iterable[Node]:
            if lookup and values:
                return graph.nodes_with(lookup[0], typed(values(row), "IN", list, type(None)) or ())
            return graph.nodes(label)

        self._add(lambda rows: ({**r, name: n} for r in rows for n in candidates(r) if n[1] in labels), name)

    def _start_on(self, link: _Link) -> None:
        node, labels = self._graph.node, self._labels[link.left]

        def step(rows: Iterable[Row]) -> Iterator[Row]:
            for row in rows:
                edge = typed(row[link.name], f"[{link.name}]", Relationship, type(None)) or ()
                ends = map(node, dict.fromkeys(edge[2:4]))
                yield from ({**row, link.left: end} for end in ends if end[1] in labels)

        self._add(step, link.left)

    def _follow(self, link: _Link) -> None:
        forward = link.left in self._scope.variables
        near, far = (link.left, link.right) if forward else (link.right, link.left)
        direction = link.direction if forward else _REVERSED[link.direction]
        types = () if link.types == EDGE_TYPES else link.types or ("",)
        steps: Steps = partial(self._graph.steps, direction=direction, types=types)
        rivals = [other for other in self._followed if set(other.types) & set(link.types)]
        closing, given = far in self._scope.variables, link.name in self._scope.variables
        name, node, labels, between = link.name, self._graph.node, self._labels[far], self._graph.between
        search = lru_cache(1)(lambda start: ShortestPaths(steps, start, link.hops[1] if link.hops else 1))

        def found(row: Row) -> Iterable[tuple[object, int]]:
            start, end = row[near][0], row[far][0] if closing else -1
            used = {
                edge[0]
                for other in rivals
                for edge in (row[other.name] if other.hops else (row[other.name],))
            }
            if link.shortest:
                return (
                    (path, end)
                    for path in islice(search(start).to(end), 1 if link.shortest == "one" else None)
                )
            if link.hops:
                walks = trails(steps, start, *link.hops, used)
                return walks if forward else ((path[::-1], last) for path, last in walks)
            if closing:
                pairs = {"out": [(start, end)], "in": [(end, start)], "both": {(start, end), (end, start)}}
                hops = ((edge, end) for pair in pairs[direction] for edge in between(*pair, types))
            else:
                hops = steps(start)
            return (hop for hop in hops if hop[0][0] not in used) if used else hops

        def step(rows: Iterable[Row]) -> Iterator[Row]:
            for row in rows:
                for taken, end in found(row):
                    if (closing and end != row[far][0]) or (given and taken != row[name]):
                        continue
                    if (reached := node(end))[1] in labels:
                        yield {**row, name: taken, far: reached}

        self._links.remove(link)
        self._followed.append(link)
        self._add(step, name, far)

    def _path(self, name: str, first: str, links: list[_Link]) -> Step:
        node: Callable[[int], Node] = self._graph.node

        def walked(row: Row) -> Row:
            parts = [row[first]]
            for link in links:
                for edge in row[link.name] if link.hops else (row[link.name],):
                    parts += edge, node(edge[3] if edge[2] == parts[-1][0] else edge[2])
            return {**row, name: Path(parts)}

        return partial(map, walked)


def _allowed(part: NodePattern | RelationshipPattern, kinds: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(label_test(part.labels), kinds)) if part.labels else kinds
