"""The cells of a table of objects: yes or no, a probability, a rating, or an amount with its unit."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ...core.errors import InputError
from ...core.numerals import parse_number
from ...kb.things.statements import Range

UNKNOWN = frozenset(
    ("", "?", "-", "\u2013", "\u2014", "na", "n/a", "#n/a", "nan", "null", "unknown", "unsure")
)

_ANSWERS = {
    **dict.fromkeys("yes y true t x high always \u2713 \u2714 \u2705".split(), 1.0),
    **dict.fromkeys("no n false f low never \u2717 \u2718 \u274c".split(), 0.0),
    **dict.fromkeys("sometimes maybe medium moderate somewhat partly".split(), 0.5),
    "usually": 0.8,
    "rarely": 0.2,
}
_USUAL_TOPS = (5, 7, 10)
_UNITS = {
    "mass": {
        1e-6: "mg milligram",
        1e-3: "g gr gram gramme",
        1: "kg kilo kilogram",
        1e3: "t tonne",
        0.02835: "oz ounce",
        0.4536: "lb pound",
    },
    "size": {
        1e-3: "mm millimeter millimetre",
        1e-2: "cm centimeter centimetre",
        1: "m meter metre",
        1e3: "km kilometer kilometre",
        0.0254: 'in inch inche "',
        0.3048: "ft foot feet '",
        0.9144: "yd yard",
    },
    "hardness": {1: "moh"},
}
_FACTORS = {
    measure: {
        name + end: factor for factor, names in units.items() for name in names.split() for end in ("", "s")
    }
    for measure, units in _UNITS.items()
}
_ABOUT = re.compile(r"^(?:~|\u2248|about|around|approx\.?|ca\.?)\s*")
_AMOUNT = re.compile(r"(.*[\d.])\s*([a-z\"']*)\.?")
_TO = re.compile(r"\s*(?:(?<![\d.]e)-|\u2013|\u2014|\bto\b)\s*")
_BY = re.compile(r"\s*[x\u00d7*]\s*")
_SCALE = re.compile(r"(-?\d{1,3}) ?(?:-|\u2013|to|\.\.) ?\+?(\d{1,3})")
_OUT_OF = re.compile(r"([\d.,]+) ?(?:/|of|out of) ?([1-9]\d{0,5})")


class Rating(NamedTuple):
    number: float
    is_share: bool
    """From 0 to 1 already, as "yes" and "80%" are. Any other number needs its scale."""


def read_rating(cell: str, decimal: str) -> Rating:
    if cell in _ANSWERS:
        return Rating(_ANSWERS[cell], True)
    try:
        if part := _OUT_OF.fullmatch(cell):
            rating = Rating(parse_number(part[1], decimal) / int(part[2]), True)
        elif cell.endswith("%"):
            rating = Rating(parse_number(cell[:-1], decimal) / 100, True)
        else:
            return Rating(parse_number(cell, decimal), False)
    except InputError:
        rating = None
    if rating is None or not 0 <= rating.number <= 1:
        raise InputError(f"cannot read '{cell[:40]}'; write yes, no, a probability, a percentage or a rating")
    return rating


def stated_scale(note: str) -> Range | None:
    """From a header such as "fragile (1-5)" or "fragile (%)"."""
    if found := _SCALE.search(note):
        return (float(found[1]), float(found[2])) if int(found[1]) < int(found[2]) else None
    return (0, 100) if "%" in note or "percent" in note else None


def shown_scale(ratings: Collection[float]) -> Range | None:
    """The usual scale whose top step these ratings reach, if there is one."""
    low, high = min(ratings), max(ratings)
    if low < 0:
        return (-high, high) if low == -high else None
    if top := next((top for top in _USUAL_TOPS if top - 1 < high <= top), None):
        return (0 if low < 1 or top == _USUAL_TOPS[-1] else 1), top
    return (0, 100) if 80 <= high <= 100 else None


def measure_of_unit(unit: str) -> str:
    return next((measure for measure, factors in _FACTORS.items() if unit in factors), "")


def read_amount(cell: str, measure: str, unit: str, decimal: str) -> Range:
    """In kg or metres. Of "20 x 10 cm" it is the longest side. `unit` is that of the column."""
    factors, found = _FACTORS[measure], []
    for side in reversed(_BY.split(_ABOUT.sub("", cell))):
        ends = []
        for end in reversed(_TO.split(side, 1)):
            amount = _AMOUNT.fullmatch(end)
            if amount is None:
                raise InputError(f"cannot read '{cell[:40]}' as a {measure}, such as 2 or 1.5-3 with a unit")
            unit = amount[2] or unit
            if unit not in factors:
                usual = ", ".join(names.split()[0] for names in _UNITS[measure].values())
                cause = f"'{unit}' is not a unit of {measure}" if unit else f"'{cell[:40]}' has no unit"
                raise InputError(f"{cause}; put one of {usual} in the cell, or in the header in brackets")
            ends.append(float(f"{parse_number(amount[1], decimal) * factors[unit]:.4g}"))
        if ends[-1] > ends[0]:
            raise InputError(f"in '{cell[:40]}', the lower number comes first")
        found.append((ends[-1], ends[0]))
    return max(found, key=lambda ends: ends[1])
