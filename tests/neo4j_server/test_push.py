import itertools
import json
import logging
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from threading import Event

import pytest
from neo4j.exceptions import ServiceUnavailable

from ensue.core.errors import BusyError, LimitError, StoreError
from ensue.kb import Claim, Source
from ensue.kb.neo4j import syncing, writer
from ensue.kb.neo4j.pushing import push
from ensue.kb.query import Limits, QueryError, cypher
from ensue.kb.query.cancellation import AbandonedError, caller_left

from ..server.test_faults import wait_for
from .comparing import in_store, on_server

ZAP = [Claim("zap", f"bug {number}", "causes", "patient", "presence", "absent") for number in range(40)]


@pytest.fixture
def kb(mirrored_kb):
    return mirrored_kb


def interrupt(monkeypatch, error, after):
    """Makes the next push, and only that one, fail after some elements have been sent."""
    monkeypatch.setattr(writer, "BATCH_ROWS", 5)

    add, calls = writer.BatchWriter.add, itertools.count()

    def failing(self, *change):
        if next(calls) == after:
            raise error
        return add(self, *change)

    monkeypatch.setattr(writer.BatchWriter, "add", failing)


def test_a_push_mirrors_the_store_and_a_second_changes_nothing(kb, admin):
    first = push(kb, vectors=False)
    assert on_server(admin) == in_store(kb)
    assert first.added == first.nodes + first.relationships == len(in_store(kb))
    second = push(kb, vectors=False)
    assert (second.added, second.removed) == (0, 0)

    kb.forget("crowd")
    kb.load(Source("curation", "CC0"), ZAP)
    assert push(kb, vectors=False).removed
    assert on_server(admin) == in_store(kb)


def test_data_that_is_not_ensues_stays(kb, admin):
    admin(
        "CREATE (:Action {name: 'cut', mine: 1})-[:CAUSES {mine: 1}]->(:State {name: 'pieces many', mine: 1})"
    )
    push(kb, vectors=False)
    admin("MATCH (a:Action {name: 'peel egg'}) CREATE (:Robot {mine: 1})-[:CAN {mine: 1}]->(a)")
    admin("MATCH (a:Action {name: 'cut cucumber'}) SET a.mine = 1")
    mine = "RETURN COUNT { (n {mine: 1}) }, COUNT { ()-[{mine: 1}]->() }"

    kb.exclude("crowd")
    push(kb, vectors=False)
    assert admin(mine) == [[4, 2]]
    assert admin("MATCH (a:Action {name: 'peel egg'}) RETURN a") == []
    kb.include("crowd")
    push(kb, vectors=False)
    assert admin("MATCH (:Robot)-[:CAN]->(:Action)-[:CAUSES]->(s) RETURN s.name") == [["occlusion uncovered"]]


@pytest.mark.parametrize("full", [False, True])
def test_after_an_interruption_readers_see_the_earlier_graph(kb, admin, monkeypatch, full):
    push(kb, vectors=False)
    earlier = on_server(admin)
    kb.load("crowd", ZAP)
    interrupt(monkeypatch, KeyboardInterrupt, after=150)
    with pytest.raises(KeyboardInterrupt):
        push(kb, vectors=False, full=full)
    assert on_server(admin) == earlier
    push(kb, vectors=False)
    assert on_server(admin) == in_store(kb)


def test_a_large_first_push_stays_hidden_and_resumes(kb, admin, monkeypatch):
    monkeypatch.setattr(syncing, "LARGE_FACTS", 1)
    monkeypatch.setattr(writer, "_COMMIT_ROWS", 1)
    interrupt(monkeypatch, KeyboardInterrupt, after=90)
    with pytest.raises(KeyboardInterrupt):
        push(kb, vectors=False)
    assert admin("MATCH (a:Action) RETURN a") == []
    with pytest.raises(BusyError, match="has not finished"):
        cypher(kb, "MATCH (n) RETURN count(n)")
    kb.forget("crowd")
    assert push(kb, vectors=False).added < len(in_store(kb))
    assert on_server(admin) == in_store(kb)


def test_a_lost_connection_is_retried(kb, admin, monkeypatch):
    interrupt(monkeypatch, ServiceUnavailable("gone"), after=50)
    push(kb, vectors=False)
    assert on_server(admin) == in_store(kb)


