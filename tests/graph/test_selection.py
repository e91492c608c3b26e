import io
import json
import re

import pytest
import rdflib

from ensue.core.errors import InputError
from ensue.core.records import UNSTATED_LICENSE
from ensue.ingest.loading import ingest
from ensue.kb import Claim, Source
from ensue.kb.graph.conceptnet import all_edges
from ensue.reasoning.planning import export_pddl

from .kitchen import said
from .test_exports import FORMATS, exported, knowledge

WRINGING = [
    *(said("wring towel", name, "it is dry", "wetness", "dry") for name in "abcd"),
    said("wring towel", "e", "it is soaked", "wetness", "wet"),
]


def dump(kb, **options):
    kb.export("conceptnet", file := io.StringIO(), **options)
    rows = (line.split("\t") for line in file.getvalue().splitlines())
    return {(relation, start, end): json.loads(info) for _, relation, start, end, info in rows}


def written(kb, format, path, **options):
    kb.export(format, path, **options)
    return b"".join(map(type(path).read_bytes, sorted(path.iterdir()) if path.is_dir() else [path]))


@pytest.mark.parametrize("format", FORMATS)
def test_one_source_is_exported_as_if_the_others_were_excluded(own_kitchen, tmp_path, format):
    chosen = written(own_kitchen, format, tmp_path / "chosen", sources=["crowd"])
    for source in ("manual", "curation"):
        own_kitchen.exclude(source)
    assert chosen == exported(own_kitchen, format, tmp_path)


def test_corrections_hold_for_the_chosen_source(kitchen):
    edges = dump(kitchen, sources=["manual"])
    assert edges["/r/Causes", "/c/en/melt", "/c/en/hot"]["weight"] == 0.25
    assert ("/r/Causes", "/c/en/slice", "/c/en/smaller") not in edges


def test_a_source_inside_a_loaded_dump_can_be_chosen(kitchen, empty_kb, tmp_path):
    kitchen.export("conceptnet", tmp_path / "dump.csv")
    ingest(empty_kb, "conceptnet", tmp_path / "dump.csv")
    assert dump(empty_kb, sources=["crowd"]).keys() == dump(kitchen, sources=["crowd"]).keys()


@pytest.mark.parametrize("format", FORMATS)
def test_unlikely_facts_and_their_words_can_be_left_out(kitchen, tmp_path, format):
    assert re.search(b"smells|dirty", written(kitchen, format, tmp_path / "all"))
    likely = written(kitchen, format, tmp_path / "likely", min_probability=0.7)
    assert b"slices" in likely and not re.search(b"smells|dirty", likely)


def test_no_edge_is_below_the_least_probability(kitchen):
    assert min(info["weight"] for info in dump(kitchen, min_probability=0.8).values()) == 0.8


def test_a_selection_serves_other_exports(kitchen):
    with kitchen.selected(["manual"], 0.85) as part:
        export_pddl(part, domain := io.StringIO(), ["cut"])
        assert {effect.attribute for effect in part.effects("cut cucumber").effects} == {"pieces"}
    assert (
        "(pieces-many ?patient)" in domain.getvalue() and "(size-smaller ?patient)" not in domain.getvalue()
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [({"sources": ["crwod"]}, "'crwod'; its sources are: crowd"), ({"min_probability": 80}, "0 to 1")],
)
def test_a_wrong_selection_is_refused(kitchen, options, message):
    with pytest.raises(InputError, match=message):
        dump(kitchen, **options)


def test_an_outvoted_fact_is_evidence_and_no_edge(own_kitchen, empty_kb, tmp_path):
    own_kitchen.load("wringing", WRINGING)
    found = own_kitchen.cypher(
        "MATCH (:Action {verb: 'wring'})-[f:CAUSES]->(s), (c:Claim {value: 'wet'})"
        " WHERE c.ensue_id IN f.evidence RETURN s.name, c.text"
    )
    assert found.values == [["wetness dry", "it is soaked"]]
    assert not own_kitchen.sparql("ASK { action:wring:towel ensue:causes state:wetness:wet }")
    assert [
        end for relation, start, end in dump(own_kitchen) if "wring" in start and "Causes" in relation
    ] == ["/c/en/dry"]
    own_kitchen.export("conceptnet", tmp_path / "dump.csv")
    ingest(empty_kb, "conceptnet", tmp_path / "dump.csv")
    assert knowledge(empty_kb) == knowledge(own_kitchen)


def test_sentences_are_no_terms(empty_kb):
    sentences = ["it smells fresh", "floor gets wet", "Cucumber smells fresh", "a fine layer of dust on top"]
    place = "big wooden board by the sink that we use"
    claims = [said("cut cucumber", "ann", text) for text in (*sentences, "a mess")]
    empty_kb.load("crowd", [*claims, said("cut cucumber", "bob", "on it", "location", "in", place=place)])
    ends = {end for relation, _, end in dump(empty_kb) if relation == "/r/Causes"}
    assert ends == {"/c/en/mess", "/c/en/inside_something"}
    described = dump(empty_kb)["/r/ensue/HasDescription", "/c/en/cut_cucumber", "/c/en/effect"]
    assert {claim["text"] for claim in described["ensue"]["claims"]} == set(sentences)
    assert not [edge for edge in all_edges(empty_kb.store) if "ensue" in edge.relation]


def test_an_edges_licence_covers_a_source_that_states_none(empty_kb):
    empty_kb.load(Source("open", "MIT"), [Claim("cut", "egg", "causes", "patient", "pieces", "many")])
    empty_kb.load("unsaid", [Claim("cut", "egg", "causes", "patient", "size", "smaller")])
    licenses = {end: info["license"] for (_, _, end), info in dump(empty_kb).items()}
    assert licenses["/c/en/in_pieces"] == "MIT"
    assert licenses["/c/en/cut"] == f"{UNSTATED_LICENSE} AND MIT"


def test_nouns_and_verbs_link_to_wordnet_and_conceptnet(kitchen):
    cucumber = ["http://wordnet-rdf.princeton.edu/pwn30/07718472-n", "http://api.conceptnet.io/c/en/cucumber"]
    assert kitchen.cypher("MATCH (x:Object {name: 'cucumber'}) RETURN x.wordnet, x.conceptnet").values == [
        cucumber
    ]
    graph = kitchen.to_rdflib()
    linked = graph.objects(rdflib.URIRef("urn:ensue:object:cucumber"), rdflib.SKOS.closeMatch)
    assert set(linked) == set(map(rdflib.URIRef, cucumber))
    links = {row["x"] for row in kitchen.sparql("SELECT ?x { action:put_down skos:closeMatch ?x }")}
    assert "http://api.conceptnet.io/c/en/put_down" in links and any(iri.endswith("-v") for iri in links)
