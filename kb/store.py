"""The record of truth: one SQLite file of claims, derived facts and learned artifacts."""

import hashlib
import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..core.errors import InputError, StoreError
from ..core.records import Claim, Fact, Source
from .derivation import derive
from .rows import claim_from, fact_from
from .schema import APPLICATION_ID, CLAIM_COLUMNS, FACT_COLUMNS, FACT_KEY, FORMAT_VERSION, SCHEMA

WRITER_WAIT_SECONDS = 3600

# With secure_delete, a store that is passed on holds no words of a forgotten source.
_SETTINGS = "PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864; PRAGMA secure_delete = ON"


@dataclass(frozen=True)
class SourceInfo:
    name: str
    license: str
    credit: str
    origin: str
    claims: int
    excluded: bool


class Store:
    """Safe to share between threads, to fork and to pickle: each thread opens its own connection."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        self._local = threading.local()
        with self.snapshot() as connection:
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID:
            raise StoreError(f"{path} is not an Ensue store; choose another path")
        if version > FORMAT_VERSION:
            raise StoreError(f"{path} has store format {version}; upgrade Ensue to open it")

    @classmethod
    def create(cls, path: Path) -> "Store":
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(f"PRAGMA journal_mode = WAL; {SCHEMA}")
        return cls(path)

    def __reduce__(self) -> tuple[Any, ...]:
        return Store, (self.path, self.read_only)

    def connection(self) -> sqlite3.Connection:
        """This thread's connection."""
        connections = vars(self._local)
        process = str(os.getpid())  # a connection must not cross a fork
        if process not in connections:
            uri = f"{self.path.as_uri()}?mode={'ro' if self.read_only else 'rw'}"
            connection = sqlite3.connect(uri, uri=True, timeout=WRITER_WAIT_SECONDS, isolation_level=None)
            connection.executescript(_SETTINGS)
            connections[process] = connection
        return connections[process]

    def close(self) -> None:
        """Close this thread's connection; the next call opens a new one."""
        if connection := vars(self._local).pop(str(os.getpid()), None):
            connection.close()

    def snapshot(self) -> AbstractContextManager[sqlite3.Connection]:
        """Every read inside sees one revision, whatever is loaded meanwhile."""
        return self._transaction("DEFERRED")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """Every change inside is kept, or none is. Other writers wait."""
        return self._transaction("IMMEDIATE")

    @property
    def revision(self) -> str:
        """A token that is new after every change."""
        return self.connection().execute("SELECT token FROM revision").fetchone()[0]

    def load(self, source: Source, claims: Iterable[Claim]) -> bool:
        """Replace the source's claims, all or nothing. False if they were already there."""
        if not source.name.strip():
            raise InputError("a source needs a name")
        digest = hashlib.sha256(repr(source).encode())

        def rows() -> Iterator[tuple[Any, ...]]:
            for claim in claims:
                row = (*claim[:-2], claim.source or source.name, claim.license or source.license)
                digest.update(repr(row).encode())
                yield row

        # Reading the input is the slow part, so it goes to a private table while others may write.
        with self.snapshot() as connection:
            connection.execute("DROP TABLE IF EXISTS temp.staged")
            connection.execute(f"CREATE TEMP TABLE staged ({CLAIM_COLUMNS})")
            slots = ", ".join("?" * len(Claim._fields))
            count = connection.executemany(f"INSERT INTO staged VALUES ({slots})", rows()).rowcount
        with self.writing() as connection:
            same = "SELECT 1 FROM loads WHERE name = ? AND digest = ?"
            changed = not connection.execute(same, (source.name, digest.hexdigest())).fetchone()
            if changed:
                verbs = self._verbs_of(source.name) | self._column("SELECT DISTINCT verb FROM staged")
                connection.execute("DELETE FROM claims WHERE load = ?", (source.name,))
                connection.execute(
                    "INSERT INTO claims SELECT NULL, ?, * FROM staged ORDER BY verb, noun, rowid",
                    (source.name,),
                )
                connection.execute(
                    "REPLACE INTO loads VALUES (?, ?, ?, ?, ?, ?)", (*source, digest.hexdigest(), count)
                )
                self._derive(verbs)
            connection.execute("DROP TABLE temp.staged")
        return changed

    def forget(self, name: str) -> None:
        """Remove a load and restore the facts as they would be without it."""
        with self.writing() as connection:
            verbs = self._verbs_of(name)
            if not connection.execute("DELETE FROM loads WHERE name = ?", (name,)).rowcount:
                raise self._no_source(name)
            connection.execute("DELETE FROM claims WHERE load = ?", (name,))
            if not self._verbs_of(name):
                connection.execute("DELETE FROM exclusions WHERE name = ?", (name,))
            self._derive(verbs)

    def set_excluded(self, name: str, excluded: bool) -> None:
        """Leave a source out of every answer and export, or take it back in. Its claims stay."""
        with self.writing() as connection:
            verbs = self._verbs_of(name)
            if not verbs and name not in self._column(
                "SELECT name FROM loads UNION SELECT name FROM exclusions"
            ):
                raise self._no_source(name)
            change = "INSERT OR IGNORE INTO exclusions VALUES (?)", "DELETE FROM exclusions WHERE name = ?"
            if connection.execute(change[not excluded], (name,)).rowcount:
                self._derive(verbs)

    def sources(self) -> list[SourceInfo]:
        query = "SELECT name, license, credit, origin, claims, name IN exclusions FROM loads ORDER BY name"
        return [SourceInfo(*row[:5], excluded=bool(row[5])) for row in self.connection().execute(query)]

    def facts(self, verb: str | None = None, noun: str | None = None) -> Iterator[Fact]:
        """Facts in the order of their identifying fields. An object's facts have the empty verb."""
        condition, values = _matching(verb=verb, noun=noun)
        query = f"SELECT {FACT_COLUMNS} FROM facts WHERE {condition} ORDER BY {FACT_KEY}"
        return map(fact_from, self.connection().execute(query, values))

    def claims(self, verb: str | None = None, noun: str | None = None) -> Iterator[Claim]:
        """Claims of the sources that are not left out, by verb and noun."""
        condition, values = _matching(verb=verb, noun=noun)
        query = f"SELECT {CLAIM_COLUMNS} FROM active_claims WHERE {condition} ORDER BY verb, noun"
        return map(claim_from, self.connection().execute(query, values))

    def claims_of(self, load: str) -> list[Claim]:
        query = f"SELECT {CLAIM_COLUMNS} FROM claims WHERE load = ? ORDER BY id"
        return list(map(claim_from, self.connection().execute(query, (load,))))

    def claims_by_id(self, ids: Sequence[int]) -> list[Claim]:
        """The claims behind `Fact.evidence`; read both inside one `snapshot`."""
        wanted = "(SELECT key AS position, value AS number FROM json_each(?))"
        query = f"SELECT {CLAIM_COLUMNS} FROM {wanted} JOIN claims ON id = number ORDER BY position"
        return list(map(claim_from, self.connection().execute(query, (str(list(ids)),)).fetchall()))

    def artifact(self, name: str) -> bytes | None:
        """A learned model kept in the store."""
        row = self.connection().execute("SELECT data FROM artifacts WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def put_artifact(self, name: str, data: bytes | None) -> None:
        """Keep a learned model, or with None remove it."""
        with self.writing() as connection:
            if self.artifact(name) != data:
                connection.execute("DELETE FROM artifacts WHERE name = ?", (name,))
                if data is not None:
                    connection.execute("INSERT INTO artifacts VALUES (?, ?)", (name, data))
                self._derive(set())

    def _derive(self, verbs: set[str]) -> None:
        derive(self.connection(), verbs)
        self.connection().execute("UPDATE revision SET token = ?", (os.urandom(8).hex(),))

    def _verbs_of(self, name: str) -> set[str]:
        return self._column("SELECT DISTINCT verb FROM claims WHERE ? IN (load, source)", name)

    def _column(self, query: str, *values: str) -> set[str]:
        return {value for (value,) in self.connection().execute(query, values)}

    def _no_source(self, name: str) -> InputError:
        known = ", ".join(source.name for source in self.sources()) or "none"
        return InputError(f"the store has no source '{name}'; its sources are: {known}")

    @contextmanager
    def _transaction(self, mode: str) -> Iterator[sqlite3.Connection]:
        try:
            connection = self.connection()
            if connection.in_transaction:
                yield connection
                return
            with connection:
                connection.execute(f"BEGIN {mode}")
                yield connection
        except sqlite3.DatabaseError as error:
            raise StoreError(f"{self.path}: {error}; the store is unchanged") from error


def _matching(**fields: str | None) -> tuple[str, list[str]]:
    given = {name: value for name, value in fields.items() if value is not None}
    return " AND ".join(f"{name} = ?" for name in given) or "1", list(given.values())
