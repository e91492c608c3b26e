import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.core.errors import BusyError, InputError, LimitError
from ensue.kb.cypher.engine import Engine
from ensue.kb.cypher.guard import check_read_only
from ensue.kb.query import Limits, QueryError, asking, cypher, sparql
from ensue.kb.query.pool import Pool

ENDLESS_SPARQL = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"
ENDLESS_CYPHER = (
    "MATCH (a), (b), (c), (d), (e), (f) WHERE a.name + f.name + b.name + c.name + d.name = e.name RETURN a"
)


@pytest.fixture(scope="module")
def listener():
    """A port of our own, which no query may connect to."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def was_called(listener):
    with suppress(BlockingIOError), listener.accept()[0]:
        return True
    return False


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(asking, "POOL", pool := Pool(size=1, waiting=1, patience=0.3))
    yield pool
    pool.close()


@pytest.mark.parametrize(
    "clause",
    [
        "SERVICE <URL> {}",
        "sErViCe<URL>{}",
        "SERVICESILENT<URL>{}",
        "?s ?p trueSERVICE <URL> {}",
        "?s ?p 1SERVICE here: {}",
        "FILTER(1<2)SERVICE#>\n<URL>{}",
        "VALUES ?u { <URL> } SERVICE ?u {}",
        "FILTER EXISTS { SERVICEhere:x {} }",
        r"\u0053ERVICE <URL> {}",
    ],
)
def test_sparql_reaches_no_host(kitchen, listener, clause):
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    with pytest.raises(QueryError, match="SERVICE is not allowed"):
        sparql(kitchen, f"PREFIX here: <URL> SELECT * {{ {clause} }}".replace("URL", url), Limits(seconds=2))
    assert not was_called(listener)


def test_service_is_an_ordinary_word_elsewhere(kitchen):
    query = "SELECT ?service ?Service { VALUES (?service ?Service) { ('SERVICE <x> {}' action:service) } }"
    assert sparql(kitchen, query).rows == [("SERVICE <x> {}", "urn:ensue:action:service")]


@given(
    st.lists(
        st.sampled_from([*"{}.;#'\"<>\n :?", "SERVICE", "SILENT", "<URL>", "?s ?p ?o", "{}", "'''", "\\"])
    )
)
@settings(max_examples=300)
def test_no_mix_of_sparql_tokens_reaches_a_host(kitchen, listener, tokens):
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    middle = len(tokens) // 2
    query = "".join(["ASK {", *tokens[:middle], "SERVICE <URL> {}", *tokens[middle:], "\n}"]).replace(
        "URL", url
    )
    with suppress(QueryError):
        sparql(kitchen, query, Limits(seconds=2))
    assert not was_called(listener)


@pytest.mark.parametrize(
    ("ask", "query"),
    [
        (sparql, "INSERT DATA { <urn:a> <urn:b> 1 }"),
        (sparql, "PREFIX a: <urn:a>\nDELETE WHERE { ?s ?p ?o }"),
        (sparql, "LOAD <FILE>"),
        (cypher, "CREATE (:Action)"),
        (cypher, "MATCH (n) DETACH DELETE n"),
        (cypher, "MATCH (n) CALL (n) { SET n.name = 1 } RETURN n"),
        (cypher, "LOAD CSV FROM 'FILE' AS line RETURN line"),
        (cypher, "WITH 1 AS x load/**/csv FROM 'FILE' AS line RETURN line"),
        (cypher, "CALL apoc.load.json('FILE')"),
        (cypher, "CALL dbms.listConfig"),
        (cypher, "RETURN `apoc`.cypher . runFirstColumnSingle('RETURN 1', {})"),
        (cypher, "CALL { USE system RETURN 1 AS x } RETURN x"),
        (cypher, "SHOW USERS"),
    ],
)
def test_nothing_writes_or_reads_a_file(kitchen, tmp_path, ask, query):
    (file := tmp_path / "private.csv").write_text("secret")
    with pytest.raises(QueryError, match="is not allowed: queries are read-only"):
        ask(kitchen, query.replace("FILE", file.as_uri()))


@pytest.mark.parametrize(
    "query", [r"RETURN '\u0027 LOAD CSV //'", r"RETURN 1 // \u000a x", r"RETURN `\u0061`"]
)
def test_escapes_cannot_hide_cypher_from_the_guard(query):
    with pytest.raises(QueryError):
        check_read_only(query)


CYPHER_WORDS = """MATCH OPTIONAL WITH UNWIND RETURN WHERE CALL UNION AS DISTINCT ORDER_BY LIMIT
CASE WHEN THEN END NOT AND IN IS_NULL ( ) [ ] { } , . : | * - -> <- .. = < + / ^ ; $ (a) (b:State)
-[r]-> -[*2]- a b r a.name 1 2.5 '' null true [1] {x:1} count( collect(
size( range( round( toInteger( EXISTS COUNT any( reduce( shortestPath("""


@given(
    st.sampled_from(["", "RETURN", "MATCH (a)-[r]->(b) RETURN", "MATCH (a)", "MATCH (a) WHERE"]),
    st.lists(st.sampled_from(CYPHER_WORDS.split()) | st.text(max_size=2), max_size=8),
    st.sampled_from(["", ")", "RETURN 1"]),
)
@settings(max_examples=1000)
def test_any_text_is_answered_or_refused_with_a_reason(view, start, words, end):
    query = " ".join([start, *words, end]).replace("_", " ")
    with suppress(QueryError):
        columns, rows = Engine(view).execute(query, {})
        assert all(len(row) == len(columns) for row in rows)


@pytest.mark.parametrize(
    ("ask", "query", "limits", "message"),
    [
        (sparql, ENDLESS_SPARQL, Limits(seconds=0.3), "time limit"),
        (cypher, ENDLESS_CYPHER, Limits(seconds=0.3), "time limit"),
        (
            sparql,
            "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i } ORDER BY ?a",
            Limits(megabytes=150),
            "memory limit",
        ),
        (cypher, "RETURN size(range(1, 50000000))", Limits(megabytes=150), "memory limit"),
        (cypher, "RETURN size(range(1, 9000000000000000000))", Limits(), "memory"),
        (sparql, "SELECT * { ?a ?b ?c . ?d ?e ?f }", Limits(rows=5), "limit of 5 rows"),
        (sparql, "CONSTRUCT WHERE { ?a ?b ?c }", Limits(rows=5), "limit of 5 rows"),
        (cypher, "MATCH (a), (b) RETURN a", Limits(rows=5), "limit of 5 rows"),
        (cypher, "WITH range(1, 99999) AS r UNWIND r AS x RETURN r", Limits(megabytes=100), "limit of 10 MB"),
        (sparql, f"ASK {'{' * 100_000}{'}' * 100_000}", Limits(), "nested"),
        (cypher, f"RETURN {'(' * 20_000}1{')' * 20_000}", Limits(), "nested"),
        (cypher, "RETURN reduce(x = [], i IN range(1, 500) | [x])", Limits(), "nested"),
        (cypher, " " * 1_000_001, Limits(), "characters"),
    ],
    ids=range(13),
)
def test_past_a_limit_the_caller_is_told_and_the_next_query_works(kitchen, ask, query, limits, message):
    with pytest.raises(LimitError, match=message):
        ask(kitchen, query, limits=limits)
    assert cypher(kitchen, "RETURN 1").values == [[1]]


def test_a_result_at_the_row_limit_is_whole(kitchen):
    assert len(sparql(kitchen, "SELECT * { ?s ?p ?o } LIMIT 5", Limits(rows=5))) == 5
    assert len(cypher(kitchen, "UNWIND range(1, 5) AS x RETURN x", limits=Limits(rows=5))) == 5
    with pytest.raises(InputError):
        Limits(seconds=float("nan"))


def test_overload_is_refused_and_passes(kitchen, pool):
    def outcome(_):
        with pytest.raises((LimitError, BusyError)) as caught:
            cypher(kitchen, ENDLESS_CYPHER, limits=Limits(seconds=1))
        return caught.type

    assert cypher(kitchen, "RETURN 1")
    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(outcome, range(4)), key=str) == [BusyError] * 3 + [LimitError]
    assert cypher(kitchen, "RETURN 1")


def test_killed_workers_are_replaced(kitchen, pool):
    others = set(psutil.Process().children())

    def kill_workers():
        for worker in set(psutil.Process().children()) - others:
            worker.kill()

    assert cypher(kitchen, "RETURN 1")
    kill_workers()
    assert cypher(kitchen, "RETURN 2").values == [[2]]
    threading.Timer(0.05, kill_workers).start()
    assert cypher(kitchen, "UNWIND range(1, 300000) AS x RETURN count(x)").values == [[300000]]
    time.sleep(0.05)


def test_threads_get_their_own_answers(kitchen):
    with ThreadPoolExecutor(16) as threads:
        found = threads.map(lambda n: cypher(kitchen, "RETURN $n", {"n": n}).values[0][0], range(300))
        assert list(found) == list(range(300))
