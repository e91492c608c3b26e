"""Seconds that a small change and the first query of each kind after it take, on 100k and 1M facts.

python benchmarks/graph_updates.py FOLDER            # in a program that keeps running
python benchmarks/graph_updates.py FOLDER --cold     # each step as a new `ensue` command
"""

import argparse
import csv
import random
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from graph_scale import simulated_claims

from ensue.ingest import ingest
from ensue.kb import KnowledgeBase, Source
from ensue.server.app import create_app

QUERIES = ("sparql", "cypher", "conceptnet", "causes", "similar")

_ROWS = 100
_EXAMPLES = Path(__file__).parents[1] / "examples" / "effects.csv"
_SPARQL = "SELECT ?state { action:cut ensue:causes ?state }"
_CYPHER = "MATCH (:Action {name: 'cut'})-[f:CAUSES]->(s) RETURN s.name, f.probability"
_EFFECT = "it is in thin slices"
_RULING = ("cut", "patient pieces many")


def store_of(folder: Path, facts: int) -> KnowledgeBase:
    """The starter knowledge and so many simulated facts, whose claims share their words as a crowd's do."""
    (folder := folder / str(facts)).mkdir(parents=True, exist_ok=True)
    kb = KnowledgeBase(folder / "ensue.db")
    if all(source.name != "simulated" for source in kb.sources()):
        claims = (each._replace(text=each.text and f"it is {each.value}") for each in simulated_claims(facts))
        kb.load(Source("simulated", "CC0-1.0", origin="simulated"), claims)
    return kb


def crowd_file(kb: KnowledgeBase, seed: int) -> Path:
    """Each row is about another action: half are simulated ones, half new objects of everyday verbs."""
    choose, file = random.Random(seed), kb.store.path.with_name(f"crowd-{seed}.csv")
    with _EXAMPLES.open(encoding="utf-8") as examples, file.open("w", encoding="utf-8", newline="") as out:
        said, rows = list(csv.DictReader(examples)), csv.writer(out)
        rows.writerow(("verb", "noun", "effect", "worker"))
        for number, action in enumerate(choose.sample(range(10_000), _ROWS)):
            example, noun = choose.choice(said), f"thing {action // 10}"
            verb = example["verb"] if number % 2 else f"verb{action % 1000}"
            rows.writerow((verb, noun, example["effect"].replace(example["noun"], noun), f"w{number % 7}"))
    return file


def in_python(kb: KnowledgeBase) -> dict[str, Callable[..., object]]:
    client = create_app(kb).test_client()
    return {
        "load": partial(ingest, kb, "crowd"),
        "overrule": partial(kb.overrule, *_RULING),
        "sparql": partial(kb.sparql, _SPARQL),
        "cypher": partial(kb.cypher, _CYPHER),
        "conceptnet": lambda: client.get("/c/en/cut").get_json()["edges"][0],
        "causes": partial(kb.causes, _EFFECT),
        "similar": partial(kb.similar, "cut"),
    }


def in_commands(kb: KnowledgeBase) -> dict[str, Callable[..., object]]:
    """The ConceptNet API has no command."""

    def ensue(*arguments: object) -> None:
        command = [sys.executable, "-m", "ensue.cli", "--kb", kb.store.path, *arguments]
        subprocess.run(list(map(str, command)), check=True, capture_output=True)

    return {
        "load": partial(ensue, "ingest", "crowd"),
        "overrule": partial(ensue, "overrule", *_RULING, "--probability"),
        "sparql": partial(ensue, "sparql", _SPARQL),
        "cypher": partial(ensue, "cypher", _CYPHER),
        "causes": partial(ensue, "causes", _EFFECT),
        "similar": partial(ensue, "similar", "cut"),
    }


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def main(folder: Path, sizes: list[int], queries: list[str], rounds: int, cold: bool) -> None:
    stores = {facts: store_of(folder, facts) for facts in sizes}
    steps = {facts: (in_commands if cold else in_python)(kb) for facts, kb in stores.items()}
    queries = [query for query in queries if query in steps[sizes[0]]]
    for facts in sizes:
        for query in queries:
            print(f"{facts:,} facts: {query} is ready after {timed(steps[facts][query]):.1f} s", flush=True)
    seconds: defaultdict[str, defaultdict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(rounds):
        seed = len(stores[sizes[0]].sources())  # so that a later run also makes new changes
        for facts, kb in stores.items():  # the sizes take turns, so that both meet the same noise
            for change, argument in (("load", crowd_file(kb, seed)), ("overrule", 0.5 + seed % 40 / 100)):
                seconds[change][facts].append(timed(steps[facts][change], argument))
                for query in queries:
                    seconds[f"{query} after {change}"][facts].append(timed(steps[facts][query]))
            for query in queries:
                seconds[f"{query}, nothing changed"][facts].append(timed(steps[facts][query]))
    for step, by_size in seconds.items():
        medians = [statistics.median(by_size[facts]) for facts in sizes]
        cells = (f"{median:.3f} ({max(by_size[n]):.2f})" for n, median in zip(sizes, medians, strict=True))
        print(f"| {step} | {' | '.join(cells)} | {medians[-1] / medians[0]:.1f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="keeps the stores between runs; takes about 6 GB")
    parser.add_argument("--facts", nargs="+", type=int, default=[100_000, 1_000_000])
    parser.add_argument("--queries", nargs="+", choices=QUERIES, default=QUERIES)
    parser.add_argument("--rounds", type=int, default=7, help="prints their median, and the worst")
    parser.add_argument("--cold", action="store_true")
    given = parser.parse_args()
    main(given.folder, given.facts, given.queries, given.rounds, given.cold)
