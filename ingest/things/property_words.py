"""The property that some words name, by the store's words: "breakable", "fragility", "can be melted"."""

from collections.abc import Collection
from typing import NamedTuple

from ...kb.things.modifiers import fitting
from ...kb.things.properties import PROPERTIES, property_names
from ...language.lexicon.inflection import verb_forms
from ...language.lexicon.prepositions import PREPOSITIONS
from ..words import CuratedWords


class Property(NamedTuple):
    name: str
    holds: bool = True

    def unless(self, is_denied: bool) -> "Property":
        return self._replace(holds=self.holds != is_denied)


def named_property(words: CuratedWords, text: str) -> Property | None:
    """Of an adjective or its noun, with "not" or an adverb of degree before it."""
    text = text.replace("-", " ")
    first, _, rest = text.partition(" ")
    known = property_names(words)
    own = (name for name in words.features(text, "adjective", "property") if name in known[len(PROPERTIES) :])
    meanings = (*words.features(text, "adjective", "means"), *words.features(text, "noun", "means"), *own)
    if text in known or meanings:
        return _read(text if text in known else meanings[0])
    if first in ("not", "non"):
        return (found := named_property(words, rest)) and found.unless(True)
    return named_property(words, rest) if words.in_class(first, "adverb", "affirming") else None


def shown_property(words: CuratedWords, role: str, text: str, kinds: Collection[str]) -> Property | None:
    """What it shows of a thing to be the subject, or else the patient, in "melt in sun" or "worn on feet"."""
    first, *rest = text.split(" ")
    has_object = (
        bool(rest) and rest[0] not in PREPOSITIONS and not words.in_class(rest[0], "adverb", "affirming")
    )
    if role == "patient" and (has_object or rest[:1] in (["by"], ["into"], ["with"])):
        return None
    tries = [(role, rest), ("agent" if has_object else role, [])]
    for verb in verb_forms(first):
        for shower, tail in tries:
            shown = words.features(" ".join((verb, *tail)), "verb", f"shows of {shower}")
            if names := fitting(shown, kinds):
                return _read(names[0])
    return None


def _read(value: str) -> Property:
    return Property(value.removeprefix("not "), not value.startswith("not "))
