"""Grounded clips, for learning and for evaluation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike

from ...core.errors import InputError, LimitError
from ...core.files import beside
from ...core.tables import read_table
from ...core.vocabulary import ROLES
from ...perception.clips import Clip
from ...perception.sightings import track_id
from ...perception.track_files import read_clip

MAX_EXAMPLES = 50_000

_FILE, _SENTENCE = ("file", "tracks"), ("sentence", "caption")


@dataclass(frozen=True)
class GroundedClip:
    sentence: str
    clip: Clip
    roles: dict[str, str]
    """Role to track id. A role that is left out is not judged; an empty id says that no track fills it."""


Examples = str | PathLike[str] | Sequence[GroundedClip]


def read_examples(examples: Examples) -> Iterator[GroundedClip]:
    """From a table with `file`, `sentence`, a column of track ids for each role, and optionally `clip`.

    Paths count from the table's folder. An empty cell is not judged; "none" says that no track fits.
    """
    if not isinstance(examples, str | PathLike):
        yield from examples
        return
    table = read_table(examples, [_FILE, _SENTENCE, ROLES])
    for count, row in enumerate(table):
        if count == MAX_EXAMPLES:
            raise LimitError(f"a table may have {MAX_EXAMPLES:,} clips", table.name)
        if not row[_FILE] or not row[_SENTENCE]:
            raise row.error("a row needs a file and a sentence")
        roles = {
            role: "" if row[role].lower() == "none" else track_id(row[role]) for role in ROLES if row[role]
        }
        start, end = (row.number(name) if row[name] else None for name in ("start", "end"))
        try:
            clip = read_clip(beside(examples, row[_FILE]), clip=row["clip"] or None).between(start, end)
            for id in filter(None, roles.values()):
                clip.track(id)
        except InputError as error:
            raise row.error(str(error)) from None
        yield GroundedClip(row[_SENTENCE], clip, roles)
