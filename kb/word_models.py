"""The parameters of the motion word models: the shipped ones, and those that a store has learned."""

import json
from base64 import b64decode, b64encode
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
    return _decoded(SHIPPED.read_bytes())[0]


def learned_records(store: Store) -> tuple[list[Record], list[bytes]]:
    """Each word's record, and the networks that words of one lesson share."""
    data = store.artifact(_ARTIFACT)
    return _decoded(data) if data else ([], [])


def put_learned_records(store: Store, records: Sequence[Record], networks: Sequence[bytes]) -> None:
    """Replace the store's learned models."""
    store.put_artifact(_ARTIFACT, encoded(records, networks).encode() if records else None)


def encoded(records: Sequence[Record], networks: Sequence[bytes] = ()) -> str:
    """JSON, with a line for each word."""
    lines = ",\n".join(json.dumps(record, separators=(",", ":")) for record in records)
    shared = json.dumps([b64encode(data).decode() for data in networks])
    return f'{{"version":{FORMAT_VERSION},"networks":{shared},"models":[\n{lines}\n]}}\n'


def _decoded(data: bytes) -> tuple[list[Record], list[bytes]]:
    document = json.loads(data)
    if document["version"] > FORMAT_VERSION:
        raise ModelError(f"the store's word models have format {document['version']}; upgrade Ensue")
    return document["models"], [b64decode(text) for text in document.get("networks", ())]
