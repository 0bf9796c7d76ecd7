"""Entering a tournament and following it, and ratings."""

from collections import defaultdict

from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels.controls import control_id
from bot.panels.panel import MOST_OPTION_LABEL, MOST_OPTIONS, Button, Panel
from bot.panels.text import clipped, printable
from bot.panels.tournaments import standings
from bot.panels.tournaments.names import Programme
from bot.panels.tournaments.news import export_files
from bot.panels.tournaments.ratings import leaderboard_panel, profile_panel
from bot.tables import ratings
from bot.tables.model import Person
from bot.tables.refusal import Refusal
from bot.tournaments import entries, office, results
from bot.tournaments.model import Tournament


async def chosen(visit: Visit) -> Tournament:
    """The one that is named; else the only open one here, or on the server; else the latest."""
    if visit.table:
        tournament = await office.read(visit.tables, visit.table)
        if tournament.server != visit.server:
            raise Refusal("no-tournament")
        return tournament
    public = [each for each in await office.on_server(visit.tables, visit.server) if each.status != "draft"]
    running = [each for each in public if each.status in ("signup", "running")]
    found = (
        [each for each in running if each.channel in (visit.channel, visit.parent_channel)]
        or running
        or public[:1]
    )
    if len(found) != 1:
        raise Refusal("which-tournament" if found else "no-tournament")
    return found[0]


async def suggest_tournaments(visit: Visit, typed: str) -> list[tuple[str, str]]:
    public = (each for each in await office.on_server(visit.tables, visit.server) if each.status != "draft")
    names = {
        each.id: clipped(f"{each.id} · {printable(each.plan.name)}", MOST_OPTION_LABEL) for each in public
    }
    return [(name, str(number)) for number, name in names.items() if typed.casefold() in name.casefold()][
        :MOST_OPTIONS
    ]


@control("enter")
async def join(visit: Visit) -> Answer:
    async with office.meet(visit.tables, (await chosen(visit)).id) as meeting:
        has_place = entries.join(meeting, visit.person)
    return Answer(Panel(visit.words("done-entered" if has_place else "done-waiting")))


@control("check-in")
async def check_in(visit: Visit) -> Answer:
    async with office.meet(visit.tables, (await chosen(visit)).id) as meeting:
        entries.check_in(meeting, visit.person.id)
    return visit.done("done-checked-in")


@control("ask-withdraw")
async def ask_withdraw(visit: Visit) -> Answer:
    tournament = await chosen(visit)
    if tournament.status != "running" or tournament.number_of(visit.person.id) not in tournament.playing:
        return await withdraw(visit)
    yes = Button(
        control_id("withdraw-entry", tournament.id), visit.words("button-withdraw-entry"), "🚪", "danger"
    )
    return Answer(Panel(visit.words("confirm-withdraw"), [[yes]]))


@control("withdraw-entry")
async def withdraw(visit: Visit) -> Answer:
    async with office.meet(visit.tables, (await chosen(visit)).id) as meeting:
        await entries.leave(meeting, visit.person.id)
    return visit.done("done-withdrawn")


async def show(visit: Visit) -> Answer:
    async with office.meet(visit.tables, (await chosen(visit)).id) as meeting:
        meeting.quiet = True
        meeting.announce("new_board")
    return visit.done("done-board", channel=f"<#{meeting.tournament.channel}>")


async def report(visit: Visit, places: str, scores: str | None) -> Answer:
    async with office.meet(visit.tables, (await chosen(visit)).id) as meeting:
        results.report(meeting, visit.person.id, places, scores)
    return visit.done("done-reported")


@control("confirm")
async def confirm(visit: Visit, report_number: int, *, confirms: bool = True) -> Answer:
    async with office.meet(visit.tables, (await chosen(visit)).id) as meeting:
        await results.answer_report(meeting, visit.person.id, report_number, confirms=confirms)
    return visit.done()


@control("dispute")
async def dispute(visit: Visit, report_number: int) -> Answer:
    return await confirm(visit, report_number, confirms=False)


@control("status")
async def status(visit: Visit, page: int = 0) -> Answer:
    programme = await _under_way(visit)
    numbers = [match.table for match in programme.tournament.rounds[-1].matches if match.table]
    tables = {table.id: table for table in await visit.tables.numbered(numbers)}
    return visit.show(standings.status_panel(programme, tables, page))


@control("standings")
async def show_standings(visit: Visit, page: int = 0) -> Answer:
    return visit.show(standings.standings_panel(await _under_way(visit), page))


@control("schedule")
async def schedule(visit: Visit) -> Answer:
    programme = await _under_way(visit)
    if not programme.tournament.schedule:
        raise Refusal("no-schedule")
    return Answer(standings.schedule_panel(programme, visit.person.id))


@control("bracket")
async def bracket(visit: Visit) -> Answer:
    programme = await _under_way(visit)
    if not any(each.knockout for each in programme.tournament.rounds):
        raise Refusal("no-bracket")
    return Answer(standings.bracket_panel(programme))


async def export(visit: Visit) -> Answer:
    programme = await _under_way(visit)
    return Answer(Panel(f"**{programme.title}**", files=export_files(programme)))


async def leaderboard(visit: Visit, game: str) -> Answer:
    known = await ratings.ratings_on(visit.tables, visit.server, game)
    return Answer(leaderboard_panel(game, known, visit.person.id, visit.words))


async def profile(visit: Visit, person: Person | None = None) -> Answer:
    person, placings = person or visit.person, defaultdict(list)
    async with visit.tables.store.read() as tx:
        for server, game, placing in await tx.placings.of_person(person.id):
            if server == visit.server:
                placings[game].append(placing)
    games = {}
    for game, own in placings.items():
        rated = (await ratings.ratings_on(visit.tables, visit.server, game)).get(person.id)
        games[game] = own, rated[1] if rated else None
    return Answer(profile_panel(person.name, games, visit.words))


async def _under_way(visit: Visit) -> Programme:
    if not (tournament := await chosen(visit)).rounds:
        raise Refusal("no-round-yet")
    return Programme(tournament, visit.words)
