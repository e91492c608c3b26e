"""WordNet's verb senses, which tell a rare verb from nonsense and name its relatives."""

import re
from pathlib import Path
from typing import NamedTuple

from .wordnet_tables import read_table, write_table

TABLE = Path(__file__).with_name("wordnet-verbs.json.gz")

PHYSICAL_FILES = frozenset((29, 30, 34, 35, 36, 38, 40, 43))
"""Body, change, consumption, contact, creation, motion, possession and weather."""


class Sense(NamedTuple):
    share: float
    """Of the verb's uses, judged from the order of its senses."""
    physical: bool
    gloss: str
    synonyms: tuple[str, ...]
    wider: tuple[str, ...]
    """Verbs for what this is a way of doing: "cut" for "julienne"."""
    antonyms: tuple[str, ...]


def is_english_verb(lemma: str) -> bool:
    return lemma in read_table(TABLE)["verbs"]


def verb_senses(lemma: str) -> list[Sense]:
    """Commonest first; none for a word that is not a verb."""
    synsets = read_table(TABLE)["synsets"]
    own = [synsets[number] for number in read_table(TABLE)["verbs"].get(lemma, ())]
    total = sum(1 / rank for rank in range(1, len(own) + 1))
    return [
        Sense(
            1 / rank / total,
            file in PHYSICAL_FILES,
            gloss,
            tuple(word for word in words if word != lemma),
            tuple(word for number in wider for word in synsets[number][1] if word != lemma),
            tuple(word for number in opposed for word in synsets[number][1]),
        )
        for rank, (file, words, wider, opposed, gloss) in enumerate(own, 1)
    ]


def build_table(folder: Path) -> None:
    """Rewrite the shipped table from the folder of WordNet 3.0's `data.verb` and `index.verb`."""
    data, index = ((folder / name).read_text("utf-8").splitlines() for name in ("data.verb", "index.verb"))
    data, index = ([line for line in lines if not line.startswith(" ")] for lines in (data, index))
    numbers = {line[:8]: number for number, line in enumerate(data)}
    synsets = []
    for line in data:
        head, _, gloss = line.partition(" | ")
        fields = head.split()
        words = [word.lower().replace("_", " ") for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        links = ([numbers[at] for at in re.findall(rf" {mark} (\d{{8}}) v", head)] for mark in "@!")
        synsets.append([int(fields[1]), words, *links, re.split('[;"]', gloss)[0].strip()])
    verbs = {
        line.split()[0].replace("_", " "): [numbers[at] for at in re.findall(r"\d{8}", line)]
        for line in index
    }
    write_table(TABLE, {"synsets": synsets, "verbs": verbs}, folder / "data.verb")
