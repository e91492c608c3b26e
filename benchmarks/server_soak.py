"""32 clients against a server of this script's own, amid runaway queries, loads and killed workers.

python benchmarks/server_soak.py --seconds 300
"""

import argparse
import random
import re
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any

import psutil

from ensue.core.records import Claim
from ensue.kb import KnowledgeBase
from server import Client, Listening, sparql_path, started

CLIENTS = 32
BURST = 64
THINKING_SECONDS = 0.1
HANG_SECONDS = 60
GADGETS = 20

Request = tuple[str, Any]

_VERBS = "cut boil open close wash dry break fold melt freeze lock paint peel fill empty burn".split()
_RUNAWAYS: list[Request] = [
    (sparql_path("SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"), None),
    (sparql_path("SELECT * { ?a ?b ?c . ?d ?e ?f } ORDER BY ?c"), None),
    (sparql_path("SELECT * { ?a ?b ?c }"), None),
    ("/cypher", {"statement": "MATCH (a), (b), (c) WHERE a.name + b.name = c.name RETURN count(*)"}),
]
_STATES = "SELECT ?n {{ action:{} ensue:causes/rdfs:label ?n }} ORDER BY ?n"
_CAUSES = (
    "MATCH (:Action {name: $v})-[c:CAUSES]->(s) RETURN s.name, c.probability ORDER BY s.name, c.probability"
)
_STEADY: dict[str, list[Request]] = {
    "effects": [(f"/api/effects?action={verb}+the+bottle", None) for verb in _VERBS],
    "ConceptNet": [(f"/c/en/{verb}", None) for verb in _VERBS],
    "SPARQL": [(sparql_path(_STATES.format(verb)), None) for verb in _VERBS],
    "Cypher": [("/cypher", {"statement": _CAUSES, "parameters": {"v": verb}}) for verb in _VERBS],
    "story": [("/api/check", {"sentences": f"Ann ate the apple. She will {verb} it."}) for verb in _VERBS],
}
_LOADED: dict[str, tuple[Request, int]] = {
    "effects": (("/api/effects?action=zorch+gadget0", None), 2),
    "ConceptNet": (("/query?rel=/r/UsedFor&source=/s/resource/soak", None), 2 * GADGETS),
    "SPARQL": (
        (sparql_path("SELECT ?t { ?f ensue:source 'soak'; ensue:text ?t; ensue:probability [] }"), None),
        GADGETS,
    ),
    "Cypher": (
        ("/cypher", {"statement": "MATCH (:Action {verb: 'zorch'})-[c:CAUSES]->() RETURN c.text"}),
        GADGETS,
    ),
}
"""Requests about what is being loaded, each with how often its answer names the load's number."""
_SHARES = {"effects": 40, "ConceptNet": 20, "SPARQL": 15, "Cypher": 15, "story": 3}


