"""Files that a server has brought: its own component values, and its quests."""

from typing import Literal

from bot.store.queries import Queries

Shelf = Literal["components", "quests", "importers"]


class Shelves(Queries):
    async def get(self, server: int, shelf: Shelf, name: str) -> str | None:
        sql = "SELECT text FROM shelves WHERE server = ? AND shelf = ? AND name = ?"
        text: str | None = await self._value(sql, server, shelf, name)
        return text

    async def names(self, server: int, shelf: Shelf) -> list[str]:
        sql = "SELECT name FROM shelves WHERE server = ? AND shelf = ? ORDER BY name"
        return await self._column(sql, server, shelf)

    async def put(self, server: int, shelf: Shelf, name: str, text: str) -> None:
        await self._rows("INSERT OR IGNORE INTO servers (id) VALUES (?)", server)  # so that it can be purged
        await self._rows("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?, ?)", server, shelf, name, text)

    async def remove(self, server: int, shelf: Shelf, name: str) -> bool:
        """False if it was not there."""
        sql = "DELETE FROM shelves WHERE server = ? AND shelf = ? AND name = ? RETURNING 1"
        return bool(await self._value(sql, server, shelf, name))
