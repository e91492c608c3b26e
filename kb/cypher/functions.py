"""Scalar and aggregating functions."""

import decimal
import math
import random
import re
import statistics
from collections.abc import Callable
from typing import Any, NamedTuple

from .errors import argument_error, unsupported
from .syntax import Expression, Query
from .values import NUMBERS, Node, Path, Relationship, as_text, checked, equal, sort_key, typed
from .view import GraphReader

_DECIMAL = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,4})?")
# Java's whitespace leaves out the no-break spaces.
_SPACES = "\t\n\v\f\r\x1c\x1d\x1e\x1f \u1680\u2028\u2029\u205f\u3000" + "".join(
    chr(code) for code in range(0x2000, 0x200B) if code != 0x2007
)
_ROUNDINGS = ("UP", "DOWN", "CEILING", "FLOOR", "HALF_UP", "HALF_DOWN", "HALF_EVEN")
_TEXT, _INTEGER, _LIST, _SCALAR = (str,), (int,), (list,), (str, bool, *NUMBERS)
_ENTITY, _ANYTHING = (Node, Relationship), ()


class Function(NamedTuple):
    compute: Callable[..., Any]
    parameters: tuple[tuple[type, ...], ...] = ()
    gives: type | None = None
    """None if that depends on the arguments."""
    optional: int = 0
    reads_graph: bool = False
    """`compute` takes the graph first."""
    takes_null: bool = False
    """Otherwise the result is null if any argument is."""


def _real(compute: Callable[..., float], arity: int = 1) -> Function:
    def guarded(*numbers: float) -> float:
        try:
            return float(compute(*numbers))
        except OverflowError:
            return math.copysign(math.inf, numbers[0])
        except ValueError:  # of these functions, only a logarithm is undefined at zero
            return math.nan if numbers[0] else -math.inf

    return Function(guarded, (NUMBERS,) * arity, float)


def _round(number: float, digits: int = 0, mode: str | None = None) -> float:
    if digits < 0 or mode not in (None, *_ROUNDINGS):
        raise argument_error(f"round() takes a precision of 0 or more, and one of {', '.join(_ROUNDINGS)}")
    if mode is None and not digits and not abs(number) < 2**63:  # Java rounds to a 64-bit integer
        raise unsupported("round() of a number beyond 64 bits")
    if not math.isfinite(number) or digits > 400:
        return float(number)
    if mode is None:  # a tie goes up, but away from zero once there is a precision
        mode = "HALF_DOWN" if number < 0 and not digits else "HALF_UP"
    exact = decimal.Context(prec=800, rounding=f"ROUND_{mode}")
    return float(exact.quantize(decimal.Decimal(repr(number)), decimal.Decimal(f"1e-{digits}"))) + 0.0


def _to_integer(value: Any) -> int | None:
    if type(value) is str:
        return checked(int(decimal.Decimal(value))) if _DECIMAL.fullmatch(value) else None
    return int(max(-(2**63), min(value, 2**63 - 1))) if value == value else 0


def _to_float(value: Any) -> float | None:
    if type(value) is not str:
        return float(value)
    text = value.strip("".join(map(chr, range(33))))
    if re.fullmatch(r"[-+]?(NaN|Infinity)", text):
        return float(text)
    if re.match(r"[-+]?0[xX]", text):
        raise unsupported("toFloat() of hexadecimal text")
    number = re.fullmatch(f"({_DECIMAL.pattern})[dDfF]?", text, re.ASCII)
    return float(number[1]) if number else None


def _to_boolean(value: Any) -> bool | None:
    return {"true": True, "false": False}.get(value.strip().lower()) if type(value) is str else bool(value)


def _substring(text: str, start: int, length: int = 2**62) -> str:
    if start < 0 or length < 0:
        raise argument_error("a start or length cannot be negative")
    return text[start : start + length]


def _split(text: str, separator: Any) -> list[str]:
    if type(separator) is list:
        raise unsupported("split() at a list of separators")
    return text.split(separator) if separator else list(text) or [""]


def _range(first: int, last: int, step: int = 1) -> list[int]:
    for number in (first, last, step):
        typed(number, "range()", int)
    if step == 0:
        raise argument_error("the step of range() cannot be zero")
    return list(range(first, last + (1 if step > 0 else -1), step))


def _trimming(strip: Callable[[str, str], str], optional: int = 1) -> Function:
    return Function(
        lambda text, spaces=_SPACES: strip(text, spaces), (_TEXT,) * (1 + optional), str, optional
    )


