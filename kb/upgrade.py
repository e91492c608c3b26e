"""Brings a store up to the installed version: its format, its facts and its starter knowledge."""

import json
import sqlite3

from ..core.processes import few_collections
from .changes import restart_history
from .derivation import VERSION, derive_all
from .pseudonyms import fingerprint, stored_name
from .schema import FORMAT_2, FORMAT_VERSION
from .starter_files import STARTER, starter_edition
from .store import Loaded, Store

_LOCATIONS = "ingest/locations/1"
_LEARNED_FROM = """INSERT INTO learned_from
    SELECT artifacts.name, loads.name FROM artifacts, loads WHERE artifacts.name = 'embeddings/towers'
    UNION SELECT name, load FROM artifacts, claims
        WHERE name = 'story-reader' AND load != 'starter' AND relation = 'is_a'"""
"""Format 1 did not record it, so a model counts as learned from every source that it could have read."""


def is_outdated(store: Store) -> bool:
    with store.snapshot():
        return store.metadata("derivation") != VERSION or _has_other_starter(store)


def next_revision(store: Store) -> str:
    """The revision that upgrading gives, so that servers of one snapshot agree on it."""
    return fingerprint(store.revision, store.identity, str(FORMAT_VERSION), VERSION, starter_edition())


def upgrade(store: Store) -> None:
    """All or nothing. Exclusions and corrections stay, and a forgotten starter stays forgotten."""
    with store.writing() as connection:
        if not is_outdated(store):  # another process was first
            return
        revision, is_migrated = next_revision(store), store.format < 2
        if is_migrated:
            _migrate_to_format_2(store, connection)
        if _has_other_starter(store):
            load_starter(store)
        if store.metadata("derivation") != VERSION:
            derive_all(connection)
            store.set_metadata("derivation", VERSION)
        restart_history(connection, revision)
    if is_migrated:  # the file and the old views hold the workers' real ids
        from .views import remove_views

        remove_views(store)
        store.scrub()


def load_starter(store: Store) -> Loaded:
    from .knowledge_file import starter_claims

    with few_collections(), store.writing():
        store.set_metadata("starter", starter_edition())
        return store.load(STARTER, starter_claims())


def _has_other_starter(store: Store) -> bool:
    source = store.source(STARTER.name)
    return bool(source and source.credit == STARTER.credit) and store.metadata("starter") != starter_edition()


def _migrate_to_format_2(store: Store, connection: sqlite3.Connection) -> None:
    for statement in FORMAT_2.split(";"):  # `executescript` would commit
        connection.execute(statement)
    locations = json.loads(store.artifact(_LOCATIONS) or "{}")
    connection.executemany("UPDATE loads SET location = ?2 WHERE name = ?1", locations.items())
    connection.execute("DELETE FROM artifacts WHERE name = ?", (_LOCATIONS,))
    connection.execute(_LEARNED_FROM)
    connection.create_function("stored_name", 2, stored_name, deterministic=True)
    connection.execute(
        "UPDATE claims SET contributor = stored_name(contributor, survey)"
        " WHERE contributor != stored_name(contributor, survey)"
    )
