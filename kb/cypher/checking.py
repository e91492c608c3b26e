"""What Neo4j rejects before it reads a row: mismatched types, and forms that do not go together.

Without this, a mistake would pass unseen whenever no row reaches it. Where a type is not certain, any is
assumed, and the value is tested when it is there.
"""

from collections.abc import Mapping
from typing import Any

from .errors import QueryError, type_error, unsupported
from .functions import AGGREGATES, FUNCTIONS, aggregations
from .syntax import (
    Call,
    Clause,
    Expression,
    Match,
    Procedure,
    Projection,
    Query,
    Unwind,
    is_random,
    variable,
    variables_in,
)
from .values import NUMBERS, Node, Path, Relationship, named

Kinds = tuple[type, ...]
"""The types that a value may have, besides null."""
Known = Mapping[str, Kinds]

_STORED = (str, bool, *NUMBERS, list)
_ENTITIES = (Node, Relationship)
_KEYED = (dict, *_ENTITIES)
_ANY = (*_STORED, *_KEYED, Path)


def check(query: Query, outer: Known) -> None:
    for clauses in query.parts:
        known = outer
        for clause in clauses:
            known = {**outer, **_after(clause, known)}


def _after(clause: Clause, known: Known) -> Known:
    match clause:
        case Match():
            return _match(clause, known)
        case Unwind(items, name):
            _kinds(items, known)
            return {**known, name: _ANY}
        case Procedure(variable=name, where=where):
            _condition(where, known := {**known, name: (str,)})
            return known
        case Call():
            _call(clause, known)
            return known
    given = {name: _kinds(value, known) for value, name in clause.items}
    # ORDER BY and WHERE may repeat an item, in which a name that is given anew has its earlier meaning.
    either = {**known, **{name: (*kinds, *known.get(name, ())) for name, kinds in given.items()}}
    for value in filter(None, (*(key for key, _ in clause.order), clause.skip, clause.limit)):
        _kinds(value, either)
    _condition(clause.where, either)
    return {**known, **given} if clause.star else given


def _match(clause: Match, known: Known) -> Known:
    nodes = [node for path in clause.paths for node in path.nodes]
    edges = [edge for path in clause.paths for edge in path.relationships]
    if len({edge.quantified for edge in edges if edge.hops}) > 1:
        raise QueryError("one MATCH cannot mix -[*]- with a quantifier such as + or {1,3}")
    declared = [(node.variable, Node) for node in nodes]
    declared += [(edge.variable, list if edge.hops else Relationship) for edge in edges]
    declared += [(path.variable, Path) for path in clause.paths]
    inside = dict(known)
    for name, kind in declared:
        if name:
            _expect(variable(name), known, f"`{name}` in this pattern", kind)
            inside[name] = (kind,)
    for part in (*nodes, *edges):
        if part.properties:
            _kinds(part.properties, inside)
        _condition(part.where, {**inside, part.variable or "": _ENTITIES})
    _condition(clause.where, inside)
    return inside


def _call(clause: Call, known: Known) -> None:
    for first, *rest in clause.query.parts:
        if isinstance(last := rest[-1] if rest else first, Projection) and last.unnamed:
            raise QueryError("inside CALL { }, give each returned expression a name with AS")
        if clause.imports is None and isinstance(first, Projection) and first.keyword == "WITH":
            plain = Projection("WITH", tuple((variable(name), name) for _, name in first.items), first.star)
            if first != plain and (first.star or variables_in(first.items) & known.keys()):
                raise QueryError("a WITH that imports variables may only list them; add a second WITH")
    check(clause.query, {name: known[name] for name in clause.imports or () if name in known})


def _condition(value: Expression | None, known: Known) -> None:
    if value and value.kind == "pattern":
        _match(Match(value.parts, None), known)
    elif value:
        _expect(value, known, "a condition", bool)


def _expect(value: Expression, known: Known, user: str, *wanted: type) -> Kinds:
    found = _kinds(value, known)
    if not (fitting := tuple(kind for kind in found if kind in wanted)):
        given = "a property" if found is _STORED else named(found)
        raise type_error(f"{user} takes {named(wanted)}, not {given}")
    return fitting


