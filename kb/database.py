"""The store's SQLite file: connections, transactions, and keeping all of it in the one file."""

import atexit
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from weakref import WeakSet

from ..core.errors import StoreError
from .schema import APPLICATION_ID, FORMAT_VERSION

WRITER_WAIT_SECONDS = 3600
RESTORE_ADVICE = "put a snapshot in its place with 'ensue restore SNAPSHOT'"

_READER_WAIT_SECONDS = 0.25
"""How long a writer waits to empty the log. A longer reader empties it when it is done."""
_SETTINGS = "PRAGMA cache_size = -65536; PRAGMA secure_delete = ON"
_SMALLEST_PAGE = 512
_WAL_MODE = slice(18, 20), b"\2\2"


class _Connection(sqlite3.Connection):
    file: Path
    process: int
    revision: tuple[int, str] | None = None
    """Inside a transaction, `total_changes` when the revision was last read, and what it was then."""


_connections: WeakSet[_Connection] = WeakSet()
_opening = threading.RLock()


class DamagedStoreError(StoreError):
    def __init__(self, file: Path, cause: object) -> None:
        super().__init__(f"{file} is damaged ({cause}); {RESTORE_ADVICE}")
        self.cause = cause


class Database:
    """Safe to share between threads and to fork: each thread opens its own connection."""

    def __init__(self, file: Path, read_only: bool = False) -> None:
        self.file = file
        self.read_only = read_only
        self._log = f"{file}-wal"
        self._local = threading.local()
        self._is_writable = is_writable(file)
        if not (size := file.stat().st_size):
            raise DamagedStoreError(file, "it is empty; delete it to start a new store")
        with _opening:
            if self._is_writable and not any(other.file == file for other in _connections):
                self._drop_foreign_log()
        with self.snapshot() as connection:
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (page,) = connection.execute("PRAGMA page_size").fetchone()
        if application != APPLICATION_ID:
            raise StoreError(f"{file} is not an Ensue store; choose another path")
        if size % page and not self._log_size():
            raise DamagedStoreError(file, "it is cut short")
        if self.format > FORMAT_VERSION:
            raise StoreError(f"{file} has store format {self.format}; upgrade Ensue to open it")

    @property
    def format(self) -> int:
        return self.connection().execute("PRAGMA user_version").fetchone()[0]

    @property
    def revision(self) -> str:
        """A token that is new after every change."""
        connection = self.connection()
        if (known := connection.revision) and known[0] == connection.total_changes:
            return known[1]
        (token,) = connection.execute("SELECT token FROM revision").fetchone()
        connection.revision = known and (connection.total_changes, token)
        return token

    @property
    def has_log(self) -> bool:
        """Whether it is in WAL mode, as a store is and a snapshot is not."""
        return self.connection().execute("PRAGMA journal_mode").fetchone() == ("wal",)

    def connection(self) -> _Connection:
        """This thread's connection."""
        connections = vars(self._local)
        process = str(os.getpid())  # a connection must not cross a fork
        connection, frozen_at = connections.get(process, (None, None))
        if connection is None or (frozen_at and not connection.in_transaction and frozen_at != self._state()):
            connection, _ = connections[process] = self._connect()
        return connection

    def close(self) -> None:
        """Close this thread's connection; the next call opens a new one."""
        if held := vars(self._local).pop(str(os.getpid()), None):
            held[0].close()
            with _opening:
                _connections.discard(held[0])

    def snapshot(self) -> AbstractContextManager[sqlite3.Connection]:
        """Every read inside sees one revision, whatever is loaded meanwhile."""
        return self._transaction("DEFERRED", 0)

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """Every change inside is kept, or none is. Other writers wait."""
        self.check_writable()
        return self._transaction("IMMEDIATE", _READER_WAIT_SECONDS)

    def check_writable(self) -> None:
        if self.read_only:
            raise StoreError("the store is readonly; 'ensue --kb NEW restore STORE' makes a copy to change")

    def metadata(self, key: str) -> str:
        if self.format < 2:
            return ""
        row = self.connection().execute("SELECT value FROM metadata WHERE key = ?", (key,)).fetchone()
        return row[0] if row else ""

    def set_metadata(self, key: str, value: str) -> None:
        with self.writing() as connection:
            connection.execute("REPLACE INTO metadata VALUES (?, ?)", (key, value))

    def scrub(self) -> None:
        """Rewrite the file, so that no page keeps what was deleted. Call outside any transaction."""
        try:
            self.connection().execute("VACUUM")
        except sqlite3.OperationalError as error:
            cause = f"the change is made, but traces of deleted words may remain in the file ({error})"
            raise StoreError(f"{self.file}: {cause}; a snapshot of it has none") from error
        self.checkpoint()

    def check_integrity(self) -> None:
        with self.snapshot() as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedStoreError(self.file, verdict.splitlines()[-1])

    def checkpoint(self, wait_seconds: float = _READER_WAIT_SECONDS) -> None:
        """Move the write-ahead log into the file, so that a copy of the file alone is whole."""
        if not self._is_writable or not self._log_size():
            return
        connection = self.connection()
        connection.execute(f"PRAGMA busy_timeout = {wait_seconds * 1000:.0f}")
        with suppress(sqlite3.OperationalError):  # the change is safe in the log, and the next use retries
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        connection.execute(f"PRAGMA busy_timeout = {WRITER_WAIT_SECONDS * 1000}")

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise self._explained(error) from error

    @contextmanager
    def _transaction(self, mode: str, wait_seconds: float) -> Iterator[sqlite3.Connection]:
        try:  # as `explaining_errors`, which would cost a lookup a fiftieth of its time
            connection = self.connection()
            if connection.in_transaction:
                yield connection
                return
            try:
                with connection:
                    connection.execute(f"BEGIN {mode}")
                    connection.revision = -1, ""
                    yield connection
            finally:
                connection.revision = None
            self.checkpoint(wait_seconds)
        except sqlite3.DatabaseError as error:
            raise self._explained(error) from error

    def _explained(self, error: sqlite3.DatabaseError) -> StoreError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_CORRUPT or (code == sqlite3.SQLITE_NOTADB and self._is_stub()):
            return DamagedStoreError(self.file, error)
        if code == sqlite3.SQLITE_NOTADB:
            return StoreError(f"{self.file} is not an Ensue store; choose another path")
        return StoreError(f"{self.file}: {error}; the store is unchanged")

    def _is_stub(self) -> bool:
        return self.file.stat().st_size < _SMALLEST_PAGE and self.file.read_bytes().startswith(b"SQLite")

    def _connect(self) -> tuple[_Connection, object]:
        """The connection and, if it cannot notice a writer by itself, the state of the file that it saw."""
        # Without write access SQLite cannot make the files of WAL mode, so it is told to expect no writer.
        frozen_at = None if self._is_writable or self._log_size() is not None else self._state()
        options = "mode=rw" if self._is_writable else "immutable=1" if frozen_at else "mode=ro"
        with _opening:
            connection = _Connection(
                f"{self.file.as_uri()}?{options}", uri=True, timeout=WRITER_WAIT_SECONDS, isolation_level=None
            )
            connection.file, connection.process = self.file, os.getpid()
            _connections.add(connection)
        connection.executescript(f"{_SETTINGS}; PRAGMA query_only = {int(self.read_only)}")
        return connection, frozen_at

    def _state(self) -> object:
        with suppress(OSError):
            status = self.file.stat()
            return status.st_mtime_ns, status.st_size, self._log_size()
        return "gone"

    def _log_size(self) -> int | None:
        try:
            return os.stat(self._log).st_size  # noqa: PTH116 - it runs after every lookup
        except OSError:
            return None

    def _drop_foreign_log(self) -> None:
        """A snapshot copied over a store has that store's log beside it, which would corrupt it.

        Closing a file drops the process's locks on it, so this runs only before its first connection.
        """
        if self._log_size() is not None:
            place, mark = _WAL_MODE
            with self.file.open("rb") as opened:
                header = opened.read(place.stop)
            if header.startswith(b"SQLite") and header[place] != mark:
                remove_log(self.file)


def is_writable(file: Path) -> bool:
    """The mode counts for root too, who would otherwise change a snapshot by reading it."""
    return bool(file.stat().st_mode & 0o222) and os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)


def remove_log(file: Path) -> None:
    for suffix in ("-wal", "-shm"):
        Path(f"{file}{suffix}").unlink(missing_ok=True)


@atexit.register
def _close_all() -> None:
    """The last connection to close removes the log's files."""
    for connection in list(_connections):
        if connection.process == os.getpid():
            with suppress(sqlite3.ProgrammingError):  # another thread's
                connection.close()
