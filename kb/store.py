"""The record of truth: one SQLite file of claims, derived facts and learned artifacts."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import InputError
from ..core.records import INFERRED, Claim, Fact, Source
from .changes import Changes, changes_since, record_change, restart_history
from .database import Database
from .derivation import VERSION, Touched, derive, tallies
from .pseudonyms import fingerprint, stored_name
from .rows import claim_from, fact_from
from .schema import CLAIM_COLUMNS, FACT_COLUMNS, FACT_KEY, FORMAT_1, FORMAT_2

_LOADED = "claims WHERE load = :name"


@dataclass(frozen=True)
class SourceInfo:
    name: str
    license: str
    credit: str
    origin: str
    claims: int
    excluded: bool


class Loaded(NamedTuple):
    changed: bool
    removed: int = 0
    """Claims that the source held before and no longer holds."""


class Store(Database):
    """Safe to share between threads, to fork and to pickle.

    `path` is where the user keeps it. `file` differs only if that is outdated and cannot be written.
    """

    def __init__(self, path: Path, read_only: bool = False, file: Path | None = None) -> None:
        super().__init__(file or path, read_only)
        self.path = path

    @classmethod
    def create(cls, path: Path) -> "Store":
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(f"PRAGMA journal_mode = WAL; BEGIN; {FORMAT_1} {FORMAT_2} COMMIT")
        store = cls(path)
        with store.writing() as connection:
            store.set_metadata("derivation", VERSION)
            restart_history(connection)
        return store

    def __reduce__(self) -> tuple[Any, ...]:
        return Store, (self.path, self.read_only, self.file)

    @property
    def identity(self) -> str:
        """A token that the store keeps for life, and shares with its copies and snapshots."""
        return self.metadata("identity")

    def has_dropped(self, source: str) -> bool:
        """Whether it once held claims of a source of that name, which it has forgotten or replaced."""
        return bool(self.metadata(_dropped(source)))

    def changes_since(self, revision: str) -> Changes | None:
        """None if `revision` is not in this store's past, or a source was forgotten since."""
        with self.snapshot() as connection:
            return changes_since(connection, revision)

    def load(self, source: Source, claims: Iterable[Claim]) -> Loaded:
        """Replace the source's claims, all or nothing. Only the subjects that differ are derived again."""
        if not source.name.strip():
            raise InputError("a source needs a name")
        self.check_writable()
        digest = hashlib.sha256(repr(source).encode())

        def rows() -> Iterator[tuple[Any, ...]]:
            for claim in claims:
                contributor = stored_name(claim.contributor, claim.survey)
                row = (*claim[:-3], contributor, claim.source or source.name, claim.license or source.license)
                digest.update(repr(row).encode())
                yield (
                    *row[:9],
                    +row[9],
                    +row[10],
                    +row[11],
                    *row[12:14],
                    +row[14],
                    *row[15:],
                )  # bools bind slowly

        # Reading the input is the slow part, so it goes to a private table while others may write.
        with self.snapshot() as connection:
            connection.execute("DROP TABLE IF EXISTS temp.staged")
            connection.execute(f"CREATE TEMP TABLE staged ({CLAIM_COLUMNS})")
            slots = ", ".join("?" * len(Claim._fields))
            count = connection.executemany(f"INSERT INTO staged VALUES ({slots})", rows()).rowcount
        with self.writing() as connection:
            same = "SELECT 1 FROM loads WHERE name = ? AND digest = ?"
            loaded = Loaded(False)
            if not connection.execute(same, (source.name, digest.hexdigest())).fetchone():
                touched, removed, differs = self._compare_staged(source.name)
                before = tallies(connection, touched)
                self._swap_in_staged(source.name, differs)
                connection.execute(
                    "REPLACE INTO loads VALUES (?1, ?2, ?3, ?4, ?5, ?6,"
                    " coalesce((SELECT location FROM loads WHERE name = ?1), ''))",
                    (*source, digest.hexdigest(), count),
                )
                record_change(connection, derive(connection, touched, before))
                if removed:
                    self.set_metadata(_dropped(source.name), "yes")
                loaded = Loaded(True, removed)
            connection.execute("DROP TABLE temp.staged")
        return loaded

    def forget(self, name: str) -> list[str]:
        """Remove a load and the artifacts learned from it, which are returned. See also `scrub`."""
        with self.writing() as connection:
            touched = self._touched_by(name)
            before = tallies(connection, touched)
            if not connection.execute("DELETE FROM loads WHERE name = ?", (name,)).rowcount:
                raise self._no_source(name)
            connection.execute("DELETE FROM claims WHERE load = ?", (name,))
            if not self._touched_by(name):
                connection.execute("DELETE FROM exclusions WHERE name = ?", (name,))
            learned = sorted(self._column("SELECT artifact FROM learned_from WHERE source = ?", name))
            for artifact in learned:
                self.put_artifact(artifact, None)
            self.set_metadata(_dropped(name), "yes")
            derive(connection, touched, before)
            restart_history(connection)  # the record of changes names the source's verbs and nouns
        return learned

    def set_excluded(self, name: str, excluded: bool) -> None:
        """Leave a source out of every answer and export, or take it back in. Its claims stay."""
        with self.writing() as connection:
            touched = self._touched_by(name)
            before = tallies(connection, touched)
            if not touched and name not in self._column(
                "SELECT name FROM loads UNION SELECT name FROM exclusions"
            ):
                raise self._no_source(name)
            change = "INSERT OR IGNORE INTO exclusions VALUES (?)", "DELETE FROM exclusions WHERE name = ?"
            if connection.execute(change[not excluded], (name,)).rowcount:
                record_change(connection, derive(connection, touched, before))

    def sources(self) -> list[SourceInfo]:
        query = "SELECT name, license, credit, origin, claims, name IN exclusions FROM loads ORDER BY name"
        return [SourceInfo(*row[:5], excluded=bool(row[5])) for row in self.connection().execute(query)]

    def source(self, name: str) -> Source | None:
        query = "SELECT name, license, credit, origin FROM loads WHERE name = ?"
        row = self.connection().execute(query, (name,)).fetchone()
        return Source(*row) if row else None

    def facts(
        self, verb: str | None = None, noun: str | None = None, inferred: bool = False
    ) -> Iterator[Fact]:
        """Facts in the order of their identifying fields. An object's facts have the empty verb.

        Those that `infer` wrote are for the graph alone, and come only with `inferred`.
        """
        condition, values = _matching(verb=verb, noun=noun)
        condition += "" if inferred else f" AND relation NOT IN {tuple(INFERRED)}"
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

    def put_artifact(self, name: str, data: bytes | None, learned_from: Iterable[str] = ()) -> None:
        """Keep a learned model, or with None remove it. It goes when one of those sources is forgotten."""
        with self.writing() as connection:
            connection.execute("DELETE FROM learned_from WHERE artifact = ?", (name,))
            connection.executemany(
                "INSERT INTO learned_from VALUES (?, ?)", ((name, source) for source in set(learned_from))
            )
            if self.artifact(name) != data:
                connection.execute("DELETE FROM artifacts WHERE name = ?", (name,))
                if data is not None:
                    connection.execute("INSERT INTO artifacts VALUES (?, ?)", (name, data))
                record_change(connection, artifacts=[name])

    def _compare_staged(self, name: str) -> tuple[set[Touched], int, str]:
        """The subjects in which the staged claims differ, how many claims go, and the subjects in SQL."""
        connection, load = self.connection(), {"name": name}
        if self.source(name) is None:
            return set(connection.execute("SELECT DISTINCT verb, noun, general FROM staged")), 0, "1"
        connection.execute(
            f"""CREATE TEMP TABLE differing AS SELECT {CLAIM_COLUMNS}, sum(lost) AS lost FROM (
                SELECT {CLAIM_COLUMNS}, 1 AS lost FROM {_LOADED} UNION ALL SELECT *, -1 FROM staged
            ) GROUP BY {CLAIM_COLUMNS} HAVING sum(lost)""",
            load,
        )
        said = CLAIM_COLUMNS.removesuffix(', "license"')  # a claim with a new licence is not a lost one
        (removed,) = connection.execute(
            f"SELECT total(max(lost, 0)) FROM (SELECT sum(lost) AS lost FROM differing GROUP BY {said})"
        ).fetchone()
        differs = "(verb, noun) IN (SELECT verb, noun FROM differing)"
        # A subject's claims get new ids together, so those who inherit its sense need new links too.
        subjects = f"SELECT DISTINCT verb, noun, general FROM {_LOADED} AND {differs}"
        touched = set(connection.execute(f"{subjects} UNION SELECT verb, noun, general FROM differing", load))
        return touched, int(removed), differs

    def _swap_in_staged(self, name: str, differs: str) -> None:
        connection, load = self.connection(), {"name": name}
        staged = f"staged WHERE {differs} ORDER BY verb, noun, rowid"
        connection.execute(f"DELETE FROM {_LOADED} AND {differs}", load)
        connection.execute(f"INSERT INTO claims SELECT NULL, :name, * FROM {staged}", load)
        connection.execute("DROP TABLE IF EXISTS temp.differing")

    def _touched_by(self, name: str) -> set[Touched]:
        query = f"""SELECT verb, noun, general FROM {_LOADED}
            UNION SELECT verb, noun, general FROM claims WHERE source = :name AND source != load"""
        return set(self.connection().execute(query, {"name": name}))

    def _column(self, query: str, *values: str) -> set[str]:
        return {value for (value,) in self.connection().execute(query, values)}

    def _no_source(self, name: str) -> InputError:
        known = ", ".join(source.name for source in self.sources()) or "none"
        return InputError(f"the store has no source '{name}'; its sources are: {known}")


def _dropped(source: str) -> str:
    return f"dropped {fingerprint(source)}"  # not the name itself, which may have been forgotten


def _matching(**fields: str | None) -> tuple[str, list[str]]:
    given = {name: value for name, value in fields.items() if value is not None}
    return " AND ".join(f"{name} = ?" for name in given) or "1", list(given.values())
