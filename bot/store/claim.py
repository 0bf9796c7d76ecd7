"""One process to a database. Two would each post every panel and ping."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

PATIENCE = 0.25
"""Seconds, so that a health check's glance at the lock turns no start away."""


class InUse(Exception):
    pass


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Holds SQLite's lock on an empty file beside it: that is portable, and dies with the process."""
    with closing(sqlite3.connect(_lock_of(path), timeout=PATIENCE, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse("another Castellan is running on it") from None
            raise
        yield


def is_claimed(path: Path) -> bool:
    if not _lock_of(path).exists():
        return False
    with closing(sqlite3.connect(_lock_of(path), timeout=0)) as lock:
        try:
            lock.execute("PRAGMA schema_version")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return True
            raise
    return False


def _lock_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-lock")
