import os
import random

import pytest

from ensue.kb.neo4j.pushing import push
from ensue.kb.query import QueryError, cypher
from ensue.server import Settings, create_app

from .comparing import PARAMETERS, comparable, queries
from .random_queries import random_query

FAILS = "fails"


@pytest.fixture(scope="module")
def both(kitchen, admin, on_neo4j):
    """A query's outcome on the embedded engine and on Neo4j."""
    admin("MATCH (n) DETACH DELETE n")
    on_neo4j(push, kitchen, vectors=False)

    def outcome(query):
        try:
            result = cypher(kitchen, query, PARAMETERS)
        except QueryError as error:
            assert not error.code.endswith("ExecutionFailed") or "NEO4J_URI" in os.environ, error
            return error if "does not support" in str(error) else FAILS
        return result.fields, comparable(query, result.values)

    return lambda query: (outcome(query), on_neo4j(outcome, query))


@pytest.mark.parametrize("query", queries("everyday"))
def test_everyday_queries_get_neo4js_answer(both, query):
    embedded, neo4j = both(query)
    assert embedded == neo4j != FAILS


@pytest.mark.parametrize("query", queries("corners"))
def test_corners_get_neo4js_answer_or_a_named_refusal(both, query):
    embedded, neo4j = both(query)
    assert embedded == neo4j or isinstance(embedded, QueryError)


@pytest.mark.parametrize("seed", range(int(os.environ.get("ENSUE_TEST_RANDOM_QUERIES", "60"))))
def test_random_queries_get_neo4js_answer(both, seed):
    query = random_query(random.Random(seed), plain=seed % 2)
    embedded, neo4j = both(query)
    assert embedded == neo4j != FAILS, query


@pytest.mark.parametrize("expression", ["1 / x", "1 % x", "9223372036854775807 + (x + 1)"])
def test_arithmetic_errors_are_neo4js(kitchen, on_neo4j, expression):
    def failure():
        with pytest.raises(QueryError) as caught:
            cypher(kitchen, f"UNWIND [0] AS x RETURN {expression}")
        return caught.value.code, str(caught.value)

    assert failure() == on_neo4j(failure)


def test_points_and_times_are_written_as_the_query_api_writes_them(kitchen, on_neo4j):
    written = {
        "point({x: 1, y: 2.5})": "SRID=7203;POINT (1.0 2.5)",
        "point({latitude: 1, longitude: 2, height: 1e10})": "SRID=4979;POINT Z (2.0 1.0 1.0E10)",
        "date('2020-01-02')": "2020-01-02",
        "time('12:00:05.120Z')": "12:00:05.12Z",
        "localtime('12:00')": "12:00:00",
        "datetime('2020-06-02T03:04:05[Europe/Berlin]')": "2020-06-02T03:04:05+02:00",
        "localdatetime('2020-01-02T03:04:10.000000001')": "2020-01-02T03:04:10.000000001",
        "duration('P14M')": "P1Y2M",
    }
    assert on_neo4j(cypher, kitchen, f"RETURN {', '.join(written)}").values == [list(written.values())]


def test_the_http_endpoint_runs_on_the_server_and_only_reads(empty_kb, on_neo4j, admin):
    admin("CREATE (:OnlyInNeo4j {n: 7})")
    client = create_app(empty_kb, Settings()).test_client()
    try:
        read, write = (
            on_neo4j(client.post, "/cypher", json={"statement": f"MATCH (x:OnlyInNeo4j) {rest}"})
            for rest in ("RETURN x.n", "DELETE x")
        )
        assert read.json["data"]["values"] == [[7]]
        assert write.json["errors"]
        assert admin("MATCH (x:OnlyInNeo4j) RETURN count(x)") == [[1]]
    finally:
        admin("MATCH (x:OnlyInNeo4j) DELETE x")