FUNCTIONS = {
    "labels": Function(lambda node: [node[1]], ((Node,),), list),
    "type": Function(lambda edge: edge[1], ((Relationship,),), str),
    "id": Function(lambda entity: entity[0], (_ENTITY,), int),
    "elementid": Function(GraphReader.element_id, (_ENTITY,), str),
    "startnode": Function(
        lambda graph, edge: graph.node(edge[2]), ((Relationship,),), Node, reads_graph=True
    ),
    "endnode": Function(lambda graph, edge: graph.node(edge[3]), ((Relationship,),), Node, reads_graph=True),
    "properties": Function(GraphReader.properties, ((*_ENTITY, dict),), dict, reads_graph=True),
    "keys": Function(
        lambda graph, of: list(graph.properties(of)), ((*_ENTITY, dict),), list, reads_graph=True
    ),
    "coalesce": Function(lambda values: next((v for v in values if v is not None), None), (_ANYTHING,)),
    "nullif": Function(
        lambda one, other: None if equal(one, other) else one, (_ANYTHING,) * 2, takes_null=True
    ),
    "size": Function(len, ((str, list),), int),
    "isempty": Function(lambda holder: not holder, ((str, list, dict),), bool),
    "head": Function(lambda items: items[0] if items else None, (_LIST,)),
    "last": Function(lambda items: items[-1] if items else None, (_LIST,)),
    "tail": Function(lambda items: items[1:], (_LIST,), list),
    "reverse": Function(lambda items: items[::-1], ((str, list),)),
    "range": Function(_range, (_INTEGER,) * 3, list, optional=1, takes_null=True),
    "length": Function(lambda path: len(path) // 2, ((Path,),), int),
    "nodes": Function(lambda path: list(path[::2]), ((Path,),), list),
    "relationships": Function(lambda path: list(path[1::2]), ((Path,),), list),
    "tostring": Function(as_text, (_SCALAR,), str),
    "tointeger": Function(_to_integer, (_SCALAR,), int),
    "tofloat": Function(_to_float, ((str, *NUMBERS),), float),
    "toboolean": Function(_to_boolean, ((str, bool, int),), bool),
    **dict.fromkeys(("char_length", "character_length"), Function(len, (_TEXT,), int)),
    **dict.fromkeys(("tolower", "lower"), Function(str.lower, (_TEXT,), str)),
    **dict.fromkeys(("toupper", "upper"), Function(str.upper, (_TEXT,), str)),
    "trim": _trimming(str.strip, 0),
    "btrim": _trimming(str.strip),
    "ltrim": _trimming(str.lstrip),
    "rtrim": _trimming(str.rstrip),
    "replace": Function(str.replace, (_TEXT,) * 3, str),
    "split": Function(_split, (_TEXT, (str, list)), list),
    "substring": Function(_substring, (_TEXT, _INTEGER, _INTEGER), str, optional=1),
    "left": Function(lambda text, length: _substring(text, 0, length), (_TEXT, _INTEGER), str),
    "right": Function(lambda text, length: _substring(text[::-1], 0, length)[::-1], (_TEXT, _INTEGER), str),
    "abs": Function(lambda number: checked(abs(number)), (NUMBERS,)),
    "sign": Function(lambda number: (number > 0) - (number < 0), (NUMBERS,), int),
    "isnan": Function(math.isnan, (NUMBERS,), bool),
    "round": Function(_round, (NUMBERS, _INTEGER, _TEXT), float, optional=2),
    "ceil": _real(lambda number: math.copysign(math.ceil(number), number)),
    "atan2": _real(math.atan2, 2),
    **{
        name: _real(getattr(math, name))
        for name in "floor sqrt exp log log10 sin cos tan asin acos atan degrees radians".split()
    },
    "pi": Function(lambda: math.pi, gives=float),
    "e": Function(lambda: math.e, gives=float),
    "rand": Function(random.random, gives=float),
}


def _numbers(values: list[Any]) -> list[Any]:
    if not {*map(type, values)} <= {*NUMBERS}:
        for value in values:
            typed(value, "this aggregation", *NUMBERS)
    return values


def _sum(values: list[Any]) -> Any:
    total = sum(_numbers(values))
    return total if -(2**63) <= total < 2**63 else float(total)


def _deviation(compute: Callable[[list[Any]], float]) -> Callable[[list[Any]], float]:
    def deviation(values: list[Any]) -> float:
        if len(_numbers(values)) < 2:
            return 0.0
        return compute(values) if all(map(math.isfinite, values)) else math.nan

    return deviation


def _percentile(continuous: bool) -> Callable[[list[Any], Any], Any]:
    def percentile(values: list[Any], share: Any) -> Any:
        if not values:
            return None
        if not 0 <= typed(share, "a percentile", *NUMBERS) <= 1:
            raise argument_error("a percentile must be between 0 and 1")
        values = sorted(_numbers(values))
        if not continuous:
            return values[max(math.ceil(share * len(values)) - 1, 0)]
        place = share * (len(values) - 1)
        low, high = math.floor(place), math.ceil(place)
        return values[low] if low == high else values[low] * (high - place) + values[high] * (place - low)

    return percentile


AGGREGATES = {
    "count": Function(len, (_ANYTHING,), int),
    "collect": Function(list, (_ANYTHING,), list),
    "sum": Function(_sum, (NUMBERS,)),
    "avg": Function(lambda values: sum(_numbers(values)) / len(values) if values else None, (NUMBERS,)),
    "min": Function(lambda values: min(values, key=sort_key, default=None), (_ANYTHING,)),
    "max": Function(lambda values: max(values, key=sort_key, default=None), (_ANYTHING,)),
    "stdev": Function(_deviation(statistics.stdev), (NUMBERS,), float),
    "stdevp": Function(_deviation(statistics.pstdev), (NUMBERS,), float),
    "percentilecont": Function(_percentile(continuous=True), (NUMBERS, NUMBERS)),
    "percentiledisc": Function(_percentile(continuous=False), (NUMBERS, NUMBERS)),
}
"""Each takes a group's values that are not null; a percentile also takes its share."""


def aggregations(tree: Any) -> list[Expression]:
    """The outermost calls that aggregate; those of a subquery are its own."""
    if not isinstance(tree, tuple) or isinstance(tree, Query):
        return []
    if isinstance(tree, Expression) and tree.kind == "call" and tree.parts[0] in AGGREGATES:
        return [tree]
    return [call for part in tree for call in aggregations(part)]
