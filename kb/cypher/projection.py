"""WITH and RETURN: grouping, DISTINCT, order and paging."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from operator import itemgetter
from typing import Any

from .errors import QueryError, argument_error
from .expressions import compile_expression
from .functions import AGGREGATES, aggregations
from .scope import Evaluate, Row, Scope, Step, chained
from .syntax import Expression, PathPattern, Projection, variable, variables_in, walk
from .values import group_key, sort_key, truth

_Items = Sequence[tuple[Expression, str]]
_SORTED_AT_ONCE = 50_000


def compile_projection(clause: Projection, scope: Scope) -> tuple[Step, list[str]]:
    """The step, and the names that it gives."""
    written = [name for _, name in clause.items]
    starred = sorted(scope.variables.difference(written)) if clause.star else []
    items = [*((variable(name), name) for name in starred), *clause.items]
    names = starred + written
    if len(set(names)) < len(names):
        raise QueryError("two columns have the same name; rename one with AS")
    if clause.star and not scope.variables and clause.keyword == "RETURN":
        raise QueryError("RETURN * needs at least one variable")
    redefined = {name for value, name in items if value != variable(name)}
    if hidden := redefined & scope.outer:
        raise QueryError(f"the variable `{min(hidden)}` is already declared outside the subquery")

    grouping = bool(aggregations(clause.items))
    narrow = grouping or clause.distinct
    steps = [_grouped(items, scope) if grouping else _projected(items, scope)]
    if clause.distinct:
        steps.append(partial(distinct, names))

    # ORDER BY and WHERE may repeat an item, and may see what came before unless rows were merged.
    repeated = {
        value: name for value, name in items if not (value.kind == "variable" and value.parts[0] in names)
    }
    inside = {value: name for value, name in repeated.items() if redefined.isdisjoint(variables_in(value))}
    after = replace(
        scope.only(names) if narrow else scope.adding(*names), merged=scope.variables, computed=inside
    )

    def compiled(value: Expression) -> Evaluate:
        return itemgetter(repeated[value]) if value in repeated else compile_expression(value, after)

    skip, limit = compile_paging(clause, scope)
    keys = [(compiled(key), down) for key, down in clause.order]

    def page(rows: Iterable[Row]) -> Iterable[Row]:
        stop = min((start := skip({})) + limit({}), sys.maxsize)
        return islice(_ordered(keys, stop, rows) if keys else rows, start, stop)

    if keys or clause.skip or clause.limit:
        steps.append(page)
    if clause.where:
        test = compiled(clause.where)
        steps.append(partial(filter, lambda row: truth(test(row))))
    return partial(chained, steps), names


def compile_paging(clause: Projection, scope: Scope) -> tuple[Evaluate, Evaluate]:
    """How many rows to skip, and the most to give."""
    return _count(clause.skip, "SKIP", scope, 0), _count(clause.limit, "LIMIT", scope, sys.maxsize)


def distinct(names: Sequence[str], rows: Iterable[Row]) -> Iterator[Row]:
    seen = set()
    for row in rows:
        key = tuple([group_key(row[name]) for name in names])
        if key not in seen:
            seen.add(key)
            yield row


def _projected(items: _Items, scope: Scope) -> Step:
    values = [(name, compile_expression(value, scope)) for value, name in items]
    return lambda rows: (row | {name: value(row) for name, value in values} for row in rows)


def _grouped(items: _Items, scope: Scope) -> Step:
    keys = [(value, name) for value, name in items if not aggregations(value)]
    totals = [item for item in items if item not in keys]
    calls = list(dict.fromkeys(aggregations(tuple(totals))))
    slots = {value: scope.fresh_name() for value in (*(value for value, _ in keys), *calls)}
    # Beside an aggregation, an item may use only the keys that are a variable or its property.
    usable = {value: slot for value, slot in slots.items() if value in calls or _is_plain(value)}
    kept = frozenset(value.parts[0] for value, _ in keys if value.kind == "variable")
    beside = replace(scope, variables=kept, merged=scope.variables, computed=usable)
    finish = _projected(
        [*((variable(slots[key]), name) for key, name in keys), *totals], beside.adding(*slots.values())
    )
    key_values = [compile_expression(value, scope) for value, _ in keys]
    inputs = [compile_expression(call.parts[2], scope) for call in calls]
    shares = [[compile_expression(share, scope) for share in call.parts[3:]] for call in calls]

    def result(first: Row, values: list[Any], gathered: list[list[Any]]) -> Row:
        row = first | {slots[key]: value for (key, _), value in zip(keys, values, strict=True)}
        for call, found, share in zip(calls, gathered, shares, strict=True):
            name, unique, *_ = call.parts
            found = _unique(found) if unique else found
            row[slots[call]] = AGGREGATES[name].compute(
                found, *(each(first) if found else 0 for each in share)
            )
        return row

    def step(rows: Iterable[Row]) -> Iterator[Row]:
        groups: dict[tuple[Any, ...], tuple[Row, list[Any], list[list[Any]]]] = {}
        for row in rows:
            values = [value(row) for value in key_values]
            key = tuple(map(group_key, values))
            if (group := groups.get(key)) is None:
                group = groups[key] = row, values, [[] for _ in calls]
            for found, read in zip(group[2], inputs):  # noqa: B905 (a keyword slows this loop)
                if (value := read(row)) is not None:
                    found.append(value)
        if not groups and not keys:
            groups[()] = {}, [], [[] for _ in calls]
        yield from (result(*group) for group in groups.values())

    return lambda rows: finish(step(rows))


def _is_plain(key: Expression) -> bool:
    return (key.parts[0] if key.kind == "property" else key).kind == "variable"


def _unique(values: list[Any]) -> list[Any]:
    firsts: dict[Any, Any] = {}
    for value in values:
        firsts.setdefault(group_key(value), value)
    return list(firsts.values())


def _ordered(keys: list[tuple[Evaluate, bool]], stop: int, rows: Iterable[Row]) -> Iterator[Row]:
    entries: list[tuple[Any, ...]] = []
    rows = iter(rows)
    # With a limit, only the best rows so far are kept between batches.
    while batch := list(islice(rows, max(stop, _SORTED_AT_ONCE))):
        entries += [(*[sort_key(key(row)) for key, _ in keys], row) for row in batch]
        for place in reversed(range(len(keys))):
            entries.sort(key=itemgetter(place), reverse=keys[place][1])
        entries = entries[:stop]
    yield from map(itemgetter(-1), entries)


def _count(value: Expression | None, keyword: str, scope: Scope, default: int) -> Evaluate:
    if value is None:
        return lambda _: default
    if any(isinstance(part, PathPattern) for part in walk(value)):
        raise QueryError(f"{keyword} cannot read the graph")
    evaluate = compile_expression(value, replace(scope, variables=frozenset(), computed={}))

    def count(row: Row) -> int:
        if type(number := evaluate(row)) is not int or number < 0:
            raise argument_error(f"{keyword} takes an integer that is not negative")
        return number

    count({})
    return count
