"""The parameters of the motion word models: the shipped ones, and those that a store has learned."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..core.errors import ModelError
from .store import Store

Record = dict[str, Any]

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent / "starter" / "word_parameters.json"
_ARTIFACT = "motion/word-models.json"


def shipped_records() -> list[Record]:
    return _decoded(SHIPPED.read_bytes())


def learned_records(store: Store) -> list[Record]:
    data = store.artifact(_ARTIFACT)
    return _decoded(data) if data else []


def put_learned_records(store: Store, records: Sequence[Record]) -> None:
    """Replace the store's learned models."""
    store.put_artifact(_ARTIFACT, encoded(records).encode() if records else None)


def encoded(records: Sequence[Record]) -> str:
    lines = ",\n".join(json.dumps(record, separators=(",", ":")) for record in records)
    return f'{{"version":{FORMAT_VERSION},"models":[\n{lines}\n]}}\n'


def _decoded(data: bytes) -> list[Record]:
    document = json.loads(data)
    if document["version"] > FORMAT_VERSION:
        raise ModelError(
            f"the store's word models have format {document['version']}; upgrade Ensue to use them"
        )
    return document["models"]
