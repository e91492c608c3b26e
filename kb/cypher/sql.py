"""A query's opening MATCH and projection as one SQL statement, where SQL means exactly the same.

Columns have one type each, so comparisons, three-valued logic, grouping and order carry over. Whatever
does not is left to the general steps, which have also checked the query before it gets here.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from ..graph.elements import EDGE_TYPES, LABELS
from .expressions import compile_expression, label_test
from .functions import aggregations
from .pattern import Pattern
from .projection import compile_paging
from .scope import Evaluate, Row, Scope, Step
from .syntax import Expression, Match, Projection, literal, variable
from .values import NUMBERS, Node, Relationship
from .view import COLUMNS, DECODERS

_SCALARS = (str, bool, *NUMBERS)
_COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
_GIVEN = ("literal", "parameter")
_SEARCHES = {"CONTAINS": "> 0", "STARTS": "= 1"}
_MOST_TABLES, _MOST_TERMS = 30, 400  # well within SQLite's limits


class _NotSqlError(Exception):
    pass


class _Term(NamedTuple):
    sql: str
    kind: type
    table: str = ""
    """The alias of a node's or relationship's table."""


def as_sql(match: Match, projection: Projection, scope: Scope) -> Step | None:
    try:
        return _Statement(scope).step(match, projection)
    except _NotSqlError:
        return None


def shape(value: Any) -> Any:
    """All that a statement assumes about a parameter."""
    if type(value) is list:
        return tuple((type(item), item == item) for item in value[: _MOST_TERMS + 1])
    return type(value), value == value


def _need(condition: object) -> None:
    if not condition:
        raise _NotSqlError


class _Statement:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._names: dict[str, _Term] = {}
        self._values: list[Evaluate] = []
        self._tables: list[str] = []
        self._tests: list[str] = []
        self._terms = 0

    def step(self, match: Match, clause: Projection) -> Step:
        _need(not (match.optional or clause.star or (clause.where and (clause.skip or clause.limit))))
        self._join(Pattern(match, self._scope))
        items = {name: self._term(value) for value, name in clause.items}
        _need(all(name not in self._names or value == variable(name) for value, name in clause.items))
        _need(Relationship not in (term.kind for term in items.values()))
        self._names |= items

        keys = [items[name].sql for value, name in clause.items if not aggregations(value)]
        grouping, ending = len(keys) < len(items), ""
        if grouping and keys:
            ending = f" GROUP BY {', '.join(keys)}"
        if clause.where and grouping:
            _need(keys)
            ending += f" HAVING {self._typed(clause.where, bool).sql}"
        elif clause.where:
            self._tests.append(self._typed(clause.where, bool).sql)
        order = [
            f"{self._typed(key, *_SCALARS).sql} {'DESC NULLS FIRST' if down else 'NULLS LAST'}"
            for key, down in clause.order
        ]
        limit, skip = (self._bound(count).sql for count in reversed(compile_paging(clause, self._scope)))
        statement = (
            f"SELECT {'DISTINCT ' * clause.distinct}{', '.join(term.sql for term in items.values())}"
            f" FROM {' CROSS JOIN '.join(self._tables)} WHERE {' AND '.join(self._tests) or 1}{ending}"
            f"{' ORDER BY ' * bool(order)}{', '.join(order)}"
            f" LIMIT {limit if clause.limit else -1} OFFSET {skip}"
        )
        return self._running(statement, items)

    def _running(self, statement: str, items: dict[str, _Term]) -> Step:
        graph = self._scope.graph
        known: dict[type, Callable[[Any], Any]] = {**DECODERS, Node: graph.node}
        decoders = [(name, known[term.kind]) for name, term in items.items() if term.kind in known]

        def step(rows: Iterable[Row]) -> Iterator[Row]:
            for outer in rows:
                for found in graph.execute(statement, [value(outer) for value in self._values]):
                    row = dict(zip(items, found))  # noqa: B905 (a keyword slows this loop)
                    for name, decode in decoders:
                        row[name] = None if row[name] is None else decode(row[name])
                    yield row

        return step

    def _join(self, pattern: Pattern) -> None:
        """The tables, in the order in which the general steps would visit them."""
        _need(not pattern.paths and len(pattern.links) + len(pattern.labels) <= _MOST_TABLES)
        _need(all(not link.hops and link.direction != "both" for link in pattern.links))
        known, followed = self._names.keys(), []
        while pattern.links or pattern.labels.keys() - known:
            if link := pattern.take_next_link(known):
                tail, head = (link.left, link.right) if link.direction == "out" else (link.right, link.left)
                index = "outgoing" if tail in known else "incoming"
                edge = self._table(link.name, Relationship, f"INDEXED BY {index}", link.types)
                for column, end in (("tail", tail), ("head", head)):
                    if end not in known:
                        self._table(end, Node, "NOT INDEXED", pattern.labels[end])
                    self._tests.append(f"{edge.table}.{column} = {self._names[end].sql}")
                self._tests += [
                    f"{edge.sql} <> {self._names[o.name].sql}" for o in followed if link.may_equal(o)
                ]
                followed.append(link)
            elif (start := pattern.best_start(known)) is not None:
                self._table(start, Node, "", pattern.labels[start], by_kind=not pattern.lookup(start, known))
        self._tests += [self._typed(condition, bool).sql for condition in pattern.conditions]

    def _table(self, name: str, kind: type, hint: str, kinds: Iterable[str], by_kind: bool = True) -> _Term:
        alias = f"t{len(self._tables)}"
        self._tables.append(f"{'nodes' if kind is Node else 'edges'} {alias} {hint}")
        if set(kinds) != set(LABELS if kind is Node else EDGE_TYPES):
            self._tests.append(self._of_kinds(f"{'+' * (not by_kind)}{alias}.kind", kinds))
        self._names[name] = _Term(f"{alias}.number", kind, alias)
        return self._names[name]

    def _among(self, sql: str, listed: str) -> str:
        _need(listed)  # SQLite folds IN () to 0, which ORDER BY would take for a column number
        return f"({sql} IN ({listed}))"

    def _of_kinds(self, sql: str, kinds: Iterable[str]) -> str:
        return self._among(sql, ", ".join(f"'{kind}'" for kind in kinds))  # Ensue's own names

    def _bound(self, value: Evaluate) -> _Term:
        """A value that is read anew at each run, and is always of the type that it has now."""
        now = value({})
        _need(type(now) in _SCALARS and now == now and len(self._values) < _MOST_TERMS)
        self._values.append(value)
        return _Term(f"?{len(self._values)}", type(now))

    def _listed(self, value: Expression) -> list[_Term]:
        if value.kind == "list":
            _need(all(item.kind in _GIVEN for item in value.parts))
            return list(map(self._term, value.parts))
        _need(value.kind == "parameter" and type(self._scope.parameters[value.parts[0]]) is list)
        items = compile_expression(value, self._scope)
        return [self._bound(lambda row, place=place: items(row)[place]) for place in range(len(items({})))]

    def _typed(self, value: Expression, *kinds: type) -> _Term:
        term = self._term(value)
        _need(term.kind in kinds)
        return term

    def _term(self, value: Expression) -> _Term:
        self._terms += 1
        _need(self._terms < _MOST_TERMS)
        match value.kind, value.parts:
            case ("variable", (name,)) if name in self._names:
                return self._names[name]
            case ("property", (subject, key)):
                holder = self._typed(subject, Node, Relationship)
                _need(key in COLUMNS[holder.kind])
                return _Term(f'{holder.table}."{key}"', COLUMNS[holder.kind][key])
            case ("call", ("type", False, subject)):
                return _Term(f"{self._typed(subject, Relationship).table}.kind", str)
            case ("index", (("call", ("labels", False, subject)), place)) if place == literal(0):
                return _Term(f"{self._typed(subject, Node).table}.kind", str)
            case ("call", (name, unique, subject)):
                return self._aggregate(name, unique, self._term(subject))
            case ("labelled", (subject, labels)):
                column = f"+{self._typed(subject, Node, Relationship).table}.kind"
                return _Term(self._of_kinds(column, filter(label_test(labels), LABELS + EDGE_TYPES)), bool)
            case ("null", (subject,)):
                return _Term(f"({self._term(subject).sql} IS NULL)", bool)
            case ("not", (subject,)):
                return _Term(f"(NOT {self._typed(subject, bool).sql})", bool)
            case (("and" | "or") as word, sides):
                return _Term(f"({f' {word} '.join(self._typed(side, bool).sql for side in sides)})", bool)
            case ("operator", (symbol, left, right)):
                return _Term(self._comparison(symbol, self._term(left), right), bool)
        _need(value.kind in _GIVEN)
        return self._bound(compile_expression(value, self._scope))

    def _comparison(self, symbol: str, left: _Term, right: Expression) -> str:
        alike = NUMBERS if left.kind in NUMBERS else (left.kind,)
        if symbol == "IN":
            items = self._listed(right)
            _need(all(item.kind in alike for item in items))
            return self._among(left.sql, ", ".join(item.sql for item in items))
        if symbol in _SEARCHES and left.kind is str:
            return f"(instr({left.sql}, {self._typed(right, str).sql}) {_SEARCHES[symbol]})"
        _need(symbol in _COMPARISONS and left.kind is not tuple)
        return f"({left.sql} {symbol} {self._typed(right, *alike).sql})"

    def _aggregate(self, name: str, unique: bool, term: _Term) -> _Term:
        call = f"{name}({'DISTINCT ' * unique}{term.sql})"
        if name == "count":
            return _Term(call, int)
        if name in ("min", "max") and term.kind in _SCALARS:
            return _Term(call, term.kind)
        _need(name in ("sum", "avg") and term.kind in NUMBERS and not term.sql.startswith("?"))
        return _Term(f"coalesce({call}, 0)", term.kind) if name == "sum" else _Term(call, float)
