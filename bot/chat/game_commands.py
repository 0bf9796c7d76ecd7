"""/game, /move and /hand."""

from functools import partial

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk, Work, player_of
from bot.chat.translating import choice
from bot.host import Visit, keeping, lobby, playing
from bot.locales import Words
from bot.panels.games import PRESENTERS
from bot.panels.panel import MOST_OPTION_LABEL, MOST_OPTIONS
from bot.panels.text import clipped, printable
from bot.tables.lobby import MOST_NAME_LENGTH
from bot.tables.paces import PACES

MOST_ROUNDS = 1000

_PLAIN: dict[str, Work] = {
    "join": lobby.join,
    "leave": lobby.leave,
    "add-computer": lobby.add_computer,
    "start": lobby.start,
    "show": playing.show,
    "undo": playing.undo,
    "log": playing.log,
    "list": keeping.list_games,
    "nudge": keeping.nudge,
    "seat": keeping.show_seats,
    "pause": keeping.pause,
    "resume": keeping.resume,
    "resign": keeping.ask_resign,
    "end": keeping.ask_end,
}


def game_choices() -> list[Choice[str]]:
    return [choice(presenter.key("title", Words()), game) for game, presenter in PRESENTERS.items()]


def pace_choices() -> list[Choice[str]]:
    return [choice(f"option-pace-{pace}", pace) for pace in PACES]


def declare_plain(parent: Declarer, desk: Desk, name: str, work: Work) -> None:
    """A command without options."""

    @parent.command(name)
    async def plain(interaction: Interaction) -> None:
        await desk.serve(interaction, work)


def declare(top: Declarer, desk: Desk) -> None:
    group = top.group("game")

    @group.command("new")
    @app_commands.choices(game=game_choices(), pace=pace_choices())
    async def new(
        interaction: Interaction,
        game: str,
        pace: str | None = None,
        rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    ) -> None:
        await desk.serve(interaction, partial(lobby.new, game=game, pace=pace, rounds=rounds))

    @group.command("add-guest")
    async def add_guest(interaction: Interaction, name: Range[str, 1, MOST_NAME_LENGTH]) -> None:
        await desk.serve(interaction, partial(lobby.add_guest, name=name))

    for name, work in _PLAIN.items():
        declare_plain(group, desk, name, work)
    _declare_managing(group, desk)

    @top.command("move")
    async def move(interaction: Interaction, action: Range[str, 1, 200]) -> None:
        await desk.serve(interaction, partial(playing.typed_move, text=action))

    @move.autocomplete("action")
    async def suggest_moves(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await desk.suggest(interaction, playing.suggest_moves, text)

    declare_plain(top, desk, "hand", playing.hand)


def _declare_managing(group: Declarer, desk: Desk) -> None:
    @group.command("replace")
    async def replace(
        interaction: Interaction, leaving: discord.User, joining: discord.User | None = None
    ) -> None:
        await desk.serve(
            interaction,
            lambda visit: keeping.replace_player(visit, leaving.id, player_of(joining) if joining else None),
        )

    @group.command("move-here")
    async def move_here(interaction: Interaction, table: Range[int, 1, 10**12]) -> None:
        await desk.serve(interaction, partial(keeping.move_here, table=table))

    @move_here.autocomplete("table")
    async def suggest_tables(interaction: Interaction, text: str) -> list[Choice[int]]:
        found = await desk.suggest(interaction, _movable_tables, text)
        return [Choice(name=each.name, value=int(each.value)) for each in found]


async def _movable_tables(visit: Visit, text: str) -> list[tuple[str, str]]:
    found = []
    for table in reversed(await visit.tables.on_server(visit.server)):
        if table.channel != visit.channel and (visit.person.manager or table.seats_of(visit.person.id)):
            players = ", ".join(printable(seat.name) for seat in table.seats if seat.name)
            name = f"{table.id} · {PRESENTERS[table.game].name('title', visit.words)} · {players}"
            if str(text).casefold() in name.casefold():
                found.append((clipped(name, MOST_OPTION_LABEL), str(table.id)))
    return found[:MOST_OPTIONS]
