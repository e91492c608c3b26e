"""The graph's schema in brief, with example queries, for those who write queries."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ..kb import KnowledgeBase
from ..kb.graph.elements import EDGE_PROPERTIES, EDGE_TYPES, LABEL_PROPERTIES
from ..kb.graph.rdf import PREFIXES, TERMS, iri, ontology, prefixed
from ..language.wording import describe_state


@dataclass(frozen=True)
class ExampleQuery:
    question: str
    sparql: str
    cypher: str


@dataclass(frozen=True)
class Schema:
    notes: list[str]
    nodes: dict[str, str]
    """Each label, with its meaning and its properties."""
    relationships: dict[str, str]
    fact_properties: dict[str, str]
    states: dict[str, dict[str, str]]
    """Attribute to value to plain words, for the store's own attributes too."""
    examples: list[ExampleQuery]


def schema(kb: KnowledgeBase) -> Schema:
    """The graph's labels, relationships, properties and states, with example queries in SPARQL and Cypher."""
    written = _written()
    return Schema(
        written["notes"],
        {
            label: f"{_about(f'ensue:{label}')} Properties: {', '.join(properties)}."
            for label, properties in LABEL_PROPERTIES.items()
        },
        {name: f"{_ends(TERMS[name])}{_about(TERMS[name])}" for name in EDGE_TYPES},
        {name: _about(TERMS[name]) for name in EDGE_PROPERTIES},
        {
            attribute: {value: describe_state(attribute, value) for value in values}
            for attribute, values in kb.lexicon.attributes().items()
        },
        [ExampleQuery(**example) for example in written["examples"]],
    )


def _about(term: str) -> str:
    return _ontology().get((iri(term), "comment"), "")


def _ends(term: str) -> str:
    """As in "From Object to Object. "."""
    ends = [(word, _ontology().get((iri(term), key))) for word, key in (("from", "domain"), ("to", "range"))]
    said = " ".join(f"{word} {prefixed(end).partition(':')[2]}" for word, end in ends if end)
    return said and f"{said[0].upper()}{said[1:]}. "


@cache
def _ontology() -> dict[tuple[str, str], str]:
    import pyoxigraph as oxigraph

    triples: Any = oxigraph.parse(ontology(), oxigraph.RdfFormat.TURTLE)
    return {
        (each.subject.value, each.predicate.value.removeprefix(PREFIXES["rdfs"])): each.object.value
        for each in triples
    }


@cache
def _written() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
