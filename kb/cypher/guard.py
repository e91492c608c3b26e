"""Refuses what could reach past the graph, before either engine sees a query.

Writes need no list here: the embedded engine has none, and Neo4j runs in a read transaction.
"""

from .errors import QueryError, forbidden
from .procedures import PROCEDURES
from .tokens import Token, tokenize

_OPENINGS = ("MATCH", "OPTIONAL", "WITH", "UNWIND", "RETURN", "CALL")
_COMMANDS = (
    "CREATE INSERT MERGE DROP ALTER RENAME GRANT DENY REVOKE START STOP ENABLE SHOW TERMINATE USE FOREACH "
    "CYPHER EXPLAIN PROFILE"
).split()
_HARMLESS = ("db.index.vector.queryNodes", *PROCEDURES)
_NAMESPACES = (
    "vector.similarity",
    "point",
    "duration",
    "date",
    "datetime",
    "time",
    "localtime",
    "localdatetime",
)
# Words that may follow a variable that happens to be called `use` or `call`, and name no procedure.
_AFTER_NAMES = (
    "AS IN IS AND OR XOR WHERE RETURN WITH MATCH OPTIONAL UNWIND UNION ORDER SKIP LIMIT ASC DESC STARTS ENDS "
    "CONTAINS THEN ELSE END WHEN"
).split()


def check_read_only(query: str) -> None:
    tokens, checked = tokenize(query), 0
    for position, token in enumerate(tokens[:-1]):
        after = tokens[position + 1]
        if (token.key, after.key) == ("LOAD", "CSV"):
            raise forbidden("LOAD CSV")
        if token.key == ";" and after.kind != "end":
            raise QueryError("give one statement at a time")
        if token.name is not None and position >= checked:
            name, checked = _dotted_name(tokens, position)
            if tokens[checked].key == "(" and "." in name and not _is_harmless(name):
                raise forbidden(f"{name}()")
        if token.key in ("CALL", "USE") and after.name is not None:
            target, _ = _dotted_name(tokens, position + 1)
            if target.upper() not in _AFTER_NAMES and (token.key == "USE" or target not in _HARMLESS):
                raise forbidden(f"{token.key} {target}")
        elif token.key == "USE" and after.key == "(":
            raise forbidden("USE")
    if tokens[0].key in _COMMANDS:
        raise forbidden(tokens[0].key)
    if tokens[0].key not in _OPENINGS:
        raise QueryError(f"a query starts with one of {', '.join(_OPENINGS)}")


def _dotted_name(tokens: list[Token], position: int) -> tuple[str, int]:
    """The name that starts here, and the position after it."""
    end = position + 1
    while tokens[end].key == "." and tokens[end + 1].name is not None:
        end += 2
    return ".".join(token.name or "" for token in tokens[position:end:2]), end


def _is_harmless(function: str) -> bool:
    return function in _HARMLESS or function.rpartition(".")[0].lower() in _NAMESPACES
