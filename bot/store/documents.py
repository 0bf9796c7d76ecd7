"""Settings of people and servers, and the bot's notes to itself."""

from bot.store.queries import Queries


class People(Queries):
    async def get(self, person: int) -> str:
        return str(await self._value("SELECT data FROM people WHERE id = ?", person) or "{}")

    async def put(self, person: int, data: str) -> None:
        await self._rows("INSERT OR REPLACE INTO people VALUES (?, ?)", person, data)

    async def delete(self, person: int) -> None:
        await self._rows("DELETE FROM people WHERE id = ?", person)


class Servers(Queries):
    async def get(self, server: int) -> str:
        return str(await self._value("SELECT data FROM servers WHERE id = ?", server) or "{}")

    async def put(self, server: int, data: str) -> None:
        sql = "INSERT INTO servers (id, data) VALUES (?, ?) ON CONFLICT DO UPDATE SET data = excluded.data"
        await self._rows(sql, server, data)

    async def note(self, server: int) -> None:
        await self._rows("INSERT OR IGNORE INTO servers (id) VALUES (?)", server)

    async def removals(self) -> dict[int, float | None]:
        """Every server that has data here, and when the bot was removed from it."""
        return dict(await self._rows("SELECT id, removed_at FROM servers"))

    async def mark_removed(self, server: int, when: float | None) -> None:
        await self._rows("UPDATE servers SET removed_at = ? WHERE id = ?", when, server)

    async def purge(self, removed_before: float) -> None:
        gone = "SELECT id FROM servers WHERE removed_at < ?"
        for kind in ("tables", "tournaments", "placings", "campaigns", "shelves"):
            sql = f"DELETE FROM {kind} WHERE server IN ({gone})"
            await self._connection.execute_slowly(sql, [removed_before])
        await self._rows("DELETE FROM servers WHERE removed_at < ?", removed_before)


class Notes(Queries):
    async def get(self, name: str) -> str | None:
        value: str | None = await self._value("SELECT value FROM notes WHERE name = ?", name)
        return value

    async def put(self, name: str, value: str) -> None:
        await self._rows("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, value)
