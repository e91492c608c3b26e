"""Prints a table of seconds, alone or beside the same table from another version of Ensue."""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterator

Table = dict[str, dict[str, float]]
"""For each row, the seconds in each column that applies to it."""


def table_lines(table: Table, other: Table | None = None) -> Iterator[str]:
    columns = list(dict.fromkeys(column for row in table.values() for column in row))
    yield f"| | {' | '.join(columns)} |"
    yield "|---" * (len(columns) + 1) + "|"
    for name, row in table.items():
        beside = (other or {}).get(name, {})
        cells = (
            f"{row[column]:.2g}" + (f" ({beside[column]:.2g})" if column in beside else "")
            if column in row
            else ""
            for column in columns
        )
        yield f"| `{name}` | {' | '.join(cells)} |"


def main(description: str | None, measure: Callable[[list[str]], Table]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*")
    parser.add_argument(
        "--against", metavar="PYTHON", help="of another version, whose seconds go in brackets"
    )
    parser.add_argument("--json", action="store_true")
    given, other = parser.parse_args(), None
    if given.against:
        other = json.loads(subprocess.check_output([given.against, sys.argv[0], "--json", *given.names]))
    table = measure(given.names)
    print(json.dumps(table) if given.json else "\n".join(table_lines(table, other)))
