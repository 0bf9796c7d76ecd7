"""/components."""

from functools import partial

from discord import Attachment, Interaction, Permissions, app_commands

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk
from bot.chat.game_commands import game_choices
from bot.chat.uploads import with_upload
from bot.host import Answer, Visit, boxes
from bot.host.trial import MOST_BYTES


def declare(top: Declarer, managers: Permissions, desk: Desk) -> None:
    components = top.group("components", managers)

    @components.command("show")
    async def show(interaction: Interaction) -> None:
        await desk.serve_aside(interaction, boxes.show)

    @components.command("export")
    @app_commands.choices(game=game_choices())
    async def export(interaction: Interaction, game: str) -> None:
        await desk.serve_aside(interaction, partial(boxes.export, game=game))

    @components.command("upload")
    async def upload(interaction: Interaction, file: Attachment) -> None:
        async def work(visit: Visit) -> Answer:
            boxes.require_manager(visit)  # before anything is downloaded
            return await with_upload(file, MOST_BYTES, boxes.upload)(visit)

        await desk.serve_aside(interaction, work)

    @components.command("reset")
    @app_commands.choices(game=game_choices())
    async def reset(interaction: Interaction, game: str) -> None:
        await desk.serve_aside(interaction, partial(boxes.reset, game=game))
