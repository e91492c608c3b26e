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
    (root := _temporary("ensue")).mkdir(0o700, exist_ok=True)
    if not _is_own(root):
        raise StoreError(f"{root} is not this user's own folder; set ENSUE_CACHE to a writable one")
    (folder := root.joinpath(*parts)).mkdir(parents=True, exist_ok=True)
    return folder


def existing_folders(*parts: str) -> list[Path]:
    """Wherever `private_folder` may have put these, with or without `ENSUE_CACHE`."""
    roots = [os.environ.get("ENSUE_CACHE"), user_cache_path("ensue"), *filter(_is_own, [_temporary("ensue")])]
    folders = [Path(root, *parts) for root in roots if root]
    if _is_own(older := _temporary(f"ensue-{parts[0]}")):  # where 0.2.0 left them
        folders.append(older.joinpath(*parts[1:]))
    return list(filter(os.path.isdir, folders))


def _temporary(name: str) -> Path:
    return Path(tempfile.gettempdir(), f"{name}-{_user()}")


def _is_own(folder: Path) -> bool:
    with suppress(OSError):
        status = folder.lstat()
        return status.st_uid == _user() and stat.S_ISDIR(status.st_mode)
    return False


def _user() -> int:
    return os.getuid() if hasattr(os, "getuid") else 0
