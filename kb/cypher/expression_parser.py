"""The grammar of expressions."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable

from .errors import QueryError, unsupported
from .syntax import Expression, Match, PathPattern, Projection, Query, expression, literal, variable
from .tokens import Cursor, string_value

_LOGIC = ("OR", "XOR", "AND")
_COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
_PREDICATES = (("IN",), ("STARTS", "WITH"), ("ENDS", "WITH"), ("CONTAINS",), ("=~",))
_ARITHMETIC = (("+", "-", "||"), ("*", "/", "%"), ("^",))
_CONSTANTS = {"TRUE": True, "FALSE": False, "NULL": None}
_QUANTIFIERS = ("ALL", "ANY", "NONE", "SINGLE")
_INTEGER = re.compile(r"0x[0-9a-fA-F_]+|0o[0-7_]+|0|[1-9][0-9_]*")


class ExpressionParser(Cursor, ABC):
    def __init__(self, query: str) -> None:
        super().__init__(query)
        self._label_styles: set[str] = set()
        self._closing: dict[int, int] = {}
        opened = []
        for position, token in enumerate(self.tokens):
            if token.key == "(":
                opened.append(position)
            elif token.key == ")" and opened:
                self._closing[opened.pop()] = position

    @abstractmethod
    def path(self) -> PathPattern: ...

    @abstractmethod
    def subquery(self) -> Query: ...

    def expression(self, level: int = 0) -> Expression:
        if level == len(_LOGIC):
            return self._negation()
        sides = [self.expression(level + 1)]
        while self.take(_LOGIC[level]):
            sides.append(self.expression(level + 1))
        return expression(_LOGIC[level].lower(), *sides) if sides[1:] else sides[0]

    def optional(self, *keyword: str) -> Expression | None:
        return self.expression() if self.take(*keyword) else None

    def map(self) -> Expression:
        self.expect("{")
        return expression("map", *self.listed(self._entry, "}"))

    def node_labels(self, bar: bool = True) -> Expression:
        """A colon or IS, and the labels. Without `bar`, a | belongs to the enclosing comprehension."""
        start, _, labels = self.position, self.next(), self.labels(bar)
        written = self.symbols_since(start)
        if "|:" in written:
            raise QueryError("write | between labels, with no colon after it")
        self._label_styles.update(
            ["colons"] * (":" in written[1:]), ["symbols"] * bool(written.replace(":x", ""))
        )
        if len(self._label_styles) > 1:
            raise unsupported("labels joined by colons beside |, &, !, % or IS", "join them with &")
        return labels

    def labels(self, bar: bool = True) -> Expression:
        def term() -> Expression:
            if self.take("!"):
                return expression("not", term())
            if self.take("("):
                return self._closed(self.labels(), ")")
            return expression("and") if self.take("%") else expression("label", self.name())

        def conjunction() -> Expression:
            terms = [term()]
            while self.take("&") or self.take(":"):
                terms.append(term())
            return expression("and", *terms) if terms[1:] else terms[0]

        choices = [conjunction()]
        while bar and self.take("|"):
            self.take(":")
            choices.append(conjunction())
        return expression("or", *choices) if choices[1:] else choices[0]

    def _negation(self) -> Expression:
        if self.take("NOT"):
            return expression("not", self._negation())
        left, tests = self._predicate(), []
        while self.peek().key in _COMPARISONS:
            operator, right = self.next().key, self._predicate()
            tests.append(expression("operator", operator, left, right))
            left = right
        if self.at("!="):
            raise self.unexpected("<>")
        return expression("and", *tests) if tests[1:] else tests[0] if tests else left

    def _predicate(self, left: Expression | None = None) -> Expression:
        left = left or self._arithmetic()
        for keys in _PREDICATES:
            if self.take(*keys):
                return expression("operator", keys[0], left, self._arithmetic())
        if self.take("IS", "NULL"):
            return expression("null", left)
        if self.take("IS", "NOT", "NULL"):
            return expression("not", expression("null", left))
        if self.at("IS") or self.at("::"):
            raise unsupported(f"the predicate {self.peek().text} {self.peek(1).text}")
        return left

    def _arithmetic(self, level: int = 0) -> Expression:
        if level == len(_ARITHMETIC):
            return self._signed()
        left = self._arithmetic(level + 1)
        while self.peek().key in _ARITHMETIC[level]:
            left = expression("operator", self.next().key, left, self._arithmetic(level + 1))
        return left

    def _signed(self) -> Expression:
        if self.peek().key in ("-", "+"):
            sign = -1 if self.next().key == "-" else 1
            if self.peek().kind == "number":
                return self._number(sign)
            return expression("operator", "*", literal(sign), self._signed())
        subject = self._atom()
        while True:
            if self.take("."):
                subject = expression("property", subject, self.name())
            elif self.take("["):
                subject = self._closed(self._subscript(subject), "]")
            elif self.at(":"):
                subject = expression("labelled", subject, self.node_labels(bar=not self._in_brackets()))
            else:
                return subject

    def _in_brackets(self) -> bool:
        depth = 0
        for token in self.tokens[self.position :]:
            depth += (token.key in ("(", "[", "{")) - (token.key in (")", "]", "}"))
            if depth < 0:
                return token.key == "]"
        return False

    def _subscript(self, subject: Expression) -> Expression:
        if self.at("..", "]"):
            raise self.unexpected("a start or an end of the slice")
        first = literal(0) if self.at("..") else self.expression()
        if not self.take(".."):
            return expression("index", subject, first)
        return expression("slice", subject, first, literal(2**62) if self.at("]") else self.expression())

    def _atom(self) -> Expression:
        token = self.peek()
        if token.kind == "number":
            return self._number(1)
        if token.kind == "string":
            return literal(string_value(self.next()))
        if self.take("$"):
            return expression("parameter", self.next().text if self.peek().kind == "number" else self.name())
        if self.at("{"):
            return self.map()
        if self.take("["):
            return self._bracketed()
        if self._at_pattern():
            return expression("pattern", self._plain_path())
        if self.take("("):
            return self._closed(self.expression(), ")")
        if token.name is None:
            raise self.unexpected("an expression")
        if token.key in _CONSTANTS:
            return literal(_CONSTANTS[self.next().key])
        if self.take("CASE"):
            return self._case()
        if token.key in ("EXISTS", "COUNT", "COLLECT") and self.peek(1).key == "{":
            return expression("subquery", self.next().key, self.subquery())
        return self._named()

    def _named(self) -> Expression:
        length = 1
        while self.peek(length).key == "." and self.peek(length + 1).name:
            length += 2
        if self.peek(length).key == "(":
            return self._call("".join(self.next().text for _ in range(length)))
        subject = variable(self.name())
        return (
            expression("projection", subject, *self.listed(self._selector, "}"))
            if self.take("{")
            else subject
        )

    def _call(self, written: str) -> Expression:
        name = written.upper()
        if name in ("SHORTESTPATH", "ALLSHORTESTPATHS"):
            raise unsupported(f"{written}() in an expression", "put it in a MATCH")
        if name == "TRIM" and any(
            t.key == "FROM" for t in self.tokens[self.position : self._closing.get(self.position)]
        ):
            raise unsupported("trim(... FROM ...)", "use btrim(), ltrim() or rtrim()")
        self.expect("(")
        if name in _QUANTIFIERS:
            return self._closed(expression("quantifier", name, *self._iteration(), self._after("WHERE")), ")")
        if name == "REDUCE":
            total, first = self.name(), self._after("=")
            self.expect(",")
            return self._closed(expression("reduce", total, first, *self._iteration(), self._after("|")), ")")
        if name == "EXISTS":
            if not self._at_pattern():
                raise QueryError("exists() takes a pattern; for a property, write IS NOT NULL")
            return self._closed(expression("and", expression("pattern", self._plain_path())), ")")
        if name == "COUNT" and self.take("*", ")"):
            return expression("call", "count", False, literal(1))
        return expression("call", written.lower(), self.take("DISTINCT"), *self.listed(self.expression, ")"))

    def _bracketed(self) -> Expression:
        if self.peek().name and self.peek().key not in _CONSTANTS and self.peek(1).key == "IN":
            found = expression(
                "comprehension", *self._iteration(), self.optional("WHERE"), self.optional("|")
            )
            if not self.at(","):
                return self._closed(found, "]")
            raise unsupported("a list that starts with IN", "put its first item in parentheses")
        if self._at_pattern(2 if self.peek(1).key == "=" else 0):
            match = Match((self._plain_path(),), self.optional("WHERE"))
            if self.take("|"):
                projection = Projection("RETURN", ((self.expression(), " item"),))
                return self._closed(expression("subquery", "COLLECT", Query(((match, projection),))), "]")
            raise unsupported("a pattern as a list item", "write EXISTS { ... }")
        return expression("list", *self.listed(self.expression, "]"))

    def _case(self) -> Expression:
        subject = None if self.at("WHEN") else self.expression()

        def choice() -> Expression:
            if subject is None:
                return self.expression()
            if self.peek().key in ("IS", "STARTS", "ENDS", "=~"):
                return self._predicate(subject)
            symbol = self.next().key if self.peek().key in _COMPARISONS else "="
            return expression("operator", symbol, subject, self.expression())

        branches = []
        while self.take("WHEN"):
            branches.append((expression("or", *self.listed(choice)), self._after("THEN")))
        if not branches:
            raise self.unexpected("WHEN")
        return self._closed(expression("case", self.optional("ELSE") or literal(None), *branches), "END")

    def _number(self, sign: int) -> Expression:
        text = self.peek().text
        read: Callable[[str], float] = (lambda text: int(text, 0)) if _INTEGER.fullmatch(text) else float
        try:
            value = sign * read(text)
        except ValueError:
            raise self.unexpected("a number") from None
        fits = -(2**63) <= value < 2**63 if isinstance(value, int) else math.isfinite(value)
        if not fits or (read is float and text.replace("_", "").isdigit()):
            raise self.unexpected("a 64-bit number with no leading zero")
        self.next()
        return literal(value)

    def _plain_path(self) -> PathPattern:
        path = self.path()
        if any(relationship.quantified for relationship in path.relationships):
            raise QueryError("outside a MATCH, write the hops as -[*1..3]-")
        return path

    def _at_pattern(self, ahead: int = 0) -> bool:
        """Whether a parenthesis here opens a node with a relationship after it."""
        closing = self._closing.get(self.position + ahead)
        after = (
            "".join(token.key or " " for token in self.tokens[closing + 1 : closing + 5]) if closing else ""
        )
        return after.startswith(("-[", "<-[", "--(", "-->", "<--"))

    def _iteration(self) -> tuple[str, Expression]:
        return self.name(), self._after("IN")

    def _entry(self) -> tuple[str, Expression]:
        return self.name(), self._after(":")

    def _selector(self) -> tuple[str | None, Expression | None]:
        """A map projection's key (None for all) and value (None for the subject's property)."""
        if self.take("."):
            return None if self.take("*") else self.name(), None
        name = self.name()
        return name, self.optional(":") or variable(name)

    def _after(self, key: str) -> Expression:
        self.expect(key)
        return self.expression()

    def _closed(self, inside: Expression, key: str) -> Expression:
        self.expect(key)
        return inside
