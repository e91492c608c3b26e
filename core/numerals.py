"""Numbers as spreadsheets write them, with a decimal point or a decimal comma."""

import math
import re
from collections.abc import Iterable

from .errors import InputError

_GAPS = re.compile(r"(?<=\d)[ '\u2019\u00a0\u202f](?=\d{3}(?!\d))")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_SPELLINGS = {
    point: re.compile(rf"[+-]?(?:\d*|[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+)(?:[{point}]\d*)?(?:[eE][+-]?\d+)?")
    for point, group in (".,", ",.")
}


def decimal_mark(cells: Iterable[str]) -> str:
    """The decimal mark that these cells prove, or "" if they prove neither or both."""
    proven = set()
    for cell in {cell for cell in cells if len(cell) < 40 and cell[-1:].isdigit()}:
        fitting = [mark for mark, spelling in _SPELLINGS.items() if spelling.fullmatch(cell)]
        if len(fitting) == 1:
            proven.add(fitting[0])
    return proven.pop() if len(proven) == 1 else ""


def parse_number(text: str, decimal: str = "") -> float:
    """A finite number. "1,234" is refused unless `decimal` says which mark the file uses."""
    try:
        number = float(text) if decimal != "," and "_" not in text else _spelled(text, decimal)
    except ValueError:
        number = _spelled(text, decimal)
    if not math.isfinite(number):
        raise InputError(f"'{text[:40]}' is not a number" if text else "a number is missing")
    return number


def _spelled(text: str, decimal: str) -> float:
    text = _GAPS.sub("", text.strip().replace("\u2212", "-"))
    if not decimal and (either := _EITHER.fullmatch(text)) and either[1] == ",":
        raise InputError(
            f"'{text}' could be {text.replace(',', '.')} or {text.replace(',', '')}; write it as one of these"
        )
    for point in (",", ".") if decimal == "," else (".", ","):
        if _SPELLINGS[point].fullmatch(text) and re.match(r"[+-]?[.,]?\d", text):
            return float(text.replace("," if point == "." else ".", "").replace(",", "."))
    return math.nan
