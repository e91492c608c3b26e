"""What knowledge files and corrections say of a thing: "ceramic 0.85", "not flexible", "0.25-0.45"."""

import re
from collections.abc import Collection
from functools import lru_cache

from ...core.errors import InputError
from ...core.records import Claim
from ..aggregation import LIKELY
from ..statements import CURATED_CONFIDENCE
from .properties import DENIED, MEASURES, NO, YES

Range = tuple[float, float]

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?"
_RANGE = re.compile(rf"({_NUMBER})(?: ?[-\u2013] ?({_NUMBER}))?")
_WEIGHED = re.compile(rf"(.+) (-?{_NUMBER})")
_MAX_HARDNESS = 10


def material_claim(noun: str, text: str) -> Claim:
    material, probability = _weighed(text)
    if re.search(r"[%(:]|(^| )[\d.,]+$", material):
        raise InputError(f"cannot read '{text}'; write MATERIAL or MATERIAL PROBABILITY, as in 'glass 0.85'")
    if not probability:
        raise InputError(f"'{text}' says nothing; leave out a material that it is never made of")
    return Claim("", noun, "made_of", value=material, confidence=probability)


def part_claim(noun: str, text: str) -> Claim:
    return Claim("", noun, "has_part", value=text, confidence=CURATED_CONFIDENCE)


def property_claim(noun: str, text: str, known: Collection[str]) -> Claim:
    """An unlikely property is a claim that the thing lacks it."""
    name, probability = read_property(text)
    if name not in known:
        from difflib import get_close_matches

        close = get_close_matches(name, known, 1)
        hint = f"did you mean '{close[0]}'? Or use" if close else "use"
        raise InputError(
            f"'{name}' is not a property; {hint} one of {', '.join(sorted(known))},"
            " or list it in a knowledge file's section 'properties'"
        )
    value, confidence = (YES, probability) if probability >= LIKELY else (NO, round(1 - probability, 4))
    return Claim("", noun, "has_property", attribute=name, value=value, confidence=confidence)


def measure_claim(noun: str, measure: str, text: str) -> Claim:
    value = range_text(read_measure(measure, text))
    return Claim("", noun, "has_measure", attribute=measure, value=value, confidence=CURATED_CONFIDENCE)


def read_measure(measure: str, text: str) -> Range:
    low, high = read_range(text)
    if measure == "hardness" and high > _MAX_HARDNESS:
        raise InputError(f"hardness goes from 0 to {_MAX_HARDNESS}")
    if measure in ("mass", "size") and not low:
        raise InputError(f"a {measure} is more than 0 {MEASURES[measure]}")
    return low, high


def range_text(amounts: Range) -> str:
    return "-".join(f"{end:g}" for end in dict.fromkeys(amounts))


@lru_cache(1 << 12)
def read_property(text: str) -> tuple[str, float]:
    """A property's name and probability, from "brittle", "brittle 0.6" or "not brittle"."""
    if not text.startswith("not "):
        return _weighed(text)
    if _WEIGHED.fullmatch(text):
        raise InputError(f"cannot read '{text}'; write NAME, NAME PROBABILITY or not NAME")
    return text.removeprefix("not "), DENIED


@lru_cache(1 << 12)
def read_range(text: str) -> Range:
    if not (match := _RANGE.fullmatch(text)):
        raise InputError(
            f"cannot read '{text}'; write a number or LOW-HIGH with no unit (kg and m are meant)"
        )
    low, high = float(match[1]), float(match[2] or match[1])
    if low > high:
        raise InputError(f"in '{text}', the lower number comes first")
    return low, high


@lru_cache(1 << 12)
def _weighed(text: str) -> tuple[str, float]:
    if not (match := _WEIGHED.fullmatch(text)):
        return text, CURATED_CONFIDENCE
    if not 0 <= float(match[2]) <= 1:
        raise InputError(f"in '{text}', the probability must be between 0 and 1")
    return match[1], float(match[2])
