"""A new store. Deriving the starter's facts takes seconds, so the result is kept for the next one."""

import os
import shutil
from contextlib import closing, suppress
from pathlib import Path

from ..core.cache import private_folder
from ..core.errors import EnsueError
from .changes import restart_history
from .pseudonyms import fingerprint
from .starter_files import starter_edition
from .store import Store
from .upgrade import load_starter


def create_store(file: Path, starter: bool) -> None:
    if starter and _copied(file):
        return
    with closing(Store.create(file)) as store, store.writing() as connection:
        if starter:
            load_starter(store)
        restart_history(connection)
    if starter:
        _keep(file)


def _copied(file: Path) -> bool:
    try:
        shutil.copyfile(_kept_file(), file)
        with closing(Store(file)) as store, store.writing() as connection:
            store.check_integrity()
            store.set_metadata("identity", os.urandom(8).hex())
            restart_history(connection)
    except (OSError, EnsueError):
        file.unlink(missing_ok=True)
        return False
    return True


def _keep(file: Path) -> None:
    with suppress(OSError, EnsueError):
        kept = _kept_file()
        for older in kept.parent.iterdir():
            older.unlink()
        shutil.copyfile(file, draft := kept.with_suffix(f".{os.getpid()}"))
        draft.replace(kept)


def _kept_file() -> Path:
    """Named after the starter and the code that reads it."""
    changed = max(path.stat().st_mtime_ns for path in Path(__file__).parent.rglob("*.py"))
    return private_folder("new-store") / f"{fingerprint(starter_edition(), str(changed))}.db"
