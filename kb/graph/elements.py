"""Nodes, edges and their identifiers."""

import re
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple
from urllib.parse import quote

Value = str | int | float | bool | tuple[str, ...]

ID = "ensue_id"
"""The property that identifies a node or edge in a property graph, and marks it as Ensue's."""

LINKS = ("wordnet", "conceptnet")
"""The properties that hold the IRI of a noun or verb elsewhere."""

LABEL_PROPERTIES: Mapping[str, tuple[str, ...]] = {
    "Action": ("name", "verb", "noun", *LINKS),
    "Object": ("name", *LINKS),
    "State": ("name", "attribute", "value"),
    "Phrase": ("name",),
    "Role": ("name",),
    "Attribute": ("name",),
    "Claim": tuple("relation role attribute value stance text contributor source license".split()),
    "Source": ("name", "license", "credit", "origin"),
    "WordModel": ("name", "part", "description", "source"),
    "Word": ("name",),
    "Feature": ("name", "feature", "value"),
    "Property": ("name",),
    "Measure": ("name",),
}
LABELS = tuple(LABEL_PROPERTIES)
EDGE_TYPES = (
    *("CAUSES", "REQUIRES", "HAS_ROLE", "HAS_NO_EFFECT", "IS_A", "SAME_AS", "HAS_STATE", "USED_FOR"),
    *("HAS_VALUE", "ACTS_ON", "ABOUT", "MOVES_AS", "SHOWS", "HAS_FEATURE"),
    *("MADE_OF", "HAS_PART", "HAS_PROPERTY", "LACKS_PROPERTY", "HAS_MEASURE"),
)
NODE_PROPERTIES: Mapping[str, type] = {key: str for keys in LABEL_PROPERTIES.values() for key in keys}
EDGE_PROPERTIES: Mapping[str, type] = {
    **dict.fromkeys(("role", "place", "condition", "detail", "basis", "text", "part", "feature"), str),
    **dict.fromkeys(("full", "hard"), bool),
    **dict.fromkeys(("probability", "low", "high"), float),
    **dict.fromkeys(("support", "against", "voters"), int),
    **dict.fromkeys(("sources", "licenses", "evidence"), tuple),
}

_LONGEST = 120
_PLAIN = re.compile(r"[A-Za-z0-9 ][A-Za-z0-9 -]*")
_ESCAPED = str.maketrans({" ": "_", "_": "%5F", ".": "%2E", "~": "%7E"})


class Node(NamedTuple):
    id: str
    """A prefixed name that is valid in Turtle and SPARQL: "action:turn_on:radio"."""
    label: str
    properties: dict[str, Value]

    def marked(self) -> dict[str, Value]:
        return {ID: self.id, **self.properties}


class Edge(NamedTuple):
    start: str
    type: str
    end: str
    properties: dict[str, Value]

    @property
    def id(self) -> str:
        """A digest of all that the edge says, so an edge with a known id needs no second look."""
        return digest(self)

    def marked(self) -> dict[str, Value]:
        return {ID: self.id, **self.properties}


Element = Node | Edge


def node_id(label: str, *words: str) -> str:
    return ":".join([label.lower(), *map(_escaped, words)])


def action_id(verb: str, noun: str) -> str:
    return node_id("Action", verb, noun) if noun else node_id("Action", verb)


def digest(fields: tuple) -> str:
    return blake2b(ascii(fields).encode(), digest_size=10).hexdigest()


@lru_cache(1 << 14)
def _escaped(words: str) -> str:
    if len(words) > _LONGEST:  # Neo4j cannot index a long key
        return f"{_escaped(words[: _LONGEST // 2])}.{digest((words,))}"
    if _PLAIN.fullmatch(words):
        return words.replace(" ", "_")
    escaped = quote(words, safe=" ").translate(_ESCAPED)
    return f"%2D{escaped[1:]}" if escaped.startswith("-") else escaped
