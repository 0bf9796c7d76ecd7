"""/help, /rules, /hint and /learn."""

from functools import partial

from discord import Interaction
from discord.app_commands import Choice, Range

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk
from bot.host import learning


def declare(top: Declarer, anywhere: Declarer, desk: Desk) -> None:
    @anywhere.command("help")
    async def show_help(interaction: Interaction) -> None:
        await desk.serve_aside(interaction, learning.show_help)

    @anywhere.command("rules")
    async def rules(interaction: Interaction, topic: Range[str, 1, 100] | None = None) -> None:
        await desk.serve_aside(interaction, partial(learning.look_up, text=topic or ""))

    @rules.autocomplete("topic")
    async def suggest_entries(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await desk.suggest(interaction, learning.suggest_entries, text)

    @top.command("hint")
    async def hint(interaction: Interaction) -> None:
        await desk.serve_aside(interaction, learning.hint)

    @top.command("learn")
    async def learn(interaction: Interaction) -> None:
        await desk.serve(interaction, learning.learn)
