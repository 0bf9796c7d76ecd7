"""Tables, who has sat at them, and their logs."""

import json
from collections.abc import Collection, Sequence
from contextvars import ContextVar
from typing import NamedTuple

from bot.store.queries import Queries


class TableRow(NamedTuple):
    server: int
    channel: int
    open: bool
    revision: int
    due_at: float | None
    data: str
    snapshot: str | None
    undo: str


_COLUMNS = ", ".join(TableRow._fields)
_SLOTS = ", ".join("?" * len(TableRow._fields))

last_read: ContextVar[int | None] = ContextVar("last_read", default=None)
"""The table that this task read last, so that the log can say where a failure happened."""


class LostUpdate(Exception):
    """The table is no longer at the revision that was read."""


class Tables(Queries):
    async def get(self, table: int) -> TableRow | None:
        last_read.set(table)
        rows = await self._rows(f"SELECT {_COLUMNS} FROM tables WHERE id = ?", table)
        return TableRow(*rows[0]) if rows else None

    async def add(self, row: TableRow) -> int:
        return int(await self._value(f"INSERT INTO tables ({_COLUMNS}) VALUES ({_SLOTS}) RETURNING id", *row))

    async def replace(self, table: int, row: TableRow, *, read_at: int) -> None:
        sql = f"UPDATE tables SET ({_COLUMNS}) = ({_SLOTS}) WHERE id = ? AND revision = ? RETURNING id"
        if await self._value(sql, *row, table, read_at) is None:
            raise LostUpdate(f"table {table} is not at revision {read_at}")

    async def latest_in(self, channel: int) -> int | None:
        """The open table, or else the last that ended here."""
        sql = "SELECT id FROM tables WHERE channel = ? ORDER BY open DESC, id DESC LIMIT 1"
        table: int | None = await self._value(sql, channel)
        return table

    async def is_busy(self, channel: int) -> bool:
        return bool(await self._value("SELECT 1 FROM tables WHERE channel = ? AND open", channel))

    async def open_on(self, server: int) -> list[int]:
        return await self._column("SELECT id FROM tables WHERE server = ? AND open = 1 ORDER BY id", server)

    async def all_open(self) -> list[int]:
        return await self._column("SELECT id FROM tables WHERE open ORDER BY id")

    async def documents(self, tables: Sequence[int]) -> list[tuple[int, str]]:
        sql = "SELECT id, data FROM tables WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
        return await self._rows(sql, json.dumps(tables))

    async def seating(self, person: int) -> list[int]:
        """The open tables at which the person has a seat."""
        sql = "SELECT id FROM members JOIN tables ON id = table_id WHERE person = ? AND seated AND open"
        return await self._column(sql, person)

    async def unannounced(self, person: int) -> list[int]:
        """Their finished games whose result could not be posted."""
        sql = "SELECT id FROM members JOIN tables ON id = table_id WHERE person = ? AND seated AND NOT open"
        return await self._column(f"{sql} AND json_extract(data, '$.halt') = 'suspended'", person)

    async def knowing(self, person: int) -> list[int]:
        """Every table that holds anything about the person."""
        return await self._column("SELECT table_id FROM members WHERE person = ? ORDER BY table_id", person)

    async def seat(self, table: int, people: Collection[int], *, keep_former: bool) -> None:
        former = "UPDATE members SET seated = 0" if keep_former else "DELETE FROM members"
        await self._rows(f"{former} WHERE table_id = ?", table)
        sql = "INSERT OR REPLACE INTO members VALUES (?, ?, 1)"
        await self._connection.executemany(sql, [(table, person) for person in people])

    async def forget(self, person: int) -> None:
        await self._rows("DELETE FROM members WHERE person = ?", person)

    async def due(self, now: float, most: int) -> list[int]:
        return await self._column(
            "SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, most
        )

    async def next_due(self) -> float | None:
        due: float | None = await self._value("SELECT min(due_at) FROM tables WHERE due_at IS NOT NULL")
        return due

    async def postpone(self, table: int, until: float) -> None:
        await self._rows("UPDATE tables SET due_at = ? WHERE id = ?", until, table)


class Log(Queries):
    """Entries count from 1."""

    async def put(self, table: int, first: int, entries: Sequence[str]) -> None:
        rows = [(table, number, entry) for number, entry in enumerate(entries, start=first)]
        await self._connection.executemany("INSERT OR REPLACE INTO log VALUES (?, ?, ?)", rows)

    async def between(self, table: int, after: int, through: int) -> list[str]:
        sql = "SELECT entry FROM log WHERE table_id = ? AND number > ? AND number <= ? ORDER BY number"
        return await self._column(sql, table, after, through)
