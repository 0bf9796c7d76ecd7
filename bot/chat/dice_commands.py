"""/roll, /rolls, /odds and /combat, which also work where the bot itself is not."""

from functools import partial
from inspect import Parameter, Signature
from typing import Any

from discord import Interaction
from discord.app_commands import Choice, Range

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk
from bot.host import fighting, odds, rolling, saved_rolls
from bot.locales import Words
from bot.panels.combats import COMBATS
from bot.panels.dice.combat import Field


def declare(top: Declarer, desk: Desk) -> None:
    async def suggest_rolls(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await desk.suggest(interaction, saved_rolls.suggest_rolls, text)

    @top.command("roll")
    async def roll(interaction: Interaction, dice: str | None = None, private: bool = False) -> None:
        work = partial(rolling.roll, dice=dice, private=private)
        await desk.serve_aside(interaction, work, public=dice is not None and not private)

    @top.command("odds")
    async def chances(
        interaction: Interaction, dice: str, target: int | None = None, private: bool = False
    ) -> None:
        await desk.serve_aside(
            interaction, partial(odds.odds, dice=dice, target=target, private=private), public=not private
        )

    roll.autocomplete("dice")(suggest_rolls)
    chances.autocomplete("dice")(suggest_rolls)
    _declare_saved(top.group("rolls"), desk)
    combat = top.group("combat")
    for game in COMBATS:
        _declare_combat(combat, desk, game)


def _declare_saved(group: Declarer, desk: Desk) -> None:
    @group.command("save")
    async def save(interaction: Interaction, name: Range[str, 1, saved_rolls.MOST_NAME], dice: str) -> None:
        await desk.serve_aside(interaction, partial(saved_rolls.save, name=name, dice=dice))

    @group.command("list")
    async def list_saved(interaction: Interaction) -> None:
        await desk.serve_aside(interaction, saved_rolls.list_saved)

    @group.command("delete")
    async def delete(interaction: Interaction, name: str) -> None:
        await desk.serve_aside(interaction, partial(saved_rolls.delete, name=name))

    @delete.autocomplete("name")
    async def suggest_saved(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await desk.suggest(interaction, saved_rolls.suggest_saved, text)


def _declare_combat(group: Declarer, desk: Desk, game: str) -> None:
    """discord.py reads a command's options from its signature, so this builds one from the game's fields."""
    fields = COMBATS[game](Words()).fields

    async def combat(interaction: Interaction, private: bool = False, **options: Any) -> None:
        given = {name: value for name, value in options.items() if value is not None}
        work = partial(fighting.fight, game=game, given=given, private=private)
        await desk.serve_aside(interaction, work, public=bool(given) and not private)

    async def suggest_foes(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await desk.suggest(interaction, partial(fighting.suggest_foes, game=game), text)

    kind = Parameter.POSITIONAL_OR_KEYWORD
    options = [Parameter(field.name, kind, default=None, annotation=_annotation(field)) for field in fields]
    private = Parameter("private", kind, default=False, annotation=bool)
    vars(combat)["__signature__"] = Signature(
        [Parameter("interaction", kind, annotation=Interaction), *options, private]
    )
    command = group.command(game)(combat)
    for field in fields:
        if field.most is None:
            command.autocomplete(field.name)(suggest_foes)


def _annotation(field: Field) -> Any:
    ranged: Any = Range
    return bool if field.switch else str if field.most is None else ranged[int, field.least, field.most]
