"""Clients that hang up. Workers are suspended, so that work ends only by being stopped."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from contextvars import copy_context
from threading import Event
from urllib.parse import urlencode, urlsplit

import psutil
import pytest

from ensue.core.errors import BusyError
from ensue.kb.query import Limits
from ensue.kb.query.cancellation import AbandonedError, caller_left
from ensue.kb.query.lanes import Lane
from ensue.kb.query.pool import POOL, Pool
from ensue.server.service import Service
from ensue.server.settings import Settings

from .test_faults import RUNAWAY, wait_for

PATIENT = "--timeout", "600", "--model-timeout", "600"
STORY = "/api/check", {"sentences": "Ann cut the fruit. " * 9000}
CYPHER = "/cypher", {"statement": "MATCH (a), (b), (c), (d), (e), (f) WHERE a.name < f.name RETURN count(*)"}
SPARQL = f"/sparql?{urlencode(RUNAWAY)}", None
RELATED = "/related/c/en/cut", None


def sent(server, path, body, times=1):
    """An open connection on which the request has been sent."""
    data = json.dumps(body) if body else ""
    headers = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(data)}"
    client = socket.create_connection(("127.0.0.1", urlsplit(server.url).port))
    client.sendall(f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\n{headers}\r\n\r\n{data}".encode() * times)
    return client


def quiet(server):
    """The server once its views are built, with no worker."""
    server.post("/cypher", json={"statement": "RETURN 1"})
    server.get("/sparql", params={"query": "ASK {}"})
    server.get("/c/en/cut")
    for worker in server.process.children():
        worker.kill()
    wait_for(lambda: not workers(server))
    return server


def workers(server):
    alive = []
    for child in server.process.children():
        with suppress(psutil.NoSuchProcess):
            if child.status() != psutil.STATUS_ZOMBIE and ".worker" in " ".join(child.cmdline()):
                alive.append(child)
    return alive


@pytest.mark.parametrize(
    ("asked", "running", "pipelined"),
    [(STORY, 2, 1), (RELATED, 2, 1), (SPARQL, POOL.size, 1), (CYPHER, POOL.size, 3)],
    ids=["story", "related", "sparql", "pipelined cypher"],
)
def test_running_and_queued_work_stops_when_its_clients_leave(serve, small_kb, asked, running, pipelined):
    server = quiet(serve(small_kb.store.path, *PATIENT))
    with ExitStack() as clients:
        for _ in range(running + 3):
            clients.enter_context(sent(server, *asked, pipelined))
        wait_for(lambda: len([worker.suspend() for worker in workers(server)]) == running)
    wait_for(lambda: not workers(server))
    assert server.get("/sparql", params={"query": "ASK {}"}).json()["boolean"]
    assert len(workers(server)) == 1
    assert not server.log.read_text()


def test_only_the_work_of_those_who_left_stops(serve, small_kb):
    server = quiet(serve(small_kb.store.path, *PATIENT))
    with sent(server, *SPARQL):
        [wanted] = wait_for(lambda: workers(server))
        with sent(server, *SPARQL):
            wait_for(lambda: len(workers(server)) == 2)
        wait_for(lambda: workers(server) == [wanted])


def as_caller(left, function, *arguments):
    context = copy_context()
    context.run(caller_left.set, left)
    return context.run(function, *arguments)


def test_a_place_in_the_queue_is_given_up_while_the_lane_is_still_taken():
    lane, answers = Lane("tests", 1, waiting=1, patience=600), iter([False, False, True])
    with lane:
        with pytest.raises(AbandonedError):
            as_caller(answers.__next__, lane.__enter__)
        answers = iter([False, False, True])
        with pytest.raises(AbandonedError):  # not refused, so the place was free again
            as_caller(answers.__next__, lane.__enter__)


def test_work_for_a_caller_who_has_left_starts_no_worker():
    before = psutil.Process().children()
    with pytest.raises(BusyError, match="client left"):
        as_caller(lambda: True, Pool(1).run, repr, Limits())
    assert set(psutil.Process().children()) <= set(before)


def test_a_view_is_built_once_although_its_first_client_leaves(small_kb, monkeypatch):
    service, finish, builds = Service(small_kb.store.path, Settings()), Event(), []
    run = service._run

    def slowly(*arguments):
        builds.append(finish.wait(60))
        return run(*arguments)

    monkeypatch.setattr(service, "_run", slowly)
    with pytest.raises(AbandonedError):
        as_caller(lambda: True, service.prepare, "cypher")
    with ThreadPoolExecutor() as threads:
        patient = threads.submit(service.prepare, "cypher")
        finish.set()
        patient.result()
    assert builds == [True]
