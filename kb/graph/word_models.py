"""What the graph shows of the motion word models. Their weights stay with the reasoner."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

from ..store import Store
from .elements import digest

_ARTIFACT = "graph/word-models.1.json"
_SHIPPED = Path(__file__).parents[1] / "starter" / "word_models.json"


@dataclass(frozen=True)
class WordModel:
    word: str
    part: str = "verb"
    """Part of speech."""
    description: str = ""
    effects: Sequence[Sequence[str]] = ()
    """Role, attribute and value of each change that the motion shows."""
    source: str = ""


def put_word_models(store: Store, models: Iterable[WordModel]) -> None:
    """Replace the list of learned word models."""
    listed = [asdict(model) for model in models]
    store.put_artifact(_ARTIFACT, json.dumps(listed).encode() if listed else None)


def shipped_models() -> bytes:
    return _SHIPPED.read_bytes()


def word_models(store: Store) -> list[WordModel]:
    """The learned models and, as part of the starter knowledge, the shipped ones that they do not replace."""
    excluded = {source.name: source.excluded for source in store.sources()}
    models = _merged(not excluded.get("starter", True), store.artifact(_ARTIFACT))
    return [model for model in models if not excluded.get(model.source)]


def word_models_digest(store: Store) -> str:
    """Differs whenever `word_models` does, given the same shipped models."""
    return digest((store.artifact(_ARTIFACT), [(model.word, model.part) for model in word_models(store)]))


@lru_cache(1)
def _merged(shipped: bool, learned: bytes | None) -> list[WordModel]:
    lists = (shipped_models() if shipped else None, learned)
    models = (WordModel(**fields) for listed in lists for fields in json.loads(listed or "[]"))
    latest = {(model.word, model.part): model for model in models}
    return [latest[key] for key in sorted(latest)]
