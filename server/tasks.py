"""What runs in a worker process on the server's behalf."""

import os
import traceback
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import EnsueError
from ..core.lazy import allow_hiding
from ..kb import KnowledgeBase
from ..kb.query import prepare_views
from .conceptnet.index import prepare_index


class StoreFile(NamedTuple):
    """A path and the file that is there now; a new snapshot is another file under the same path."""

    path: Path
    device: int
    inode: int


class Crash(NamedTuple):
    """A fault of Ensue's, which must not be reported as the caller's."""

    traceback: str


@lru_cache(1)
def opened(file: StoreFile) -> KnowledgeBase:
    return KnowledgeBase(file.path, read_only=True, create=False)


def run_task(
    _limits: object, file: StoreFile, function: Callable[..., Any], arguments: dict[str, Any]
) -> Any:
    allow_hiding()
    if function is not build_view:  # every query waits for that
        _yield_to_lookups()
    try:
        return function(opened(file), **arguments)
    except (EnsueError, MemoryError):
        raise
    except Exception:
        return Crash(traceback.format_exc())


def build_view(kb: KnowledgeBase, name: str) -> list[Path]:
    return [prepare_index(kb)] if name == "conceptnet" else prepare_views(kb, [name])


@cache
def _yield_to_lookups() -> None:
    if hasattr(os, "nice"):
        os.nice(5)
