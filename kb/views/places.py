"""Where a store's views lie: beside it, else in the cache, else in the temporary folder."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from ..store import Store


def beside(store: Store) -> Path:
    return store.path.with_name(f"{store.path.name}.views")


def writable_root(store: Store) -> Path:
    with suppress(OSError):
        (root := beside(store)).mkdir(exist_ok=True)
        if os.access(root, os.W_OK):
            return root
    from ...core.cache import private_folder

    return private_folder("views", _key(store))


def existing_roots(store: Store) -> list[Path]:
    from ...core.cache import existing_folders

    return [*filter(Path.is_dir, [beside(store)]), *existing_folders("views", _key(store))]


def folder_mode(store: Store) -> int:
    """A view is open to those who may read the store, and to nobody else."""
    readers = store.path.stat().st_mode & 0o044
    return 0o700 | readers | readers >> 2


def _key(store: Store) -> str:
    return hashlib.sha256(os.fsencode(store.path)).hexdigest()[:16]
