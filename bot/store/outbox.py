"""Messages that are owed, and the message on which each table is shown."""

import secrets
from collections.abc import Iterable
from typing import NamedTuple

from bot.store.queries import Queries


class Owed(NamedTuple):
    id: int
    table: int | None
    tournament: int | None
    address: int
    """A channel, or a person for a direct message."""
    intent: str
    nonce: str
    created_at: float

    @property
    def owner(self) -> str:
        return f"table {self.table}" if self.table else f"tournament {self.tournament}"


class Shown(NamedTuple):
    channel: int
    message: int
    stint: int
    revision: int


class Outbox(Queries):
    async def add(
        self, table: int | None, address: int, intent: str, now: float, *, tournament: int | None = None
    ) -> None:
        sql = "INSERT INTO outbox VALUES (NULL, ?, ?, ?, ?, ?, ?)"
        await self._rows(sql, table, tournament, address, intent, secrets.token_hex(12), now)

    async def addresses(self) -> list[int]:
        return await self._column("SELECT DISTINCT address FROM outbox")

    async def owed_to(self, address: int) -> list[Owed]:
        return [
            Owed(*row)
            for row in await self._rows("SELECT * FROM outbox WHERE address = ? ORDER BY id", address)
        ]

    async def remove(self, ids: Iterable[int]) -> None:
        await self._connection.executemany("DELETE FROM outbox WHERE id = ?", [(each,) for each in ids])

    async def forward(self, address: int, to: int) -> None:
        await self._rows("UPDATE outbox SET address = ? WHERE address = ?", to, address)

    async def clear(self, address: int, table: int | None = None) -> None:
        await self._rows(
            "DELETE FROM outbox WHERE address = ? AND table_id = ifnull(?, table_id)", address, table
        )


class Panels(Queries):
    async def get(self, table: int) -> Shown | None:
        rows = await self._rows(
            "SELECT channel, message, stint, revision FROM panels WHERE table_id = ?", table
        )
        return Shown(*rows[0]) if rows else None

    async def put(self, table: int, shown: Shown) -> None:
        """Unless the table has moved to another channel meanwhile."""
        await self._rows(
            "INSERT OR REPLACE INTO panels SELECT id, ?, ?, ?, ? FROM tables WHERE id = ? AND channel = ?",
            *shown,
            table,
            shown.channel,
        )
