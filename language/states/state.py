"""A typed state, as a piece of text states it."""

from typing import NamedTuple

from ...core.vocabulary import ATTRIBUTES, Attributes

_OPPOSITES = {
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

    def opposite(self, attributes: Attributes = ATTRIBUTES) -> "State | None":
        """The other direction of the attribute, if it has one. `attributes` adds a store's own."""
        values = ATTRIBUTES.get(self.attribute) or attributes.get(self.attribute, ())
        is_pair = len(values) == 2 and self.value in values
        value = values[self.value == values[0]] if is_pair else _OPPOSITES.get(self[:2])
        return self._replace(value=value, negated=False, detail="", full=False) if value else None
