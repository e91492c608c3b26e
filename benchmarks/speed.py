"""Every speed figure beside its peer from the same run, then every feature through each interface.

python benchmarks/speed.py --data FOLDER [--only NAME ...]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from interfaces import interface_table
from jobs import job_table
from timing_table import table_lines

AREAS = sorted(
    file.stem for file in Path(__file__).parent.glob("*.py") if "\ndef speed_rows(" in file.read_text("utf-8")
)


def rows_of(area: str, data: Path) -> list[tuple[str, float, str, float, str]]:
    return import_module(area).speed_rows(data)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument(
        "--only", nargs="+", choices=[*AREAS, "interfaces"], default=[*AREAS, "interfaces"]
    )
    given = arguments.parse_args()
    print("| measure | Ensue | peer | its figure | unit | ratio |\n" + "|---" * 6 + "|")
    for area in (area for area in AREAS if area in given.only):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # no area inherits another's models
            for measure, ours, peer, theirs, unit in fresh.submit(rows_of, area, given.data).result():
                print(
                    f"| {measure} | {ours:,.1f} | {peer} | {theirs:,.1f} | {unit} | {ours / theirs:.1f}x |",
                    flush=True,
                )
    if "interfaces" in given.only:
        for measure in (interface_table, job_table):
            print("", *table_lines(measure([])), sep="\n", flush=True)


if __name__ == "__main__":
    main()
