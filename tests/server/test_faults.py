import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest

from ensue.core.errors import BusyError, ModelError
from ensue.kb.query.lanes import Lane
from ensue.kb.query.pool import POOL
from ensue.server.app import create_app
from ensue.server.operations import OPERATIONS
from ensue.server.signatures import signature_of

RUNAWAY = {"query": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"}
LOOKUP = "/api/effects?action=cut+fruit1"


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def test_overload_is_a_503_and_spares_lookups_and_killed_workers_are_replaced(serve, small_kb):
    server = serve(small_kb.store.path, "--timeout", "0.1", "--max-rows", "5")
    assert (
        "limit of 5 rows" in server.get("/sparql", params={"query": "SELECT * { ?s ?p ?o }"}).json()["error"]
    )
    clients = POOL.size + POOL.waiting + 20
    with ThreadPoolExecutor(clients) as threads:
        asked = [threads.submit(server.get, "/sparql", params=RUNAWAY) for _ in range(clients)]
        refused = next(each.result() for each in as_completed(asked) if each.result().status_code == 503)
        assert server.get(LOOKUP).json()["basis"] == "stated"
        assert not all(each.done() for each in asked)
    assert int(refused.headers["Retry-After"]) > 0
    assert {each.result().status_code for each in asked} == {422, 503}
    assert server.get("/sparql", params={"query": "ASK {}"}).json()["boolean"]
    for worker in server.process.children():
        worker.kill()
    assert server.get("/sparql", params={"query": "ASK {}"}).json()["boolean"]


def test_lookups_go_on_while_a_model_request_hangs_until_its_limit(serve, small_kb):
    server = serve(small_kb.store.path, "--model-timeout", "2")
    server.post("/cypher", json={"statement": "RETURN 1"})
    server.get("/sparql", params={"query": "ASK {}"})
    others = server.process.children()
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(server.post, "/api/check", json={"sentences": "Ann cut the fruit. " * 9000})
        lowered = min(server.process.nice() + 5, 19)
        [worker] = wait_for(
            lambda: [p for p in server.process.children() if p not in others and p.nice() == lowered]
        )
        worker.suspend()
        assert server.get(LOOKUP).json()["basis"] == "stated"
        assert not slow.done()
    assert slow.result().status_code == 422
    assert "time limit of 2 s" in slow.result().json()["error"]
    assert not worker.is_running()


def test_views_are_built_after_a_load_before_any_query_asks(serve, small_kb, claim):
    serve(small_kb.store.path).get("/health")
    small_kb.load("more", [claim("zap", "", "temperature", "hot")])
    wait_for(lambda: len([*small_kb.store.path.parent.glob(f"*.views/**/*-{small_kb.store.revision}")]) == 2)


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_workers_end_with_the_server(serve, small_kb, stop):
    server = serve(small_kb.store.path)
    server.get("/sparql", params={"query": "ASK {}"})
    workers = server.process.children()
    assert workers
    getattr(server.process, stop)()

    def ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(lambda: all(map(ended, workers)))


def test_a_lane_refuses_when_full_or_after_a_wait_and_recovers():
    for lane in (Lane("tests", 1), Lane("tests", 1, waiting=1, patience=0.01)):
        for _ in range(3):
            with lane, pytest.raises(BusyError, match="too many tests"), lane:
                pass


@pytest.mark.parametrize(
    ("error", "status", "shown"), [(KeyError("x9"), 500, False), (ModelError("x9"), 501, True)]
)
def test_the_servers_own_failures_are_not_blamed_on_the_caller(
    small_kb, monkeypatch, caplog, error, status, shown
):
    def failing(kb):
        raise error

    signature_of("sources")
    monkeypatch.setitem(vars(OPERATIONS["sources"]), "function", failing)
    response = create_app(small_kb).test_client().get("/api/sources")
    assert (response.status_code, "x9" in response.text, "x9" in caplog.text) == (status, shown, True)


def test_one_client_keeps_few_connections_to_the_store_open(serve, small_kb):
    server = serve(small_kb.store.path)
    assert all(server.get(LOOKUP).ok for _ in range(40))
    assert [file.path for file in server.process.open_files()].count(str(small_kb.store.path)) < 10
