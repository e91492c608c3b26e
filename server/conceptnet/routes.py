"""The API's addresses, parameters and errors."""

import re
from contextlib import AbstractContextManager
from pathlib import Path

from flask import Blueprint, Response, request, send_file
from werkzeug.exceptions import NotFound

from ...core.errors import InputError, LimitError
from ...kb.graph.terms import term_uri
from ..errors import Problem, error_handler
from ..responses import json_response
from ..service import service
from .documents import Json, edge_document, link, node_document, page_document
from .index import Criteria, EdgeIndex, edge_index
from .related import related_words
from .terms import known_terms, words_of

blueprint = Blueprint("conceptnet", __name__)

MAX_PAGE = 1000
MAX_RELATED = 100
MAX_LISTED_TERMS = 20

_CONTEXT = "/ld/context.ld.json"
_CRITERIA = {"c": "node", "r": "rel", "s": "source", "d": "dataset"}
_TERM_KEYS = ("start", "end", "node", "other")
_EDGE = re.compile(r"/a/\[(?P<rel>[^,]*)/,(?P<start>[^,]*)/,(?P<end>[^,]*)/\]")
_LISTED_TERM = re.compile(r"([^@]+)(?:@([+-]?(?:\d{1,9}\.?\d*|\.\d+)))?", re.ASCII)
_SYMMETRIC = "/r/Synonym"


@blueprint.get("/<any(a, c, d, r, s):kind>/<path:rest>")
def lookup(kind: str, rest: str) -> Response:
    uri = f"/{kind}/{rest.strip('/')}"
    with service.edges, _index() as index:
        if kind == "a":
            return _answer(_edge(index, uri))
        criteria = _criteria(index, {_CRITERIA[kind]: uri})
        found = criteria[_CRITERIA[kind]][0]
        page = _page(index, found, {}, criteria, 20)
        if not (page["edges"] or index.find(criteria)):
            raise NotFound(f"'{uri}' is not a node in Ensue.")
        return _answer(_grouped(index, found) if request.args.get("grouped", "").lower() == "true" else page)


@blueprint.get("/query")
@blueprint.get("/search")
def query() -> Response:
    keys = (*_TERM_KEYS, *_CRITERIA.values())
    given = {key: uri for key, uri in request.args.items() if key in keys}
    with service.edges, _index() as index:
        return _answer(_page(index, "/query", given, _criteria(index, given), 50))


@blueprint.get("/uri")
@blueprint.get("/normalize")
@blueprint.get("/standardize")
def standard_uri() -> Response:
    language, text = request.args.get("language", ""), request.args.get("text") or request.args.get("term")
    if not text or not re.fullmatch(r"[a-zA-Z-]{2,12}", language):
        raise InputError("give the 'text' and 'language' parameters")
    if (language := language.lower()) == "en":
        text = re.sub(r"^(?:to_)+(?=.)", "", term_uri(text).removeprefix("/c/en/"))
    return _answer({"@id": term_uri(text, language)})


@blueprint.get("/related/<path:rest>")
def related(rest: str) -> Response:
    uri = f"/{rest.strip('/ ')}"
    words = _listed(uri) if uri.startswith("/list/en/") else [(_words(uri), 1.0)]
    limit, within = _number("limit", 50, MAX_RELATED), request.args.get("filter", "").rstrip("/")
    only = words_of(within)
    found = []
    if limit and (only or within in ("", "/c", "/c/en")):
        with service.models:
            arguments = {"words": words, "only": only and _words(within), "limit": limit}
            found = service.run_in_worker(related_words, arguments)
    terms = [{"@id": term_uri(word), "weight": round(score, 3)} for word, score in found]
    return _answer({"@id": uri, "related": terms})


