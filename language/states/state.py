"""A typed state, as a piece of text states it."""

from typing import NamedTuple

from ...core.vocabulary import ATTRIBUTES

_OPPOSITES = {
    **{
        (attribute, a): b
        for attribute, values in ATTRIBUTES.items()
        if len(values) == 2
        for a, b in (values, values[::-1])
    },
    ("openness", "open"): "closed",
    ("openness", "closed"): "open",
    ("openness", "locked"): "unlocked",
    ("openness", "unlocked"): "locked",
    ("location", "in"): "out",
    ("location", "on"): "out",
    ("location", "out"): "in",
}


class State(NamedTuple):
    attribute: str
    value: str
    negated: bool = False
    """The text denies it: "not wet". "No longer wet" is not a denial; it states dry."""
    owner: str = ""
    """The words for what has the state; empty if the text does not say."""
    place: str = ""
    detail: str = ""
    """The specific value in words: "five pieces"."""
    full: bool = False
    """The end of a scale is reached: "hot", but not "warm" or "hotter"."""

    def opposite(self) -> "State | None":
        """The other direction of the attribute, if it has one."""
        value = _OPPOSITES.get((self.attribute, self.value))
        return self._replace(value=value, negated=False, detail="", full=False) if value else None
