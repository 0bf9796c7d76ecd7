"""What every group of queries needs."""

import sqlite3
from collections.abc import Iterable
from typing import Any

import aiosqlite


class Reader:
    """Reads on the event loop. It never waits for the writer, and a thread would cost more than the query."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def execute_fetchall(self, sql: str, values: Iterable[Any] = ()) -> Iterable[Any]:
        return self._connection.execute(sql, tuple(values)).fetchall()

    async def executemany(self, sql: str, rows: Iterable[Any]) -> None:
        self._connection.executemany(sql, rows)

    async def commit(self) -> None:
        self._connection.commit()

    async def rollback(self) -> None:
        self._connection.rollback()


Connection = aiosqlite.Connection | Reader


class Queries:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def _rows(self, sql: str, *values: Any) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def _column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in await self._rows(sql, *values)]

    async def _value(self, sql: str, *values: Any) -> Any:
        return next(iter(await self._column(sql, *values)), None)
