"""The OpenAPI document, made from the operations' signatures."""

from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from .cypher import CypherAnswer, CypherFailure, CypherRequest
from .errors import Failure
from .operations import OPERATIONS
from .settings import MAX_UPLOADS
from .signatures import signature_of

Json = dict[str, Any]

_FAILURES = {
    "400": "The input is wrong.",
    "401": "The token is missing or wrong.",
    "403": "The Host, or the page that asks, is not allowed.",
    "413": "The request is too large.",
    "415": "The Content-Type is not one of those listed.",
    "422": "The work is past a limit of size, time, memory or rows.",
    "501": "The server lacks a model that this needs.",
    "503": "The server is busy; try again after Retry-After seconds.",
}
_FILE = {"type": "string", "format": "binary"}


@cache
def openapi_document(needs_token: bool) -> Json:
    schemas, definitions = _schemas()
    paths = {f"/api/{name}": _path(name, schemas) for name in OPERATIONS}
    example = {"statement": "MATCH (a:Action {verb: $verb}) RETURN a.name", "parameters": {"verb": "cut"}}
    paths["/cypher"] = {
        "post": {
            "operationId": "cypher",
            "summary": "Run a Cypher query, as in Neo4j's Query API.",
            "requestBody": {"required": True, "content": _json(schemas[CypherRequest], example=example)},
            "responses": _responses(schemas[CypherAnswer], schemas[CypherFailure]),
        }
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Ensue",
            "version": version("ensue"),
            "summary": "What physical actions do to things.",
        },
        "paths": paths,
        "components": {
            "schemas": definitions,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
        "security": [{"token": []}] if needs_token else [],
    }


def _schemas() -> tuple[dict[Any, Json], Json]:
    """The schema of each type that is sent or returned, and the definitions that those refer to."""
    sent = [CypherRequest, *filter(None, (signature_of(name).json for name in OPERATIONS))]
    returned = dict.fromkeys([Failure, CypherAnswer, CypherFailure, *map(_result, OPERATIONS)])
    inputs: list[Any] = [(kind, "validation", TypeAdapter(kind)) for kind in sent]
    inputs += [(kind, "serialization", TypeAdapter(kind)) for kind in returned]
    schemas, shared = TypeAdapter.json_schemas(inputs, ref_template="#/components/schemas/{model}")
    return {kind: schema for (kind, _), schema in schemas.items()}, shared["$defs"]


def _result(name: str) -> Any:
    from ..kb import KnowledgeBase

    return get_type_hints(OPERATIONS[name].function, localns={"KnowledgeBase": KnowledgeBase})["return"]


def _path(name: str, schemas: dict[Any, Json]) -> Json:
    operation, signature = OPERATIONS[name], signature_of(name)
    summary, _, description = (getdoc(operation.function) or name).partition("\n\n")
    responses = _responses(schemas[_result(name)], schemas[Failure])
    shared = {"summary": summary, "description": description, "responses": responses}
    content = _json(schemas[signature.json], example=operation.example) if signature.json else {}
    path = {"post": {"operationId": name, **shared, "requestBody": {"required": True, "content": content}}}
    if not signature.form:
        return path
    form = signature.form.model_json_schema()
    required = form.get("required", [])
    fields = {key: _without_null(schema) for key, schema in form["properties"].items()}
    if signature.uploads:
        files = {"type": "array", "items": _FILE, "minItems": 1, "maxItems": MAX_UPLOADS}
        fields |= {
            key: fields[key] | {"examples": [each]}
            for key, each in operation.example.items()
            if key in fields
        }
        fields |= {key: files if many else _FILE for key, many in signature.uploads.items()}
        schema = form | {"properties": fields, "required": [*required, *signature.uploads]}
        content["multipart/form-data"] = {"schema": schema}
    else:
        parameters = [
            {"name": key, "in": "query", "required": key in required, "schema": schema}
            | ({"example": operation.example[key]} if key in operation.example else {})
            for key, schema in fields.items()
        ]
        path["get"] = {"operationId": f"get_{name}", **shared, "parameters": parameters}
    return path


def _without_null(schema: Json) -> Json:
    """A form has no null: the field is left out."""
    kinds = [kind for kind in schema.get("anyOf", [{}]) if kind.get("type") != "null"]
    rest = {key: value for key, value in schema.items() if key != "anyOf" and value is not None}
    return rest | (kinds[0] if len(kinds) == 1 else {"anyOf": kinds})


def _responses(answer: Json, failure: Json) -> Json:
    failures = {
        status: {"description": text, "content": _json(failure)} for status, text in _FAILURES.items()
    }
    return {"200": {"description": "The answer.", "content": _json(answer)}} | failures


def _json(schema: Json, **more: Any) -> Json:
    return {"application/json": {"schema": schema, **more}}
