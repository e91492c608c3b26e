"""Cypher's values, and the three ways in which it compares them."""

import math
from decimal import Decimal
from typing import Any

from .errors import arithmetic_error, type_error, unsupported


class Node(tuple):
    """Row number, label, then the properties that the query names."""

    __slots__ = ()


class Relationship(tuple):
    """Row number, type, start and end row numbers, then the properties that the query names."""

    __slots__ = ()


class Path(tuple):
    """Nodes and relationships in turn."""

    __slots__ = ()


NUMBERS = (int, float)
"""Always tested by exact type, because Python's booleans are integers."""

_NAMES = {
    dict: "a map",
    Node: "a node",
    Relationship: "a relationship",
    list: "a list",
    Path: "a path",
    str: "a string",
    bool: "a boolean",
    int: "an integer",
    float: "a float",
    type(None): "null",
}
_RANKS = {kind: rank for rank, kind in enumerate(_NAMES)}
_RANKS[float] = _RANKS[int]


def typed(value: Any, user: str, *kinds: type) -> Any:
    """The value, if it is of one of these types."""
    if type(value) not in kinds:
        raise type_error(f"{user} takes {named(kinds)}, not {kind_of(value)}")
    return value


def named(kinds: tuple[type, ...]) -> str:
    return " or ".join(name for kind, name in _NAMES.items() if kind in kinds)


def kind_of(value: Any) -> str:
    return _NAMES[type(value)]


def truth(value: Any) -> bool | None:
    return value if value is True or value is False or value is None else typed(value, "a condition", bool)


def checked(number: Any) -> Any:
    if type(number) is int and not -(2**63) <= number < 2**63:
        raise arithmetic_error("long overflow")
    return number


def equal(left: Any, right: Any) -> bool | None:
    """`=`, which is null where a null leaves it open."""
    kind = type(left)
    if left is None or right is None:
        return None
    if kind is not type(right):
        return kind in NUMBERS and type(right) in NUMBERS and float(left) == float(right)
    if kind is list:
        return len(left) == len(right) and every(map(equal, left, right))
    if kind is dict:
        return left.keys() == right.keys() and every(equal(left[key], right[key]) for key in left)
    return left == right


def every(truths: Any) -> bool | None:
    result: bool | None = True
    for each in truths:
        if each is False:
            return False
        if each is None:
            result = None
    return result


def some(truths: Any) -> bool | None:
    result: bool | None = False
    for each in truths:
        if each:
            return True
        if each is None:
            result = None
    return result


def comparable(left: Any, right: Any) -> tuple[Any, Any] | None:
    """Two Python values that `<` orders as Cypher orders these; None if it cannot."""
    kind = type(left)
    if kind in NUMBERS and type(right) in NUMBERS:
        return left, right
    if kind is not type(right) or left is None:
        return None
    if kind is list:
        for pair in zip(left, right, strict=False):
            if not equal(*pair):
                return comparable(*pair) if all(item == item for item in pair) else None  # NaN
        return len(left), len(right)
    if kind in (dict, Path):
        raise unsupported("< and > between maps or paths")
    return left, right


def sort_key(value: Any) -> tuple[Any, ...]:
    """The order of ORDER BY, in which any two values have a place. Equal keys are not DISTINCT."""
    kind = type(value)
    if kind is list:
        return _RANKS[list], tuple(map(sort_key, value))
    if kind is dict:
        names = tuple(sorted(value))
        return _RANKS[dict], len(names), names, tuple(sort_key(value[name]) for name in names)
    if value != value:
        return _RANKS[float], math.inf, "NaN"
    return _RANKS[kind], value


def group_key(value: Any) -> Any:
    kind = type(value)
    if value != value:
        raise unsupported("NaN in DISTINCT or as a grouping key")
    return value if kind is str or kind is Node or kind is int or kind is float else sort_key(value)


def as_text(value: Any) -> str:
    """A scalar as Java writes it."""
    if type(typed(value, "toString()", str, int, float, bool)) is not float:
        return str(value).lower() if type(value) is bool else str(value)
    if not math.isfinite(value):
        return str(Decimal(value))
    if value == 0 or 1e-3 <= abs(value) < 1e7:
        return repr(value)
    digits, exponent = f"{Decimal(repr(value)).normalize():E}".split("E")
    return f"{digits}{'' if '.' in digits else '.0'}E{int(exponent)}"
