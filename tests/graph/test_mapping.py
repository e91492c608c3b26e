import pytest
import rdflib

from ensue.kb import Claim
from ensue.kb.exports.libraries import to_networkx, to_rdflib
from ensue.kb.graph import conceptnet, rdf
from ensue.kb.graph.elements import (
    EDGE_PROPERTIES,
    EDGE_TYPES,
    LABEL_PROPERTIES,
    LABELS,
    NODE_PROPERTIES,
    Edge,
    Node,
)
from ensue.kb.graph.mapping import graph_elements
from ensue.kb.graph.shown_facts import shown_facts
from ensue.kb.graph.terms import term_uri
from ensue.kb.graph.word_models import WordModel, put_word_models
from ensue.kb.knowledge_file import read_knowledge
from ensue.kb.pseudonyms import pseudonym
from ensue.kb.query import cypher

from .kitchen import WORDS


def test_every_fact_is_one_edge_between_nodes_that_came_before(starter_kb):
    nodes, facts = set(), 0
    for element in graph_elements(starter_kb.store):
        if isinstance(element, Node):
            assert element.id not in nodes
            assert element.properties.keys() <= set(LABEL_PROPERTIES[element.label])
            nodes.add(element.id)
        else:
            assert {element.start, element.end} <= nodes and element.type in EDGE_TYPES
            assert all(type(value) is EDGE_PROPERTIES[key] for key, value in element.properties.items())
            facts += "probability" in element.properties
    inherited = sum(not (fact.verb or fact.stated) for fact in shown_facts(starter_kb.store))
    assert facts == sum(1 for _ in starter_kb.store.facts()) + inherited


def test_a_fact_links_to_the_claims_for_and_against_it(kitchen):
    graph = to_networkx(kitchen)
    (fact,) = graph["action:cut:cucumber"]["state:pieces:many"].values()
    said = {(graph.nodes[claim]["contributor"], graph.nodes[claim]["value"]) for claim in fact["evidence"]}
    assert said == {(pseudonym("ann"), "many"), (pseudonym("bob"), "many"), (pseudonym("cy"), "one")}
    assert (fact["sources"], fact["licenses"], fact["against"]) == (
        ("crowd", "manual"),
        ("LicenseRef-unstated", "MIT"),
        1,
    )


def test_words_that_look_alike_stay_different_nodes(empty_kb):
    pairs = [("a b", "c"), ("a", "b c"), ("a_b", "c"), ("a:b", "c"), ("a b c", ""), ("-a.", "%20")]
    empty_kb.load("odd", [Claim(*pair, "has_role", "agent") for pair in pairs])
    assert (
        len(set(to_rdflib(empty_kb).subjects(rdflib.RDF.type, rdflib.URIRef("urn:ensue:schema#Action")))) == 6
    )


def test_a_word_model_links_to_its_verbs_effects(own_kitchen):
    put_word_models(own_kitchen.store, [WordModel("crack", effects=[("patient", "pieces", "many")])])
    found = cypher(
        own_kitchen,
        "MATCH (shown)<-[:SHOWS]-(:WordModel {name: 'crack'})<-[:MOVES_AS]-(a)-[:CAUSES]->({value: 'broken'})"
        " RETURN a.name, shown.name ORDER BY a.name",
    )
    assert found.values == [["crack egg", "pieces many"], ["crack nut", "pieces many"]]


def test_a_word_links_to_its_features_and_to_the_states_that_it_names(empty_kb):
    empty_kb.load("words", read_knowledge({"words": WORDS}))
    found = empty_kb.cypher(
        "MATCH (w:Word)-[f:HAS_FEATURE]->(to) RETURN w.name, f.part, f.feature, to.ensue_id"
        " ORDER BY w.name, f.part"
    )
    assert found.values == [
        ["damp", "adjective", "state", "state:wetness:wet"],
        ["damp", "verb", "result", "state:wetness:wet"],
        *[["dull", "adjective", "state", "state:function:failed"]] * 2,
        ["rush", "verb", "motion", "feature:motion:go_a%3B_pace%3Dfast_a"],
        ["say", "noun", "class", "feature:class:speech"],
        ["say", "verb", "class", "feature:class:speech"],
    ]
    assert len(list(empty_kb.sparql("SELECT ?fact { ?fact rdf:predicate ensue:hasFeature }"))) == 7
    kinds = empty_kb.sparql("SELECT ?kind { ?fact rdf:subject word:dull ; ensue:detail ?kind }")
    assert {row["kind"] for row in kinds} == {"tool", "car"}
    assert not empty_kb.sparql("ASK { ?thing a ensue:Object }")
    assert not list(conceptnet.all_edges(empty_kb.store))


def test_the_ontology_describes_exactly_the_terms_of_the_graph():
    example = {str: "x", bool: True, float: 0.5, int: 1, tuple: ("claim:x",)}
    every = [
        *(Node("object:x", label, dict.fromkeys(NODE_PROPERTIES, "urn:x")) for label in LABELS),
        *(Edge("object:x", kind, "object:x", {}) for kind in EDGE_TYPES),
        Edge("object:x", "IS_A", "object:x", {key: example[kind] for key, kind in EDGE_PROPERTIES.items()}),
    ]
    used = rdflib.Graph().parse(data=next(rdf.turtle_documents(every)), format="turtle")
    described = rdflib.Graph().parse(data=rdf.ontology(), format="turtle").subjects(rdflib.RDFS.comment)

    def ours(terms):
        return {term for term in terms if term.startswith(rdf.PREFIXES["ensue"])}

    assert ours(term for triple in used for term in triple) == ours(described)


def test_every_starter_verb_and_object_has_conceptnet_edges(starter_kb):
    ends = {end for edge in conceptnet.all_edges(starter_kb.store) for end in (edge.start, edge.end)}
    words = {word for f in starter_kb.store.facts() if f.relation != "has_feature" for word in f[:2] if word}
    assert set(map(term_uri, words)) <= ends


@pytest.mark.parametrize(
    ("text", "term"),
    [("In the Pan", "in_pan"), ("chef's knife", "chef's_knife"), ("a/b, c]", "b_c"), ("the", "the")],
)
def test_conceptnet_terms(text, term):
    assert term_uri(text) == f"/c/en/{term}"


def test_cypher_lists_the_labels_types_and_keys_in_use(kitchen):
    for procedure, query in (
        ("labels", "MATCH (n) UNWIND labels(n) AS name"),
        ("relationshipTypes", "MATCH ()-[r]->() WITH type(r) AS name"),
        (
            "propertyKeys",
            "MATCH (n) OPTIONAL MATCH (n)-[r]->() UNWIND keys(n) + coalesce(keys(r), []) AS name",
        ),
    ):
        used = cypher(kitchen, f"{query} RETURN DISTINCT name ORDER BY name")
        assert cypher(kitchen, f"CALL db.{procedure}()").values == used.values