def _kinds(value: Expression, known: Known) -> Kinds:
    match value.kind, value.parts:
        case "literal", (constant, kind):
            return _ANY if constant is None else (kind,)
        case "variable", (name,):
            return known.get(name, _ANY)
        case "property", (subject, key):
            return _ANY if dict in _expect(subject, known, f".{key}", *_KEYED) else _STORED
        case "operator", (symbol, left, right):
            return _operator(symbol, left, right, known)
        case "call", (name, _, *arguments):
            return _function(name, arguments, known)
        case (("and" | "or" | "xor" | "not"), sides):
            for side in sides:
                _condition(side, known)
            return (bool,)
        case "null", (subject,):
            _kinds(subject, known)
            return (bool,)
        case "labelled", (subject, _):
            _expect(subject, known, "a label test", *_ENTITIES)
            return (bool,)
        case "index", (subject, key):
            holders = _expect(subject, known, "[]", list, *_KEYED)
            _expect(key, known, "[]", *{int if holder is list else str for holder in holders})
        case "slice", (subject, *ends):
            for end in ends:
                _expect(end, known, "[..]", int)
            return _expect(subject, known, "[..]", list)
        case "list", items:
            for item in items:
                _kinds(item, known)
            return (list,)
        case "map", entries:
            _kinds(Expression("list", tuple(item for _, item in entries if item)), known)
            return (dict,)
        case "projection", (subject, *entries):
            _expect(subject, known, "a map projection", *_KEYED)
            return _kinds(Expression("map", tuple(entries)), known)
        case "case", (default, *branches):
            for test, result in branches:
                _condition(test, known)
                _kinds(result, known)
            _kinds(default, known)
        case "comprehension", (name, items, where, result):
            _iteration(items, where, result, known, name)
            return (list,)
        case "quantifier", (_, name, items, where):
            _iteration(items, where, None, known, name)
            return (bool,)
        case "reduce", (total, first, name, items, step):
            start, result = _kinds(first, known), _iteration(items, None, step, known, total, name)
            if start in ((int,), (float,)) and set(NUMBERS).isdisjoint(result):
                raise type_error(f"reduce() starts with a number, and so cannot give {named(result)}")
        case "subquery", (kind, query):
            check(query, known)
            return ({"EXISTS": bool, "COUNT": int, "COLLECT": list}[kind],)
        case "pattern", _:
            raise unsupported("a pattern as a value", "write EXISTS { ... }, COUNT { ... } or [... | value]")
    return _ANY


def _iteration(
    items: Expression, where: Expression | None, result: Expression | None, known: Known, *names: str
) -> Kinds:
    _expect(items, known, "IN", list)
    if aggregations((where, result)):
        raise QueryError("an aggregation cannot be inside a loop over a list; do it in an earlier WITH")
    inside = {**known, **dict.fromkeys(names, _ANY)}
    _condition(where, inside)
    return _kinds(result, inside) if result else _ANY


def _operator(symbol: str, left: Expression, right: Expression, known: Known) -> Kinds:
    if symbol in ("-", "*", "/", "%", "^"):
        sides = {*_expect(left, known, symbol, *NUMBERS), *_expect(right, known, symbol, *NUMBERS)}
        return (float,) if symbol == "^" else tuple(sides)
    if symbol == "||":
        return _expect(right, known, symbol, *_expect(left, known, symbol, str, list))
    if symbol == "=~":
        _expect(right, known, symbol, *_expect(left, known, symbol, str))
        return (bool,)
    first = _kinds(left, known)
    second = _expect(right, known, symbol, list) if symbol == "IN" else _kinds(right, known)
    if symbol != "+":
        return (bool,)
    if list in first + second:
        return _ANY
    if any({str, *NUMBERS}.isdisjoint(side) for side in (first, second)):
        raise type_error(f"+ cannot take {named(first)} and {named(second)}")
    return tuple({*first, *second})


def _function(name: str, arguments: list[Any], known: Known) -> Kinds:
    function = FUNCTIONS.get(name) or AGGREGATES.get(name)
    if function is None:
        raise unsupported(f"the function {name}()", "check its name, or run the query on Neo4j")
    parameters = (
        function.parameters[:1] * max(1, len(arguments)) if name == "coalesce" else function.parameters
    )
    if not len(parameters) - function.optional <= len(arguments) <= len(parameters):
        raise QueryError(f"{name}() cannot take {len(arguments)} arguments")
    for argument, wanted in zip(arguments, parameters, strict=False):
        _expect(argument, known, f"{name}()", *wanted or _ANY)
    if name in AGGREGATES and is_random(tuple(arguments)):
        raise QueryError(f"{name}() cannot take rand(); draw the number in an earlier WITH")
    if name.startswith("percentile") and arguments[1].kind == "literal":
        function.compute([0], arguments[1].parts[0])
    return (function.gives,) if function.gives else _ANY
