"""The record of what each change touched, from which views and mirrors catch up."""

import os
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

Subject = tuple[str, str]
"""A verb and a noun. An object or a word has the empty verb."""


class Changes(NamedTuple):
    subjects: frozenset[Subject]
    """Those whose claims or facts may differ."""
    artifacts: frozenset[str]


def record_change(
    connection: sqlite3.Connection, subjects: Iterable[Subject] = (), artifacts: Iterable[str] = ()
) -> None:
    """Start a new revision. Only each subject's last change is kept, so the record stays small."""
    number = _add_revision(connection, os.urandom(8).hex())
    connection.executemany(f"REPLACE INTO changed_subjects VALUES (?, ?, {number})", sorted(subjects))
    connection.executemany(f"REPLACE INTO changed_artifacts VALUES (?, {number})", zip(artifacts))


def restart_history(connection: sqlite3.Connection, token: str = "") -> None:
    """Start a new revision with no past, so that everything derived is built again."""
    for table in ("history", "changed_subjects", "changed_artifacts"):
        connection.execute(f"DELETE FROM {table}")
    _add_revision(connection, token or os.urandom(8).hex())


def changes_since(connection: sqlite3.Connection, revision: str) -> Changes | None:
    number = connection.execute("SELECT number FROM history WHERE token = ?", (revision,)).fetchone()
    if number is None:
        return None
    subjects = connection.execute("SELECT verb, noun FROM changed_subjects WHERE number > ?", number)
    artifacts = connection.execute("SELECT name FROM changed_artifacts WHERE number > ?", number)
    return Changes(frozenset(subjects), frozenset(name for (name,) in artifacts))


def _add_revision(connection: sqlite3.Connection, token: str) -> int | None:
    connection.execute("UPDATE revision SET token = ?", (token,))
    return connection.execute("INSERT INTO history (token) VALUES (?)", (token,)).lastrowid
