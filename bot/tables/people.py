"""A person's own settings, and their right to see and erase what is stored."""

import math
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.store import Transaction
from bot.tables import lobby, seats
from bot.tables.log import ENTRY, Moved, SeatChanged
from bot.tables.model import Seat
from bot.tables.paces import DAY
from bot.tables.preferences import Preferences
from bot.tables.refusal import Name, Refusal
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from rules.core.tagged import Json

VACATION_DAYS = 30
MOST_QUIET_HOURS = 12


async def preferences_of(tables: Tables, person: int) -> Preferences:
    async with tables.store.read() as tx:
        return Preferences.model_validate_json(await tx.people.get(person))


@asynccontextmanager
async def changing(tables: Tables, person: int) -> AsyncIterator[Preferences]:
    """Their clocks are charged by the old settings up to now, and run by the new ones from here."""
    async with tables.store.write() as tx, AsyncExitStack() as sittings:
        for table in await tx.tables.seating(person):
            await sittings.enter_async_context(tables.sit_within(tx, table))
        async with _editing(tx, person) as preferences:
            yield preferences


@asynccontextmanager
async def noting(tables: Tables, person: int) -> AsyncIterator[Preferences]:
    """For changes that touch no clock."""
    async with tables.store.write() as tx, _editing(tx, person) as preferences:
        yield preferences


@asynccontextmanager
async def _editing(tx: Transaction, person: int) -> AsyncIterator[Preferences]:
    preferences = Preferences.model_validate_json(await tx.people.get(person))
    yield preferences
    await tx.people.put(person, preferences.model_dump_json())


@cache
def zones() -> tuple[str, ...]:
    return tuple(sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC"))


def set_zone(preferences: Preferences, typed: str) -> None:
    """Takes `Europe/Prague`, or the city alone, in any case."""
    wanted = "_".join(typed.casefold().split())
    found = [zone for zone in zones() if zone.casefold() == wanted]
    found = found or [zone for zone in zones() if zone.casefold().endswith(f"/{wanted}")]
    seasons = datetime(2030, 1, 15), datetime(2030, 7, 15)  # noqa: DTZ001
    if len({tuple(map(ZoneInfo(zone).utcoffset, seasons)) for zone in found}) != 1:  # aliases agree
        raise Refusal("unknown-zone", name=Name(typed[:60]))
    preferences.zone = found[0]


def set_quiet_hours(preferences: Preferences, start: int, end: int) -> None:
    """The same hour twice turns them off."""
    if (end - start) % 24 > MOST_QUIET_HOURS:
        raise Refusal("too-many-quiet-hours", most=MOST_QUIET_HOURS)
    if start != end and preferences.zone is None:
        raise Refusal("zone-first")
    preferences.quiet_hours = None if start == end else (start, end)


def take_vacation(preferences: Preferences, days: int, now: float) -> None:
    """From now, in place of a running one. With 0 days, returns early and keeps the rest for later."""
    preferences.vacations = [
        (start, min(end, now)) for start, end in preferences.vacations if end > now - 365 * DAY
    ]
    if days > (left := vacation_days_left(preferences, now)):
        raise Refusal("too-much-vacation", left=left, most=VACATION_DAYS)
    if days:
        preferences.vacations.append((now, now + days * DAY))


def vacation_days_left(preferences: Preferences, now: float) -> int:
    return max(0, math.floor(VACATION_DAYS - preferences.vacation_days_taken(now) + 0.05))


async def export(tables: Tables, person: int) -> Json:
    """All that is stored about the person, without anything that is secret or somebody else's."""
    async with tables.store.read() as tx:
        known = await tx.tables.knowing(person)
    games = []
    for table_id in known:
        reading = await tables.read(table_id, "all")
        table = reading.table
        changes = [
            entry for entry in reading.log if isinstance(entry, SeatChanged) and entry.person == person
        ]
        own = {n: seat for n, seat in enumerate(table.seats) if seat.person == person}
        moves = [entry for entry in reading.log if isinstance(entry, Moved) and entry.seat in own]
        games.append(
            {
                **table.model_dump(include={"game", "status", "server", "channel"}),
                "table": table_id,
                "creator": table.creator == person,
                "seats": {n: seat.model_dump() for n, seat in own.items()},
                "seat_changes": [change.model_dump() for change in changes],
                "moves": [move.action for move in moves if move.by == "person"],
            }
        )
    settings = (await preferences_of(tables, person)).model_dump()
    return {"person": str(person), "settings": settings, "games": games}


async def forget(tables: Tables, person: int) -> None:
    """Erases the person's id, names and settings. Their games stay whole for the others."""
    async with tables.store.write() as tx:
        for table in await tx.tables.knowing(person):
            async with tables.sit_within(tx, table) as sitting:
                await _erase(sitting, person)
        await tx.tables.forget(person)
        await tx.placings.forget(person)
        await tx.people.delete(person)
        await tx.outbox.clear(person)


async def _erase(sitting: Sitting, person: int) -> None:
    table = sitting.table
    stored = await sitting.tx.log.between(table.id, 0, table.log_length)
    if table.status == "lobby":
        lobby.leave(sitting, person)
    elif table.status == "playing" and table.seats_of(person):
        seats.vacate(sitting, person)
    for number, entry in enumerate(map(ENTRY.validate_json, stored), start=1):
        if isinstance(entry, SeatChanged) and entry.person == person:
            entry.person, entry.name = None, ""
            await sitting.tx.log.put(table.id, number, [entry.model_dump_json(exclude_none=True)])
    changes = [entry for entry in sitting.entries if isinstance(entry, SeatChanged)]
    holders: list[Seat | SeatChanged] = [*table.seats, *changes]
    for holder in holders:
        if holder.person == person:
            holder.person, holder.name = None, ""
    for seat in table.seats:
        seat.lent_to = None if seat.lent_to == person else seat.lent_to
    if table.last_stint and table.last_stint.person == person:
        table.last_stint.person = None
    for vote in table.votes.values():
        vote.people = [each for each in vote.people if each != person]
    if table.creator == person:
        table.creator = None
