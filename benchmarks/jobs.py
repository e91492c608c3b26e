"""Seconds for the jobs that change or write out a store, usual and ten times as large.

python benchmarks/jobs.py [JOB ...] [--against PYTHON]
"""

import csv
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from timing_table import Table, main

from ensue.ingest import ingest
from ensue.kb import KnowledgeBase

USUAL_ROWS, LARGE = 1000, 10

_VERBS = "slice boil peel grate mash fry freeze wash bake chop dry crush".split()
_STATES = "in thin strips|hot and soft|no longer wet|in the {}|brown, and the pan is dirty|nicer".split("|")

Job = tuple[list[str], Callable[[KnowledgeBase], object]]


def _distinct_actions(number: int) -> list[str]:
    """The verbs of the everyday actions, with one another's objects."""
    with Path(__file__).with_name("everyday_actions.csv").open(encoding="utf-8") as file:
        found = [
            re.fullmatch(r"([a-z]+) (?:the|an?) ([a-z]+)", row["action"]) for row in csv.DictReader(file)
        ]
    verbs, nouns = (sorted({each[part] for each in found if each}) for part in (1, 2))
    return random.Random(0).sample([f"{verb} the {noun}" for verb in verbs for noun in nouns], number)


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
    actions, batch = _distinct_actions(2 * rows), str(folder / "actions.jsonl")
    Path(batch).write_text("".join(json.dumps({"action": action}) + "\n" for action in actions))
    return {
        "effects --batch": ([batch], lambda kb: [kb.effects(action) for action in actions]),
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


def _column(rows: int, through_cli: bool, names: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(folder) as kb:
        command = [Path(sys.executable).with_name("ensue"), "--kb", folder]
        run = partial(subprocess.run, capture_output=True, check=True)
        return {
            name: _seconds(
                partial(run, [*command, *name.split(), *words]) if through_cli else partial(call, kb)
            )
            for name, (words, call) in _jobs(Path(folder), rows).items()
            if not names or name.split()[0] in names
        }


def job_table(names: list[str]) -> Table:
    table: Table = {}
    for interface in ("CLI", "Python"):
        for column, scale in ((interface, 1), (f"{interface}, large", LARGE)):
            for name, seconds in _column(USUAL_ROWS * scale, interface == "CLI", names).items():
                table.setdefault(name, {})[column] = seconds
    return table


if __name__ == "__main__":
    main(__doc__, job_table)
