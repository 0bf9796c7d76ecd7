"""What every group of queries needs."""

from typing import Any

from bot.store.connection import Connection


class Queries:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def _rows(self, sql: str, *values: Any) -> list[Any]:
        return await self._connection.execute_fetchall(sql, values)

    async def _column(self, sql: str, *values: Any) -> list[Any]:
        return [row[0] for row in await self._rows(sql, *values)]

    async def _value(self, sql: str, *values: Any) -> Any:
        return next(iter(await self._column(sql, *values)), None)
