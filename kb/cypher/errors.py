"""Why a query was not answered."""

from ...core.errors import InputError

SYNTAX = "Neo.ClientError.Statement.SyntaxError"


class QueryError(InputError):
    """A SPARQL or Cypher query that is wrong or not allowed. `code` is a Neo4j status code."""

    def __init__(self, cause: str, code: str = SYNTAX) -> None:
        super().__init__(cause)
        self.code = code


def unsupported(construct: str, hint: str | None = None) -> QueryError:
    message = f"the embedded Cypher engine does not support {construct}; {hint or 'run the query on Neo4j'}"
    return QueryError(message, "Neo.ClientError.Statement.UnsupportedOperationError")


def forbidden(construct: str) -> QueryError:
    message = (
        f"{construct} is not allowed: queries are read-only, and reach no file or other host;"
        " to change the graph, use 'ensue ingest' or 'ensue overrule'"
    )
    return QueryError(message, "Neo.ClientError.Security.Forbidden")


def type_error(message: str) -> QueryError:
    return QueryError(message, "Neo.ClientError.Statement.TypeError")


def arithmetic_error(message: str) -> QueryError:
    return QueryError(message, "Neo.ClientError.Statement.ArithmeticError")


def argument_error(message: str) -> QueryError:
    return QueryError(message, "Neo.ClientError.Statement.ArgumentError")
