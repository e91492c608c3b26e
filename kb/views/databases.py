"""Views as SQLite files that are updated in place, where a transaction gives each reader one revision."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from ..store import Store
from .folders import changing, newest, publish, remove_others
from .places import writable_root

FILE_NAME = "view.db"

_last_markers: dict[tuple[Path, str], Path] = {}


class DatabaseView(NamedTuple):
    name: str
    version: int
    """Raise it whenever the tables change."""
    stamp: Callable[[Store], str]
    """Kept with the tables, to tell `update` what they hold."""
    build: Callable[[Store, sqlite3.Connection], None]
    update: Callable[[Store, sqlite3.Connection, str], bool]
    """Brings the tables from a stamp to the present. False if they must be built anew."""


def up_to_date(store: Store, view: DatabaseView) -> Path:
    """Bring the view to the store's revision, and give its marker for `connect`.

    The marker is an empty file beside the database that is named after the revision and goes with it.
    """
    key = store.path, view.name
    if key in _last_markers and _is_current(store, marker := _last_markers[key]):
        return marker
    root = writable_root(store)
    if not (marker := _current(store, root, view)):
        with changing(store, root, view.name):
            marker = _current(store, root, view) or _renewed(store, root, view)
    _last_markers[key] = marker
    return marker


def connect(marker: Path) -> sqlite3.Connection:
    """Use it inside `reading`, which sees the marker's revision or a later one."""
    uri = f"{marker.with_name(FILE_NAME).as_uri()}?mode=ro"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


@contextmanager
def reading(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN")
    try:
        yield
    finally:
        connection.rollback()


def _folders(root: Path, view: DatabaseView) -> list[Path]:
    """Not those of other users, since even a reader of SQLite's write-ahead log has to write."""
    prefix = f"{view.name}.{view.version}-"
    return [Path(at) for at in os.scandir(root) if at.name.startswith(prefix) and os.access(at, os.W_OK)]


def _current(store: Store, root: Path, view: DatabaseView) -> Path | None:
    return next(filter(Path.exists, (folder / _marker_name(store) for folder in _folders(root, view))), None)


def _is_current(store: Store, marker: Path) -> bool:
    return marker.name == _marker_name(store) and marker.exists()


def _renewed(store: Store, root: Path, view: DatabaseView) -> Path:
    folder = newest(_folders(root, view))
    if folder and _updated(store, folder, view):
        remove_others(folder)
    else:
        folder = root / f"{view.name}.{view.version}-{os.urandom(8).hex()}"
        publish(store, folder, lambda draft: _build(store, draft, view))
    return folder / _marker_name(store)


def _updated(store: Store, folder: Path, view: DatabaseView) -> bool:
    try:
        for marker in folder.glob("at-*"):  # first, so that a crash cannot leave one that is untrue
            marker.unlink()
        with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
            connection.executescript("PRAGMA journal_size_limit = 16777216; BEGIN IMMEDIATE")
            (stamp,) = connection.execute("SELECT stamp FROM stamp").fetchone()
            if not view.update(store, connection, stamp):
                return False
            connection.execute("UPDATE stamp SET stamp = ?", (view.stamp(store),))
            connection.commit()
        (folder / _marker_name(store)).touch()
    except (OSError, sqlite3.DatabaseError):  # damaged, or out of space; building anew mends or reports it
        return False
    return True


def _build(store: Store, draft: Path, view: DatabaseView) -> None:
    with closing(sqlite3.connect(draft / FILE_NAME)) as connection:
        connection.executescript(
            """PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -131072;
            CREATE TABLE stamp (stamp TEXT NOT NULL)"""
        )
        view.build(store, connection)
        connection.execute("INSERT INTO stamp VALUES (?)", (view.stamp(store),))
        connection.executescript("PRAGMA journal_mode = WAL")
    (draft / _marker_name(store)).touch()


def _marker_name(store: Store) -> str:
    return f"at-{store.revision}"
