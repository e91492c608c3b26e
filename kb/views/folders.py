"""Views as immutable folders, named after the store's revision and published by rename."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from ...core.errors import StoreError
from ..store import Store
from .places import beside, existing_roots, folder_mode, writable_root


@contextmanager
def published(store: Store, name: str, build: Callable[[Path], None], version: int = 1) -> Iterator[Path]:
    """The folder of view `name` at the store's revision. Only `remove_views` takes it while the block runs.

    If there is none, `build(folder)` fills an empty one, reading the store in one snapshot on this
    thread. Raise `version` whenever `build` changes what it writes.
    """
    with ExitStack() as held:
        folder = beside(store) / f"{name}.{version}-{store.revision}"
        if not _hold(folder, held) and not _hold(folder := writable_root(store) / folder.name, held):
            with changing(store, folder.parent, name):
                folder = folder.with_name(f"{name}.{version}-{store.revision}")
                if not _hold(folder, held):  # else built by another while this one waited
                    publish(store, folder, build)
                    _hold(folder, held)
        yield folder


def earlier_view(draft: Path) -> Path | None:
    """For the folder that `build` is filling, the newest whole view of the same version to start from."""
    return newest(draft.parent.glob(f"{draft.stem}-*"))


def revision_of(folder: Path) -> str:
    return folder.name.partition("-")[2]


def link_files(files: Iterable[Path], draft: Path) -> None:
    """Share files that neither view will change. Only a disk without hard links needs them copied."""
    for file in files:
        try:
            os.link(file, draft / file.name)
        except OSError:
            shutil.copyfile(file, draft / file.name)


def remove_views(store: Store) -> None:
    """Remove all views of the store, also those in use. Processes let go of their files within a second.

    Call it after the change whose words must go: it waits for builds that began before.
    """
    for root in existing_roots(store):
        try:
            for name in {entry.name.lstrip(".").partition(".")[0] for entry in root.iterdir()}:
                with _lock(root, name):
                    for folder in filter(Path.is_dir, list(root.glob(f"{name}.*"))):
                        _remove(folder)
        except OSError as error:
            raise StoreError(f"cannot remove the views in {root}: {error}; delete that folder") from error


@contextmanager
def changing(store: Store, root: Path, name: str) -> Iterator[None]:
    """The sole right to change view `name`. The snapshot comes second, so that no view goes back in time."""
    with _lock(root, name), store.snapshot():
        yield


def publish(store: Store, folder: Path, build: Callable[[Path], None]) -> None:
    """Build `folder`, which is called NAME.VERSION-LABEL, and remove the others of that name."""
    draft = folder.with_name(f"{folder.name.partition('-')[0]}.draft")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir(folder_mode(store))
        build(draft)
        _flush(draft)
        draft.rename(folder)
    except (OSError, sqlite3.OperationalError) as error:
        name = folder.name.partition(".")[0]
        raise StoreError(f"cannot build the {name} view in {folder.parent}: {error}") from error
    finally:
        remove_others(folder)  # also after a failure, which may have been for want of their space


def remove_others(kept: Path) -> None:
    for folder in list(kept.parent.glob(f"{kept.name.partition('.')[0]}.*")):
        with ExitStack() as held, suppress(OSError):
            if folder != kept and _hold(folder, held, exclusive=True):
                _remove(folder)


def newest(folders: Iterable[Path]) -> Path | None:
    return max(folders, key=lambda folder: folder.stat().st_mtime_ns, default=None)


def _hold(folder: Path, held: ExitStack, exclusive: bool = False) -> bool:
    """Lock the folder until `held` closes. False if it is missing or, for a remover, in use."""
    if sys.platform == "win32":  # there, a folder with an open file cannot be renamed anyway
        return folder.is_dir()
    import fcntl

    try:
        descriptor = os.open(folder, os.O_RDONLY)
        held.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if exclusive else fcntl.LOCK_SH)
        return os.path.samestat(os.fstat(descriptor), folder.stat())
    except OSError:
        return False


def _lock(root: Path, name: str) -> AbstractContextManager[object]:
    from filelock import FileLock

    return FileLock(root / f".{name}.lock")


def _remove(folder: Path) -> None:
    """Renamed first, so that a crash leaves no half view under a valid name."""
    shutil.rmtree(folder.rename(folder.with_name(f"{folder.name.partition('.')[0]}.{os.urandom(4).hex()}")))


def _flush(folder: Path) -> None:
    for file in filter(Path.is_file, folder.rglob("*")):
        with file.open("rb+") as opened:
            os.fsync(opened.fileno())
