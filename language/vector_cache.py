"""Encoded texts kept on disk, one file for each encoder, so that no text of any store is encoded twice."""

import hashlib
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress

import numpy as np

from ..core.cache import cache_folder
from ..core.progress import tracked
from .encoder import Encoder, Vectors, unit

MAX_CACHED_TEXTS = 2_000_000
"""Past this, the oldest go."""

_CHUNK = 2000


def cached_vectors(encoder: Encoder, texts: Sequence[str]) -> Vectors:
    """`encoder.encode(texts)` at half precision. The cache holds digests, never the texts themselves."""
    starts = range(0, len(texts), _CHUNK)
    with closing(_connect(encoder)) as connection:
        shown = tracked(starts, "Encoding") if len(starts) > 1 else starts
        chunks = [_chunk(connection, encoder, texts[at : at + _CHUNK]) for at in shown]
    return np.concatenate(chunks) if chunks else encoder.encode([])


def _chunk(connection: sqlite3.Connection, encoder: Encoder, texts: Sequence[str]) -> Vectors:
    keys = [hashlib.blake2b(text.encode(errors="replace"), digest_size=16).digest() for text in texts]
    found: dict[bytes, bytes] = {}
    with suppress(sqlite3.Error):  # a damaged, busy or full cache costs time, not the answer
        query = f"SELECT key, vector FROM vectors WHERE key IN ({', '.join('?' * len(keys))})"
        found |= connection.execute(query, keys)
    if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in found}:
        encoded = encoder.encode(list(missing.values())).astype("<f2")
        new = dict(zip(missing, map(np.ndarray.tobytes, encoded), strict=True))
        found |= new
        with suppress(sqlite3.Error), connection:
            connection.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", new.items())
            oldest = "DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?"
            connection.execute(oldest, (MAX_CACHED_TEXTS,))
    halves = np.frombuffer(b"".join(found[key] for key in keys), "<f2")
    return unit(halves.reshape(len(keys), -1).astype(np.float32))


def _connect(encoder: Encoder) -> sqlite3.Connection:
    name = re.sub(r"\W", "-", encoder.identity)
    try:
        folder = cache_folder("vectors")
        folder.chmod(0o700)
        connection = sqlite3.connect(folder / f"{name}.1.db", timeout=10)
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS vectors (key BLOB UNIQUE, vector BLOB)"
        )
    except (OSError, sqlite3.Error):
        return sqlite3.connect(":memory:")
    return connection
