"""Walks along relationships: one hop, several, or the fewest."""

from collections.abc import Callable, Container, Iterable, Iterator

from .errors import argument_error
from .values import Relationship

Steps = Callable[[int], Iterable[tuple[Relationship, int]]]
"""The relationships that may be taken from a node, each with its far end."""


def trails(
    steps: Steps, start: int, least: int, most: float, used: Container[int]
) -> Iterator[tuple[list[Relationship], int]]:
    """Every walk that takes no relationship twice and none that is `used`, with the node where it ends."""
    if least == 0:
        yield [], start
    taken: dict[int, Relationship] = {}
    stack = [iter(steps(start))] if most > 0 else []
    while stack:
        for relationship, end in stack[-1]:
            if relationship[0] in taken or relationship[0] in used:
                continue
            taken[relationship[0]] = relationship
            if len(taken) >= least:
                yield list(taken.values()), end
            stack.append(iter(steps(end) if len(taken) < most else ()))
            break
        else:
            stack.pop()
            if taken:
                taken.popitem()


class ShortestPaths:
    """A breadth-first search from one node, which goes only as far as it has been asked."""

    def __init__(self, steps: Steps, start: int, least: int, most: float) -> None:
        self._steps, self._start, self._least, self._levels_left = steps, start, least, most
        self._arrivals: dict[int, list[tuple[Relationship, int]]] = {start: []}
        self._frontier: Iterable[int] = [start]

    def to(self, end: int) -> Iterator[list[Relationship]]:
        if end == self._start and self._least:
            raise argument_error("a shortest path needs two different nodes; add WHERE a <> b")
        while end not in self._arrivals and self._frontier and self._levels_left > 0:
            reached: dict[int, list[tuple[Relationship, int]]] = {}
            for node in self._frontier:
                for relationship, far in self._steps(node):
                    if far not in self._arrivals:
                        reached.setdefault(far, []).append((relationship, node))
            self._arrivals |= reached
            self._frontier = reached
            self._levels_left -= 1
        return self._back_from(end)

    def _back_from(self, node: int) -> Iterator[list[Relationship]]:
        if node == self._start:
            yield []
        for relationship, before in self._arrivals.get(node, ()):
            yield from ([*path, relationship] for path in self._back_from(before))
