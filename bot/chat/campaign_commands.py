"""/campaign, and the clicks on its panels."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot import host
from bot.chat.campaign_board import Boards
from bot.chat.declaring import Declarer
from bot.chat.desk import Desk, Work
from bot.chat.game_commands import pace_choices
from bot.chat.payloads import submitted_value
from bot.host import Answer, Visit
from bot.host.heroquest.camp import gathering
from bot.host.heroquest.camp.visiting import campaign_of
from bot.panels.controls import Control, parse
from bot.panels.heroquest.camp.board import board_panel
from bot.store import StoreError
from bot.tables.paces import PaceName
from bot.tables.refusal import Refusal


def declare(top: Declarer, desk: Desk) -> None:
    group = top.group("campaign")

    @group.command("new")
    @app_commands.choices(pace=pace_choices())
    async def new(interaction: Interaction, pace: str | None = None) -> None:
        await _serve(desk, interaction, partial(gathering.new, pace=cast("PaceName | None", pace)))

    @group.command("show")
    async def show(interaction: Interaction, campaign: Range[int, 1, 10**12] | None = None) -> None:
        await _serve(desk, interaction, gathering.show, campaign)

    @show.autocomplete("campaign")
    async def suggest(interaction: Interaction, text: str) -> list[Choice[int]]:
        found = await desk.suggest(interaction, gathering.suggest_campaigns, str(text))
        return [Choice(name=each.name, value=int(each.value)) for each in found]

    @group.command("leave")
    async def leave(interaction: Interaction) -> None:
        await _serve(desk, interaction, gathering.leave)


def control_of(interaction: Interaction) -> Control | None:
    """The control that was used, if it may change a campaign's panel."""
    control = parse(str(_data(interaction).get("custom_id")))
    ours = control and control.verb.partition("-")[0] == "camp" and control.verb not in host.ASIDE
    return control if ours else None


async def click(desk: Desk, interaction: Interaction, control: Control) -> None:
    data = _data(interaction)
    work = partial(host.click, custom_id=data["custom_id"], value=submitted_value(data))
    await _serve(desk, interaction, work, control.table)


async def _serve(desk: Desk, interaction: Interaction, work: Work, campaign: int | None = None) -> None:
    """The public panel is brought up to date, even after a refusal."""

    async def work_and_show(visit: Visit) -> Answer:
        visit, former = replace(visit, table=campaign), None
        boards = Boards(interaction.client, visit.tables, board_panel)
        with suppress(Refusal):
            former = await boards.of(campaign) if campaign else None
        answer = await host.answering(visit, work)
        with suppress(Refusal, StoreError):
            visit.require_permissions()
            await boards.keep_up(await campaign_of(visit), former)
        return answer

    await desk.serve(interaction, work_and_show)


def _data(interaction: Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})
