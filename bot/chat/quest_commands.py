"""/quest."""

from functools import partial

from discord import Attachment, Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk
from bot.chat.game_commands import pace_choices
from bot.chat.uploads import with_upload
from bot.host.heroquest import library
from rules.heroquest.questfile import MOST_BYTES

MOST_TYPED = 100


def declare(top: Declarer, desk: Desk) -> None:
    group = top.group("quest")

    @group.command("import")
    async def bring(interaction: Interaction, file: Attachment) -> None:
        await desk.serve_aside(interaction, with_upload(file, MOST_BYTES, library.bring))

    @group.command("list")
    async def show_list(interaction: Interaction) -> None:
        await desk.serve_aside(interaction, library.show_list)

    @group.command("preview")
    async def preview(interaction: Interaction, quest: Range[str, 1, MOST_TYPED]) -> None:
        await desk.serve_aside(interaction, partial(library.preview, quest=quest))

    @group.command("play")
    @app_commands.choices(pace=pace_choices())
    async def play(
        interaction: Interaction, quest: Range[str, 1, MOST_TYPED], pace: str | None = None
    ) -> None:
        await desk.serve(interaction, partial(library.play, quest=quest, pace=pace or ""))

    @group.command("remove")
    async def remove(interaction: Interaction, quest: Range[str, 1, MOST_TYPED]) -> None:
        await desk.serve_aside(interaction, partial(library.ask_remove, quest=quest))

    @preview.autocomplete("quest")
    @play.autocomplete("quest")
    async def suggest(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await desk.suggest(interaction, library.suggest, text)

    @remove.autocomplete("quest")
    async def suggest_removable(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await desk.suggest(interaction, partial(library.suggest, removable=True), text)
