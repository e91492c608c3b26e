"""Snapshots, each the store at one revision in one read-only file, and restoring a store from one."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ..core.errors import InputError, StoreError
from ..core.output_files import atomic_output
from .database import DamagedStoreError, is_writable
from .knowledge import Knowledge
from .location import StorePath, build_file, copy_as_store, store_path
from .pseudonyms import fingerprint
from .starter_files import STARTER
from .store import Store
from .views import remove_views


def snapshot(kb: Knowledge, output: str | os.PathLike[str], replace: bool = False) -> Path:
    """Copy the store to `output`, whole or not at all, while others read and load.

    It takes the place of an older snapshot of this store and, with `replace`, of another store's.
    """
    target = Path(output).expanduser()
    if target.exists():
        _check_replaceable(kb.store, target.resolve(), replace)
    with atomic_output(target, is_database=True) as scratch:
        scratch.touch(kb.store.path.stat().st_mode & 0o044 | 0o600)
        try:
            with closing(Store(kb.store.file, read_only=True)) as original:
                original.connection().execute("PRAGMA query_only = OFF")  # it would forbid the copy too
                original.connection().execute("VACUUM INTO ?", (str(scratch),))  # not in WAL mode
            with closing(Store(scratch)) as copy:
                copy.set_metadata("snapshot of", fingerprint(str(kb.store.path)))
        except sqlite3.DatabaseError as error:
            raise StoreError(f"cannot write the snapshot {output}: {error}") from error
    target.chmod(target.stat().st_mode & 0o444)
    return target


def restore(snapshot: str | os.PathLike[str], path: StorePath = None, replace: bool = False) -> Path:
    """Make the store at `path` hold what the snapshot holds, all or nothing. Others may be reading it.

    A store with other data than the snapshot's own is restored over only with `replace`.
    """
    given, file = Path(snapshot).expanduser().resolve(), store_path(path)
    if not given.is_file():
        raise InputError("there is no such snapshot", snapshot)
    if file.exists() and file.samefile(given):
        raise InputError("this is the store itself; name the store to restore with --kb", snapshot)
    try:
        saved = Store(given, read_only=True)
        saved.check_integrity()
    except DamagedStoreError as error:
        raise InputError(
            f"the snapshot is damaged ({error.cause}); the store is unchanged", snapshot
        ) from None
    with closing(saved):
        if (live := _sound_store(file)) is None:
            build_file(file, lambda draft: copy_as_store(saved, draft), replace=True)
        else:
            with closing(live):
                _restore_in_place(saved, live, replace)
    with closing(Store(file)) as restored:
        remove_views(restored)
    return file


def _restore_in_place(saved: Store, live: Store, replace: bool) -> None:
    """SQLite's backup is one transaction, so each reader sees the old revision or the restored one."""
    if not is_writable(live.file):
        raise InputError("this is read-only, so it cannot be restored over", live.file)
    if not replace and _holds_users_data(live) and not _is_same_store(saved, live):
        raise InputError("the snapshot is of another store; to overwrite this one, add --replace", live.file)
    with TemporaryDirectory(dir=live.file.parent, prefix=".ensue-") as scratch:
        copy_as_store(saved, draft := Path(scratch, live.file.name))
        with closing(Store(draft)) as current, live.explaining_errors():
            if not saved.identity and live.identity and _is_same_store(saved, live):
                current.set_metadata("identity", live.identity)
            live.connection().execute("PRAGMA journal_mode = WAL")
            current.connection().backup(live.connection())
    live.checkpoint()


def _sound_store(file: Path) -> Store | None:
    """None if it is missing or damaged. Any other kind of file is an error."""
    try:
        store = Store(file)
        store.check_integrity()
    except (FileNotFoundError, DamagedStoreError):
        return None
    return store


def _check_replaceable(store: Store, target: Path, replace: bool) -> None:
    refusal = InputError("a snapshot replaces only a read-only snapshot; choose another file name", target)
    if not target.is_file() or target.samefile(store.path):
        raise refusal
    if not target.stat().st_size:
        return
    if target.stat().st_mode & 0o222:
        raise refusal
    try:
        older = Store(target, read_only=True)
    except DamagedStoreError:
        return
    with closing(older):
        mark = older.metadata("snapshot of")
        if older.identity and mark in ("", fingerprint(str(target))):  # a store, however it got its mode
            raise refusal
        if not replace and _holds_users_data(older) and not _is_same_store(older, store):
            raise InputError("this is a snapshot of another store; to overwrite it, add --replace", target)


def _holds_users_data(store: Store) -> bool:
    return bool(_own_sources(store) or store.connection().execute("SELECT 1 FROM artifacts").fetchone())


def _is_same_store(saved: Store, live: Store) -> bool:
    if saved.identity and live.identity:
        return saved.identity == live.identity
    # Format 1 has no identity, so such a store is known by its sources.
    return any(live.source(name) or live.has_dropped(name) for name in _own_sources(saved))


def _own_sources(store: Store) -> set[str]:
    return {source.name for source in store.sources()} - {STARTER.name}
