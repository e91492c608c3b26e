import json

import conceptnet_client.api
import pytest
import rdflib

from ensue.kb.graph.conceptnet import all_edges
from ensue.kb.graph.terms import term_uri
from ensue.server.app import create_app
from ensue.server.conceptnet.index import edge_index


@pytest.fixture(scope="module")
def edges(served_kb):
    return {edge.uri: edge for edge in all_edges(served_kb.store)}


def every_page(server, path):
    while path:
        page = server.get(path).json()
        yield from page["edges"]
        path = page.get("view", {}).get("nextPage")


def test_an_existing_client_needs_only_the_base_url(server, monkeypatch):
    monkeypatch.setattr(conceptnet_client.api, "BASE_URL", server.url)
    found = conceptnet_client.ConceptNetAPI().lookup("Cucumber", limit=100)
    assert ("cucumber", "IsA", "vegetable") in {(e.start.label, e.relation, e.end.label) for e in found}
    with pytest.raises(Exception, match="404"):
        conceptnet_client.ConceptNetAPI().lookup("qwzx")


def test_an_edge_has_conceptnets_fields_and_its_own_address(server):
    edge = server.get("/query?start=/c/en/cut&rel=/r/Causes&end=/c/en/in_pieces").json()["edges"][0]
    assert edge["@id"] == "/a/[/r/Causes/,/c/en/cut/,/c/en/in_pieces/]"
    assert edge["rel"] == {"@id": "/r/Causes", "@type": "Relation", "label": "Causes"}
    term = "/c/en/in_pieces"
    assert edge["end"] == {"@id": term, "@type": "Node", "label": "in pieces", "language": "en", "term": term}
    assert set(edge) >= {"@type", "dataset", "license", "sources", "surfaceText", "weight"}
    assert server.get(edge["@id"]).json().items() >= edge.items()


def test_pages_cover_every_edge_once_heaviest_first(server, edges):
    first = server.get("/c/en/cut").json()
    assert (len(first["edges"]), first["view"]["nextPage"]) == (20, "/c/en/cut?offset=20&limit=20")
    assert "previousPage" not in first["view"]
    assert server.get(first["view"]["nextPage"]).json()["view"]["previousPage"] == first["view"]["firstPage"]
    found = list(every_page(server, "/c/en/cut"))
    assert sorted(e["@id"] for e in found) == sorted(
        u for u, e in edges.items() if "/c/en/cut" in (e.start, e.end)
    )
    assert [e["weight"] for e in found] == sorted((e["weight"] for e in found), reverse=True)
    assert "view" not in server.get("/c/en/zarf").json()


@pytest.mark.parametrize(
    ("query", "matches"),
    [
        ("start=/c/en/cut", lambda e: e.start == "/c/en/cut"),
        ("end=/c/en/wet&rel=/r/Causes", lambda e: (e.end, e.relation) == ("/c/en/wet", "/r/Causes")),
        (
            "node=/c/en/vegetable&other=/c/en/carrot",
            lambda e: {e.start, e.end} == {"/c/en/vegetable", "/c/en/carrot"},
        ),
        ("node=/c/en/door/n&other=/c/en", lambda e: "/c/en/door" in (e.start, e.end)),
        ("source=/s/resource/b_crowd_b", lambda e: "<b>crowd</b>" in e.source_names),
        ("source=/s/resource&dataset=/d/ensue&end=/c/en/cut", lambda e: e.end == "/c/en/cut"),
    ],
)
def test_query_finds_what_a_scan_finds(server, edges, query, matches):
    expected = sorted(uri for uri, edge in edges.items() if matches(edge))
    assert expected
    assert sorted(edge["@id"] for edge in every_page(server, f"/query?{query}")) == expected


@pytest.mark.parametrize(
    "query", ["start=/c/fr/couper", "source=/s/res", "rel=/r/Cause", "node=%00", "node="]
)
def test_a_query_that_matches_nothing_is_empty(server, query):
    assert server.get(f"/query?{query}").json()["edges"] == []


@pytest.mark.parametrize(("limit", "count"), [(None, 50), ("3", 3), ("5000", 1000), ("-1", 0), ("many", 50)])
def test_page_size_is_clamped_as_conceptnet_does(server, limit, count):
    assert len(server.get("/query", params={"limit": limit}).json()["edges"]) == count


