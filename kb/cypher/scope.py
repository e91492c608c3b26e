"""What an expression may refer to at one point of a query."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from .errors import QueryError
from .syntax import Expression, Query, variables_in
from .view import GraphReader

Row = dict[str, Any]
Evaluate = Callable[[Row], Any]
Step = Callable[[Iterable[Row]], Iterable[Row]]
Run = Callable[[Row], Iterable[Row]]


@dataclass(frozen=True)
class Scope:
    graph: GraphReader
    parameters: Mapping[str, Any]
    """Their values change from run to run; their `shape` does not."""
    compile_query: Callable[[Query, "Scope"], tuple[list[str] | None, Run]]
    """Gives the columns, or None without a RETURN, and what runs the query from one outer row."""
    variables: frozenset[str] = frozenset()
    outer: frozenset[str] = frozenset()
    """The variables of an enclosing query, which no WITH hides."""
    merged: frozenset[str] = frozenset()
    """Variables that grouping or DISTINCT has just ended, which a subquery would take for new ones."""
    computed: Mapping[Expression, str] = field(default_factory=dict)
    """Expressions whose value the row holds already, such as aggregations, and under which name."""
    _numbers: Iterator[int] = field(default_factory=count)

    def adding(self, *names: str) -> "Scope":
        kept = {known: name for known, name in self.computed.items() if variables_in(known).isdisjoint(names)}
        return replace(self, variables=self.variables.union(names), computed=kept)

    def declaring(self, *names: str) -> "Scope":
        if taken := self.variables.intersection(names):
            raise QueryError(f"the variable `{min(taken)}` is already declared")
        return self.adding(*names)

    def only(self, names: Iterable[str]) -> "Scope":
        return replace(self, variables=self.outer.union(names), computed={})

    def fresh_name(self) -> str:
        """A name that no query can write, since queries hold no lone surrogates."""
        return f"\ud800{next(self._numbers)}"


def chained(steps: Iterable[Step], rows: Iterable[Row]) -> Iterable[Row]:
    for step in steps:
        rows = step(rows)
    return rows


def optionally(run: Run, names: Iterable[str]) -> Step:
    """Runs from each row, and keeps one that finds nothing, with null for `names`."""
    missing = dict.fromkeys(names)

    def step(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            found = iter(run(row))
            yield next(found, row | missing)
            yield from found

    return step
