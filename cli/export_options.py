"""The options that every `ensue export` takes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TextIO

from cyclopts import Parameter

from ..kb import KnowledgeBase


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    output: Annotated[Path | None, Parameter(alias="-o", allow_leading_hyphen=True)] = None
    """Where to write; a name that ends in .gz is gzipped. Default: standard output."""
    min_probability: float = 0.0
    """Leave out the facts that are less likely."""
    source: Annotated[list[str] | None, Parameter(negative=())] = None
    """Only what this source says; repeat it for several."""

    @contextmanager
    def target(self, advice: str = "") -> Iterator[Path | TextIO]:
        if self.output is None or str(self.output) == "-":
            sys.stdout.reconfigure(encoding="utf-8", newline="")  # pyright: ignore[reportAttributeAccessIssue]
            yield sys.stdout
        else:
            yield self.output
            print(f"Wrote {self.output}{advice}", file=sys.stderr)

    @contextmanager
    def selection(self) -> Iterator[KnowledgeBase]:
        with KnowledgeBase(create=False).selected(self.source, self.min_probability) as part:
            yield part


WHOLE = ExportOptions()
