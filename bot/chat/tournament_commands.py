"""/tournament, /leaderboard and /profile."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat.declaring import Callback, Declarer
from bot.chat.desk import Desk, Work, person_of, player_of
from bot.chat.game_commands import game_choices
from bot.chat.translating import choice
from bot.host import competing, organising
from bot.tournaments.model import Exit
from bot.tournaments.planning import MOST_NAME
from rules import GAMES

_PLAIN: dict[str, Work] = {
    "show": competing.show,
    "join": competing.join,
    "leave": competing.ask_withdraw,
    "status": competing.status,
    "standings": competing.show_standings,
    "schedule": competing.schedule,
    "bracket": competing.bracket,
    "export": competing.export,
    "start": organising.start,
    "next": organising.next_round,
    "re-pair": organising.repair,
    "cancel": organising.ask_cancel,
}
Which = Range[int, 1, 10**12] | None


class _Commands:
    """Every subcommand may name its tournament, since a server can have several."""

    def __init__(self, group: Declarer, desk: Desk) -> None:
        self.group, self._desk = group, desk

    async def serve(self, interaction: Interaction, tournament: int | None, work: Work) -> None:
        await self._desk.serve(interaction, lambda visit: work(replace(visit, table=tournament)))

    def naming(self, name: str) -> Callable[[Callback], None]:
        async def suggest(interaction: Interaction, text: str) -> list[Choice[int]]:
            found = await self._desk.suggest(interaction, competing.suggest_tournaments, str(text))
            return [Choice(name=each.name, value=int(each.value)) for each in found]

        def declare(callback: Callback) -> None:
            self.group.command(name)(callback).autocomplete("tournament")(suggest)

        return declare

    def plain(self, name: str, work: Work) -> None:
        @self.naming(name)
        async def plain(interaction: Interaction, tournament: Which = None) -> None:
            await self.serve(interaction, tournament, work)


def declare(top: Declarer, desk: Desk) -> None:
    commands = _Commands(top.group("tournament"), desk)
    games = [game for game in game_choices() if GAMES[game.value].competitive]

    @commands.group.command("create")
    @app_commands.choices(game=games)
    async def create(
        interaction: Interaction,
        name: Range[str, 1, MOST_NAME] | None = None,
        game: str | None = None,
        table_size: Range[int, 1, 99] | None = None,
        start: str | None = None,
    ) -> None:
        await desk.serve(
            interaction, partial(organising.create, name=name, game=game, table_size=table_size, start=start)
        )

    @commands.naming("report")
    async def report(
        interaction: Interaction, places: str, scores: str | None = None, tournament: Which = None
    ) -> None:
        await commands.serve(interaction, tournament, partial(competing.report, places=places, scores=scores))

    for name, work in _PLAIN.items():
        commands.plain(name, work)
    _declare_interventions(commands)

    @top.command("leaderboard")
    @app_commands.choices(game=games)
    async def leaderboard(interaction: Interaction, game: str = games[0].value) -> None:
        await desk.serve_aside(interaction, partial(competing.leaderboard, game=game))

    @top.command("profile")
    async def profile(interaction: Interaction, player: discord.User | None = None) -> None:
        await desk.serve_aside(
            interaction, partial(competing.profile, person=person_of(player) if player else None)
        )


def _declare_interventions(commands: _Commands) -> None:
    reasons = [choice(f"exit-{each}", each) for each in ("withdrawn", "absent", "disqualified")]

    @commands.naming("extend")
    async def extend(interaction: Interaction, hours: Range[int, 1, 2000], tournament: Which = None) -> None:
        await commands.serve(interaction, tournament, partial(organising.extend, hours=hours))

    @commands.naming("correct")
    async def correct(
        interaction: Interaction,
        round_: int,
        table: int,
        places: str,
        scores: str | None = None,
        tournament: Which = None,
    ) -> None:
        work = partial(organising.correct, number=round_, table=table, places=places, scores=scores)
        await commands.serve(interaction, tournament, work)

    @commands.naming("remove")
    @app_commands.choices(reason=reasons)
    async def remove(
        interaction: Interaction, player: discord.User, reason: str, tournament: Which = None
    ) -> None:
        await commands.serve(
            interaction, tournament, partial(organising.remove, person=player.id, how=cast("Exit", reason))
        )

    @commands.naming("substitute")
    async def substitute(
        interaction: Interaction, leaving: discord.User, joining: discord.User, tournament: Which = None
    ) -> None:
        await commands.serve(
            interaction,
            tournament,
            lambda visit: organising.substitute(visit, leaving.id, player_of(joining)),
        )
