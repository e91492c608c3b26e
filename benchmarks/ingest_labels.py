"""Model-written labels of the effects that public data sets suggest, and their split."""

from pathlib import Path
from zlib import crc32

SETS = {
    "action-effect": ("action-effect", "action-effect"),
    "tacos": ("tacos", "tacos"),
    "openpi": ("openpi", "openpi/train"),
    "verbnet": ("verbnet", "verbnet"),
    "conceptnet": ("conceptnet", "conceptnet/omcs_dev1.txt"),
    "cskg": ("kgtk", "kgtk/cskg_sample.tsv"),
    "atomic": ("atomic", "atomic/sample.tsv"),
}
"""Each with its format and its place in the data folder."""

Key = tuple[str, str, str]
"""A verb, a noun and an effect."""


def key_of(record: tuple) -> Key:
    """Of a claim or a fact."""
    return record[0], record[1], " ".join(filter(None, record[3:7]))


def is_held_out(key: Key) -> bool:
    return crc32(f"{key[0]} {key[1]}".encode()) % 2 == 1


def labels(name: str) -> dict[Key, bool]:
    lines = Path(__file__).with_name("ingest_effects_labels.tsv").read_text().splitlines()
    rows = (line.split("\t") for line in lines if line.startswith(f"{name}\t"))
    return {(verb, noun, effect): right == "1" for _, verb, noun, effect, right in rows}
