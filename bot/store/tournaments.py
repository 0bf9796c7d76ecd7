"""Tournaments, and the placings from which ratings and profiles are made."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.store.queries import Queries


class Placing(NamedTuple):
    person: int | None
    name: str
    place: int
    hero: str | None = None
    turn_seconds: float | None = None


class Tournaments(Queries):
    async def get(self, tournament: int) -> str | None:
        data: str | None = await self._value("SELECT data FROM tournaments WHERE id = ?", tournament)
        return data

    async def add(self, server: int, data: str) -> int:
        return int(
            await self._value(
                "INSERT INTO tournaments (server, data) VALUES (?, ?) RETURNING id", server, data
            )
        )

    async def put(self, tournament: int, data: str, due_at: float | None) -> None:
        await self._rows("UPDATE tournaments SET data = ?, due_at = ? WHERE id = ?", data, due_at, tournament)

    async def delete(self, tournament: int) -> None:
        await self._rows("DELETE FROM tournaments WHERE id = ?", tournament)

    async def all(self) -> list[int]:
        return await self._column("SELECT id FROM tournaments ORDER BY id")

    async def on_server(self, server: int, most: int) -> list[tuple[int, str]]:
        """Newest first."""
        return await self._rows(
            "SELECT id, data FROM tournaments WHERE server = ? ORDER BY id DESC LIMIT ?", server, most
        )

    async def due(self, now: float) -> list[int]:
        return await self._column("SELECT id FROM tournaments WHERE due_at <= ? ORDER BY due_at", now)

    async def postpone(self, tournament: int, until: float) -> None:
        await self._rows("UPDATE tournaments SET due_at = ? WHERE id = ?", until, tournament)

    async def know(self, tournament: int, people: Collection[int]) -> None:
        await self._rows("DELETE FROM entrants WHERE tournament_id = ?", tournament)
        await self._connection.executemany(
            "INSERT INTO entrants VALUES (?, ?)", [(tournament, each) for each in people]
        )

    async def knowing(self, person: int) -> list[int]:
        return await self._column("SELECT tournament_id FROM entrants WHERE person = ?", person)


class Placings(Queries):
    """A `source` names one game: a table, or a tournament's game on cardboard."""

    async def put(
        self, source: str, server: int, game: str, now: float, placings: Sequence[Placing], *, rated: bool
    ) -> None:
        """Over an earlier result of that source, only the places change."""
        rows = [(source, seat, server, game, now, rated, *placing) for seat, placing in enumerate(placings)]
        sql = "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        await self._connection.executemany(f"{sql} ON CONFLICT DO UPDATE SET place = excluded.place", rows)

    async def rated(self, server: int, game: str) -> list[tuple[str, int | None, str, int]]:
        """Source, person, name and place, oldest first."""
        sql = "SELECT source, person, name, place FROM placings WHERE server = ? AND game = ? AND rated"
        return await self._rows(f"{sql} ORDER BY finished_at, rowid", server, game)

    async def of_person(self, person: int) -> list[tuple[int, str, Placing]]:
        """With server and game."""
        sql = f"SELECT server, game, {', '.join(Placing._fields)} FROM placings WHERE person = ?"
        return [(server, game, Placing(*rest)) for server, game, *rest in await self._rows(sql, person)]

    async def forget(self, person: int) -> None:
        await self._rows("UPDATE placings SET person = NULL, name = '' WHERE person = ?", person)
