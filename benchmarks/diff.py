"""Time and peak memory of `diff`, dry runs and `disputes`, on a simulated store.

python benchmarks/diff.py FOLDER --facts 1000000
"""

import argparse
import resource
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

from graph_scale import simulated_claims

from ensue.ingest.previewing import dry_run
from ensue.kb import KnowledgeBase
from ensue.kb.changes import restart_history
from ensue.kb.comparison import diff

STEPS = ("build", "dry-run", "snapshot", "unrelated", "disputes", "everything")


def run_step(step: str, folder: Path, facts: int) -> object:
    kb = KnowledgeBase(folder / "store.db", starter=False)
    if step == "build":
        kb.load("simulated", simulated_claims(facts))
        kb.snapshot(folder / "before.db")
        kb.load(
            "denials",
            (
                claim._replace(stance="denies", contributor="x")
                for claim in islice(simulated_claims(facts), 100)
            ),
        )
        return ""
    if step == "dry-run":
        return dry_run(kb, "crowd", Path(__file__).parents[1] / "examples/effects.csv", limit=0).diff
    if step == "disputes":
        return kb.disputes().total
    if step == "unrelated":
        with kb.store.writing() as connection:
            restart_history(connection)
    before = (
        KnowledgeBase(folder / "empty.db", starter=False) if step == "everything" else folder / "before.db"
    )
    return diff(before, kb, limit=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--facts", type=int, default=100_000)
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    given = parser.parse_args()
    if given.steps[1:]:  # a process for each, so that each has its own peak
        for step in given.steps:
            subprocess.run([sys.executable, *sys.argv, "--steps", step], check=True)
        return
    start = time.process_time()
    remark = run_step(given.steps[0], given.folder, given.facts)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{given.steps[0]:11}{time.process_time() - start:8.2f} CPU s{megabytes:6.0f} MB  {remark}")


if __name__ == "__main__":
    main()
