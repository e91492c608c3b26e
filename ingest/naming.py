"""The name of a load that the user did not name: the same file gets the same one, another file another."""

import hashlib
import json
from pathlib import Path, PurePosixPath

from ..core.files import File, Upload, is_url, name_of
from ..kb.curation import CURATION
from ..kb.knowledge_file import STARTER
from ..kb.store import Store
from .readers.companions import as_folder

RESERVED = (STARTER.name, CURATION.name)

_ARTIFACT = "ingest/locations/1"


def stem_of(file: File) -> str:
    path = _path(file)
    return PurePosixPath(path.name.removesuffix(".gz")).stem or "file"


def default_name(store: Store, preferred: str, file: File) -> str:
    """Call inside `store.writing()`, and `remember` the name in the same transaction."""
    location, known = _location(file), _locations(store)
    folder = _path(file) if as_folder(file) else _path(file).parent
    names = (preferred, f"{preferred}-{folder.name or 'other'}", f"{preferred}-{location[:8]}")
    taken = {source.name for source in store.sources()}.union(RESERVED)
    own = (name for name in names if name in taken and known.get(name) == location)
    return next(own, None) or next((name for name in names if name not in taken), names[-1])


def remember(store: Store, name: str, file: File) -> None:
    known = _locations(store) | {name: _location(file)}
    store.put_artifact(_ARTIFACT, json.dumps(known, sort_keys=True).encode())


def _locations(store: Store) -> dict[str, str]:
    return json.loads(store.artifact(_ARTIFACT) or "{}")


def _path(file: File) -> PurePosixPath:
    is_local = not isinstance(file, Upload) and not is_url(file)
    return PurePosixPath(Path(name_of(file)).expanduser().resolve().as_posix() if is_local else name_of(file))


def _location(file: File) -> str:
    """A hash, so that a store that is passed on tells nothing of its maker's folders."""
    if isinstance(file, Upload):
        return hashlib.sha256(file.content).hexdigest()
    return hashlib.sha256(str(file if is_url(file) else _path(file)).encode(errors="replace")).hexdigest()
