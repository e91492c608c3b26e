"""ConceptNet ingestion against a plain csv + json loop, on a large dump made from real lines."""

import argparse
import csv
import gzip
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from ensue.kb import KnowledgeBase

KEPT_SHARE = 100
"""One line in this many is an English causal, prerequisite or use edge."""
_KEPT = ("/r/Causes", "/r/HasPrerequisite", "/r/UsedFor")
_INFO = json.dumps(
    {
        "dataset": "/d/conceptnet/4/en",
        "license": "cc:by/4.0",
        "sources": [{"activity": "/s/activity/omcs/template", "contributor": "/s/contributor/omcs/someone"}],
        "weight": 1.0,
    }
)


def write_dump(data: Path, path: Path, lines: int) -> None:
    """Real lines that are not kept, among kept edges that pair real starts and ends at random."""
    real = (data / "conceptnet/assertions.csv").read_text().splitlines(keepends=True)
    others = cycle(line for line in real if line.split("\t")[1] not in _KEPT)
    triples = [line.split("\t") for line in (data / "conceptnet/omcs_dev1.txt").read_text().splitlines()]
    generator = random.Random(0)
    starts = [(f"/r/{name}", start) for name, start, _, _ in triples if f"/r/{name}" in _KEPT]
    ends = [end for _, _, end, _ in triples]
    with path.open("w") as dump:
        for _ in range(lines // KEPT_SHARE):
            relation, start = generator.choice(starts)
            start, end = (f"/c/en/{term.replace(' ', '_')}" for term in (start, generator.choice(ends)))
            dump.write(f"/a/[{relation}/,{start}/,{end}/]\t{relation}\t{start}\t{end}\t{_INFO}\n")
            dump.writelines(next(others) for _ in range(KEPT_SHARE - 1))


def plain_loop(path: Path) -> float:
    """Seconds to split and parse every line, keeping nothing."""
    started = time.perf_counter()
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as dump:
        for row in csv.reader(dump, delimiter="\t", quoting=csv.QUOTE_NONE):
            json.loads(row[4])
    return time.perf_counter() - started


def ensue_command(path: Path, store: Path) -> float:
    """Seconds for the whole command, from start-up to derived facts, into a starter store."""
    with KnowledgeBase(store):
        pass
    started = time.perf_counter()
    command = [sys.executable, "-m", "ensue.cli", "--kb", str(store), "ingest", "conceptnet", str(path)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def speed_rows(
    data: Path, lines: int = 5_000_000, gzipped: bool = False
) -> list[tuple[str, float, str, float, str]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "dump.csv")
        write_dump(data, path, lines)
        if gzipped:
            subprocess.run([sys.executable, "-m", "isal.igzip", str(path)], check=True)
            path = path.with_suffix(".csv.gz")
        ours, theirs = ensue_command(path, Path(folder, "ensue.db")), plain_loop(path)
    measure = f"ConceptNet ingestion, {lines:,} lines" + ", gzipped" * gzipped
    return [(measure, lines / ours, "csv + json loop", lines / theirs, "lines/s")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--lines", type=int, nargs="+", default=[1_000_000, 5_000_000])
    parser.add_argument("--gzip", action="store_true")
    arguments = parser.parse_args()
    for lines in sorted(arguments.lines):
        for measure, ours, peer, theirs, unit in speed_rows(arguments.data, lines, arguments.gzip):
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
            print(f"{measure}: {ours:,.0f} {unit}; {peer} {theirs:,.0f}; {ours / theirs:.1f}x; {peak:.0f} MB")


if __name__ == "__main__":
    main()
