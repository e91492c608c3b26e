"""The starter's words for a reader whose store lacks them, or that has no store."""

import sqlite3
from collections.abc import Iterable
from functools import cache

from ..core.records import Claim
from .derivation import derive
from .knowledge_file import starter_claims
from .lexicon import CURATED, Lexicon
from .rows import claim_from
from .schema import CLAIM_COLUMNS, FORMAT_1, FORMAT_2
from .starter_files import STARTER
from .store import Store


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
    """Only what readers of text ask about: facts of nouns and words, and claims of verbs' effects."""
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    connection.executescript(FORMAT_1 + FORMAT_2)
    wanted = ("causes", "is_a", "same_as", "has_value", "has_feature")
    claims = [claim._replace(source=STARTER.name) for claim in starter_claims() if claim.relation in wanted]
    claims += [claim for claim in own if claim.relation in wanted]
    with connection:
        connection.executemany(f"INSERT INTO claims VALUES (NULL, ''{', ?' * len(Claim._fields)})", claims)
        derive(connection, {("", claim.noun, False) for claim in claims if not claim.verb})
    return connection
