"""Seconds from when clients hang up until their work has stopped, with every worker busy and more waiting.

python benchmarks/server_abandoning.py
"""

import http.client
import json
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from typing import Any

import psutil

from ensue.kb import KnowledgeBase
from server import Client, sparql_path, started

CLIENTS = 8
ROUNDS = 3
_REQUESTS: dict[str, tuple[str, Any]] = {
    "check, 10,000 sentences": ("/api/check", {"sentences": [f"Ann cut pear {n}." for n in range(10_000)]}),
    "SPARQL": (sparql_path("SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"), None),
    "Cypher": ("/cypher", {"statement": "MATCH (a), (b), (c) WHERE a.name < c.name RETURN count(*)"}),
}


def seconds_until_idle(server: psutil.Process) -> float:
    """Until the last moment at which a worker used the processor, once none has for a second."""

    def used() -> dict[int, float]:
        times = {}
        for worker in server.children():
            with suppress(psutil.NoSuchProcess):
                times[worker.pid] = sum(worker.cpu_times()[:2])
        return times

    start = busy = time.perf_counter()
    before = used()
    while time.perf_counter() < busy + 1:
        time.sleep(0.05)
        now = used()
        if any(seconds > before.get(pid, 0) + 0.015 for pid, seconds in now.items()):
            busy = time.perf_counter()
        before = now
    return busy - start


def hang_up(port: int, path: str, body: Any) -> None:
    with ExitStack() as clients:
        for _ in range(CLIENTS):
            client = clients.enter_context(closing(http.client.HTTPConnection("127.0.0.1", port)))
            data = body and json.dumps(body).encode()
            client.request("POST" if body else "GET", path, data, {"Content-Type": "application/json"})
        time.sleep(2)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        KnowledgeBase(folder),
        started("ensue", "--kb", folder, "serve") as (port, pid),
        closing(Client(port)) as patient,
    ):
        patient.ask(sparql_path("ASK {}"))
        patient.ask("/cypher", {"statement": "RETURN 1"})
        for name, request in _REQUESTS.items():
            rounds = []
            for _ in range(ROUNDS):
                hang_up(port, *request)
                rounds.append(seconds_until_idle(psutil.Process(pid)))
            print(f"{name:24} at most {max(rounds):.2f} s", flush=True)
