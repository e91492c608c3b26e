"""Where a store lives, and its creation on first use."""

import os
import sys
from pathlib import Path

from ..core.errors import StoreError
from .store import Store

FILE_NAME = "ensue.db"


def open_store(path: str | os.PathLike[str] | None, read_only: bool, starter: bool) -> Store:
    file = _resolve(path or os.environ.get("ENSUE_KB"))
    if not _exists(file):
        try:
            _create(file, starter)
        except OSError as error:
            raise StoreError(f"cannot create a store at {file}: {error.strerror}") from error
    return Store(file, read_only)


def _resolve(path: str | os.PathLike[str] | None) -> Path:
    if not path:
        from platformdirs import user_data_path

        return user_data_path("ensue") / FILE_NAME
    given = Path(path).expanduser().resolve()
    return given / FILE_NAME if given.is_dir() else given


def _exists(file: Path) -> bool:
    return file.exists() and file.stat().st_size > 0


def _create(file: Path, starter: bool) -> None:
    """Build beside the target and rename, so that nobody sees half a store."""
    from tempfile import TemporaryDirectory

    from filelock import FileLock

    from .knowledge_file import STARTER, starter_claims

    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{file}.lock"), TemporaryDirectory(dir=file.parent, prefix=".ensue-") as scratch:
        if _exists(file):
            return
        store = Store.create(Path(scratch, FILE_NAME))
        if starter:
            store.load(STARTER, starter_claims())
        store.close()
        for suffix in ("-wal", "-shm"):  # left by a deleted store, they would corrupt this one
            Path(f"{file}{suffix}").unlink(missing_ok=True)
        store.path.replace(file)
    if starter:
        print(f"Created a store with the starter knowledge at {file}", file=sys.stderr)
