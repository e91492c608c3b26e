"""Cypher in the shape of Neo4j's Query API."""

from dataclasses import dataclass
from typing import Any

from flask import Blueprint, Response, request
from pydantic import BaseModel
from werkzeug.exceptions import UnsupportedMediaType

from ..core.arguments import validated
from ..core.errors import LimitError
from .errors import Problem, error_handler
from .responses import json_response, spreadsheet_response
from .service import service

blueprint = Blueprint("cypher", __name__)

_CODES = {
    401: "Neo.ClientError.Security.Unauthorized",
    403: "Neo.ClientError.Security.Forbidden",
    500: "Neo.DatabaseError.General.UnknownError",
    503: "Neo.TransientError.General.DatabaseUnavailable",
}


class CypherRequest(BaseModel):
    statement: str
    parameters: dict[str, Any] | None = None


@dataclass(frozen=True)
class CypherRows:
    fields: list[str]
    values: list[list[Any]]


@dataclass(frozen=True)
class CypherAnswer:
    data: CypherRows


@dataclass(frozen=True)
class CypherError:
    code: str
    message: str


@dataclass(frozen=True)
class CypherFailure:
    errors: list[CypherError]


@blueprint.post("/cypher")
@blueprint.post("/db/neo4j/query/v2", defaults={"status": 202})  # Neo4j's own address and status
def query(status: int = 200) -> Response:
    if not request.is_json:
        raise UnsupportedMediaType('send {"statement": ...} with Content-Type application/json')
    with service.queries:
        given = validated(CypherRequest.model_validate_json, request.get_data())
        result = service.cypher(given["statement"], given.get("parameters"))
        if request.args.get("format") == "csv":
            return spreadsheet_response([result.fields, *result.values])
        return json_response(CypherAnswer(CypherRows(result.fields, result.values)), status)


def _failure(problem: Problem) -> CypherFailure:
    code = getattr(problem.cause, "code", None)
    if not isinstance(code, str):
        past_limit = isinstance(problem.cause, LimitError)
        general = "Transaction.Terminated" if past_limit else "Request.Invalid"
        code = _CODES.get(problem.status, f"Neo.ClientError.{general}")
    return CypherFailure([CypherError(code, problem.message)])


blueprint.register_error_handler(Exception, error_handler(_failure))
