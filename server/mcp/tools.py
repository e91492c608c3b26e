"""The tools. Arguments and answers are the operations' own; only the advice for a model is written here."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from inspect import getdoc
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from ...core.arguments import validated
from ...kb.graph.rdf import prefixed
from ..operations import OPERATIONS
from ..service import Service
from ..signatures import signature_of

Json = dict[str, Any]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]
    example: Json
    run: Callable[[Service, Json], Json]
    details: frozenset[str] = frozenset()
    """The keys, at any depth, that are left out unless the caller asks for them."""
    whole: bool = False
    """A part of its answer would be a wrong answer, so it is never shortened."""


class _Sparql(BaseModel):
    model_config = ConfigDict(extra="forbid")
    query: str


class _Cypher(_Sparql):
    parameters: Json = Field(default_factory=dict)


@cache
def tools() -> dict[str, Tool]:
    return {tool.name: tool for tool in _tools()}


def _tools() -> Iterator[Tool]:
    yield _operation(
        "effects",
        "Name the things, and the tool or place if it matters. `basis` is 'unknown' if Ensue does not know."
        " `feasibility` is the chance that it can be done at all; if it cannot, `obstacle` says why."
        " If `guess` is true, see `unknown_words` for spellings to try.",
        details="evidence support against voters claims full sources rule because",
    )
    yield _operation(
        "object",
        "A property's number is its probability. If `known` is false, all else is a guess.",
        details="reasons sources",
    )
    yield _operation("causes", "A `score` is the chance that it was this action.")
    yield _operation(
        "check",
        "Use it on a narrative, a recipe or a plan. Give a list: conflicts count its sentences from 1."
        " Set `strict` for a plan: `missing_steps` then says what to add."
        " `possible` is null if nothing physical was understood.",
        details="states sentences anomaly suspect",
    )
    yield _operation(
        "plan",
        "Describe what there is and where; the goal is a state or a command. Without a plan, read `reason`.",
        whole=True,
    )
    yield _operation(
        "step",
        "Send the answer's `states` with the next action. `schema` lists the attributes and their values.",
        whole=True,
    )
    yield _operation(
        "nli",
        "It knows motion and physical states; on other matters the label is 'unknown'.",
        details="example counterexample",
    )
    yield _operation("disputes", "Such facts are the least safe to rely on.", details="evidence")
    yield Tool(
        "sparql",
        "Run a read-only SPARQL 1.1 query on the graph. Call `schema` first. Prefixes need no declaration.",
        _Sparql,
        {"query": "SELECT ?state { action:boil ensue:causes/rdfs:label ?state }"},
        _sparql,
    )
    yield Tool(
        "cypher",
        "Run a read-only Cypher query on the graph. Call `schema` first.",
        _Cypher,
        {"query": "MATCH (:Action {name: 'boil'})-[f:CAUSES]->(s) RETURN s.name, f.probability"},
        _cypher,
    )
    yield _operation("schema", "Read it before you write a query.", whole=True)


def _operation(name: str, advice: str, details: str = "", whole: bool = False) -> Tool:
    operation, signature = OPERATIONS[name], signature_of(name)
    assert signature.json and not signature.uploads

    def run(service: Service, arguments: Json) -> Json:
        return json.loads(service.answer(name, lambda: json.dumps(arguments).encode()))

    description = " ".join(f"{getdoc(operation.function)} {advice}".split())
    return Tool(name, description, signature.json, operation.example, run, frozenset(details.split()), whole)


def _sparql(service: Service, arguments: Json) -> Json:
    with service.queries:
        result = service.sparql(validated(_Sparql.model_validate, arguments)["query"])
    if result.kind == "ask":
        return {"answer": bool(result)}
    rows = [tuple(prefixed(each) if isinstance(each, str) else each for each in row) for row in result.rows]
    return {"columns": tuple(result.variables), "rows": rows}


def _cypher(service: Service, arguments: Json) -> Json:
    given = validated(_Cypher.model_validate, arguments)
    with service.queries:
        result = service.cypher(given["query"], given.get("parameters"))
    return {"columns": tuple(result.fields), "rows": list(map(tuple, result.values))}
