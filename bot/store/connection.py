"""One connection. Queries run on the event loop, and whatever may wait runs in a thread.

A query by key takes microseconds, and handing it to a thread and back takes many times that.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.store.files import BUSY_SECONDS


class Connection:
    """By itself it only reads, and under a write-ahead log never waits for the writer."""

    SETTINGS = "PRAGMA query_only = ON"

    def __init__(self, path: Path) -> None:
        self._sqlite = sqlite3.connect(
            path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._sqlite.executescript(self.SETTINGS)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._sqlite.close()

    async def execute_fetchall(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        return self._sqlite.execute(sql, values).fetchall()

    async def executemany(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self._sqlite.executemany(sql, rows)

    async def execute_slowly(self, sql: str, values: Sequence[Any] = ()) -> None:
        """For a statement that may wait for a lock or the disk, or change a great many rows."""
        self._sqlite.execute(sql, values)

    async def rollback(self) -> None:
        self._sqlite.rollback()


class Writer(Connection):
    # secure_delete: what a person has asked us to forget must not linger in free pages.
    SETTINGS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"

    async def __aenter__(self) -> Self:
        self._thread = await aiosqlite.Connection(lambda: self._sqlite, iter_chunk_size=64)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._thread.close()

    async def execute_slowly(self, sql: str, values: Sequence[Any] = ()) -> None:
        await self._thread.execute_fetchall(sql, values)

    async def rollback(self) -> None:
        """In the thread too, so that it comes after a statement whose caller was cancelled."""
        await self._thread.rollback()
