"""/morcar."""

from functools import partial
from typing import cast

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat.declaring import Command, Declarer
from bot.chat.desk import Desk
from bot.chat.translating import choice
from bot.host.heroquest import morcar
from rules.heroquest.figures import Outcome

Word = Range[str, 1, 60]
Points = Range[int, 1, 12]


def declare(top: Declarer, desk: Desk) -> None:
    group = top.group("morcar")

    @group.command("narrate")
    async def narrate(interaction: Interaction, text: Range[str, 1, morcar.MOST_NARRATED]) -> None:
        await desk.serve(interaction, partial(morcar.narrate, text=text))

    @group.command("give")
    async def give(
        interaction: Interaction, hero: Word, gold: Range[int, 1, 10_000] = 0, item: Word = ""
    ) -> None:
        await desk.serve(interaction, partial(morcar.give, hero=hero, gold=gold, item=item))

    @group.command("wound")
    async def wound(interaction: Interaction, figure: Word, points: Points = 1) -> None:
        await desk.serve(interaction, partial(morcar.wound, figure=figure, points=points))

    @group.command("heal")
    async def heal(interaction: Interaction, hero: Word, points: Points = 1) -> None:
        await desk.serve(interaction, partial(morcar.heal, hero=hero, points=points))

    @group.command("place")
    async def place(interaction: Interaction, monster: Word, square: Word) -> None:
        await desk.serve(interaction, partial(morcar.place, monster=monster, square=square))

    @group.command("open")
    async def open_door(interaction: Interaction, door: Word) -> None:
        await desk.serve(interaction, partial(morcar.open_door, door=door))

    @group.command("declare")
    @app_commands.choices(outcome=[choice(f"morcar-declares-{each}", each) for each in ("won", "lost")])
    async def declare_outcome(interaction: Interaction, outcome: str) -> None:
        await desk.serve(interaction, partial(morcar.declare, outcome=cast("Outcome", outcome)))

    _suggest(desk, give, hero=morcar.heroes, item=morcar.items)
    _suggest(desk, wound, figure=morcar.figures)
    _suggest(desk, heal, hero=morcar.heroes)
    _suggest(desk, place, monster=morcar.monsters, square=morcar.squares)
    _suggest(desk, open_door, door=morcar.doors)


def _suggest(desk: Desk, command: Command, **menus: morcar.Menu) -> None:
    def offer(option: str, menu: morcar.Menu) -> None:
        @command.autocomplete(option)
        async def suggest(interaction: Interaction, text: str) -> list[Choice[str]]:
            return await desk.suggest(interaction, partial(morcar.suggest, menu=menu), text)

    for option, menu in menus.items():
        offer(option, menu)
