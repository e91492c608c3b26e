"""The graph as RDF: a direct triple for each edge, and a statement node for what the edge carries."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from json.encoder import encode_basestring as _string  # JSON's escapes are all valid in Turtle
from pathlib import Path

from .elements import (
    EDGE_PROPERTIES,
    EDGE_TYPES,
    LABELS,
    LINKS,
    NODE_PROPERTIES,
    Edge,
    Element,
    Node,
    Value,
    digest,
)

PREFIXES = {
    "ensue": "urn:ensue:schema#",
    **{kind.lower(): f"urn:ensue:{kind.lower()}:" for kind in (*LABELS, "Fact")},
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
HEADER = "".join(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in PREFIXES.items())


def _term(name: str) -> str:
    first, *rest = name.lower().split("_")
    return f"ensue:{first}{''.join(map(str.title, rest))}"


TERMS = {name: _term(name) for name in (*EDGE_TYPES, *NODE_PROPERTIES, *EDGE_PROPERTIES)} | {
    "name": "rdfs:label",
    "sources": "ensue:source",
    "licenses": "ensue:license",
    **dict.fromkeys(LINKS, "skos:closeMatch"),
}


def iri(name: str) -> str:
    """A prefixed name, such as a node's identifier, in full."""
    prefix, _, rest = name.partition(":")
    return PREFIXES[prefix] + rest


def prefixed(text: str) -> str:
    """An IRI as a prefixed name, if it has one; any other text as it is."""
    if text.startswith(("urn:", "http")):
        for prefix, start in PREFIXES.items():
            if text.startswith(start):
                return f"{prefix}:{text[len(start) :]}"
    return text


def ontology() -> str:
    """The classes and properties of the graph, in Turtle."""
    return Path(__file__).with_name("ontology.ttl").read_text(encoding="utf-8")


def turtle(elements: Iterable[Element]) -> Iterator[str]:
    """Turtle statements for each element, to follow `HEADER`."""
    return (_node(element) if isinstance(element, Node) else _edge(element) for element in elements)


def turtle_documents(elements: Iterable[Element], size: int = 5000) -> Iterator[str]:
    """The graph as whole Turtle documents of `size` elements, for parsers to take one at a time."""
    statements = turtle(elements)
    while part := "".join(islice(statements, size)):
        yield HEADER + part


def _node(node: Node) -> str:
    details = "".join([_pair(*item) for item in node.properties.items()])
    return f"{node.id} a ensue:{node.label}{details} .\n"


def _edge(edge: Edge) -> str:
    start, kind, end, properties = edge
    direct = f"{start} {TERMS[kind]} {end} .\n"
    if not properties:
        return direct
    # Named by what the fact is about, so that its IRI outlasts a change of probability.
    keys = ("part", "feature", "place", "detail") if kind == "HAS_FEATURE" else ("role", "place")
    keys = ("detail",) if kind == "HAS_MEASURE" else keys
    name = digest((start, kind, end, *map(properties.get, keys), properties.get("condition")))
    details = "".join([_pair(*item) for item in properties.items()])
    return (
        f"{direct}fact:{name} a ensue:Fact ;\n"
        f"  rdf:subject {start} ; rdf:predicate {TERMS[kind]} ; rdf:object {end}{details} .\n"
    )


@lru_cache(1 << 14)
def _pair(key: str, value: Value) -> str:
    if isinstance(value, tuple):
        objects = ", ".join(value if key == "evidence" else map(_string, value))
    elif isinstance(value, str):
        objects = f"<{value}>" if key in LINKS else _string(value)
    elif isinstance(value, float):
        objects = format(Decimal(repr(value)), "f")  # with an exponent it would be a double, not a decimal
    else:
        objects = str(value).lower()
    return f" ;\n  {TERMS[key]} {objects}"
