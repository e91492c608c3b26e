"""Where a store's views lie: beside it, else in the cache, else in the temporary folder."""

import hashlib
import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from ...core.errors import StoreError
from ..store import Store


def beside(store: Store) -> Path:
    return store.path.with_name(f"{store.path.name}.views")


def writable_root(store: Store) -> Path:
    if os.access(f"{store.path}.views/", os.W_OK):  # the usual case, on the path of every query
        return beside(store)
    from ...core.cache import cache_folder

    for place in (lambda: beside(store), lambda: cache_folder("views", _key(store))):
        with suppress(OSError):
            (root := place()).mkdir(exist_ok=True)
            if os.access(root, os.W_OK):
                return root
    (temporary := _temporary_root()).mkdir(0o700, exist_ok=True)
    if not _is_own(temporary):
        raise StoreError(f"{temporary} is not this user's own folder; set ENSUE_CACHE to a writable one")
    (root := temporary / _key(store)).mkdir(exist_ok=True)
    return root


def existing_roots(store: Store) -> list[Path]:
    """Every folder in which this user may have left views of the store."""
    from platformdirs import user_cache_path

    caches = filter(None, (os.environ.get("ENSUE_CACHE"), user_cache_path("ensue")))
    roots = [beside(store), *(Path(cache, "views", _key(store)) for cache in caches)]
    if _is_own(_temporary_root()):
        roots.append(_temporary_root() / _key(store))
    return list(filter(os.path.isdir, roots))


def folder_mode(store: Store) -> int:
    """A view is open to those who may read the store, and to nobody else."""
    readers = store.path.stat().st_mode & 0o044
    return 0o700 | readers | readers >> 2


def _key(store: Store) -> str:
    return hashlib.sha256(os.fsencode(store.path)).hexdigest()[:16]


def _temporary_root() -> Path:
    """One folder for each user, so that all their processes share its views."""
    return Path(tempfile.gettempdir(), f"ensue-views-{_user()}")


def _is_own(folder: Path) -> bool:
    with suppress(OSError):
        status = folder.lstat()
        return status.st_uid == _user() and stat.S_ISDIR(status.st_mode)
    return False


def _user() -> int:
    return os.getuid() if hasattr(os, "getuid") else 0
