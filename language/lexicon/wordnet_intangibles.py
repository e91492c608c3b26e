"""The English nouns that mostly name no thing, so that "democracy" is not taken for a new object."""

from functools import cache
from pathlib import Path

from .wordnet_tables import read_table, write_table

TABLE = Path(__file__).with_name("wordnet-intangibles.json.gz")

_THING_FILES = (5, 6, 8, 13, 17, 18, 20, 27)
"""Animal, artifact, body, food, object, person, plant and substance."""


def is_intangible(noun: str) -> bool:
    """Whether its commonest sense is a proper name, or nothing that one could touch."""
    return noun in _nouns()


@cache
def _nouns() -> frozenset[str]:
    return frozenset(read_table(TABLE)["nouns"].split(","))


def build_table(folder: Path) -> None:
    """Rewrite the shipped table from the folder of WordNet 3.0's data and index files."""
    data, index = (
        [line.partition(" | ")[0].split() for line in path.read_text("utf-8").splitlines() if line[0] != " "]
        for path in (folder / "data.noun", folder / "index.noun")
    )
    things = {row[0] for row in data if int(row[1]) in _THING_FILES and "@i" not in row}
    found = {row[0].replace("_", " ") for row in index if row[-int(row[2])] not in things}
    # A compound is listed only where its last word would mislead: "black sheep", "white house".
    nouns = (noun for noun in found if " " not in noun or noun.rpartition(" ")[2] not in found)
    write_table(TABLE, {"nouns": ",".join(sorted(nouns))}, folder / "data.noun")