@pytest.mark.parametrize(
    ("written", "term"),
    [
        ("birds", "bird"),
        ("knives", "knife"),
        ("Bird/n", "bird"),
        ("sliced", "slice"),
        ("turning_on", "turn_on"),
        ("cutting", "cut"),
        ("painting the zarfs", "paint_zarf"),
    ],
)
def test_an_inflected_term_finds_its_lemma(server, written, term):
    found = server.get(f"/c/en/{written}?limit=1000").json()["edges"]
    assert server.get(f"/c/en/{term}").json()["edges"][0] in found


def test_a_gerund_that_is_also_a_noun_finds_both(server):
    edges = server.get("/c/en/building?limit=1000").json()["edges"]
    assert {"/c/en/building", "/c/en/build"} <= {edge["start"]["@id"] for edge in edges}


def test_every_verb_and_object_has_edges(server, served_kb):
    server.get("/c/en/cut")
    words = {word for f in served_kb.store.facts() if f.relation != "has_feature" for word in f[:2] if word}
    assert len(words) > 1900
    with edge_index(served_kb) as index:
        assert [word for word in words if not index.has(term_uri(word))] == []


@pytest.mark.parametrize(
    "path", ["/c/en/qwzx", "/c/fr/couper", "/r/Nothing", "/a/[/r/IsA/,/c/en/,/c/en/]", "/a/x"]
)
def test_what_is_missing_is_a_404(server, path):
    response = server.get(path)
    assert response.status_code == response.json()["error"]["status"] == 404


def test_edges_can_be_grouped_by_feature(server):
    groups = server.get("/c/en/cut?grouped=true&limit=2").json()["features"]
    [causes] = [group for group in groups if group["feature"] == {"rel": "/r/Causes", "start": "/c/en/cut"}]
    assert causes["edges"][0]["other"] == causes["edges"][0]["end"]
    assert server.get(causes["view"]["nextPage"]).json()["edges"]


@pytest.mark.parametrize(
    ("language", "text", "uri"),
    [
        ("en", "To cut the Cucumber", "/c/en/cut_cucumber"),
        ("fr", "crème brûlée", "/c/fr/crème_brûlée"),
        ("pt", "a casa", "/c/pt/a_casa"),
        ("hi", "हिन्दी", "/c/hi/हिन्दी"),
        ("en", "Cafe\u0301", "/c/en/caf\u00e9"),
        ("en", "the", "/c/en/the"),
        ("en", "to", "/c/en/to"),
        ("de", "Straße", "/c/de/strasse"),
        ("ar", "كَتَبَ", "/c/ar/كتب"),
    ],
)
def test_text_becomes_a_uri(server, language, text, uri):
    assert server.get("/uri", params={"language": language, "text": text}).json()["@id"] == uri
    assert server.get("/uri", params={"text": text}).status_code == 400


def test_answers_are_linked_data_under_the_servers_own_context(server):
    document = server.get("/c/en/zarf").json()
    assert document["@context"] == [f"{server.url}/ld/context.ld.json"]
    graph = rdflib.Graph().parse(data=json.dumps(document), format="json-ld", base=server.url)
    assert graph.value(rdflib.URIRef(f"{server.url}/c/en/zarf"), rdflib.RDFS.label) == rdflib.Literal("zarf")


def test_related_terms_and_relatedness(server):
    def value(first, second):
        return server.get(f"/relatedness?node1=/c/en/{first}&node2=/c/en/{second}").json()["value"]

    related = server.get("/related/c/en/slice?filter=/c/en&limit=20").json()["related"]
    assert len(related) == 20
    assert {"/c/en/cut", "/c/en/chop", "/c/en/dice"} & {each["@id"] for each in related}
    assert value("slice", "chop") > value("slice", "freeze")
    only = server.get("/related/c/en/slice?filter=/c/en/chop").json()["related"]
    assert only == [{"@id": "/c/en/chop", "weight": value("slice", "chop")}]
    mixed = server.get("/related/list/en/slice,freeze@0.1?limit=5").json()["related"]
    assert mixed[0]["@id"] in {each["@id"] for each in related}
    assert server.get("/related/c/en/slice?filter=/c/fr").json()["related"] == []
    assert server.get("/related/list/en/a@b").status_code == server.get("/relatedness").status_code == 400


def test_a_load_is_seen_at_once(small_kb, claim):
    client = create_app(small_kb).test_client()
    assert client.get("/c/en/zarf").status_code == 404
    small_kb.load("more", [claim("wash", "zarf", "wetness", "wet")])
    assert client.get("/c/en/zarfs").json["@id"] == "/c/en/zarf"
