"""Expressions compiled to functions of a row."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Any

from .errors import QueryError, unsupported
from .functions import AGGREGATES, FUNCTIONS
from .operators import OPERATORS
from .scope import Evaluate, Row, Scope
from .syntax import Expression, Match, PathPattern, Query, variable, variables_in
from .values import Node, Relationship, every, some, truth, typed


def compile_expression(expression: Expression, scope: Scope) -> Evaluate:
    if scope.computed and expression in scope.computed:
        return itemgetter(scope.computed[expression])
    return _COMPILERS[expression.kind](scope, *expression.parts)


def label_test(labels: Expression) -> Callable[[str], bool]:
    """Every node has one label, as every relationship has one type."""
    if labels.kind == "label":
        return labels.parts[0].__eq__
    tests = list(map(label_test, labels.parts))
    if labels.kind == "not":
        return lambda kind: not tests[0](kind)
    combine = all if labels.kind == "and" else any
    return lambda kind: combine(test(kind) for test in tests)


def _each(scope: Scope, *expressions: Expression) -> list[Evaluate]:
    return [compile_expression(expression, scope) for expression in expressions]


def _variable(scope: Scope, name: str) -> Evaluate:
    if name not in scope.variables:
        if name.upper() in ("INF", "INFINITY", "NAN"):
            return lambda _: float(name)
        raise QueryError(f"the variable `{name}` is not defined here")
    return itemgetter(name)


def _parameter(scope: Scope, name: str) -> Evaluate:
    if name not in scope.parameters:
        raise QueryError(f"the parameter ${name} has no value", "Neo.ClientError.Statement.ParameterMissing")
    return lambda _: scope.parameters[name]


def _property(scope: Scope, subject: Expression, key: str) -> Evaluate:
    holder = compile_expression(subject, scope)
    of_node, of_edge = scope.graph.getter(Node, key), scope.graph.getter(Relationship, key)

    def evaluate(row: Row) -> Any:
        value = holder(row)
        if type(value) is Node:
            return of_node(value)
        if type(value) is Relationship:
            return of_edge(value)
        return None if value is None else typed(value, f".{key}", dict, Node, Relationship).get(key)

    return evaluate


def _operator(scope: Scope, symbol: str, *sides: Expression) -> Evaluate:
    apply, (left, right) = OPERATORS[symbol], _each(scope, *sides)
    return lambda row: apply(left(row), right(row))


def _logic(combine: Callable[[Any], bool | None]) -> Callable[..., Evaluate]:
    def compiler(scope: Scope, *sides: Expression) -> Evaluate:
        tests = _each(scope, *sides)
        return lambda row: combine(truth(test(row)) for test in tests)

    return compiler


def _odd(truths: Any) -> bool | None:
    truths = list(truths)
    return None if None in truths else sum(truths) % 2 == 1


def _none(truths: Any) -> bool | None:
    found = some(truths)
    return None if found is None else not found


def _single(truths: Any) -> bool | None:
    truths = list(truths)
    return False if truths.count(True) > 1 else None if None in truths else True in truths


def _strict(compute: Callable[..., Any]) -> Callable[..., Evaluate]:
    """A compiler of what is null whenever one of its parts is."""

    def compiler(scope: Scope, *parts: Expression) -> Evaluate:
        arguments = _each(scope, *parts)

        def evaluate(row: Row) -> Any:
            values = [argument(row) for argument in arguments]
            return None if None in values else compute(*values)

        return evaluate

    return compiler


def _index(scope: Scope, *parts: Expression) -> Evaluate:
    def item(holder: Any, key: Any) -> Any:
        if type(typed(holder, "[]", list, dict, Node, Relationship)) is not list:
            return scope.graph.properties(holder).get(typed(key, "a map's []", str))
        return holder[key] if -len(holder) <= typed(key, "a list's []", int) < len(holder) else None

    return _strict(item)(scope, *parts)


def _slice(items: Any, start: Any, stop: Any) -> Any:
    if type(items) is not list:
        raise unsupported("[..] of what is not a list", "for part of a string, use substring()")
    return items[typed(start, "[..]", int) : typed(stop, "[..]", int)]


def _null(scope: Scope, subject: Expression) -> Evaluate:
    value = compile_expression(subject, scope)
    return lambda row: value(row) is None


def _labelled(scope: Scope, subject: Expression, labels: Expression) -> Evaluate:
    test = label_test(labels)
    return _strict(lambda entity: test(typed(entity, "a label test", Node, Relationship)[1]))(scope, subject)


def _list(scope: Scope, *parts: Expression) -> Evaluate:
    items = _each(scope, *parts)
    return lambda row: [item(row) for item in items]


def _map(scope: Scope, *entries: tuple[str, Expression]) -> Evaluate:
    values = [(key, compile_expression(value, scope)) for key, value in entries]
    return lambda row: {key: value(row) for key, value in values}


def _projection(
    scope: Scope, subject: Expression, *selectors: tuple[str | None, Expression | None]
) -> Evaluate:
    holder = compile_expression(subject, scope)
    whole = any(key is None for key, _ in selectors)
    named = _map(
        scope,
        *(
            (key, value or Expression("property", (subject, key)))
            for key, value in selectors
            if key is not None
        ),
    )

    def evaluate(row: Row) -> Any:
        if (value := holder(row)) is None:
            return None
        typed(value, "a map projection", dict, Node, Relationship)
        return (scope.graph.properties(value) if whole else {}) | named(row)

    return evaluate


def _case(scope: Scope, default: Expression, *branches: tuple[Expression, Expression]) -> Evaluate:
    otherwise, choices = compile_expression(default, scope), [_each(scope, *branch) for branch in branches]
    return lambda row: next((value for test, value in choices if test(row)), otherwise)(row)


def _over(scope: Scope, items: Expression, compute: Callable[[Row, list[Any]], Any]) -> Evaluate:
    source = compile_expression(items, scope)

    def evaluate(row: Row) -> Any:
        values = source(row)
        return None if values is None else compute(row, typed(values, "IN", list))

    return evaluate


def _comprehension(
    scope: Scope, name: str, items: Expression, where: Expression | None, result: Expression | None
) -> Evaluate:
    inner = scope.adding(name)
    test = compile_expression(where, inner) if where else lambda _: True
    value = compile_expression(result or variable(name), inner)

    def compute(row: Row, values: list[Any]) -> list[Any]:
        rows = ({**row, name: item} for item in values)
        return [value(each) for each in rows if truth(test(each))]

    return _over(scope, items, compute)


def _quantifier(scope: Scope, kind: str, name: str, items: Expression, where: Expression) -> Evaluate:
    test = compile_expression(where, scope.adding(name))
    combine = {"ALL": every, "ANY": some, "NONE": _none, "SINGLE": _single}[kind]
    return _over(scope, items, lambda row, values: combine(truth(test({**row, name: v})) for v in values))


def _reduce(
    scope: Scope, total: str, first: Expression, name: str, items: Expression, step: Expression
) -> Evaluate:
    start, advance = compile_expression(first, scope), compile_expression(step, scope.adding(total, name))

    def compute(row: Row, values: list[Any]) -> Any:
        result = start(row)
        for value in values:
            result = advance({**row, total: result, name: value})
        return result

    return _over(scope, items, compute)


def _call(scope: Scope, name: str, distinct: bool, *parts: Expression) -> Evaluate:
    if name in AGGREGATES or distinct:
        raise QueryError(f"{name}() cannot aggregate here: do it in an item of WITH or RETURN")
    function = FUNCTIONS[name]
    compute = partial(function.compute, scope.graph) if function.reads_graph else function.compute
    if name == "coalesce":  # which stops at the first value
        choices = _each(scope, *parts)
        return lambda row: compute(choice(row) for choice in choices)
    if function.takes_null:
        arguments = _list(scope, *parts)
        return lambda row: compute(*arguments(row))
    label = f"{name}()"

    def apply(*values: Any) -> Any:
        for value, kinds in zip(values, function.parameters, strict=False):
            typed(value, label, *kinds)
        return compute(*values)

    return _strict(apply)(scope, *parts)


def _pattern(scope: Scope, path: PathPattern) -> Evaluate:
    for part in (*path.nodes, *path.relationships):
        if part.variable and part.variable not in scope.variables:
            raise QueryError(
                f"a pattern in an expression cannot introduce `{part.variable}`; use EXISTS {{ }}"
            )
    return _subquery(scope, "EXISTS", Query(((Match((path,), None),),)))


def _subquery(scope: Scope, kind: str, query: Query) -> Evaluate:
    if merged := variables_in(query) & scope.merged - scope.variables:
        raise unsupported(
            f"a subquery on `{min(merged)}` after its rows are merged", "move it to an earlier WITH"
        )
    columns, run = scope.compile_query(query, replace(scope, outer=scope.variables, computed={}))
    if kind == "EXISTS":
        return lambda row: next(iter(run(row)), None) is not None
    if kind == "COUNT":
        if query.distinct and not columns:
            raise QueryError("inside COUNT { }, each side of a UNION must end with RETURN")
        return lambda row: sum(1 for _ in run(row))
    if not columns or columns[1:] or getattr(query.parts[0][-1], "star", False):
        raise QueryError("COLLECT { } must RETURN exactly one column")
    return lambda row: [found[columns[0]] for found in run(row)]


_COMPILERS: dict[str, Callable[..., Evaluate]] = {
    "literal": lambda scope, value, kind: lambda _: value,
    "variable": _variable,
    "parameter": _parameter,
    "property": _property,
    "operator": _operator,
    "and": _logic(every),
    "or": _logic(some),
    "xor": _logic(_odd),
    "not": _logic(_none),
    "null": _null,
    "index": _index,
    "slice": _strict(_slice),
    "labelled": _labelled,
    "list": _list,
    "map": _map,
    "projection": _projection,
    "case": _case,
    "comprehension": _comprehension,
    "quantifier": _quantifier,
    "reduce": _reduce,
    "call": _call,
    "pattern": _pattern,
    "subquery": _subquery,
}
