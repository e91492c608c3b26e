"""Time and peak memory of ingestion, views, exports and push, on simulated stores of 100k and 1M facts.

python benchmarks/graph_scale.py FOLDER                      # every step but those that need Neo4j
.ci/neo4j python benchmarks/graph_scale.py FOLDER --steps push merge
"""

import argparse
import os
import random
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import get_args

from ensue.core.vocabulary import ATTRIBUTES
from ensue.ingest.loading import ingest
from ensue.kb import Claim, KnowledgeBase, Source
from ensue.kb.exports.exporting import Format, export
from ensue.kb.graph.elements import Edge, Node
from ensue.kb.graph.mapping import graph_elements
from ensue.kb.neo4j.connection import Server
from ensue.kb.neo4j.pushing import push
from ensue.kb.query import cypher, sparql

STEPS = ("load", *get_args(Format), "ingest", "sparql-view", "cypher-view")
_MERGED_EDGES = 2000


def simulated_claims(facts: int) -> Iterator[Claim]:
    """One claim a fact and ten facts an action; one claim in five has words, and so a node of its own."""
    choose = random.Random(0)
    states = [(attribute, values) for attribute, values in ATTRIBUTES.items() if values]
    for action in range(facts // 10):
        verb, noun = f"verb{action % 1000}", f"thing {action // 10}"
        for number, (attribute, values) in enumerate(choose.sample(states, 10)):
            value = choose.choice(values)
            yield Claim(
                *(verb, noun, "causes" if number < 7 else "requires", "patient", attribute, value),
                confidence=round(choose.uniform(0.3, 0.95), 2),
                text=f"after {verb} the {noun} is {value}" * (number % 5 == 0),
                contributor=f"worker {choose.randrange(500)}",
            )


def run_step(step: str, folder: Path, facts: int) -> str:
    """Does the work, and gives any remark on it."""
    kb = KnowledgeBase(folder / "ensue.db", starter=False)
    if step == "load":
        kb.load(Source("simulated", "CC0-1.0", origin="simulated"), simulated_claims(facts))
    elif step == "ingest":
        ingest(
            KnowledgeBase(folder / "scratch" / "ensue.db", starter=False), "conceptnet", folder / "conceptnet"
        )
    elif step == "sparql-view":
        assert sparql(kb, "ASK { ?a ensue:causes ?s }")
    elif step == "cypher-view":
        assert cypher(kb, "MATCH (a:Action) RETURN count(a)").values == [[facts // 10]]
    elif step == "push":
        start, pushed = time.perf_counter(), push(kb, _use_test_server(), vectors=False)
        rate = pushed.relationships / (time.perf_counter() - start)
        return f"{rate:,.0f} edges/s; {pushed.added:,} added, {pushed.removed:,} removed"
    elif step == "merge":
        return f"{_merge_rate(kb):,.0f} edges/s"
    else:
        export(kb, step, folder / (step if step == "conceptnet" else "scratch/export"))  # pyright: ignore
    return ""


def _use_test_server() -> str:
    os.environ["NEO4J_PASSWORD"] = os.environ["ENSUE_TEST_NEO4J_PASSWORD"]
    return os.environ["ENSUE_TEST_NEO4J_URI"]


def _merge_rate(kb: KnowledgeBase) -> float:
    """One MERGE an edge, between indexed nodes that a push has made, under another type."""
    elements = list(islice(graph_elements(kb.store), 10 * _MERGED_EDGES))
    labels = {node.id: node.label for node in elements if isinstance(node, Node)}
    edges = [edge for edge in elements if isinstance(edge, Edge)][: 2 * _MERGED_EDGES]
    with (
        Server.from_environment(_use_test_server()).driver() as driver,
        driver.session(database="neo4j") as session,
    ):
        start = 0.0
        for number, edge in enumerate(edges):
            start = time.perf_counter() if number == _MERGED_EDGES else start  # the first half warms up
            session.run(
                f"MATCH (a:{labels[edge.start]} {{ensue_id: $start}}), "
                f"(b:{labels[edge.end]} {{ensue_id: $end}}) "
                "MERGE (a)-[r:PEER {id: $id}]->(b) SET r += $properties",  # pyright: ignore
                {"start": edge.start, "end": edge.end, "id": edge.id, "properties": edge.properties},
            ).consume()
        seconds = time.perf_counter() - start
        session.run("MATCH ()-[r:PEER]->() DELETE r").consume()
    return _MERGED_EDGES / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the stores between runs; takes about 8 GB at most")
    parser.add_argument("--steps", nargs="+", choices=(*STEPS, "push", "merge"), default=STEPS)
    parser.add_argument("--facts", nargs="+", type=int, default=[100_000, 1_000_000])
    options = parser.parse_args()
    if len(options.steps) > 1 or len(options.facts) > 1:  # each gets a process, and so its own peak
        for step in options.steps:
            for facts in options.facts:
                subprocess.run(
                    [sys.executable, __file__, options.folder, "--steps", step, "--facts", str(facts)],
                    check=True,
                )
        return
    (step,), (facts,) = options.steps, options.facts
    folder = options.folder / str(facts)
    (folder / "scratch").mkdir(parents=True, exist_ok=True)
    start = time.perf_counter()
    remark = run_step(step, folder, facts)
    seconds, usage = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF)
    print(
        f"{step:12} {facts:9,} facts {seconds:6.1f} s {time.process_time():6.1f} s CPU "
        f"{usage.ru_maxrss / 1000:6.0f} MB  {remark}",
        flush=True,
    )
    shutil.rmtree(folder / "scratch")


if __name__ == "__main__":
    main()
