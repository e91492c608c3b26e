"""Stores opened so that nothing about them changes: not their format, their revision or their views."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ...core.errors import StoreError
from ..creation import create_store
from ..knowledge import Knowledge
from ..location import FILE_NAME, StorePath, copy_as_store, store_path
from ..store import Store
from ..upgrade import is_outdated

Compared = Knowledge | StorePath
"""A knowledge base, or the path of a store or snapshot. None is the default store."""


@contextmanager
def untouched(given: Compared) -> Iterator[Knowledge]:
    """One revision of it. An outdated store is read through an upgraded copy, which is deleted afterwards."""
    if isinstance(given, Knowledge):
        with given.store.snapshot():
            yield given
        return
    if not (file := store_path(given)).is_file():
        raise StoreError(f"there is no store or snapshot at {file}")
    with closing(Store(file, read_only=True)) as store, store.snapshot():
        if is_outdated(store):
            with _scratch(store) as upgraded:
                yield Knowledge(upgraded)
        else:
            yield Knowledge(store)


@contextmanager
def trial_copy(given: Compared) -> Iterator[tuple[Knowledge, Path]]:
    """The store as it is, and a temporary copy to change. A missing store counts as a new one."""
    if isinstance(given, Knowledge) or store_path(given).exists():
        with untouched(given) as original, _scratch(original.store) as copy:
            yield original, copy.path
    else:
        with _scratch(None) as new, _scratch(new) as copy:
            yield Knowledge(new), copy.path


@contextmanager
def _scratch(original: Store | None) -> Iterator[Store]:
    with TemporaryDirectory(prefix="ensue-") as folder:
        file = Path(folder, FILE_NAME).resolve()
        if original:
            copy_as_store(original, file)
        else:
            create_store(file, starter=True)
        with closing(Store(file)) as store:
            yield store
