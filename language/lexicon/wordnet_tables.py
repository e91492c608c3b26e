"""The form in which extracts of WordNet ship: gzipped JSON that carries its licence."""

import gzip
import json
import re
from functools import cache
from pathlib import Path
from typing import Any


@cache
def read_table(file: Path) -> dict[str, Any]:
    return json.loads(gzip.decompress(file.read_bytes()))


def write_table(file: Path, content: dict[str, Any], data_file: Path) -> None:
    """The licence is the numbered, indented lines that head each of WordNet's data files."""
    lines = data_file.read_text("utf-8").splitlines()
    notice = "\n".join(re.sub(r"^ +\d+ ?", "", line).strip() for line in lines if line.startswith(" "))
    table = json.dumps({"license": notice} | content, separators=(",", ":"))
    file.write_bytes(gzip.compress(table.encode(), mtime=0))
