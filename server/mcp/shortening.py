"""Answers that fit a model's context. Whatever is cut is said to be."""

from collections.abc import Set
from typing import Any

import orjson

from ...core.errors import LimitError

BRIEF_BYTES = 8_000
DETAILED_BYTES = 80_000
_ITEMS = (5_000, 2_000, 1_000, 500, 200, 100, 50, 25, 12, 6, 3, 1)
_LEAST_CHARACTERS = 300
_MAX_REMARKS = 5


def without(value: Any, keys: Set[str]) -> Any:
    """The answer without those keys, and without empty texts."""
    if isinstance(value, dict):
        return {key: without(each, keys) for key, each in value.items() if key not in keys and each != ""}
    return [without(each, keys) for each in value] if isinstance(value, list) else value


def fitted(answer: dict[str, Any], most_bytes: int) -> dict[str, Any]:
    """Lists and texts lose their ends until it fits, and `omitted` says which. A tuple stays whole."""
    if len(orjson.dumps(answer)) <= most_bytes:
        return answer
    for items in _ITEMS:
        remarks: dict[str, str] = {}
        short = _cut(answer, "", items, remarks)
        short["omitted"] = [f"{path}: {remark}" for path, remark in remarks.items()][:_MAX_REMARKS]
        if len(orjson.dumps(short)) <= most_bytes:
            return short
    raise LimitError(f"the answer does not fit in {most_bytes:,} bytes; ask for fewer columns or properties")


def _cut(value: Any, path: str, items: int, remarks: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _cut(each, f"{path}.{key}".lstrip("."), items, remarks) for key, each in value.items()}
    if isinstance(value, list) and len(value) > items:
        remarks.setdefault(path, f"only the first {items:,} of {len(value):,} are shown")
        value = value[:items]
    if isinstance(value, list | tuple):
        return [_cut(each, f"{path}[]", items, remarks) for each in value]
    if isinstance(value, str) and len(value) > (most := max(_LEAST_CHARACTERS, 10 * items)):
        remarks.setdefault(path, f"texts are cut at {most:,} characters")
        return f"{value[:most]}…"
    return value
