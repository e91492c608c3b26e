"""A crowd answer as named fields of text, whichever tool wrote it."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.tables import column_key

INPUT, ANSWER = "input.", "answer."
TICKED = "answer.(ticked)"
"""The field that lists the ticked boxes which belong to no group."""

Fields = dict[str, list[str]]


class Record(NamedTuple):
    file: str
    line: int | None
    fields: Fields
    """By `field_key`. A task's data is under `INPUT` and a worker's answers under `ANSWER`."""
    rejected: str = ""
    """Why the answer does not count."""
    is_table_row: bool = False


@lru_cache(1 << 12)
def field_key(name: str) -> str:
    """As `column_key`, but "effect_1_2" stays apart from "effect12"."""
    return column_key(re.sub(r"(?<=\d)[\s_-]+(?=\d)", ".", name))


def texts_of(value: Any) -> list[str]:
    """The answers in a JSON value. A path through a Label Studio taxonomy is one answer."""
    if isinstance(value, dict):
        value = value.get("text") or value.get("choices") or value.get("taxonomy")
    items = value if isinstance(value, list) else [value]
    joined = (" ".join(map(str, item)) if isinstance(item, list) else item for item in items)
    texts = (str(item).strip() for item in joined if isinstance(item, str | int | float))
    return [text.encode(errors="replace").decode() for text in texts if text]
