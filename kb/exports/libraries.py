"""The graph as objects of other libraries. Each is a copy, free to change."""

from typing import TYPE_CHECKING

from ..graph.elements import Node
from ..graph.mapping import graph_elements
from ..knowledge import Knowledge

if TYPE_CHECKING:
    import networkx
    import rdflib


def to_rdflib(kb: Knowledge) -> "rdflib.Graph":
    """An ordinary in-memory rdflib graph, equal to the parsed Turtle export, with the prefixes bound."""
    from functools import cache

    import pyoxigraph as oxigraph
    import rdflib

    from ..graph.rdf import PREFIXES
    from .rdf_files import quads

    # Not oxrdflib, which types every string, so that Literal("cut") would match nothing.
    @cache
    def term(given: oxigraph.NamedNode | oxigraph.Literal) -> rdflib.URIRef | rdflib.Literal:
        if isinstance(given, oxigraph.NamedNode):
            return rdflib.URIRef(given.value)
        datatype = rdflib.URIRef(given.datatype.value)
        return rdflib.Literal(given.value, datatype=None if datatype == rdflib.XSD.string else datatype)

    graph = rdflib.Graph(bind_namespaces="core")
    for prefix, iri in PREFIXES.items():
        graph.bind(prefix, iri)
    with kb.store.snapshot():
        for quad in quads(kb.store):
            graph.add((term(quad.subject), term(quad.predicate), term(quad.object)))
    return graph


def to_networkx(kb: Knowledge) -> "networkx.MultiDiGraph":
    """Nodes have a `label` and edges a `type`, beside their properties."""
    import networkx

    graph = networkx.MultiDiGraph()
    with kb.store.snapshot():
        for element in graph_elements(kb.store):
            if isinstance(element, Node):
                graph.add_node(element.id, label=element.label, **element.properties)
            else:
                graph.add_edge(
                    element.start, element.end, element.id, type=element.type, **element.properties
                )
    return graph
