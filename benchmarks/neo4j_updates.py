"""Seconds for a push after a small change, on simulated stores of two sizes, beside comparing everything.

.ci/neo4j python benchmarks/neo4j_updates.py --facts 10000 100000
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import islice

from graph_scale import simulated_claims

from ensue.kb import KnowledgeBase
from ensue.kb.neo4j.connection import Server
from ensue.kb.neo4j.pushing import push

ROUNDS = 7
_CLEAR = "MATCH %s CALL (x) { DELETE x } IN TRANSACTIONS OF 20000 ROWS"


def measure(facts: int, vectors: bool) -> dict[str, float]:
    with Server.from_environment().driver() as driver, driver.session() as session:
        for pattern in ("()-[x]->()", "(x)"):
            session.run(_CLEAR % pattern).consume()  # pyright: ignore[reportArgumentType]
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(folder, starter=False) as kb:

        def seconds(full: bool = False) -> float:
            start = time.perf_counter()
            push(kb, vectors=vectors, full=full)
            return time.perf_counter() - start

        def after(change: Callable[[int], object]) -> float:
            return statistics.median((change(number), seconds())[1] for number in range(ROUNDS))

        def load(number: int) -> None:
            """Half of the rows are about known actions, and half about new ones."""
            known = list(islice(simulated_claims(facts), 50 * number, 50 * number + 50))
            kb.load(f"batch {number}", known + [c._replace(noun=f"new {c.noun}") for c in known])

        def overrule(number: int) -> None:
            kb.overrule(f"verb{number} thing 0", "patient wetness wet", 0.9)

        kb.load("simulated", simulated_claims(facts))
        return {
            "first push": seconds(),
            "after 100 rows": after(load),
            "after overrule": after(overrule),
            "unchanged": after(lambda _: None),
            "--full": seconds(full=True),
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--facts", nargs="+", type=int, default=[100_000, 1_000_000])
    parser.add_argument("--no-vectors", action="store_true")
    options = parser.parse_args()
    for name in ("URI", "PASSWORD"):  # only ever the throw-away server, since this empties it
        os.environ[f"NEO4J_{name}"] = os.environ[f"ENSUE_TEST_NEO4J_{name}"]
    for size in options.facts:
        figures = measure(size, not options.no_vectors)
        print(f"{size:9,} facts:", ", ".join(f"{n} {s:.2f} s" for n, s in figures.items()), flush=True)
