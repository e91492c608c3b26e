"""The starter's words for a reader whose store lacks them, or that has no store."""

import sqlite3
import tempfile
from collections.abc import Iterable
from contextlib import closing
from functools import cache
from pathlib import Path

from ..core.cache import private_folder
from ..core.records import Claim
from .derivation import VERSION, derive
from .lexicon import CURATED, Lexicon
from .rows import claim_from
from .schema import CLAIM_COLUMNS, FORMAT_1, FORMAT_2, FORMAT_VERSION
from .starter_files import STARTER, starter_edition
from .store import Store
from .things.properties import PHYSICAL_RELATIONS

_WANTED = ("causes", "is_a", "same_as", "has_value", "has_feature", *PHYSICAL_RELATIONS)


@cache
def starter_words() -> Lexicon:
    connection = _in_memory(())
    return Lexicon(lambda: connection)


def with_starter(store: Store) -> sqlite3.Connection | None:
    """A connection for a `Lexicon` of the store's words and the starter's. None if the store has both."""
    with store.snapshot() as connection:
        if connection.execute("SELECT 1 FROM active_claims WHERE load = ?", (STARTER.name,)).fetchone():
            return None
        own = f"SELECT {CLAIM_COLUMNS} FROM active_claims WHERE {CURATED} OR (verb = '' AND text = '')"
        return _in_memory(map(claim_from, connection.execute(own)))


def _in_memory(own: Iterable[Claim]) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    saved = private_folder("starter") / f"{starter_edition()}-{FORMAT_VERSION}-{VERSION}.db"
    try:
        with closing(sqlite3.connect(f"{saved.as_uri()}?mode=ro", uri=True)) as source:
            source.backup(connection)
    except sqlite3.DatabaseError:  # not made yet, which takes a second
        from .knowledge_file import starter_claims

        connection.executescript(FORMAT_1 + FORMAT_2)
        _add(connection, (claim._replace(source=STARTER.name) for claim in starter_claims()))
        _save(connection, saved)
    _add(connection, own)
    return connection


def _add(connection: sqlite3.Connection, claims: Iterable[Claim]) -> None:
    """Only what readers of text ask about: facts of nouns and words, and claims of verbs' effects."""
    claims = [claim for claim in claims if claim.relation in _WANTED]
    with connection:
        connection.executemany(f"INSERT INTO claims VALUES (NULL, ''{', ?' * len(Claim._fields)})", claims)
        derive(connection, {("", claim.noun, False) for claim in claims if not claim.verb}, {})


def _save(connection: sqlite3.Connection, path: Path) -> None:
    for older in path.parent.glob("*.db"):
        older.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        connection.execute("VACUUM INTO ?", (f"{folder}/new",))
        Path(folder, "new").replace(path)
