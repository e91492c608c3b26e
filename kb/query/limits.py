"""What one query may use."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ...core.errors import InputError, LimitError

MAX_QUERY_CHARACTERS = 1_000_000
MAX_PARAMETER_BYTES = 10_000_000
MAX_NESTING = 100
_MAX_SECONDS = 7 * 24 * 3600
_ASK_LESS = "start from a named node, join the patterns, add a LIMIT, or shorten the text"


@dataclass(frozen=True)
class Limits:
    """Past any of these a query fails with a `LimitError`."""

    seconds: float = 30.0
    """Time limit."""
    rows: int = 100_000
    """Limit on the rows, or triples, of the result. A larger one is an error, never cut."""
    megabytes: int = 1024
    """Memory limit. The result may take a tenth of it."""

    def __post_init__(self) -> None:
        if not (0 < self.seconds <= _MAX_SECONDS and self.rows > 0 and self.megabytes > 0):
            raise InputError("limits must be above zero, and the time limit at most a week")

    def check_result(self, rows: int, size: int) -> None:
        if rows > self.rows:
            raise LimitError(
                f"the result has more than the limit of {self.rows:,} rows; add a LIMIT, or export"
            )
        if size > self.megabytes * 100_000:
            raise LimitError(
                f"the result is larger than the limit of {self.megabytes / 10:g} MB; ask for less"
            )

    def too_slow(self) -> LimitError:
        return LimitError(
            f"the query ran past the time limit of {self.seconds:g} s and was stopped; {_ASK_LESS}"
        )

    def too_large(self) -> LimitError:
        return LimitError(
            f"the query needed more than the memory limit of {self.megabytes:,} MB and was stopped;"
            f" {_ASK_LESS}"
        )


DEFAULT_LIMITS = Limits()


def too_deep() -> LimitError:
    return LimitError("the query or its result is too long or nested too deeply")


def json_size(items: Iterable[Any], depth: int = MAX_NESTING) -> int:
    """About the bytes that the items take as JSON. Refuses deep nesting."""
    if not depth:
        raise too_deep()
    size = 8
    for item in items:
        if type(item) is list:
            size += json_size(item, depth - 1)
        elif type(item) is dict:
            size += sum(map(len, item)) + json_size(item.values(), depth - 1)
        else:
            size += len(item) + 4 if type(item) is str else 8
    return size
