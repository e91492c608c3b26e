"""The binary operators."""

import math
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from .errors import arithmetic_error, type_error, unsupported
from .values import NUMBERS, as_text, checked, comparable, equal, kind_of, some, typed

Operator = Callable[[Any, Any], Any]

_FLAGS = re.compile(r"\(\?([is]+)\)")
# The part of Java's regular expressions that Python reads alike.
_REGEX_PART = re.compile(
    r"""\\[dDwWsStnrfb\W]
    |\[\^?(?:\\[dDwWsStnrf\W]|(?!&&|--|\|\||~~)[^\[\]\\])+\]
    |\((?:\?(?:[:=!]|<[=!])|(?!\?))
    |\{[0-9]+(?:,[0-9]*)?\}
    |\$(?=\Z|\||\)\Z)
    |[^\\\[({$]""",
    re.VERBOSE,
)
_IN_PYTHON = {".": "[^\n\r\x85\u2028\u2029]", r"\b": r"(?u:\b)"}


def _ordering(test: Operator) -> Operator:
    def compare(left: Any, right: Any) -> bool | None:
        pair = comparable(left, right)
        return pair and test(*pair)

    return compare


def _arithmetic(symbol: str, compute: Operator) -> Operator:
    def apply(left: Any, right: Any) -> Any:
        if left is None or right is None:
            return None
        if type(left) not in NUMBERS or type(right) not in NUMBERS:
            raise type_error(f"{symbol} cannot take {kind_of(left)} and {kind_of(right)}")
        return checked(compute(left, right))

    return apply


def _divide(left: float, right: float) -> float:
    if type(left) is type(right) is int:
        return (left - _remainder(left, right)) // right
    if right == 0:
        return left * math.copysign(math.inf, right)
    return left / right


def _remainder(left: float, right: float) -> float:
    if type(left) is type(right) is int:
        if right == 0:
            raise arithmetic_error("/ by zero")
        return abs(left) % abs(right) * (-1 if left < 0 else 1)
    return math.fmod(left, right) if right and math.isfinite(left) else math.nan


def _power(left: float, right: float) -> float:
    try:
        return math.pow(left, right)
    except (OverflowError, ValueError):
        if left < 0 and right % 1:
            return math.nan
        return math.copysign(math.inf, left if right % 2 == 1 else 1)


_sum = _arithmetic("+", operator.add)


def _add(left: Any, right: Any) -> Any:
    kinds = type(left), type(right)
    if left is None or right is None:
        return None
    if list in kinds:
        return (left if kinds[0] is list else [left]) + (right if kinds[1] is list else [right])
    if str in kinds and {*kinds} <= {str, *NUMBERS}:
        return as_text(left) + as_text(right)
    if {*kinds} == {str, bool}:
        raise unsupported("adding a boolean to a string", "use toString()")
    return _sum(left, right)


def _concatenate(left: Any, right: Any) -> Any:
    if left is None or right is None:
        return None
    return typed(left, "||", str, list) + typed(right, "||", type(left))


def _different(left: Any, right: Any) -> bool | None:
    same = equal(left, right)
    return None if same is None else not same


def _member(item: Any, items: Any) -> bool | None:
    if items is None:
        return None
    if type(item) is str and type(items) is list:
        return item in items or (None if None in items else False)
    return some(equal(item, each) for each in typed(items, "IN", list))


def _textual(test: Operator) -> Operator:
    return lambda left, right: test(left, right) if type(left) is type(right) is str else None


@lru_cache(256)
def _regex(source: str) -> re.Pattern[str]:
    leading = _FLAGS.match(source)
    flags, position = (leading[1], leading.end()) if leading else ("", 0)
    parts = [f"(?a{flags})"]
    while position < len(source):
        part = _REGEX_PART.match(source, position)
        if not part:
            raise unsupported(f"'{source[position : position + 6]}' in a regular expression")
        parts.append("." if part[0] == "." and "s" in flags else _IN_PYTHON.get(part[0], part[0]))
        position = part.end()
    try:
        return re.compile("".join(parts))
    except (re.error, OverflowError) as error:
        raise unsupported(
            f"the regular expression '{source[:80]}'", str(getattr(error, "msg", error))
        ) from None


OPERATORS: dict[str, Operator] = {
    "=": equal,
    "<>": _different,
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "+": _add,
    "||": _concatenate,
    "-": _arithmetic("-", operator.sub),
    "*": _arithmetic("*", operator.mul),
    "/": _arithmetic("/", _divide),
    "%": _arithmetic("%", _remainder),
    "^": _arithmetic("^", _power),
    "IN": _member,
    "STARTS": _textual(str.startswith),
    "ENDS": _textual(str.endswith),
    "CONTAINS": _textual(operator.contains),
    "=~": _textual(lambda text, source: _regex(source).fullmatch(text) is not None),
}
