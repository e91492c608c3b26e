"""Requests a second over HTTP on the starter knowledge, beside Datasette and rdflib-endpoint.

python benchmarks/server.py
"""

import argparse
import http.client
import json
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count, cycle
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from ensue.kb import KnowledgeBase
from ensue.kb.exports.exporting import export
from ensue.kb.graph.rdf import PREFIXES
from ensue.kb.snapshot import snapshot

ROUNDS = 3
ROUND_SECONDS = 0.5
_HEADER = "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in ("ensue", "action", "rdfs"))
_QUERIES = {
    "one action": "SELECT ?name {{ action:{} ensue:causes ?state . ?state rdfs:label ?name }}",
    "1,000 rows": "SELECT ?action ?state {{ ?action ensue:causes ?state }} LIMIT 1000 # {}",
}


class Listening(NamedTuple):
    port: int
    pid: int


class Client:
    """One kept-alive connection to loopback."""

    def __init__(self, port: int, timeout: float = 120) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout)

    def ask(self, path: str, body: Any = None) -> tuple[http.client.HTTPResponse, bytes]:
        headers = {"Accept": "application/sparql-results+json, */*;q=0.1", "Content-Type": "application/json"}
        try:
            self._connection.request(
                "POST" if body else "GET", path, body and json.dumps(body).encode(), headers
            )
            response = self._connection.getresponse()
            return response, response.read()
        except OSError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()


@contextmanager
def started(program: str, *arguments: object) -> Iterator[Listening]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name(program), *arguments, "--host", "127.0.0.1", "--port", port]
    errors = None if program == "ensue" else subprocess.DEVNULL
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield Listening(port, process.pid)
        finally:
            process.terminate()


def sparql_path(query: str, endpoint: str = "/sparql") -> str:
    return f"{endpoint}?{urlencode({'query': _HEADER + query})}"


def rate(port: int, paths: Iterator[str], clients: int) -> float:
    def answered(_: int) -> int:
        with closing(Client(port)) as client:
            for number in count(1):
                response, body = client.ask(next(paths))
                assert response.status == 200, body
                if time.perf_counter() > start + ROUND_SECONDS:
                    return number
        raise AssertionError

    start = time.perf_counter()
    with ThreadPoolExecutor(clients) as threads:
        return sum(threads.map(answered, range(clients))) / (time.perf_counter() - start)


def speed_rows(
    data: Path | None = None, processes: int = 2, sparql: bool = True
) -> list[tuple[str, float, str, float, str]]:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        folder = Path(scratch)
        kb = KnowledgeBase(folder)
        verbs = sorted(
            {
                f.verb
                for f in kb.store.facts(noun="")
                if f.relation == "causes" and f.verb.isalpha() and f.verb.isascii()
            }
        )
        random.Random(0).shuffle(verbs)
        ours = stack.enter_context(started("ensue", "--kb", folder, "serve", "--processes", processes)).port
        with closing(Client(ours)) as client:
            for path in ("/c/en/cut", sparql_path("ASK {}")):
                client.ask(path)
            client.ask("/cypher", {"statement": "RETURN 1"})  # or its view would be built meanwhile
        [edges] = folder.glob("*.views/conceptnet.*/view.db")
        facts = snapshot(kb, folder / "facts.db")
        quick = ("--setting", "suggest_facets", "off")
        datasette = stack.enter_context(started("datasette", "-i", facts, "-i", edges, *quick)).port

        def sql(database: str, query: str) -> Callable[[str], str]:
            return lambda verb: (
                f"/{database}.json?{urlencode({'sql': query, 'verb': verb, '_shape': 'objects'})}"
            )

        term_edges = """SELECT * FROM edges WHERE start = '/c/en/' || :verb
            OR "end" = '/c/en/' || :verb ORDER BY id LIMIT 20"""
        jobs = [
            (
                "effects",
                "/api/effects?action={}".format,
                "Datasette",
                datasette,
                sql("facts", "SELECT * FROM facts WHERE verb = :verb AND noun = ''"),
            ),
            ("ConceptNet term", "/c/en/{}".format, "Datasette", datasette, sql("view", term_edges)),
        ]
        endpoint = 0
        if sparql:
            export(kb, "ntriples", folder / "graph.nt")
            command = "rdflib-endpoint", "serve", "--store", "Oxigraph", folder / "graph.nt"
            endpoint = stack.enter_context(started(*command)).port
        for name, query in _QUERIES.items() if sparql else ():
            mine, theirs = (
                lambda verb, at=at, query=query: sparql_path(query.format(verb), at)
                for at in ("/sparql", "/")
            )
            jobs.append((f"SPARQL, {name}", mine, "rdflib-endpoint on Oxigraph", endpoint, theirs))
        rows = []
        for name, mine, peer, port, theirs in jobs:
            sides = [(ours, cycle([*map(mine, verbs)])), (port, cycle([*map(theirs, verbs)]))]
            for clients in (1, 8):
                for side in sides:
                    rate(*side, clients)  # every process has then started its workers
                rounds = [[rate(*side, clients) for side in sides] for _ in range(ROUNDS)]
                own, other = map(statistics.median, zip(*rounds, strict=True))
                rows.append((f"HTTP {name}, {clients} at once", own, peer, other, "requests/s"))
        return rows


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="not needed: the starter knowledge is the data")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--no-sparql", action="store_true", help="its peer takes minutes to load the graph")
    given = parser.parse_args()
    for measure, ours, peer, theirs, unit in speed_rows(None, given.processes, not given.no_sparql):
        print(f"{measure:40} {ours:7,.0f}  {peer:28} {theirs:7,.0f} {unit}  {ours / theirs:.1f}x")
