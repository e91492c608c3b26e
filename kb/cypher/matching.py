"""MATCH: start where the fewest nodes fit, follow relationships, and test each condition early."""

from collections.abc import Callable, Iterable, Iterator, Set
from functools import partial
from itertools import islice
from typing import Any

from ..graph.elements import EDGE_TYPES
from .expressions import compile_expression
from .pattern import Link, Pattern
from .scope import Row, Scope, Step, chained, optionally
from .syntax import Expression, Match
from .traversal import ShortestPaths, Steps, trails
from .values import Node, Path, Relationship, truth, typed

_Routes = Callable[[int, int, Set[int]], Iterable[tuple[Any, int]]]
"""From a start, to a goal if one is known, avoiding some relationships: each way and where it ends."""

_REVERSED = {"out": "in", "in": "out", "both": "both"}


def compile_match(match: Match, scope: Scope) -> tuple[Step, Scope]:
    pattern = Pattern(match, scope)
    steps = _Planner(pattern, scope).plan()
    new = pattern.named - scope.variables
    if match.optional:
        return optionally(lambda row: chained(steps, (row,)), new), scope.adding(*new)
    return partial(chained, steps), scope.adding(*new)


class _Planner:
    def __init__(self, pattern: Pattern, scope: Scope) -> None:
        self._pattern, self._scope, self._graph = pattern, scope, scope.graph
        self._followed: list[Link] = []
        self._steps: list[Step] = []

    def plan(self) -> list[Step]:
        pattern = self._pattern
        self._steps += map(self._known_node, pattern.labels.keys() & self._scope.variables)
        while True:
            known = self._scope.variables
            for condition in [each for each in pattern.conditions if pattern.can_evaluate(each, known)]:
                pattern.conditions.remove(condition)
                self._test(condition)
            if link := pattern.take_next_link(known):
                self._follow(link)
            elif given := [link for link in pattern.links if link.name in known]:
                self._start_on(given[0])
            elif (start := pattern.best_start(known)) is not None:
                self._start_at(start)
            else:
                break
        for path in pattern.paths:
            self._add(self._path(*path), *self._scope.declaring(path[0]).variables)
        for condition in pattern.conditions:
            self._test(condition)
        return self._steps

    def _test(self, condition: Expression) -> None:
        test = compile_expression(condition, self._scope)
        self._steps.append(partial(filter, lambda row: truth(test(row))))

    def _add(self, step: Step, *names: str) -> None:
        self._steps.append(step)
        self._scope = self._scope.adding(*names)

    def _known_node(self, name: str) -> Step:
        labels = self._pattern.labels[name]
        return partial(
            filter, lambda row: row[name] is not None and typed(row[name], f"({name})", Node)[1] in labels
        )

    def _start_at(self, name: str) -> None:
        graph, labels, lookup = (
            self._graph,
            self._pattern.labels[name],
            self._pattern.lookup(name, self._scope.variables),
        )
        values = lookup and compile_expression(lookup[1], self._scope)
        label = min(labels) if len(labels) == 1 else None

        def candidates(row: Row) -> Iterable[Node]:
            if lookup and values:
                return graph.nodes_with(lookup[0], typed(values(row), "IN", list, type(None)) or ())
            return graph.nodes(label)

        self._add(lambda rows: ({**r, name: n} for r in rows for n in candidates(r) if n[1] in labels), name)

    def _start_on(self, link: Link) -> None:
        node, labels = self._graph.node, self._pattern.labels[link.left]

        def step(rows: Iterable[Row]) -> Iterator[Row]:
            for row in rows:
                edge = typed(row[link.name], f"[{link.name}]", Relationship, type(None)) or ()
                ends = map(node, dict.fromkeys(edge[2:4]))
                yield from ({**row, link.left: end} for end in ends if end[1] in labels)

        self._add(step, link.left)

    def _follow(self, link: Link) -> None:
        forward = link.left in self._scope.variables
        near, far = (link.left, link.right) if forward else (link.right, link.left)
        closing, given = far in self._scope.variables, link.name in self._scope.variables
        routes = self._routes(link, forward, closing)
        rivals = [other for other in self._followed if link.may_equal(other)]
        name, node, labels = link.name, self._graph.node, self._pattern.labels[far]

        def step(rows: Iterable[Row]) -> Iterator[Row]:
            for row in rows:
                used = {edge[0] for other in rivals for edge in _edges(row, other)}
                goal = row[far][0] if closing else -1
                for taken, end in routes(row[near][0], goal, used):
                    if (closing and end != goal) or (given and taken != row[name]):
                        continue
                    if (reached := node(end))[1] in labels:
                        yield {**row, name: taken, far: reached}

        self._followed.append(link)
        self._add(step, name, far)

    def _routes(self, link: Link, forward: bool, closing: bool) -> _Routes:
        direction = link.direction if forward else _REVERSED[link.direction]
        types = () if link.types == EDGE_TYPES else link.types or ("",)
        steps: Steps = partial(self._graph.steps, direction=direction, types=types)
        least, most = link.hops or (1, 1)
        search = self._graph.cached(lambda start: ShortestPaths(steps, start, least, most), 1)

        def shortest(start: int, goal: int, _: Set[int]) -> Iterable[tuple[Any, int]]:
            paths = islice(search(start).to(goal), 1 if link.shortest == "one" else None)
            return ((path, goal) for path in paths)

        def several(start: int, _: int, used: Set[int]) -> Iterable[tuple[Any, int]]:
            walks = trails(steps, start, least, most, used)
            return walks if forward else ((path[::-1], end) for path, end in walks)

        def one(start: int, goal: int, used: Set[int]) -> Iterable[tuple[Any, int]]:
            if closing:
                ends = {"out": [(start, goal)], "in": [(goal, start)], "both": {(start, goal), (goal, start)}}
                hops = ((edge, goal) for pair in ends[direction] for edge in self._graph.between(pair, types))
            else:
                hops = steps(start)
            return (hop for hop in hops if hop[0][0] not in used) if used else hops

        return shortest if link.shortest else several if link.hops else one

    def _path(self, name: str, first: str, links: list[Link]) -> Step:
        node: Callable[[int], Node] = self._graph.node

        def walked(row: Row) -> Row:
            parts = [row[first]]
            for link in links:
                for edge in _edges(row, link):
                    parts += edge, node(edge[3] if edge[2] == parts[-1][0] else edge[2])
            return {**row, name: Path(parts)}

        return partial(map, walked)


def _edges(row: Row, link: Link) -> Iterable[Relationship]:
    return row[link.name] if link.hops else (row[link.name],)
