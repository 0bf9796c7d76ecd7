"""The way in: opening, reading and changing tables, each change in one transaction."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Literal
from weakref import WeakValueDictionary

from bot.store import Store, Transaction
from bot.store.tables import TableRow
from bot.tables import timekeeping
from bot.tables.intents import OpenThread, Post
from bot.tables.log import ENTRY
from bot.tables.model import Seat, Stint, Table
from bot.tables.preferences import Preferences
from bot.tables.reading import Reading
from bot.tables.refusal import Refusal
from bot.tables.running_time import RunningTime
from bot.tables.sitting import CHECKPOINTS, Sitting, table_from
from bot.tables.uptime import Uptime

SLICE_SECONDS = 0.002


class Overtaken(Refusal):
    """Something else, such as its tournament, changed the table while its computers were thinking."""

    def __init__(self) -> None:
        super().__init__("stale")


@dataclass(frozen=True, slots=True)
class Limits:
    """Set well above real use, against mistakes and mischief."""

    games_per_server: int = 2000
    games_per_person: int = 100


class Tables:
    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        *,
        uptime: Uptime | None = None,
        limits: Limits | None = None,
        speaks: bool = True,
        on_finish: Sequence[Callable[["Tables", Sitting], Awaitable[None]]] = (),
    ) -> None:
        """Without `speaks` nothing goes to the outbox, for a front end that reads tables by itself.

        `on_finish` writes what a finished game gives, in the transaction that ends it.
        """
        self.store, self.clock, self.uptime = store, clock, uptime or Uptime(store)
        self.limits, self._speaks, self._on_finish = limits or Limits(), speaks, on_finish
        self._chairs: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def open(self, game: str, server: int, channel: int, seats: Sequence[Seat], **choices: Any) -> int:
        async with self.store.write() as tx:
            return await self.open_within(tx, game, server, channel, seats, **choices)

    async def open_within(
        self,
        tx: Transaction,
        game: str,
        server: int,
        channel: int,
        seats: Sequence[Seat],
        *,
        in_thread: bool = False,
        **choices: Any,
    ) -> int:
        """A new lobby. `choices` are fields of the table. By default the first seat is its creator."""
        now, home = self.clock(), -1 - secrets.randbits(62) if in_thread else channel
        choices = {"creator": seats[0].person, "secret": new_secret(), **choices}
        table = Table(game=game, server=server, channel=home, seats=list(seats), counted_to=now, **choices)
        table.components = None if table.guided else await tx.shelves.get(server, "components", game)
        table.own_components = table.components is not None
        if await tx.tables.is_busy(home):
            raise Refusal("channel-busy")
        if not table.tournament and len(await tx.tables.open_on(server)) >= self.limits.games_per_server:
            raise Refusal("server-has-too-many", most=self.limits.games_per_server)
        sitting = Sitting(tx, now, table)
        table.id = await tx.tables.add(sitting.row(due_at=None))
        await tx.servers.note(server)
        if in_thread:
            sitting.owe(OpenThread(parent=channel))
        sitting.owe(Post(stint=0))
        await self._save(sitting, read_at=0, people_before=set())
        return table.id

    @asynccontextmanager
    async def sit(self, table_id: int) -> AsyncIterator[Sitting]:
        """Commits what the block does to the table, with the log and the messages owed, or nothing.

        If that leaves computers to move, the database is let go while they do, and all is saved afterwards.
        So a block that also writes to `sitting.tx`, and moves the game on, needs `sit_within`.
        """
        async with self._chairs.setdefault(table_id, asyncio.Lock()):
            async with self.store.write() as tx:
                sitting = await self._sitting(tx, table_id, row := await _row(tx, table_id))
                sitting.unhurried, people = True, sitting.table.people
                yield sitting
                if sitting.moves_left is None:
                    await self._rise(sitting, row, people)
                    return
            await _in_slices(sitting.moves_left)
            async with self.store.write() as sitting.tx:
                if await _row(sitting.tx, table_id) != row:
                    raise Overtaken
                await self._rise(sitting, row, people)

    @asynccontextmanager
    async def sit_within(self, tx: Transaction, table_id: int) -> AsyncIterator[Sitting]:
        await asyncio.sleep(0)  # one transaction may go through a whole server's tables
        sitting = await self._sitting(tx, table_id, row := await _row(tx, table_id))
        people = sitting.table.people
        yield sitting
        await self._rise(sitting, row, people)

    async def read(self, table_id: int, log: Stint | Literal["recent", "all", "none"] = "recent") -> Reading:
        """With the log of a stint, what the table's present panel tells, all of it, or none."""
        async with self.store.read() as tx:
            row = await _row(tx, table_id)
            table = table_from(table_id, row.data)
            entries = [] if log == "none" else await tx.log.between(table_id, *_log_range(table, log))
            shown = await tx.panels.get(table_id)
        parsed = [ENTRY.validate_json(entry) for entry in entries]
        return Reading(table, self.clock(), parsed, shown, row.undo != "[]", row.snapshot)

    async def in_channel(self, channel: int) -> int:
        async with self.store.read() as tx:
            if (table_id := await tx.tables.latest_in(channel)) is None:
                raise Refusal("no-game-here")
            return table_id

    async def of_person(self, person: int) -> list[Table]:
        """Their open tables, those that wait for them first."""
        async with self.store.read() as tx:
            numbers = await tx.tables.seating(person) + await tx.tables.unannounced(person)
            tables = [table_from(*row) for row in await tx.tables.documents(numbers)]
        mine = [table for table in tables if table.seats_of(person)]
        return sorted(
            mine, key=lambda table: (not table.waits_for(person), bool(table.halt), _deadline(table))
        )

    async def ever_joined_by(self, person: int) -> list[Table]:
        async with self.store.read() as tx:
            return [table_from(*row) for row in await tx.tables.documents(await tx.tables.knowing(person))]

    async def numbered(self, numbers: Sequence[int]) -> list[Table]:
        async with self.store.read() as tx:
            return [table_from(*row) for row in await tx.tables.documents(numbers)]

    async def on_server(self, server: int) -> list[Table]:
        async with self.store.read() as tx:
            return [table_from(*row) for row in await tx.tables.documents(await tx.tables.open_on(server))]

    async def _sitting(self, tx: Transaction, table_id: int, row: TableRow) -> Sitting:
        table, now = table_from(table_id, row.data), self.clock()
        timekeeping.charge(table, await self._running_time(tx, table, now), now)
        return Sitting(tx, now, table, row.snapshot, CHECKPOINTS.validate_json(row.undo))

    async def _rise(self, sitting: Sitting, before: TableRow, people_before: set[int]) -> None:
        await self._save(sitting, before.revision, people_before)
        for reward in self._on_finish if before.open and sitting.table.status == "finished" else ():
            await reward(self, sitting)

    async def _save(self, sitting: Sitting, read_at: int, people_before: set[int]) -> None:
        tx, table = sitting.tx, sitting.table
        if table.people != people_before:
            for person in () if table.tournament else table.people - people_before:
                if len(await tx.tables.seating(person)) >= self.limits.games_per_person:
                    raise Refusal("person-has-too-many", most=self.limits.games_per_person)
            await tx.tables.seat(table.id, table.people, keep_former=table.log_length > 0)
        due_at = timekeeping.schedule(sitting, await self._running_time(tx, table, sitting.now))
        await tx.tables.replace(table.id, sitting.row(due_at), read_at=read_at)
        if entries := [entry.model_dump_json(exclude_none=True) for entry in sitting.entries]:
            await tx.log.put(table.id, table.log_length - len(entries) + 1, entries)
        for address, intent in sitting.owed if self._speaks else ():
            await tx.outbox.add(table.id, address, intent.model_dump_json(), sitting.now)

    async def _running_time(self, tx: Transaction, table: Table, now: float) -> RunningTime:
        preferences = Preferences()
        if table.stint and table.stint.person is not None and table.timing:
            preferences = Preferences.model_validate_json(await tx.people.get(table.stint.person))
            if table.tournament:
                preferences.vacations = []
            if table.timing.live:
                preferences = Preferences(direct=preferences.direct)
        return RunningTime(self.uptime.outages(now), preferences)


def new_secret() -> str:
    return secrets.token_hex(16)


async def _in_slices(moves: Iterator[None]) -> None:
    """Rests as long as it has worked, since computers may have a whole quest to play out."""
    since = time.perf_counter()
    for _ in moves:
        if (worked := time.perf_counter() - since) > SLICE_SECONDS:
            await asyncio.sleep(worked)
            since = time.perf_counter()


async def _row(tx: Transaction, table_id: int) -> TableRow:
    if (row := await tx.tables.get(table_id)) is None:
        raise Refusal("no-such-table")
    return row


def _log_range(table: Table, log: Stint | str) -> tuple[int, int]:
    stint = log if isinstance(log, Stint) else table.stint if log == "recent" else None
    return (stint.recap_from, stint.recap_to or table.log_length) if stint else (0, table.log_length)


def _deadline(table: Table) -> float:
    return (table.stint and table.stint.deadline) or float("inf")