class Soak:
    def __init__(self, kb: KnowledgeBase, server: Listening, seconds: float) -> None:
        self.kb, self.port, self.process = kb, server.port, psutil.Process(server.pid)
        self.generation = self.kills = 0
        self.latencies: defaultdict[str, list[float]] = defaultdict(list)
        self.outcomes: list[tuple[str, str]] = []
        self.memory: list[tuple[float, float]] = []
        self.load()
        with closing(Client(self.port)) as client:
            self.expected = {repr(each): client.ask(*each)[1] for kind in _STEADY.values() for each in kind}
            for kind, (request, _) in _LOADED.items():
                assert self.is_whole(kind, self.generation, body := client.ask(*request)[1]), body
        self.seconds, self.over = seconds, threading.Event()

    def run(self) -> None:
        chores = [
            (20, self.load),
            (7, self.kill),
            (1, self.measure),
            (5, self.run_away),
            (self.seconds * 0.55, self.burst),
        ]
        with ThreadPoolExecutor(CLIENTS + len(chores)) as threads:
            jobs = [threads.submit(self.client, seed) for seed in range(CLIENTS)]
            jobs += [threads.submit(self.repeat, *chore) for chore in chores]
            try:
                time.sleep(self.seconds)
            finally:
                self.over.set()
        for job in jobs:
            job.result()

    def repeat(self, seconds: float, chore: Callable[[], None]) -> None:
        while not self.over.wait(seconds):
            chore()

    def client(self, seed: int) -> None:
        chance = random.Random(seed)
        with closing(Client(self.port, HANG_SECONDS)) as client:
            while not self.over.wait(chance.uniform(0, 2 * THINKING_SECONDS)):
                [kind] = chance.choices(list(_SHARES), list(_SHARES.values()))
                if kind in _LOADED and chance.random() < 0.2:
                    self.judge(client, kind, _LOADED[kind][0], self.generation)
                else:
                    self.judge(client, kind, chance.choice(_STEADY[kind]))

    def judge(self, client: Client, kind: str, request: Request, generation: int = 0) -> None:
        start = time.perf_counter()
        try:
            response, body = client.ask(*request)
        except OSError as error:
            self.outcomes.append((kind, f"FAULT: {type(error).__name__}"))
            return
        if response.status == 503 and response.getheader("Retry-After"):
            outcome = "503"
        elif kind in ("runaway", "burst"):
            outcome = "stopped" if response.status == 422 else f"FAULT: {response.status}"
        elif self.is_whole(kind, generation, body) if generation else body == self.expected[repr(request)]:
            outcome = "right"
        else:
            outcome = f"FAULT: {response.status} {body[:150]!r}"
        self.outcomes.append((kind, outcome))
        self.latencies[kind].append(time.perf_counter() - start)

    def is_whole(self, kind: str, generation: int, body: bytes) -> bool:
        """All of one load, and none older than the last that had ended when the request was sent."""
        named = Counter(map(int, re.findall(rb"generation (\d+)", body)))
        return list(named.values()) == [_LOADED[kind][1]] and min(named) >= generation

    def load(self) -> None:
        words = f"generation {self.generation + 1}"
        claims = (
            Claim("zorch", f"gadget{n}", "causes", "patient", "color", "changed", text=words)
            for n in range(GADGETS)
        )
        uses = (Claim("", f"gadget{n}", "used_for", value=words) for n in range(GADGETS))
        self.kb.load("soak", [*claims, *uses])
        self.generation += 1

    def kill(self) -> None:
        with suppress(IndexError, psutil.NoSuchProcess):
            random.choice(self.process.children()).kill()
            self.kills += 1

    def run_away(self, kind: str = "runaway") -> None:
        with closing(Client(self.port, HANG_SECONDS)) as client:
            self.judge(client, kind, random.choice(_RUNAWAYS))

    def burst(self) -> None:
        with ThreadPoolExecutor(BURST) as threads:
            list(threads.map(self.run_away, ["burst"] * BURST))

    def measure(self) -> None:
        with suppress(psutil.NoSuchProcess):
            workers = sum(child.memory_info().rss for child in self.process.children())
            self.memory.append((self.process.memory_info().rss / 1e6, workers / 1e6))

    def report(self) -> bool:
        print(f"{len(self.outcomes):,} requests, {self.generation - 1} loads, {self.kills} workers killed")
        for kind, seconds in sorted(self.latencies.items()):
            counts = Counter(outcome for each, outcome in self.outcomes if each == kind)
            median, p99, most = (
                sorted(seconds)[int(share * (len(seconds) - 1))] * 1000 for share in (0.5, 0.99, 1)
            )
            print(f"{kind:11} median {median:,.0f} ms, 99% {p99:,.0f}, longest {most:,.0f}; {dict(counts)}")
        fifth = len(self.memory) // 5
        for name, samples in zip(("server", "workers"), zip(*self.memory, strict=True), strict=True):
            medians = [round(statistics.median(samples[n * fifth : (n + 1) * fifth])) for n in range(5)]
            print(f"{name} MB in each fifth of the run: {medians}, at most {max(samples):.0f}")
        return not any(outcome.startswith("FAULT") for _, outcome in self.outcomes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--data", help="not needed: the starter knowledge is the data")
    with tempfile.TemporaryDirectory() as folder:
        kb = KnowledgeBase(folder)
        with started("ensue", "--kb", folder, "serve", "--timeout", 2, "--max-memory", 512) as server:
            soak = Soak(kb, server, parser.parse_args().seconds)
            soak.run()
    sys.exit(not soak.report())
