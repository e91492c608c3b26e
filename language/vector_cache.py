"""Encoded texts kept on disk, one file for each encoder, so that no text of any store is encoded twice."""

import hashlib
import re
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import numpy as np

from ..core.cache import cache_folder
from ..core.progress import tracked
from .encoder import Encoder, Vectors, unit

MAX_CACHED_TEXTS = 2_000_000
"""Past this, the oldest go."""

_CHUNK = 2000
_UNKNOWN = "unknown"
"""The origin of vectors that were cached before origins were recorded. Any source may be theirs."""
_SCHEMA = f"""
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS vectors (key BLOB UNIQUE, vector BLOB);
CREATE TABLE IF NOT EXISTS origins AS
    SELECT 0 AS first, (SELECT max(rowid) FROM vectors) AS last, '{_UNKNOWN}' AS origin;
"""


def origin_of(store: str, sources: Iterable[str]) -> str:
    """Marks texts that may come from any of these sources of the store with that identity."""
    return " ".join(_digest(f"{store} {source}").hex() for source in sources)


def cached_vectors(encoder: Encoder, texts: Sequence[str], origin: str = "") -> Vectors:
    """`encoder.encode(texts)` at half precision. The cache holds digests, never the texts themselves."""
    starts = range(0, len(texts), _CHUNK)
    with closing(_connect(encoder)) as connection:
        shown = tracked(starts, "Encoding") if len(starts) > 1 else starts
        chunks = [_chunk(connection, encoder, texts[at : at + _CHUNK], origin) for at in shown]
    return np.concatenate(chunks) if chunks else encoder.encode([])


def forget_vectors(store: str, source: str) -> None:
    """Erase every text's vector that the store cached while it held the source."""
    try:
        files = [file for file in cache_folder("vectors").glob("*.db") if "-photos." not in file.name]
    except OSError:  # then nothing was cached either
        return
    for file in files:
        try:
            _erase(file, origin_of(store, [source]))
        except sqlite3.Error:  # a damaged cache goes as a whole
            for part in file.parent.glob(f"{file.name}*"):
                part.unlink(missing_ok=True)


def _erase(file: Path, origin: str) -> None:
    with closing(sqlite3.connect(file, timeout=60)) as connection:
        connection.executescript(_SCHEMA)
        with connection:
            query = "DELETE FROM origins WHERE instr(origin, ?) OR origin = ? RETURNING first, last"
            spans = connection.execute(query, (origin, _UNKNOWN)).fetchall()
            connection.executemany("DELETE FROM vectors WHERE rowid BETWEEN ? AND ?", spans)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _chunk(connection: sqlite3.Connection, encoder: Encoder, texts: Sequence[str], origin: str) -> Vectors:
    keys = list(map(_digest, texts))
    found: dict[bytes, bytes] = {}
    with suppress(sqlite3.Error):  # a damaged, busy or full cache costs time, not the answer
        query = f"SELECT key, vector FROM vectors WHERE key IN ({', '.join('?' * len(keys))})"
        found |= connection.execute(query, keys)
    if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in found}:
        encoded = encoder.encode(list(missing.values())).astype("<f2")
        new = dict(zip(missing, map(np.ndarray.tobytes, encoded), strict=True))
        found |= new
        with suppress(sqlite3.Error), connection:
            _keep(connection, new, origin)
    halves = np.frombuffer(b"".join(found[key] for key in keys), "<f2")
    return unit(halves.reshape(len(keys), -1).astype(np.float32))


def _keep(connection: sqlite3.Connection, vectors: dict[bytes, bytes], origin: str) -> None:
    added = connection.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", vectors.items()).rowcount
    (last,) = connection.execute("SELECT max(rowid) FROM vectors").fetchone()
    if origin:
        connection.execute("INSERT INTO origins VALUES (?, ?, ?)", (last - added + 1, last, origin))
    if last > MAX_CACHED_TEXTS:
        connection.execute("DELETE FROM vectors WHERE rowid <= ?", (last - MAX_CACHED_TEXTS,))
        connection.execute("DELETE FROM origins WHERE last <= ?", (last - MAX_CACHED_TEXTS,))


def _digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=16).digest()


def _connect(encoder: Encoder) -> sqlite3.Connection:
    name = re.sub(r"\W", "-", encoder.identity)
    try:
        folder = cache_folder("vectors")
        folder.chmod(0o700)
        connection = sqlite3.connect(folder / f"{name}.1.db", timeout=10)
        connection.executescript(_SCHEMA)
    except (OSError, sqlite3.Error):
        return sqlite3.connect(":memory:")
    return connection