@blueprint.get("/relatedness")
def relatedness() -> Response:
    nodes = [(key, request.args.get(key, "")) for key in ("node1", "node2")]
    if not all(uri for _, uri in nodes):
        raise InputError("give the 'node1' and 'node2' parameters")
    first, second = (_words(uri) for _, uri in nodes)
    with service.models:
        arguments = {"words": [(first, 1.0)], "only": second, "limit": 1}
        [(_, value)] = service.run_in_worker(related_words, arguments)
    return _answer({"@id": link("/relatedness", nodes), "value": round(value, 3)})


@blueprint.get(_CONTEXT)
def context() -> Response:
    return send_file(Path(__file__).with_name("context.json"), "application/ld+json")


def _index() -> AbstractContextManager[EdgeIndex]:
    service.prepare("conceptnet")
    return edge_index(service.kb)


def _criteria(index: EdgeIndex, given: dict[str, str]) -> Criteria:
    uris = {key: uri.rstrip("/") for key, uri in given.items()}
    return {key: known_terms(uri, index) if key in _TERM_KEYS else [uri] for key, uri in uris.items()}


def _page(index: EdgeIndex, path: str, given: dict[str, str], criteria: Criteria, size: int) -> Json:
    offset, limit = _number("offset", 0, 1 << 60), _number("limit", size, MAX_PAGE)
    return page_document(path, given.items(), index.find(criteria, offset, limit + 1), offset, limit)


def _edge(index: EdgeIndex, uri: str) -> Json:
    parts = _EDGE.fullmatch(uri)
    rows = index.find({key: [part] for key, part in parts.groupdict().items()}) if parts else []
    if not rows or (edge := edge_document(rows[0]))["@id"] != uri:
        raise NotFound(f"'{uri}' is not an assertion in Ensue.")
    return edge


def _grouped(index: EdgeIndex, term: str) -> Json:
    """A term's edges by feature: a relation, and the end at which the term is."""
    if (words := words_of(term)) is None:
        raise InputError("only a term, such as /c/en/cut, can be grouped by feature")
    limit, groups = _number("limit", 20, 100), []
    for relation in index.relations():
        for side in ("node",) if relation == _SYMMETRIC else ("start", "end"):
            feature = {"rel": relation, side: term}
            if rows := index.find({key: [uri] for key, uri in feature.items()}, 0, limit + 1):
                group = page_document("/query", feature.items(), rows, 0, limit)
                for edge in group["edges"]:
                    edge["other"] = edge["end" if edge["start"]["@id"] == term else "start"]
                groups.append(group | {"feature": feature, "symmetric": side == "node"})
    groups.sort(key=lambda group: -sum(edge["weight"] for edge in group["edges"]))
    return node_document(term, words) | {"features": groups}


def _words(uri: str) -> str:
    if (words := words_of(uri)) is None:
        raise NotFound(f"'{uri}' is not an English term, such as /c/en/cut.")
    return words


def _listed(uri: str) -> list[tuple[str, float]]:
    """The terms of "/list/en/toast,cereal@0.5", each with its weight."""
    pieces = uri.removeprefix("/list/en/").split(",")
    if len(pieces) > MAX_LISTED_TERMS:
        raise LimitError(f"a list may have {MAX_LISTED_TERMS} terms")
    terms = [term for piece in pieces if (term := _LISTED_TERM.fullmatch(piece))]
    if len(terms) < len(pieces):
        raise InputError("write a list of terms as /list/en/toast,cereal@0.5")
    return [(_words(f"/c/en/{term[1]}"), float(term[2] or 1)) for term in terms]


def _number(name: str, default: int, most: int) -> int:
    return max(0, min(request.args.get(name, default, int), most))


def _linked(document: Json) -> Json:
    return {"@context": [f"{request.scheme}://{request.host}{request.script_root}{_CONTEXT}"], **document}


def _answer(document: Json) -> Response:
    return json_response(_linked(document))


def _failure(problem: Problem) -> Json:
    error = {"status": problem.status, "details": problem.message}
    return _linked({"@id": request.path, "edges": [], "error": error})


blueprint.register_error_handler(Exception, error_handler(_failure))
