"""The part of a store that an export is to hold."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from ...core.errors import InputError
from ..graph.word_models import put_word_models, word_models
from ..knowledge import Knowledge
from ..rows import claim_from
from ..schema import CLAIM_COLUMNS
from ..store import Store

K = TypeVar("K", bound=Knowledge)

_NAMES = "SELECT name FROM loads WHERE name NOT IN exclusions UNION SELECT source FROM active_claims"
_GIVEN = "(SELECT value FROM json_each(:names))"
_CHOSEN = f"(load IN {_GIVEN} OR source IN {_GIVEN})"
_CLAIMS = f"""SELECT {CLAIM_COLUMNS} FROM active_claims AS claim WHERE load = :load AND ({_CHOSEN}
    OR stance = 'overrules' AND EXISTS (
        SELECT 1 FROM active_claims WHERE verb = claim.verb AND noun = claim.noun AND {_CHOSEN}))"""
_PRUNE = "DELETE FROM facts WHERE verb > '' AND probability < ?"


def check_probability(min_probability: float) -> None:
    if not 0 <= min_probability <= 1:
        raise InputError("the least probability must be from 0 to 1")


@contextmanager
def selected(kb: K, sources: Collection[str] | None = None, min_probability: float = 0.0) -> Iterator[K]:
    """A passing copy that holds only those sources, and no fact of an action below that probability.

    Its facts are derived from those sources alone, so nothing of another's reaches an export of it.
    Corrections of their actions and things still hold.
    """
    check_probability(min_probability)
    if sources is None and not min_probability:
        yield kb
        return
    with TemporaryDirectory(prefix="ensue-") as folder:
        file = Path(folder, "selection.db")
        with kb.store.snapshot():
            store = _copy(kb.store, file) if sources is None else _of_sources(kb.store, file, sources)
        with closing(store):
            with store.writing() as connection:
                connection.execute(_PRUNE, (min_probability,))
            yield kb.on(store)


def _copy(original: Store, file: Path) -> Store:
    with closing(sqlite3.connect(file)) as connection:
        original.connection().backup(connection)
    return Store(file)


def _of_sources(original: Store, file: Path, sources: Collection[str]) -> Store:
    names = [sources] if isinstance(sources, str) else list(sources)
    known = [name for (name,) in original.connection().execute(_NAMES)]
    if (unknown := set(names).difference(known)) or not names:
        problem = f"the store has no included source '{min(unknown)}'" if names else "name a source"
        raise InputError(f"{problem}; its sources are: {', '.join(known) or 'none'}")
    store = Store.create(file)
    for load in original.sources():
        query = _CLAIMS, {"load": load.name, "names": json.dumps(names)}
        if (source := original.source(load.name)) and original.connection().execute(*query).fetchone():
            store.load(source, map(claim_from, original.connection().execute(*query)))
    put_word_models(store, [model for model in word_models(original) if model.source in names])
    return store
