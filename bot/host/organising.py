"""What an organiser does with a tournament."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.host.competing import chosen
from bot.host.lobby import require_allowed_channel
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels.controls import control_id
from bot.panels.games import PRESENTERS
from bot.panels.panel import Button, Form, Panel
from bot.panels.tournaments.board import setup_panel
from bot.panels.tournaments.names import Programme
from bot.tables import people, servers
from bot.tables.model import Person
from bot.tables.paces import HOUR
from bot.tables.refusal import Refusal
from bot.tournaments import entries, office, planning, results, rounds
from bot.tournaments.model import Exit, Plan
from bot.tournaments.office import Meeting
from rules import GAMES


async def create(
    visit: Visit, name: str | None, game: str | None, table_size: int | None, start: str | None
) -> Answer:
    await _require_organiser(visit)
    await require_allowed_channel(visit)
    if not visit.can_open_threads or visit.parent_channel:
        raise Refusal("tournament-needs-threads")
    game, now = game or next(iter(GAMES)), visit.tables.clock()
    public = visit.public_words
    name = name or public("tournament-name", game=PRESENTERS[game].name("title", public))
    plan = Plan(
        name=name, game=game, language=public.language, table_size=table_size or min(4, GAMES[game].seats[-1])
    )
    plan.advance = max(1, plan.table_size // 2)
    plan.starts = planning.read_times(start, await _zone(visit), now) if start else []
    planning.check(plan, now)
    number = await planning.draft(visit.tables, visit.server, visit.channel, visit.person.id, plan)
    return Answer(setup_panel(Programme(await office.read(visit.tables, number), visit.words), now))


@control("plan-show")
async def show_setting(visit: Visit, name: str) -> Answer:
    tournament = await chosen(visit)
    if tournament.status != "draft":
        raise Refusal(f"tournament-is-{tournament.status}")
    return visit.show(setup_panel(Programme(tournament, visit.words), visit.tables.clock(), name))


@control("plan-set")
async def set_setting(visit: Visit, name: str, value: str) -> Answer:
    async with _organising(visit) as meeting:
        planning.choose(meeting, name, value)
    return await show_setting(visit, name)


@control("plan-ask", opens_form=True)
async def ask_text(visit: Visit, name: str) -> Answer:
    words = visit.words
    return Answer(
        Form(
            control_id("plan-text", visit.table or 0, name),
            words(f"plan-ask-{name}"),
            words(f"plan-label-{name}"),
            300,
        )
    )


@control("plan-text")
async def set_text(visit: Visit, name: str, text: str) -> Answer:
    zone = await _zone(visit)
    async with _organising(visit) as meeting:
        planning.set_text(meeting, name, text, zone)
    return await show_setting(visit, "format")


@control("plan-publish")
async def publish(visit: Visit) -> Answer:
    async with _organising(visit) as meeting:
        planning.publish(meeting)
    return visit.done("done-published")


@control("kick-off")
async def start(visit: Visit) -> Answer:
    async with _organising(visit) as meeting:
        rounds.start(meeting)
    return visit.done("done-round")


async def next_round(visit: Visit) -> Answer:
    async with _organising(visit) as meeting:
        rounds.release(meeting)
    return visit.done("done-round")


async def repair(visit: Visit) -> Answer:
    async with _organising(visit) as meeting:
        rounds.repair(meeting, visit.person.id)
    return visit.done()


async def extend(visit: Visit, hours: int) -> Answer:
    async with _organising(visit) as meeting:
        rounds.extend(meeting, hours * HOUR, visit.person.id)
    return visit.done()


async def correct(visit: Visit, number: int, table: int, places: str, scores: str | None) -> Answer:
    async with _organising(visit) as meeting:
        await results.correct(meeting, number - 1, table - 1, places, scores, visit.person.id)
    return visit.done()


async def remove(visit: Visit, person: int, how: Exit) -> Answer:
    async with _organising(visit) as meeting:
        await entries.leave(meeting, person, how, visit.person.id)
    return visit.done()


async def substitute(visit: Visit, leaving: int, joining: Person) -> Answer:
    async with _organising(visit) as meeting:
        await entries.substitute(meeting, leaving, joining, visit.person.id)
    return visit.done()


async def ask_cancel(visit: Visit) -> Answer:
    await _require_organiser(visit)
    programme = Programme(await chosen(visit), visit.words)
    yes = Button(
        control_id("call-off", programme.tournament.id), visit.words("button-call-off"), "🛑", "danger"
    )
    return Answer(Panel(visit.words("confirm-call-off", title=programme.title), [[yes]]))


@control("call-off")
async def cancel(visit: Visit) -> Answer:
    async with _organising(visit) as meeting:
        await rounds.cancel(meeting, visit.person.id)
    return visit.done()


@asynccontextmanager
async def _organising(visit: Visit) -> AsyncIterator[Meeting]:
    await _require_organiser(visit)
    async with office.meet(visit.tables, (await chosen(visit)).id) as meeting:
        yield meeting


async def _require_organiser(visit: Visit) -> None:
    role = (await servers.settings_of(visit.tables, visit.server)).organiser_role
    if not visit.person.manager and role not in visit.roles:
        raise Refusal("organisers-only")


async def _zone(visit: Visit) -> str | None:
    return (await people.preferences_of(visit.tables, visit.person.id)).zone
