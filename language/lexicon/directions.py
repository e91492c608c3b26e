"""Adverbials of direction: "to the left", "from top to bottom", "upwards"."""

from collections.abc import Iterator
from itertools import product

_SIDES = {"left": "left", "right": "right", "top": "up", "bottom": "down"}


def _namings(side: str) -> Iterator[str]:
    parts = (side, f"{side}-hand"), ("", " side", " edge"), ("", " of the frame", " of the screen")
    return (f"the {''.join(words)}" for words in product(*parts))


def _directions() -> Iterator[tuple[str, str]]:
    for way in ("left", "right", "up", "down"):
        yield from ((word, way) for word in (way, f"{way}ward", f"{way}wards"))
    for side, word in product(("left", "right"), ("to", "toward", "towards", "over to")):
        yield from ((f"{word} {name}", side) for name in (side, *_namings(side)))
    for start, end in (("left", "right"), ("right", "left"), ("top", "bottom"), ("bottom", "top")):
        spans = [f"{start} to {end}", f"the {start} to the {end}", f"the {start} side to the {end} side"]
        phrases = [spans[0], f"{start}-to-{end}", *(f"from {span}" for span in spans)]
        yield from ((phrase, _SIDES[end]) for phrase in phrases)


DIRECTION_ADVERBIALS = dict(_directions())
"""Each gives "left", "right", "up" or "down"."""
