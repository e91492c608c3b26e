"""A cold `ensue effects` beside a bare interpreter. The target is 6x the interpreter plus 0.25 s.

python benchmarks/cold_start.py
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 15


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def cold_seconds() -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        ours = [str(Path(sys.executable).with_name("ensue")), "--kb", folder, "effects", "cut the cucumber"]
        seconds(ours)  # creates the store
        runs = [(seconds(ours), seconds([sys.executable, "-c", "pass"])) for _ in range(RUNS)]
    return statistics.median(run[0] for run in runs), statistics.median(run[1] for run in runs)


def speed_rows(data: Path) -> list[tuple[str, float, str, float, str]]:
    ours, bare = cold_seconds()
    return [
        (
            "cold `ensue effects`",
            1 / ours,
            "target: 6x `python -c pass` + 0.25 s",
            1 / (6 * bare + 0.25),
            "runs/s",
        )
    ]


if __name__ == "__main__":
    ours, bare = cold_seconds()
    print(f"ensue effects {ours:.3f} s; python -c pass {bare:.3f} s; target {6 * bare + 0.25:.3f} s")
