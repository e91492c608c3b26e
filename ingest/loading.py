"""Loading a file in an outside format into the store."""

import marshal
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from typing import IO, TYPE_CHECKING, Literal, NamedTuple

from ..core.errors import InputError
from ..core.files import File
from ..core.processes import few_collections
from ..core.progress import progress
from ..core.records import Claim, Origin, Source
from ..kb.starter_files import STARTER
from ..kb.store import Store
from ..kb.upgrade import load_starter
from .naming import RESERVED, default_name, remember, stem_of
from .reading import Columns, Reader, Reading

if TYPE_CHECKING:
    from ..kb import KnowledgeBase

Format = Literal[
    "crowd",
    "action-effect",
    "tacos",
    "openpi",
    "verbnet",
    "conceptnet",
    "kgtk",
    "atomic",
    "behavior",
    "objects",
    "knowledge",
    "starter",
]

_BATCH = 5000


class _DataSet(NamedTuple):
    credit: str = ""
    license: str = ""
    origin: Origin = "public"


_FORMATS = {
    "crowd": _DataSet(origin="user"),
    "action-effect": _DataSet("Gao, Yang, Chai and Vanderwende 2018"),
    "tacos": _DataSet("Gao, Doering, Yang and Chai 2016"),
    "openpi": _DataSet("OpenPI, Allen Institute for AI", "MIT"),
    "verbnet": _DataSet("VerbNet, University of Colorado Boulder"),
    "conceptnet": _DataSet(),
    "kgtk": _DataSet(),
    "atomic": _DataSet("ATOMIC 2020, Hwang et al. 2021", "CC-BY"),
    "behavior": _DataSet("BEHAVIOR-1K, Li et al. 2022", "MIT"),
    "objects": _DataSet(origin="user"),
    "knowledge": _DataSet(origin="user"),
}


@dataclass(frozen=True)
class Summary:
    """What became of a file's records: `read` is `typed` plus `untyped` plus all of `skipped`."""

    source: str
    read: int
    typed: int
    untyped: int
    skipped: dict[str, int]
    """Each reason, with its count."""
    claims: int
    changed: bool
    """False if the store already held exactly these claims."""
    removed: int = 0
    """Claims that the source held before and no longer holds."""


def ingest(
    kb: "KnowledgeBase",
    format: Format,
    file: File | None = None,
    *,
    source: str | None = None,
    license: str | None = None,
    columns: Columns | None = None,
) -> Summary:
    """Load a path or URL, gzipped or not, all or nothing. It replaces what its source held before."""
    if format == "starter":
        if (file, source, license) != (None, None, None):
            raise InputError("'starter' reloads the shipped knowledge; it takes no file, source or licence")
        loaded = load_starter(kb.store)
        count = next(each.claims for each in kb.sources() if each.name == STARTER.name)
        return Summary(STARTER.name, count, count, 0, {}, count, *loaded)
    if format not in _FORMATS:
        raise InputError(f"'{format}' is not a format; use one of {', '.join(_FORMATS)}, starter")
    if file is None:
        raise InputError(f"give the {format} file to load, as a path or URL")
    if source in RESERVED:
        raise InputError(f"the source name '{source}' is Ensue's own; choose another")
    columns = columns or Columns()
    if format != "crowd" and columns != Columns(noun=columns.noun if format == "objects" else None):
        raise InputError("only the crowd format takes column names, and objects that of its nouns")

    reading = Reading(kb, file, columns)
    reader: Reader = import_module(f".readers.{format.replace('-', '_')}", __package__).read
    data_set = _FORMATS[format]
    # The claims wait on disk, so that a slow download holds neither memory nor the store's lock.
    with few_collections(), tempfile.TemporaryFile() as spool:
        count, licenses = _spool(reader(reading), spool)
        if not count:
            why = "".join(f"; {n:,} skipped: {reason}" for reason, n in reading.skipped.most_common())
            raise InputError(f"nothing to load as {format}{why}", reading.name)
        with progress("Deriving facts"), kb.store.writing():
            if source is None:
                source = default_name(
                    kb.store, format if data_set.credit or format == "conceptnet" else stem_of(file), file
                )
            if license is None:
                license = _kept_license(kb.store, source, licenses) or data_set.license or _joined(licenses)
            loaded = kb.store.load(Source(source, license, data_set.credit, data_set.origin), _unspool(spool))
            remember(kb.store, source, file)
    read = reading.typed + reading.untyped + reading.skipped.total()
    return Summary(
        source, read, reading.typed, reading.untyped, dict(reading.skipped.most_common()), count, *loaded
    )


def _kept_license(store: Store, source: str, stated: set[str]) -> str:
    """The source's licence so far, unless that only summed up licences that the file itself states."""
    if (earlier := store.source(source)) is None:
        return ""
    if not any(stated):
        return earlier.license
    rows = store.connection().execute("SELECT DISTINCT license FROM claims WHERE load = ?", (source,))
    return "" if earlier.license == _joined({license for (license,) in rows}) else earlier.license


def _joined(licenses: set[str]) -> str:
    return "" if "" in licenses else ", ".join(sorted(licenses))


def _spool(claims: Iterator[Claim], spool: IO[bytes]) -> tuple[int, set[str]]:
    count, licenses = 0, set()
    while batch := list(islice(claims, _BATCH)):
        marshal.dump(marshal.dumps([tuple(claim) for claim in batch]), spool)
        count += len(batch)
        licenses.update(claim.license for claim in batch)
    marshal.dump(b"", spool)
    return count, licenses


def _unspool(spool: IO[bytes]) -> Iterator[Claim]:
    spool.seek(0)
    while batch := marshal.load(spool):
        yield from map(Claim._make, marshal.loads(batch))