def test_two_pushes_at_once_write_each_edge_once(kb, admin):
    push(kb, vectors=False)
    admin("MATCH ()-[r]->() DELETE r")
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda _: push(kb, vectors=False), range(2)))
    assert on_server(admin) == in_store(kb)


def test_a_full_push_mends_what_leaves_the_counts_alone(kb, admin):
    push(kb, vectors=False)
    admin("MATCH (a:Action {name: 'boil'})-[r:REQUIRES]->(s) SET r.ensue_id = 'another'")
    assert push(kb, vectors=False, full=True).added == 1
    assert on_server(admin) == in_store(kb)


def test_the_command_fills_a_vector_index(kb):
    command = [sys.executable, "-m", "ensue.cli", "--kb", kb.store.path, "neo4j", "push", "--json"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["vectors"] >= 10
    nearest = cypher(
        kb,
        """MATCH (a:Action {name: 'crack egg'})
        CALL db.index.vector.queryNodes('ensue_actions', 2, a.ensue_embedding) YIELD node RETURN node""",
    )
    assert [node["properties"]["name"] for (node,) in nearest.values] in (
        ["crack egg", "crack nut"],
        ["crack egg", "peel egg"],
    )
    assert "ensue_embedding" not in nearest.values[0][0]["properties"]


@pytest.mark.parametrize(
    "query",
    [
        "MATCH (n) DETACH DELETE n",
        "MATCH (n:Nothing) SET n.x = 1",
        "UNWIND [1] AS x CREATE ()",
        "WITH 1 AS x LOAD CSV FROM 'file:///none.csv' AS line RETURN line",
        "CALL dbms.components()",
        "SHOW TRANSACTIONS",
    ],
)
def test_remote_queries_have_the_same_guards(kb, admin, query):
    admin("CREATE (:Mine)")
    with pytest.raises(QueryError, match="read-only"):
        cypher(kb, query)
    assert admin("MATCH (n) RETURN count(n)") == [[1]]


def test_remote_queries_have_the_same_limits(kb):
    with pytest.raises(LimitError, match="limit of 5 rows"):
        cypher(kb, "UNWIND range(1, 2000000000) AS x RETURN x", limits=Limits(rows=5))
    with pytest.raises(LimitError, match="time limit"):
        cypher(kb, "UNWIND range(1, 2000000000) AS x RETURN sum(x)", limits=Limits(seconds=0.5))
    assert cypher(kb, "RETURN date('2020-01-02') AS day").values == [["2020-01-02"]]


def test_neo4j_stops_a_query_whose_client_left(kb, admin):
    def running():
        return admin("SHOW TRANSACTIONS YIELD currentQuery WHERE currentQuery STARTS WITH 'UNWIND' RETURN *")

    context, left = copy_context(), Event()
    context.run(caller_left.set, left.is_set)
    runaway = "UNWIND range(1, 2000000000) AS x UNWIND range(1, 2000000000) AS y RETURN max(x + y)"
    with ThreadPoolExecutor() as threads:
        asked = threads.submit(context.run, cypher, kb, runaway, limits=Limits(seconds=120))
        wait_for(running)
        left.set()
        assert isinstance(asked.exception(), AbandonedError)
    wait_for(lambda: not running())


@pytest.mark.parametrize("operation", [push, lambda kb: cypher(kb, "RETURN 1")])
def test_failures_are_clear_and_show_no_password(kb, server, monkeypatch, caplog, operation):
    caplog.set_level(logging.DEBUG)

    def failure(kind, message):
        with pytest.raises(kind, match=message) as caught:
            operation(kb)
        return f"{caught.value}{caught.value.__cause__}{caplog.text}"

    monkeypatch.setenv("NEO4J_PASSWORD", "hunter2hunter2")
    assert "hunter2" not in failure(StoreError, "refused the login")
    monkeypatch.setenv("NEO4J_URI", server.uri.replace("//", "//neo4j:hunter2@"))
    assert "hunter2" not in failure(StoreError, "no credentials")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NEO4J_URI", f"bolt://127.0.0.1:{closed.getsockname()[1]}")
        assert "hunter2" not in failure(BusyError, "not available")
