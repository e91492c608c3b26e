"""Seconds for the jobs that change or write out a store, usual and ten times as large.

python benchmarks/jobs.py
"""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ensue.ingest import ingest
from ensue.kb import KnowledgeBase

USUAL_ROWS, LARGE = 1000, 10

_VERBS = "slice boil peel grate mash fry freeze wash bake chop dry crush".split()
_STATES = "in thin strips|hot and soft|no longer wet|in the {}|brown, and the pan is dirty|nicer".split("|")

Job = tuple[list[str], Callable[[KnowledgeBase], object]]


def _jobs(folder: Path, rows: int) -> dict[str, Job]:
    """In the order in which they run on one store."""
    draw = random.Random(rows)
    nouns = ["".join(draw.choices("aeioubdgklmprt", k=7)) for _ in range(rows // 10)]
    crowd, knowledge, dump = (str(folder / name) for name in ("crowd.csv", "mine.yaml", "dump.csv"))
    states = (draw.choice(_STATES).format(draw.choice(nouns)) for _ in range(rows))
    answers = (f'{draw.choice(_VERBS)},{draw.choice(nouns)},"it is {state}"\n' for state in states)
    Path(crowd).write_text("verb,noun,effect\n" + "".join(answers))
    Path(knowledge).write_text(f"objects:\n  vegetable: {{kinds: [{', '.join(nouns)}]}}\n")
    fact = "boil egg", "patient temperature hot"
    return {
        "ingest knowledge": ([knowledge], lambda kb: ingest(kb, "knowledge", knowledge)),
        "ingest crowd": ([crowd], lambda kb: ingest(kb, "crowd", crowd)),
        "overrule": ([*fact], lambda kb: kb.overrule(*fact)),
        "export conceptnet": (["-o", dump], lambda kb: kb.export("conceptnet", dump)),
        "forget": (["crowd"], lambda kb: kb.forget("crowd")),
    }


def _seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def _column(rows: int, through_cli: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(folder) as kb:
        command = [Path(sys.executable).with_name("ensue"), "--kb", folder]
        run = partial(subprocess.run, capture_output=True, check=True)
        return {
            name: _seconds(
                partial(run, [*command, *name.split(), *words]) if through_cli else partial(call, kb)
            )
            for name, (words, call) in _jobs(Path(folder), rows).items()
        }


def job_rows() -> Iterator[str]:
    columns = [_column(USUAL_ROWS * scale, cli) for cli in (True, False) for scale in (1, LARGE)]
    yield "| job | CLI | large | Python | large |"
    yield "|---" * 5 + "|"
    for name in columns[0]:
        yield f"| `{name}` | {' | '.join(f'{column[name]:.2g}' for column in columns)} |"


if __name__ == "__main__":
    print(*job_rows(), sep="\n")
