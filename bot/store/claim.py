"""One process to a database. Two would each post every panel and ping."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


class InUse(Exception):
    pass


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Holds SQLite's lock on an empty file beside it: that is portable, and dies with the process."""
    with closing(sqlite3.connect(f"{path.resolve()}-lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse("another Castellan is running on it") from None
            raise
        yield
