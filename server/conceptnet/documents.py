"""Edges, nodes and pages in ConceptNet's JSON-LD shape."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, urlencode

from .tables import Row

Json = dict[str, Any]
Pairs = Iterable[tuple[str, object]]


def edge_document(row: Row) -> Json:
    return {
        "@id": f"/a/[{row.rel}/,{row.start}/,{row.end}/]",
        "@type": "Edge",
        "dataset": row.dataset,
        "end": node_document(row.end, row.end_label),
        "license": row.license,
        "rel": {"@id": row.rel, "@type": "Relation", "label": row.rel.removeprefix("/r/")},
        "sources": [{"@id": uri, "@type": "Source", "contributor": uri} for uri in row.sources.split()],
        "start": node_document(row.start, row.start_label),
        "surfaceText": row.surface_text,
        "weight": row.weight,
    }


def node_document(uri: str, label: str) -> Json:
    return {"@id": uri, "@type": "Node", "label": label, "language": "en", "term": uri}


def page_document(path: str, parameters: Pairs, rows: list[Row], offset: int, limit: int) -> Json:
    """`rows` holds one more than `limit` if there is a next page."""
    parameters = list(parameters)

    def page(start: int) -> str:
        return link(path, [*parameters, ("offset", start), ("limit", limit)])

    document: Json = {"@id": link(path, parameters), "edges": list(map(edge_document, rows[:limit]))}
    more = len(rows) > limit > 0
    if more or offset:
        view = {"@id": page(offset), "@type": "PartialCollectionView", "firstPage": page(0)}
        view["paginatedProperty"] = "edges"
        if offset:
            view["previousPage"] = page(max(0, offset - limit))
        if more:
            view["nextPage"] = page(offset + limit)
            view["comment"] = "Follow 'nextPage' for more edges."
        document["view"] = view
    return document


def link(path: str, parameters: Pairs) -> str:
    query = urlencode(list(parameters), safe="/'", quote_via=quote)
    return f"{path}?{query}" if query else path
