"""The name of a load that the user did not name: the same file gets the same one, another file another."""

import hashlib
from pathlib import Path, PurePosixPath

from ..core.files import File, Upload, is_url, name_of
from ..kb.curation import CURATION
from ..kb.starter_files import STARTER
from ..kb.store import Store
from .readers.companions import as_folder

RESERVED = (STARTER.name, CURATION.name)


def stem_of(file: File) -> str:
    path = _path(file)
    return PurePosixPath(path.name.removesuffix(".gz")).stem or "file"


def default_name(store: Store, preferred: str, file: File) -> str:
    """Call inside `store.writing()`, and `remember` the name in the same transaction."""
    location = _location(file)
    folder = _path(file) if as_folder(file) else _path(file).parent
    names = (preferred, f"{preferred}-{folder.name or 'other'}", f"{preferred}-{location[:8]}")
    known = dict(store.connection().execute("SELECT name, location FROM loads")) | dict.fromkeys(RESERVED)
    own = (name for name in names if known.get(name) == location)
    return next(own, None) or next((name for name in names if name not in known), names[-1])


def remember(store: Store, name: str, file: File) -> None:
    store.connection().execute("UPDATE loads SET location = ? WHERE name = ?", (_location(file), name))


def _path(file: File) -> PurePosixPath:
    is_local = not isinstance(file, Upload) and not is_url(file)
    return PurePosixPath(Path(name_of(file)).expanduser().resolve().as_posix() if is_local else name_of(file))


def _location(file: File) -> str:
    """A hash, so that a store that is passed on tells nothing of its maker's folders."""
    if isinstance(file, Upload):
        return hashlib.sha256(file.content).hexdigest()
    return hashlib.sha256(str(file if is_url(file) else _path(file)).encode(errors="replace")).hexdigest()
