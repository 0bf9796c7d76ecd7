"""Where every interaction arrives: it becomes a visit, and its answer and the outbox go out in order."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot import host
from bot.chat.courier import Courier
from bot.chat.payloads import submitted_value
from bot.chat.reply import Reply
from bot.chat.throttle import CLICKS_PER_SECOND, Throttle
from bot.host import Answer, Visit, languages
from bot.locales import ENGLISH, Words, language_of
from bot.panels.controls import parse
from bot.store import StoreError
from bot.tables.model import Person
from bot.tables.refusal import Refusal
from bot.tables.service import Tables

Work = Callable[[Visit], Awaitable[Answer]]
Suggest = Callable[[Visit, str], Awaitable[list[tuple[str, str]]]]


class Desk:
    def __init__(self, tables: Tables, courier: Courier) -> None:
        self._tables, self._courier, self._throttle = tables, courier, Throttle()
        self.busy: set[asyncio.Task[Any]] = set()
        """The interactions that are being served."""

    async def close(self, patience: float) -> None:
        """Lets those finish, or cuts them short. What they have committed goes out after the next start."""
        if self.busy:
            await asyncio.wait(self.busy, timeout=patience)
        for task in self.busy:
            task.cancel()
        if self.busy:
            await asyncio.wait(self.busy, timeout=patience)

    async def click(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        custom_id = str(data.get("custom_id"))
        work = partial(host.click, custom_id=custom_id, value=submitted_value(data))
        if (control := parse(custom_id)) and control.verb in host.ASIDE:
            await self.serve_aside(interaction, work, defers=control.verb not in host.FORMS)
        else:
            await self.serve(interaction, work)

    async def serve(self, interaction: discord.Interaction, work: Work) -> None:
        """For work that may change the channel's game."""
        if not self._throttle.allows(interaction.user.id):
            await self.serve_aside(interaction, _too_fast)
            return
        async with self._replying(interaction) as reply, self._courier.holding(interaction.channel_id or 0):
            visit = await self._visit(interaction, reply)
            await self._courier.flush(visit.channel)  # what a crash left owing comes first
            answer = await host.answering(visit, work)
            on_public_message = reply.message is not None and not reply.in_private
            if not on_public_message or answer.mode == "replace":
                await reply.give(answer)
                await self._courier.flush(visit.channel)
            else:
                await self._courier.flush(visit.channel, reply)
                await reply.give(answer)

    async def serve_aside(
        self, interaction: discord.Interaction, work: Work, *, defers: bool = True, public: bool = False
    ) -> None:
        """For work that need not wait for the channel. `public` says that a command's answer will be."""
        async with self._replying(interaction, defers=defers, public=public) as reply:
            visit = await self._visit(interaction, reply)
            allowed = work is _too_fast or self._throttle.allows(interaction.user.id)
            await reply.give(await host.answering(visit, work if allowed else _too_fast))

    async def suggest(
        self, interaction: discord.Interaction, source: Suggest, text: str
    ) -> list[app_commands.Choice[str]]:
        try:
            suggestions = await source(await self._visit(interaction, None), text)
        except (Refusal, StoreError):
            return []
        return [app_commands.Choice(name=name, value=value) for name, value in suggestions]

    @asynccontextmanager
    async def _replying(
        self, interaction: discord.Interaction, *, defers: bool = True, public: bool = False
    ) -> AsyncIterator[Reply]:
        task = asyncio.current_task()
        assert task is not None
        self.busy.add(task)
        try:
            async with Reply(interaction, defers=defers, public=public) as reply:
                yield reply
        finally:
            self.busy.discard(task)

    async def _visit(self, interaction: discord.Interaction, reply: Reply | None) -> Visit:
        user, channel = interaction.user, interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        in_forum = isinstance(channel, discord.Thread) and isinstance(channel.parent, discord.ForumChannel)
        needed = (
            "view_channel",
            "send_messages_in_threads" if parent else "send_messages",
            "attach_files",
            "read_message_history",
        )
        locale = interaction.locale.value
        try:
            own, common = await languages.of_reader(self._tables, user.id, interaction.guild_id or 0, locale)
        except StoreError:  # they must still be told of it
            own, common = language_of(locale) or ENGLISH, None
        words = Words(own)
        if reply:
            reply.words = words
        return Visit(
            tables=self._tables,
            person=Person(id=user.id, name=user.display_name, manager=interaction.permissions.manage_guild),
            server=interaction.guild_id or 0,
            channel=interaction.channel_id or 0,
            stamp=str(interaction.id),
            words=words,
            locale=locale,
            server_language=common,
            roles=[role.id for role in user.roles]
            if isinstance(user, discord.Member) and interaction.guild
            else (),
            parent_channel=parent,
            missing_permissions=[name for name in needed if not getattr(interaction.app_permissions, name)],
            can_open_threads=interaction.app_permissions.create_public_threads and not in_forum,
            message=reply.message if reply else None,
            in_private=reply is not None and reply.in_private,
        )


async def _too_fast(visit: Visit) -> Answer:
    raise Refusal("too-fast", most=CLICKS_PER_SECOND)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(id=user.id, name=user.display_name)


def player_of(user: discord.User | discord.Member) -> Person:
    if user.bot:
        raise Refusal("bots-cannot-play")
    return person_of(user)
