"""WordNet's nouns and adjectives: what a thing is a kind of, and which plain adjective a rare one means."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .wordnet_tables import read_table, write_table

TABLE = Path(__file__).with_name("wordnet-words.json.gz")

TANGIBLE_FILES = (5, 6, 8, 13, 15, 17, 18, 19, 20, 27)
"""Animal, artifact, body, food, location, object, person, phenomenon, plant and substance."""
_PLAINLY_TANGIBLE_FILES = (5, 6, 13)
_INTANGIBLE_FILES = {7: "abstraction", 9: "abstraction", 12: "abstraction", 16: "abstraction", 28: "time"}
"""Attribute, cognition, feeling, motive and time."""
_COMMON_SENSES = 2


class Adjective(NamedTuple):
    synonyms: list[str]
    plain: str
    """The adjective at the centre of its cluster: "angry" for "furious"."""
    opposite: str
    """Of the plain one, if it has any."""


def wider_nouns(noun: str) -> list[str]:
    """Other names for its commonest tangible sense, then what that is a kind of, nearest first.

    A noun with no such sense may have "abstraction" or "time"; one that WordNet lacks has nothing.
    """
    found, kinds = [], read_table(TABLE)["kinds"]
    at = _kind_numbers().get(noun)
    while at is not None:
        names, at = kinds[at]
        found += names.split()
    return [name for name in found if name != noun] if found else _intangible().get(noun, [])


def adjective_senses(adjective: str) -> list[Adjective]:
    """The commonest ones; none for a word that is not an adjective."""
    senses = (read_table(TABLE)["qualities"][at] for at in read_table(TABLE)["adjectives"].get(adjective, ()))
    return [Adjective(synonyms.split(), plain, opposite) for synonyms, plain, opposite in senses]


@cache
def _kind_numbers() -> dict[str, int]:
    return {name: at for at, (names, _) in enumerate(read_table(TABLE)["kinds"]) for name in names.split()}


@cache
def _intangible() -> dict[str, list[str]]:
    return {noun: [kind] for kind, nouns in read_table(TABLE)["intangible"].items() for noun in nouns.split()}


class _Synset(NamedTuple):
    file: int
    is_satellite: bool
    words: list[str]
    links: dict[str, str]
    """The first synset of each kind of link."""


def build_table(folder: Path) -> None:
    """Rewrite the shipped table from the folder of WordNet 3.0's data and index files."""
    content = _nouns(*_read(folder, "noun")) | _adjectives(*_read(folder, "adj"))
    write_table(TABLE, content, folder / "data.noun")


def _read(folder: Path, part: str) -> tuple[dict[str, _Synset], dict[str, list[str]]]:
    """The synsets, and the senses of each common word that is written as one."""

    def rows(name: str) -> Iterator[list[str]]:
        lines = (folder / f"{name}.{part}").read_text("utf-8").splitlines()
        return (line.partition(" | ")[0].split() for line in lines if not line.startswith(" "))

    synsets = {}
    for row in rows("data"):
        end = 4 + 2 * int(row[3], 16)
        links = reversed(list(zip(row[end + 1 :: 4], row[end + 2 :: 4], strict=False)))
        words = [word.partition("(")[0] for word in row[4:end:2]]
        synsets[row[0]] = _Synset(int(row[1]), row[2] == "s", words, dict(links))
    senses = {
        row[0]: [key for key in row[-int(row[2]) :] if row[0] in synsets[key].words]
        for row in rows("index")
        if re.fullmatch("[a-z-]{3,}", row[0])
    }
    return synsets, {word: keys for word, keys in senses.items() if keys}


def _nouns(synsets: dict[str, _Synset], senses: dict[str, list[str]]) -> dict[str, Any]:
    """Each noun keeps one sense, so that the kinds form a tree of plain words."""
    names: dict[str, list[str]] = {}
    intangible: dict[str, list[str]] = {}
    for noun, keys in senses.items():
        files = [synsets[key].file for key in keys]
        tangible = (
            key
            for rank, (key, file) in enumerate(zip(keys, files, strict=True))
            if file in ((3, *TANGIBLE_FILES) if rank < _COMMON_SENSES else _PLAINLY_TANGIBLE_FILES)
        )
        if key := next(tangible, None):
            names.setdefault(key, []).append(noun)
        elif files[0] in _INTANGIBLE_FILES and set(files).isdisjoint(TANGIBLE_FILES):
            intangible.setdefault(_INTANGIBLE_FILES[files[0]], []).append(noun)
    numbers = {key: at for at, key in enumerate(sorted(names))}

    def named_parent(key: str) -> int | None:
        parent = synsets[key].links.get("@")
        return None if parent is None else numbers[parent] if parent in numbers else named_parent(parent)

    return {
        "kinds": [[" ".join(names[key]), named_parent(key)] for key in numbers],
        "intangible": {kind: " ".join(nouns) for kind, nouns in intangible.items()},
    }


def _adjectives(synsets: dict[str, _Synset], senses: dict[str, list[str]]) -> dict[str, Any]:
    common = {word: keys[:_COMMON_SENSES] for word, keys in senses.items()}
    numbers = {key: at for at, key in enumerate(sorted({key for keys in common.values() for key in keys}))}

    def quality(key: str) -> list[str]:
        own = synsets[key]
        head = synsets[own.links["&"]] if own.is_satellite else own
        opposite = synsets[head.links["!"]].words[0] if "!" in head.links else ""
        return [" ".join(word for word in own.words if key in common.get(word, ())), head.words[0], opposite]

    return {
        "qualities": [quality(key) for key in numbers],
        "adjectives": {word: [numbers[key] for key in keys] for word, keys in common.items()},
    }
