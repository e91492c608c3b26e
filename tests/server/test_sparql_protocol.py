import csv
import io

import pytest
import rdflib
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from SPARQLWrapper import CSV, GET, JSON, JSONLD, POST, POSTDIRECTLY, TURTLE, URLENCODED, XML, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import QueryBadFormed

from ensue.kb.query import sparql

STATES = "SELECT ?name WHERE { action:cut ensue:causes/rdfs:label ?name } ORDER BY ?name"
TRIPLES = "CONSTRUCT WHERE { action:cut ensue:causes ?state }"
RESULTS = "application/sparql-results"


@pytest.fixture(scope="module")
def states(server, served_kb):
    server.get("/sparql", params={"query": "ASK {}"})
    names = [name for (name,) in sparql(served_kb, STATES).rows]
    assert names
    return names


def wrapper(server, query, result_format):
    client = SPARQLWrapper(server.url + "/sparql", returnFormat=result_format)
    client.setQuery(query)
    return client


@pytest.mark.parametrize(
    ("method", "encoding"), [(GET, URLENCODED), (POST, URLENCODED), (POST, POSTDIRECTLY)]
)
def test_sparqlwrapper_selects_by_each_method(server, states, method, encoding):
    client = wrapper(server, STATES, JSON)
    client.setMethod(method)
    client.setRequestMethod(encoding)
    assert [row["name"]["value"] for row in client.queryAndConvert()["results"]["bindings"]] == states


def test_sparqlwrapper_gets_each_format(server, states):
    assert len(wrapper(server, STATES, XML).queryAndConvert().getElementsByTagName("result")) == len(states)
    assert wrapper(server, STATES, CSV).queryAndConvert().decode().splitlines() == ["name", *states]
    assert wrapper(server, "ASK { action:cut ?p ?o }", JSON).queryAndConvert()["boolean"] is True
    turtle = rdflib.Graph().parse(data=wrapper(server, TRIPLES, TURTLE).queryAndConvert())
    assert len(turtle) == len(states)
    for result_format in (XML, JSONLD):
        assert set(wrapper(server, TRIPLES, result_format).queryAndConvert()) == set(turtle)


def test_sparqlwrapper_is_told_of_a_bad_query(server):
    with pytest.raises(QueryBadFormed):
        wrapper(server, "SELECT nothing", JSON).query()


@pytest.mark.parametrize(
    ("method", "result_format"), [("GET", "xml"), ("POST", "json"), ("POST_FORM", "xml")]
)
def test_rdflib_reads_the_endpoint_as_a_graph(server, states, method, result_format):
    graph = rdflib.Graph(SPARQLStore(server.url + "/sparql", method=method, returnFormat=result_format))
    cut, causes = rdflib.URIRef("urn:ensue:action:cut"), rdflib.URIRef("urn:ensue:schema#causes")
    assert (
        sorted(str(graph.value(state, rdflib.RDFS.label)) for state in graph.objects(cut, causes)) == states
    )
    assert [str(row.name) for row in graph.query(STATES)] == states


@pytest.mark.parametrize(
    ("query", "accept", "expected"),
    [
        (STATES, None, f"{RESULTS}+json"),
        (STATES, "*/*", f"{RESULTS}+json"),
        (STATES, "application/json; charset=utf-8", f"{RESULTS}+json"),
        (STATES, f"{RESULTS}+json;q=0.2, text/csv;q=0.9, {RESULTS}+xml;q=0.5", "text/csv"),
        (STATES, f"{RESULTS}+json;q=0, */*", f"{RESULTS}+xml"),
        (STATES, "text/csv;q=0, text/tab-separated-values", "text/tab-separated-values"),
        (STATES, "text/*", "text/csv"),
        (TRIPLES, "*/*", "text/turtle"),
        (TRIPLES, f"{RESULTS}+json, application/n-triples;q=0.1", "application/n-triples"),
    ],
)
def test_accept_is_negotiated(server, query, accept, expected):
    response = server.get("/sparql", params={"query": query}, headers={"Accept": accept})
    assert response.headers["Content-Type"].partition(";")[0] == expected
    assert response.headers["Vary"] == "Accept"


@pytest.mark.parametrize(
    ("status", "method", "options"),
    [
        (406, "GET", {"params": {"query": STATES}, "headers": {"Accept": "image/png"}}),
        (400, "GET", {"params": {"query": [STATES, STATES]}}),
        (400, "GET", {"params": {"other": "1"}}),
        (400, "GET", {"params": {"query": "DROP ALL"}}),
        (403, "POST", {"data": {"update": "DROP ALL"}}),
        (403, "POST", {"data": "DROP ALL", "headers": {"Content-Type": "application/sparql-update"}}),
        (400, "POST", {"data": b"ASK {\xff}", "headers": {"Content-Type": "application/sparql-query"}}),
        (415, "POST", {"data": STATES, "headers": {"Content-Type": "text/plain"}}),
        (413, "POST", {"data": {"query": "#" * 2_000_000}}),
        (405, "PUT", {"data": {"query": STATES}}),
    ],
)
def test_a_wrong_request_is_refused_with_a_reason(server, status, method, options):
    response = server.request(method, "/sparql", **options)
    assert (response.status_code, bool(response.json()["error"])) == (status, True)


def test_service_is_refused(server):
    query = f"SELECT * {{ SERVICE <{server.url}/sparql> {{ ?s ?p ?o }} }} LIMIT 1"
    response = server.get("/sparql", params={"query": query})
    assert response.status_code == 400
    assert "SERVICE" in response.json()["error"]


def test_a_named_dataset_is_obeyed(server):
    response = server.get("/sparql", params={"query": STATES, "default-graph-uri": "urn:other"})
    assert response.json()["results"]["bindings"] == []


def test_text_beyond_ascii_survives(server):
    query = 'SELECT ?x { BIND("crème 🍮" AS ?x) }'.encode()
    response = server.post("/sparql", data=query, headers={"Content-Type": "application/sparql-query"})
    assert response.json()["results"]["bindings"][0]["x"]["value"] == "crème 🍮"


def test_csv_is_exact_for_programs_and_inert_for_spreadsheets(server):
    def values(**options):
        text = server.get("/sparql", **options).content.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text)))[1]

    query = 'SELECT ?a ?b ?c { VALUES (?a ?b ?c) { ("=1+1" -2 "two\\nlines") } }'
    assert values(params={"query": query}, headers={"Accept": "text/csv"}) == ["=1+1", "-2", "two\nlines"]
    assert values(params={"query": query, "format": "csv"}) == ["'=1+1", "-2", "two\nlines"]
    long = server.post("/sparql?format=csv", data={"query": f"SELECT ?x {{ BIND('{'a' * 200_000}' AS ?x) }}"})
    assert long.text.count("a") == 200_000


@pytest.mark.parametrize("path", ["/sparql", "/ontology"])
def test_the_endpoint_and_the_graph_are_described(server, path):
    assert len(rdflib.Graph().parse(server.url + path)) > 2


def test_javas_accept_header_is_understood(server):
    accept = "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2"
    response = server.get("/sparql", params={"query": "ASK {}"}, headers={"Accept": accept})
    assert response.json()["boolean"] is True


def test_rdflib_reads_the_endpoint_as_a_dataset(server, states):
    dataset = rdflib.Dataset(SPARQLStore(server.url + "/sparql"))
    cut, causes = rdflib.URIRef("urn:ensue:action:cut"), rdflib.URIRef("urn:ensue:schema#causes")
    assert len(list(dataset.objects(cut, causes))) == len(states)
    assert len(dataset.query("SELECT ?state { action:cut ensue:causes ?state }")) == len(states)
