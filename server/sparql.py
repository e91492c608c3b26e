"""The query operation of the SPARQL 1.1 Protocol, and the ontology."""

import re
from collections.abc import Sequence

from flask import Blueprint, Response, request
from werkzeug.datastructures import MIMEAccept, MultiDict
from werkzeug.exceptions import Forbidden, NotAcceptable, UnsupportedMediaType
from werkzeug.http import parse_accept_header

from ..core.errors import InputError
from ..kb.graph.rdf import ontology
from .responses import spreadsheet_response
from .service import service

blueprint = Blueprint("sparql", __name__)

_ALIASES = {
    "application/sparql-results+json": ("application/json",),
    "application/sparql-results+xml": ("application/xml", "text/xml"),
    "application/ld+json": ("application/json",),
    "application/rdf+xml": ("application/xml", "text/xml"),
    "text/turtle": ("application/turtle", "application/x-turtle", "text/n3", "text/rdf+n3"),
    "application/n-triples": ("text/plain",),
}
_RDFLIB_DEFAULT = "urn:x-rdflib:default"
"""What an rdflib `Dataset` calls the default graph."""
_DESCRIPTION = """@prefix sd: <http://www.w3.org/ns/sparql-service-description#> .
[] a sd:Service ; sd:endpoint <> ; sd:supportedLanguage sd:SPARQL11Query .
"""


@blueprint.route("/sparql", methods=["GET", "POST"])
def query() -> Response:
    if request.method != "POST" and not request.args:
        return Response(_DESCRIPTION, mimetype="text/turtle")
    with service.queries:
        given = _parameters()
        if "update" in given:
            raise Forbidden("this endpoint is read-only")
        if len(given.getlist("query")) != 1:
            raise InputError("give exactly one 'query' parameter")
        default = given.getlist("default-graph-uri")
        default = [] if default == [_RDFLIB_DEFAULT] else default
        result = service.sparql(given["query"], default, given.getlist("named-graph-uri"))
        # A link to CSV is for a spreadsheet; a program that asks by Accept gets the standard's exact values.
        if given.get("format") == "csv" and "text/csv" not in _accepted().values():
            return spreadsheet_response([result.variables, *result.rows])
        media_type = _negotiated(result.media_types)
        return Response(result.serialize(media_type), mimetype=media_type, headers={"Vary": "Accept"})


@blueprint.get("/ontology")
def ontology_in_turtle() -> Response:
    return Response(ontology(), mimetype="text/turtle")


def _parameters() -> "MultiDict[str, str]":
    given = MultiDict(request.args)
    if request.method != "POST":
        return given
    if request.mimetype == "application/x-www-form-urlencoded":
        given.update(request.form)
    elif request.mimetype in ("application/sparql-query", "application/sparql-update"):
        try:
            given.add(request.mimetype.rpartition("-")[2], request.get_data().decode("utf-8-sig"))
        except UnicodeError:
            raise InputError("the query must be UTF-8") from None
    else:
        raise UnsupportedMediaType(
            "send the query with Content-Type application/sparql-query or application/x-www-form-urlencoded"
        )
    return given


def _accepted() -> MIMEAccept:
    header = re.sub(r"(?i)(;\s*q=)\.", r"\g<1>0.", request.headers.get("Accept", ""))  # Java writes q=.2
    # Parameters such as charset would keep a type from matching.
    return MIMEAccept([(name.partition(";")[0], quality) for name, quality in parse_accept_header(header)])


def _negotiated(offered: Sequence[str]) -> str:
    accept = _accepted()
    meaning = {name: name for name in offered}
    for name in offered:
        if name not in accept or accept[name]:  # not refused with q=0
            meaning |= {alias: name for alias in _ALIASES.get(name, ()) if alias not in meaning}
    best = accept.best_match(list(meaning)) if accept else offered[0]
    if best is None:
        raise NotAcceptable(f"this result is offered as {', '.join(offered)}")
    return meaning[best]
