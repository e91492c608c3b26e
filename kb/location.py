"""Where a store lives, and how it is opened: created on first use, and brought up to date."""

import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from ..core.errors import StoreError
from .database import is_writable, remove_log
from .pseudonyms import fingerprint
from .store import Store
from .upgrade import is_outdated, next_revision, upgrade

FILE_NAME = "ensue.db"

StorePath = str | os.PathLike[str] | None


def store_path(path: StorePath) -> Path:
    """`path`, else `ENSUE_KB`, else a file in the user's data folder."""
    if not (named := _named(path)):
        from platformdirs import user_data_path

        return user_data_path("ensue") / FILE_NAME
    given = Path(named).expanduser().resolve()
    return given / FILE_NAME if given.is_dir() else given


def open_store(path: StorePath, read_only: bool, starter: bool, create: bool = True) -> Store:
    file = store_path(path)
    if not file.exists():
        if _named(path) and not create:
            raise StoreError(f"there is no store at {file}; check the name, or make one with 'ensue ingest'")
        from .creation import create_store

        if build_file(file, lambda draft: create_store(draft, starter)) and starter:
            print(f"Created a store with the starter knowledge at {file}", file=sys.stderr)
    store = Store(file, read_only=True)
    is_put_back = store.metadata("snapshot of") == fingerprint(str(file))
    if is_put_back and not is_writable(file):  # a snapshot in its store's place is the store
        with suppress(OSError):
            file.chmod(file.stat().st_mode | 0o200)
    # A served snapshot may have lost its mode on the way, and must stay one file that a rename can replace.
    is_served = read_only and not is_put_back and not store.has_log
    store.close()
    if is_served or not is_writable(file):
        return _upgraded_copy(store) if is_outdated(store) else store
    store = Store(file)
    _make_current(store)
    if read_only:
        store.close()
        return Store(file, read_only=True)
    return store


def build_file(file: Path, build: Callable[[Path], None], replace: bool = False) -> bool:
    """Build beside the target and rename, so that nobody sees half a store. False if another was first."""
    from tempfile import TemporaryDirectory

    from filelock import FileLock

    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{file}.lock"), TemporaryDirectory(dir=file.parent, prefix=".ensue-") as scratch:
            if file.exists() and not replace:
                return False
            build(draft := Path(scratch, FILE_NAME))
            remove_log(file)  # left by a deleted store, it would corrupt this one
            draft.replace(file)
    except OSError as error:
        raise StoreError(f"cannot create a store at {file}: {error.strerror}") from error
    return True


def copy_as_store(original: Store, file: Path) -> None:
    """Fill a new file with an up-to-date, writable copy."""
    file.touch(original.file.stat().st_mode & 0o044 | 0o600)
    with original.explaining_errors(), closing(sqlite3.connect(file)) as connection:
        original.connection().backup(connection)
    with closing(Store(file)) as copy:
        _make_current(copy)


def _named(path: StorePath) -> StorePath:
    return path or os.environ.get("ENSUE_KB")


def _make_current(store: Store) -> None:
    with store.explaining_errors():
        store.connection().execute("PRAGMA journal_mode = WAL")  # a restored snapshot is not in it
    if is_outdated(store):
        upgrade(store)
    if store.metadata("snapshot of"):
        store.set_metadata("snapshot of", "")


def _upgraded_copy(original: Store) -> Store:
    """What cannot be written answers from a copy in the cache."""
    from ..core.cache import private_folder

    with closing(original):
        folder = private_folder("stores", fingerprint(str(original.path)))
        file = folder / f"{next_revision(original)}.db"
        if not file.exists() and build_file(file, lambda draft: copy_as_store(original, draft)):
            for older in folder.iterdir():
                if older.is_file() and not older.name.startswith(file.name):
                    older.unlink(missing_ok=True)
    return Store(original.path, read_only=True, file=file)
