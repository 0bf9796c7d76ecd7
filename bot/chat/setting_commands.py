"""/me, /server and /privacy."""

from functools import partial
from typing import cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, Transform

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk
from bot.chat.game_commands import declare_plain, pace_choices
from bot.chat.translating import choice
from bot.host import personal
from bot.locales import LANGUAGES, language_of
from bot.tables.paces import PaceName
from bot.tables.people import VACATION_DAYS


class _ChannelId(app_commands.Transformer):
    """A channel that can hold games or their threads. Its id is all we need, so it need not be cached."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.forum]

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel) -> int:
        return value.id


def _language_choices() -> list[Choice[str]]:
    named = [Choice(name=name, value=language) for language, name in LANGUAGES.items()]
    return [*named, choice("language-automatic", "auto")]


def declare_me(me: Declarer, desk: Desk) -> None:
    declare_plain(me, desk, "show", personal.show_preferences)

    @me.command("language")
    @app_commands.choices(language=_language_choices())
    async def set_language(interaction: Interaction, language: str) -> None:
        await desk.serve(interaction, partial(personal.set_language, language=language_of(language)))

    @me.command("time-zone")
    async def time_zone(interaction: Interaction, zone: str) -> None:
        await desk.serve(interaction, partial(personal.set_zone, zone=zone))

    @time_zone.autocomplete("zone")
    async def suggest_zones(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await desk.suggest(interaction, personal.suggest_zones, text)

    @me.command("quiet-hours")
    async def quiet_hours(interaction: Interaction, start: Range[int, 0, 23], end: Range[int, 0, 23]) -> None:
        await desk.serve(interaction, partial(personal.set_quiet_hours, start=start, end=end))

    @me.command("direct-messages")
    async def direct_messages(interaction: Interaction, on: bool) -> None:
        await desk.serve(interaction, partial(personal.set_direct_messages, on=on))

    @me.command("vacation")
    async def vacation(interaction: Interaction, days: Range[int, 0, VACATION_DAYS]) -> None:
        await desk.serve(interaction, partial(personal.take_vacation, days=days))


def declare_server(server: Declarer, desk: Desk) -> None:
    declare_plain(server, desk, "show", personal.show_server)

    @server.command("language")
    @app_commands.choices(language=_language_choices())
    async def set_language(interaction: Interaction, language: str) -> None:
        await desk.serve(interaction, partial(personal.set_server_language, language=language_of(language)))

    @server.command("channel")
    async def allow_channel(
        interaction: Interaction, channel: Transform[int, _ChannelId], allowed: bool = True
    ) -> None:
        await desk.serve(interaction, partial(personal.allow_channel, channel=channel, allowed=allowed))

    @server.command("pace")
    @app_commands.choices(pace=pace_choices())
    async def set_pace(interaction: Interaction, pace: str) -> None:
        await desk.serve(interaction, partial(personal.set_pace, pace=cast("PaceName", pace)))

    @server.command("organiser-role")
    async def organiser_role(interaction: Interaction, role: discord.Role | None = None) -> None:
        await desk.serve(interaction, partial(personal.set_organiser_role, role=role.id if role else None))


def declare_privacy(privacy: Declarer, desk: Desk) -> None:
    declare_plain(privacy, desk, "show", personal.show_privacy)
    declare_plain(privacy, desk, "export", personal.export)
    declare_plain(privacy, desk, "delete", personal.ask_forget)
