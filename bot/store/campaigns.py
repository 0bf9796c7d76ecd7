"""Campaigns, and who is in them."""

from collections.abc import Collection

from bot.store.queries import Queries


class Campaigns(Queries):
    async def get(self, campaign: int) -> str | None:
        data: str | None = await self._value("SELECT data FROM campaigns WHERE id = ?", campaign)
        return data

    async def add(self, server: int, channel: int, data: str) -> int:
        sql = "INSERT INTO campaigns (server, channel, data) VALUES (?, ?, ?) RETURNING id"
        return int(await self._value(sql, server, channel, data))

    async def put(self, campaign: int, channel: int, data: str) -> None:
        await self._rows("UPDATE campaigns SET channel = ?, data = ? WHERE id = ?", channel, data, campaign)

    async def delete(self, campaign: int) -> None:
        await self._rows("DELETE FROM campaigns WHERE id = ?", campaign)

    async def in_channel(self, server: int, channel: int) -> int | None:
        sql = "SELECT max(id) FROM campaigns WHERE server = ? AND channel = ?"
        campaign: int | None = await self._value(sql, server, channel)
        return campaign

    async def count_on(self, server: int) -> int:
        return int(await self._value("SELECT count(*) FROM campaigns WHERE server = ?", server))

    async def on_server(self, server: int, most: int) -> list[tuple[int, str]]:
        """The latest, newest first."""
        sql = "SELECT id, data FROM campaigns WHERE server = ? ORDER BY id DESC LIMIT ?"
        return await self._rows(sql, server, most)

    async def restart_at(self, revision: int) -> None:
        """After a restore: no campaign takes a control that is older than this revision."""
        changed = "json_set(data, '$.revision', ?1, '$.restored_at', ?1)"
        await self._rows(f"UPDATE campaigns SET data = {changed} WHERE json_valid(data)", revision)

    async def know(self, campaign: int, people: Collection[int]) -> None:
        await self._rows("DELETE FROM campaigners WHERE campaign_id = ?", campaign)
        rows = [(campaign, person) for person in people]
        await self._connection.executemany("INSERT INTO campaigners VALUES (?, ?)", rows)

    async def knowing(self, person: int) -> list[int]:
        return await self._column("SELECT campaign_id FROM campaigners WHERE person = ?", person)
