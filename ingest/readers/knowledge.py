"""A user's own verbs, objects and attributes, in the starter files' YAML: one file or a folder."""

from collections.abc import Iterator

from ...core.files import name_of, read_text
from ...core.records import Claim
from ...kb.knowledge_file import read_user_knowledge
from ..reading import Reading
from .companions import as_folder


def read(reading: Reading) -> Iterator[Claim]:
    folder = as_folder(reading.file)
    files = sorted((*folder.rglob("*.yaml"), *folder.rglob("*.yml"))) if folder else [reading.file]
    contents = {name_of(file): read_text(file).encode() for file in files}
    for claim in read_user_knowledge(contents, reading.kb.lexicon.attributes()):
        yield from reading.kept([claim])
