"""Cypher text as tokens, and a cursor over them."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from .errors import QueryError

T = TypeVar("T")

_TOKEN = re.compile(
    r"""(?P<space>\s+|//[^\r\n]*|/\*.*?\*/)
    |(?P<string>'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")
    |(?P<quoted>(?:`[^`]*`)+)
    |(?P<word>[^\W\d]\w*)
    |(?P<number>0[xo]\w+|(?:[0-9][0-9_]*(?:\.[0-9][0-9_]*)?|\.[0-9][0-9_]*)(?:[eE][-+]?[0-9]+)?\w*)
    |(?P<symbol><>|<=|>=|=~|!=|\.\.|\|\||::|(?!/\*)[-+*/%^=<>()\[\]{},.:;|&!$])
    |(?P<unknown>.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_ESCAPED = {"t": "\t", "b": "\b", "n": "\n", "r": "\r", "f": "\f", "'": "'", '"': '"', "\\": "\\"}
# Neo4j decodes \uXXXX before it looks for the end of a string, name or comment.
_DELIMITER_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*+(\\u(?:u|00(?i:0a|0d|22|27|2a|2f|5c|60)))")


class Token(NamedTuple):
    kind: str
    text: str
    key: str
    """What keywords and symbols are compared with: upper case, and empty for any other token."""
    start: int

    @property
    def name(self) -> str | None:
        if self.kind == "quoted":
            return self.text[1:-1].replace("``", "`")
        return self.text if self.kind == "word" else None


@lru_cache(1)  # for the guard, and then the parser
def tokenize(query: str) -> list[Token]:
    """The tokens, then one of kind "end"."""
    if escape := _DELIMITER_ESCAPE.search(query):
        raise located(f"write the character itself, not {escape[1]}", query, escape.start(1))
    tokens = []
    for match in _TOKEN.finditer(query):
        kind, text = match.lastgroup or "", match[0]
        if kind == "unknown" or (kind == "quoted" and "\\u" in text):
            unclosed = text in "'\"`/"
            raise located(f"{text!r} is {'not closed' if unclosed else 'unexpected'}", query, match.start())
        if kind != "space":
            tokens.append(
                Token(kind, text, text.upper() if kind in ("word", "symbol") else "", match.start())
            )
    return [*tokens, Token("end", "", "", len(query))]


def string_value(token: Token) -> str:
    def decoded(escape: re.Match[str]) -> str:
        if escape[1] == "u":
            raise QueryError(f"\\u needs four hexadecimal digits in {token.text[:80]}")
        return chr(int(escape[1][1:], 16)) if len(escape[1]) == 5 else _ESCAPED.get(escape[1], escape[0])

    try:
        return _ESCAPE.sub(decoded, token.text[1:-1]).encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError:
        raise QueryError(f"{token.text[:80]} holds half of a surrogate pair") from None


def located(cause: str, query: str, offset: int) -> QueryError:
    line, column = query.count("\n", 0, offset) + 1, offset - query.rfind("\n", 0, offset)
    return QueryError(f"{cause} (line {line}, column {column})")


class Cursor:
    def __init__(self, query: str) -> None:
        self.query = query
        self.tokens = tokenize(query)
        self.position = 0
        self._keys = tuple(token.key for token in self.tokens)

    def peek(self, ahead: int = 0) -> Token:
        try:
            return self.tokens[self.position + ahead]
        except IndexError:
            return self.tokens[-1]

    def next(self) -> Token:
        token = self.peek()
        self.position += token.kind != "end"
        return token

    def at(self, *keys: str) -> bool:
        """Whether these keywords or symbols come next, in order."""
        return self._keys[self.position : self.position + len(keys)] == keys

    def take(self, *keys: str) -> bool:
        if self._keys[self.position] != keys[0] or not self.at(*keys):
            return False
        self.position += len(keys)
        return True

    def expect(self, key: str) -> None:
        if not self.take(key):
            raise self.unexpected(f"'{key}'")

    def name(self) -> str:
        if (name := self.peek().name) is None:
            raise self.unexpected("a name")
        self.position += 1
        return name

    def listed(self, item: Callable[[], T], close: str | None = None) -> tuple[T, ...]:
        """Items between commas; with `close`, maybe none, and then that bracket."""
        items = [] if close and self.at(close) else [item()]
        while items and self.take(","):
            items.append(item())
        if close:
            self.expect(close)
        return tuple(items)

    def text_since(self, position: int) -> str:
        last = self.tokens[self.position - 1]
        return self.query[self.tokens[position].start : last.start + len(last.text)]

    def symbols_since(self, position: int) -> str:
        """The tokens read since, with an x for each that is no symbol."""
        return "".join(t.key if t.kind == "symbol" else "x" for t in self.tokens[position : self.position])

    def unexpected(self, wanted: str) -> QueryError:
        token = self.peek()
        found = repr(token.text[:40]) if token.text else "the end of the query"
        return located(f"expected {wanted}, found {found}", self.query, token.start)
