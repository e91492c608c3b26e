"""Where Ensue keeps what it can rebuild."""

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from .errors import StoreError


def cache_folder(*parts: str) -> Path:
    """Under `ENSUE_CACHE`, else in the user's cache."""
    folder = Path(os.environ.get("ENSUE_CACHE") or user_cache_path("ensue"), *parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def private_folder(*parts: str) -> Path:
    """A folder for this user alone: in the cache or, where that is read-only, among temporary files."""
    with suppress(OSError):
        if os.access(folder := cache_folder(*parts), os.W_OK):
            folder.chmod(0o700)
            return folder
    user = os.getuid() if hasattr(os, "getuid") else 0
    root = Path(tempfile.gettempdir(), f"ensue-{user}")
    root.mkdir(0o700, exist_ok=True)
    status = root.lstat()
    if status.st_uid != user or not stat.S_ISDIR(status.st_mode):
        raise StoreError(f"{root} is not this user's own folder; set ENSUE_CACHE to a writable one")
    (folder := root.joinpath(*parts)).mkdir(parents=True, exist_ok=True)
    return folder
