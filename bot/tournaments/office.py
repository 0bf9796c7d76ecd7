"""Reading tournaments, and changing one in a transaction."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from bot.store import Transaction
from bot.tables.paces import DAY, HOUR
from bot.tables.refusal import Refusal
from bot.tables.service import Tables
from bot.tournaments.model import Tournament
from bot.tournaments.news import News, Topic

MOST_LISTED = 100


@dataclass
class Meeting:
    """One tournament while one transaction works on it."""

    tables: Tables
    tx: Transaction
    now: float
    tournament: Tournament
    news: list[News] = field(default_factory=list)
    quiet: bool = False
    """Nothing that a pairing depends on has changed, so one that is being drawn stays good."""

    def announce(self, topic: Topic, **details: Any) -> None:
        if (news := News(topic=topic, **details)) not in self.news:
            self.news.append(news)

    def require(self, *statuses: str) -> None:
        if self.tournament.status not in statuses:
            raise Refusal(f"tournament-is-{self.tournament.status}")


@asynccontextmanager
async def meet(tables: Tables, tournament_id: int) -> AsyncIterator[Meeting]:
    async with tables.store.write() as tx, meet_within(tables, tx, tournament_id) as meeting:
        yield meeting


@asynccontextmanager
async def meet_within(tables: Tables, tx: Transaction, tournament_id: int) -> AsyncIterator[Meeting]:
    tournament = await _load(tx, tournament_id)
    meeting, people = Meeting(tables, tx, tables.clock(), tournament), tournament.people
    yield meeting
    tournament.revision += not meeting.quiet
    await tx.tournaments.put(tournament.id, tournament.model_dump_json(), due_at(tournament, meeting.now))
    if tournament.people != people:
        await tx.tournaments.know(tournament.id, tournament.people)
    for news in meeting.news:
        await tx.outbox.add(
            None, tournament.channel, news.model_dump_json(), meeting.now, tournament=tournament.id
        )


async def read(tables: Tables, tournament_id: int) -> Tournament:
    async with tables.store.read() as tx:
        return await _load(tx, tournament_id)


async def on_server(tables: Tables, server: int) -> list[Tournament]:
    """The latest, newest first."""
    async with tables.store.read() as tx:
        return [_parsed(*row) for row in await tx.tournaments.on_server(server, MOST_LISTED)]


def check_in_opens(tournament: Tournament) -> float:
    plan = tournament.plan
    return plan.starts[0] - (HOUR if plan.pace == "live" else DAY) if plan.starts else 0


def begins_at(tournament: Tournament) -> float | None:
    """When the round that is paired may begin. None waits for the organiser."""
    plan, number = tournament.plan, max(0, len(tournament.rounds) - 1)
    if tournament.released or (plan.automatic and number >= len(plan.starts)):
        return 0
    return plan.starts[number] if number < len(plan.starts) else None


def due_at(tournament: Tournament, now: float) -> float | None:
    plan, current = tournament.plan, tournament.current
    if tournament.status == "signup":
        if plan.check_in and not tournament.check_in_open:
            return check_in_opens(tournament)
        return plan.starts[0] if plan.starts else None
    if tournament.status != "running":
        return None
    if current is None or current.over:
        return now
    if current.deadline is None:
        return begins_at(tournament)
    if not current.called:
        return current.deadline
    return None if plan.cardboard else current.last_call


async def _load(tx: Transaction, tournament_id: int) -> Tournament:
    if (data := await tx.tournaments.get(tournament_id)) is None:
        raise Refusal("no-tournament")
    return _parsed(tournament_id, data)


def _parsed(tournament_id: int, data: str) -> Tournament:
    tournament = Tournament.model_validate_json(data)
    tournament.id = tournament_id
    return tournament
