"""The grammar of clauses and patterns."""

import math

from .errors import QueryError, forbidden, unsupported
from .expression_parser import ExpressionParser
from .procedures import PROCEDURES
from .syntax import (
    Call,
    Clause,
    Expression,
    Match,
    NodePattern,
    PathPattern,
    Procedure,
    Projection,
    Query,
    RelationshipPattern,
    Unwind,
    variable,
)

_WRITES = ("CREATE", "INSERT", "MERGE", "SET", "REMOVE", "DELETE", "DETACH", "NODETACH", "FOREACH")
_SHORTEST = {"SHORTESTPATH": "one", "ALLSHORTESTPATHS": "all"}
_PAGING = ("SKIP", "OFFSET", "LIMIT")


def parse(query: str) -> Query:
    parser = _Parser(query)
    parsed = parser.union()
    parser.take(";")
    if parser.peek().kind != "end":
        raise parser.unexpected("the end of the query")
    return parsed


class _Parser(ExpressionParser):
    def union(self) -> Query:
        parts, kinds = [self._clauses()], set()
        while self.take("UNION"):
            kinds.add(not self.take("DISTINCT") and self.take("ALL"))
            parts.append(self._clauses())
        if len(kinds) > 1:
            raise QueryError("UNION and UNION ALL cannot be mixed")
        return Query(tuple(parts), distinct=False in kinds)

    def subquery(self) -> Query:
        self.expect("{")
        bare = self.at("(") or self.peek(1).key == "="
        query = Query(((self._match(False),),)) if bare else self.union()
        self.expect("}")
        return query

    def path(self) -> PathPattern:
        name = self.name() if self.peek(1).key == "=" else None
        self.position += name is not None
        shortest = _SHORTEST.get(self.peek().key)
        if self.peek().key in ("ANY", "ALL", "SHORTEST"):
            raise unsupported(f"the path selector {self.peek().key}", "use shortestPath()")
        if shortest:
            self.next()
            self.expect("(")
        nodes, relationships = [self._node()], []
        while self.at("-") or self.at("<", "-"):
            relationships.append(self._relationship())
            nodes.append(self._node())
        if self.at("("):
            raise unsupported("quantified path patterns", "write -[*1..3]->")
        if shortest:
            self.expect(")")
            if any(relationship.quantified for relationship in relationships):
                raise QueryError("in a shortest path, write the hops as -[*1..3]-")
        return PathPattern(name, tuple(nodes), tuple(relationships), shortest)

    def _clauses(self) -> tuple[Clause, ...]:
        start, clauses = self.position, [self._clause()]
        while self.peek().kind != "end" and self.peek().key not in ("UNION", "}", ";"):
            following = self._clause()
            if getattr(clauses[-1], "keyword", None) == "RETURN":
                raise QueryError("RETURN can only be the last clause")
            clauses.append(following)
        match clauses:
            case [Procedure(variable=name, where=None)] if start == 0 and self._is_at_end():
                return clauses[0], Projection("RETURN", ((variable(name), name),))
        return tuple(clauses)

    def _is_at_end(self) -> bool:
        return self.peek().kind == "end" or self.at(";")

    def _clause(self) -> Clause:
        key = self.peek().key
        if key in _WRITES:
            raise forbidden(key)
        if key in ("USING", "FINISH"):
            raise unsupported(key)
        if key in _PAGING or self.at("ORDER", "BY"):
            return self._paged(Projection("WITH", (), star=True))
        if key in ("WITH", "RETURN"):
            return self._projection(self.next().key)
        if self.take("UNWIND"):
            items = self.expression()
            self.expect("AS")
            return Unwind(items, self.name())
        optional = self.take("OPTIONAL")
        if self.take("MATCH"):
            return self._match(optional)
        if self.take("CALL"):
            return self._procedure(optional) if self.peek().name else self._subquery_call(optional)
        raise self.unexpected("MATCH, WITH, UNWIND, CALL or RETURN")

    def _match(self, optional: bool) -> Match:
        return Match(self.listed(self.path), self.optional("WHERE"), optional)

    def _procedure(self, optional: bool) -> Procedure:
        """Only a query that is nothing but the call may leave out the brackets or the YIELD."""
        start = self.position
        while self.name() and self.take("."):
            pass
        if (name := self.text_since(start)) not in PROCEDURES:
            raise unsupported(f"the procedure {name}")
        if is_called := self.take("("):
            self.expect(")")
        column = named = PROCEDURES[name].column
        if is_listed := self.take("YIELD") and not self.take("*"):
            if self.name() != column:
                raise QueryError(f"{name} yields only `{column}`")
            named = self.name() if self.take("AS") else column
        if not (is_called and is_listed) and not (start == 1 and self._is_at_end()):
            raise QueryError(f"inside a query, write CALL {name}() YIELD {column}")
        return Procedure(name, named, self.optional("WHERE"), optional)

    def _subquery_call(self, optional: bool) -> Call:
        imports = self.listed(lambda: "*" if self.take("*") else self.name(), ")") if self.take("(") else None
        call = Call(self.subquery(), imports, optional)
        if self.at("IN"):
            raise forbidden("IN TRANSACTIONS")
        return call

    def _projection(self, keyword: str) -> Projection:
        unnamed = []

        def item() -> tuple[Expression, str]:
            start, value = self.position, self.expression()
            if self.take("AS"):
                return value, self.name()
            if value.kind == "variable":
                return value, value.parts[0]
            if value.kind == "projection":
                return value, value.parts[0].parts[0]
            if keyword == "WITH":
                raise self.unexpected("AS and a name")
            unnamed.append(value)
            return value, self.text_since(start)

        distinct, star = self.take("DISTINCT"), self.take("*")
        items = self.listed(item) if not star or self.take(",") else ()
        projection = self._paged(Projection(keyword, items, star, distinct, unnamed=bool(unnamed)))
        return projection._replace(where=self.optional("WHERE")) if keyword == "WITH" else projection

    def _paged(self, projection: Projection) -> Projection:
        def key() -> tuple[Expression, bool]:
            value = self.expression()
            descending = self.take("DESC") or self.take("DESCENDING")
            _ = descending or self.take("ASC") or self.take("ASCENDING")
            return value, descending

        return projection._replace(
            order=self.listed(key) if self.take("ORDER", "BY") else (),
            skip=self.optional("SKIP") or self.optional("OFFSET"),
            limit=self.optional("LIMIT"),
        )

    def _node(self) -> NodePattern:
        self.expect("(")
        if self.at("(") or self.peek(1).key == "=":
            raise unsupported("quantified or parenthesised path patterns", "write -[*1..3]->")
        name = self._variable()
        node = NodePattern(
            name, self.node_labels() if self.at(":") or self.at("IS") else None, *self._conditions()
        )
        self.expect(")")
        return node

    def _relationship(self) -> RelationshipPattern:
        incoming = self.take("<")
        self.expect("-")
        name, types, written, hops, conditions = None, None, "", None, (None, None)
        if self.take("["):
            name, start = self._variable(), self.position
            types = self.labels() if self.take(":") or self.take("IS") else None
            written = self.symbols_since(start)
            hops = self._hops("..", 1) if self.take("*") else None
            conditions = self._conditions()
            self.expect("]")
        self.expect("-")
        outgoing = self.take(">")
        direction = "both" if incoming == outgoing else "out" if outgoing else "in"
        if "x:" in written or ("|:" in written and (name or hops or any(conditions))):
            raise QueryError("write | between relationship types, with no colon")
        if hops and (conditions[1] or not set("&!%").isdisjoint(written)):
            raise QueryError(
                "-[*]- takes no WHERE, &, ! or %; write the hops after the arrow, as -[...]->{1,3}"
            )
        counted = None if hops else self._quantifier()
        return RelationshipPattern(name, types, *conditions, direction, hops or counted, bool(counted))

    def _quantifier(self) -> tuple[int, float] | None:
        if self.peek().key in ("+", "*"):
            return int(self.next().key == "+"), math.inf
        if not self.take("{"):
            return None
        least, most = self._hops(",", 0)
        if self.peek(-1).key == "{" or most < max(least, 1):
            raise QueryError("a quantifier is {n} or {least,most}, and must allow at least one hop")
        self.expect("}")
        return least, most

    def _hops(self, separator: str, least: int) -> tuple[int, float]:
        def bound() -> int | None:
            text = self.peek().text
            return int(self.next().text) if text.isdecimal() and len(text) < 19 else None

        low = bound()
        high = bound() if self.take(separator) else low
        return least if low is None else low, math.inf if high is None else high

    def _variable(self) -> str | None:
        return self.name() if self.peek().name is not None and not self.at("WHERE") else None

    def _conditions(self) -> tuple[Expression | None, Expression | None]:
        if self.at("$"):
            raise QueryError("a parameter cannot be a pattern's whole map; write {name: $name}")
        return self.map() if self.at("{") else None, self.optional("WHERE")
