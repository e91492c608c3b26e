"""Derived views: immutable folders named after the store's revision, built on first use."""

import hashlib
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..core.errors import StoreError
from .store import Store


@contextmanager
def published(store: Store, name: str, build: Callable[[Path], None], version: int = 1) -> Iterator[Path]:
    """The folder of view `name` at the store's revision. It is not removed while the block runs.

    If there is none, `build(folder)` fills an empty one, reading the store in one snapshot on this
    thread. Raise `version` whenever `build` changes what it writes.
    """
    with ExitStack() as held:
        with store.snapshot():
            label = f"{name}.{version}-{store.revision}"
            folder = _beside(store.path) / label
            if not _hold(folder, held):
                folder = _writable_root(store) / label
                if not _hold(folder, held):
                    _publish(store, folder, name, build, held)
        yield folder


def earlier_view(draft: Path) -> Path | None:
    """For the folder that `build` is filling, a whole view of another revision to start from."""
    return next(draft.parent.glob(f"{draft.stem}.*-*"), None)


def _publish(store: Store, folder: Path, name: str, build: Callable[[Path], None], held: ExitStack) -> None:
    from filelock import FileLock

    with FileLock(folder.with_name(f".{name}.lock")):
        if _hold(folder, held):  # built by another while this one waited
            return
        draft = folder.with_name(f"{name}.draft")
        shutil.rmtree(draft, ignore_errors=True)
        outdated = list(folder.parent.glob(f"{name}.*"))
        try:
            draft.mkdir(_mode_like(store))
            build(draft)
            _flush(draft)
            draft.rename(folder)
        except OSError as error:
            raise StoreError(f"cannot build the {name} view in {folder.parent}: {error}") from error
        finally:
            shutil.rmtree(draft, ignore_errors=True)
            for old in outdated:  # also after a failure, which may have been for want of their space
                _remove_unless_held(old)
        _hold(folder, held)


def _remove_unless_held(folder: Path) -> None:
    with ExitStack() as held, suppress(OSError):
        if _hold(folder, held, exclusive=True):
            # Renamed first, so that a crash leaves no half view under a valid name.
            shutil.rmtree(folder.rename(folder.with_suffix(f".{os.urandom(4).hex()}")))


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


def _flush(folder: Path) -> None:
    for file in filter(Path.is_file, folder.rglob("*")):
        with file.open("rb+") as opened:
            os.fsync(opened.fileno())


def _mode_like(store: Store) -> int:
    """A view is open to those who may read the store, and to nobody else."""
    readers = store.path.stat().st_mode & 0o044
    return 0o700 | readers | readers >> 2


def _beside(file: Path) -> Path:
    return file.with_name(f"{file.name}.views")


def _writable_root(store: Store) -> Path:
    from ..core.cache import cache_folder

    key = hashlib.sha256(os.fsencode(store.path)).hexdigest()[:16]
    for place in (lambda: _beside(store.path), lambda: cache_folder("views", key)):
        with suppress(OSError):
            (root := place()).mkdir(exist_ok=True)
            if os.access(root, os.W_OK):
                return root
    (root := _temporary_root() / key).mkdir(exist_ok=True)
    return root


def _temporary_root() -> Path:
    """One folder for each user, so that all their processes share its views."""
    user = os.getuid() if hasattr(os, "getuid") else 0
    root = Path(tempfile.gettempdir(), f"ensue-views-{user}")
    root.mkdir(0o700, exist_ok=True)
    status = root.lstat()
    if status.st_uid != user or not stat.S_ISDIR(status.st_mode):
        raise StoreError(f"{root} is not this user's own folder; set ENSUE_CACHE to a writable one")
    return root
