"""Where every interaction arrives: it becomes a request, and its answer and the outbox go out in order."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import discord

from bot import wiring
from bot.app import App, promised
from bot.chat import errors, honours, sight, threads
from bot.chat.outbox import OutboxSender
from bot.chat.payloads import picked_in_form, submitted_value
from bot.chat.reply import Reply
from bot.documents import Post
from bot.handlers import languages
from bot.handlers.request import Answer, Request
from bot.handlers.routes import Suggest, Work, answering
from bot.locales import ENGLISH, Words, language_of
from bot.panels.panel import Panel
from bot.refusal import Refusal
from bot.store import StoreError
from bot.tables.intents import OpenThread
from bot.tables.model import Person
from bot.throttle import CLICKS_PER_SECOND, Throttle


class Dispatcher:
    def __init__(self, app: App, sender: OutboxSender) -> None:
        self._app, self._sender, self._throttle = app, sender, Throttle()
        self.busy: set[asyncio.Task[Any]] = set()
        """The interactions that are being served."""
        self._is_closed = False

    async def close(self, patience: float) -> None:
        """Lets those finish, or cuts them short. What they have committed goes out after the next start.

        Later ones get no answer, so Discord says that they failed, as it does while the bot is down.
        """
        self._is_closed = True
        if self.busy:
            await asyncio.wait(self.busy, timeout=patience)
        for task in self.busy:
            task.cancel()
        if self.busy:
            await asyncio.wait(self.busy, timeout=patience)

    async def click(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        custom_id, routes = str(data.get("custom_id")), wiring.routes()
        work = partial(routes.click, custom_id=custom_id, value=submitted_value(data))
        control = routes.control_of(custom_id)
        await self.serve(
            interaction,
            work,
            aside=not control or control.aside,
            defers=not (control and control.opens_form),
            slow=bool(control and control.slow),
        )

    async def serve(
        self,
        interaction: discord.Interaction,
        work: Work,
        *,
        aside: bool,
        defers: bool = True,
        public: bool = False,
        slow: bool = False,
    ) -> None:
        """Work that is not `aside` waits its turn in the channel. `public` says that its answer will be."""
        if self._is_closed:
            return
        if not self._throttle.allows(interaction.user.id):
            work, aside, public = _too_fast, True, False
        async with self._replying(interaction, defers=defers, public=public) as reply:
            if slow:
                await reply.defer(thinking=True)
            request = await self._request(interaction, reply)
            if aside:
                await reply.give(await answering(request, work))
            else:
                await self._serve_in_turn(request, work, reply)

    async def _serve_in_turn(self, request: Request, work: Work, reply: Reply) -> None:
        """An answer that only says "done" waits until the channel has its messages, or says why not."""
        sender, here = self._sender, request.channel
        on_public_message = reply.message is not None and not reply.in_private
        async with sender.holding(here):
            await sender.flush(here)  # what a crash left owing comes first
            began, collecting = time.monotonic(), promised.set([])
            answer = await answering(request, work)
            owed = [(to, intent) for _, to, intent in promised.get()]
            promised.reset(collecting)
            posts = {to: intent for to, intent in reversed(owed) if isinstance(intent, Post | OpenThread)}
            owes_here = any(to == here for to, _ in owed)
            confirms = answer.mode == "acknowledge" and bool(owes_here or posts)
            if on_public_message and answer.mode != "replace":
                # A click that changed nothing must not seem to have made somebody else's edit.
                await sender.flush(here, reply if owes_here else None, at_once=True)
                if not confirms:
                    await reply.give(answer)
            else:
                await (reply.defer() if confirms else reply.give(answer))
                await sender.flush(here, at_once=owes_here)
            trouble = self._trouble(request.words, here, here, began) if owes_here else None
        for to, intent in [each for each in posts.items() if each[0] != here][:1]:
            async with sender.holding(to):
                await sender.flush(to)
                place = intent.parent if isinstance(intent, OpenThread) else to
                trouble = trouble or self._trouble(request.words, to, place, began)
        if trouble or confirms:
            await reply.give(trouble or answer)

    def _trouble(self, words: Words, address: int, channel: int, since: float) -> Answer | None:
        if (code := self._sender.refusal(address, since)) is not None:
            why = words(errors.cause(code), channel=f"<#{channel}>", code=str(code))
            return Answer(Panel(f"⚠️ {why}\n{words('unsent-remedy')}"))
        return Answer(Panel(words("unsent-yet"))) if self._sender.is_waiting(address) else None

    async def suggest(
        self, interaction: discord.Interaction, source: Suggest, text: str
    ) -> list[tuple[str, str]]:
        try:
            return await source(await self._request(interaction, None), text)
        except (Refusal, StoreError):
            return []

    @asynccontextmanager
    async def _replying(
        self, interaction: discord.Interaction, *, defers: bool = True, public: bool = False
    ) -> AsyncIterator[Reply]:
        task = asyncio.current_task()
        assert task is not None
        self.busy.add(task)
        reply = Reply(interaction, self._app.workers, self._sender.emojis, defers=defers, public=public)
        try:
            async with reply:
                try:
                    yield reply
                except asyncio.CancelledError:
                    await reply.give(Answer(Panel(reply.words("broken-off"))))
                    raise
        finally:
            self.busy.discard(task)

    async def _request(self, interaction: discord.Interaction, reply: Reply | None) -> Request:
        user, channel = interaction.user, interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        needed = (
            "view_channel",
            "send_messages_in_threads" if parent else "send_messages",
            "attach_files",
            "read_message_history",
        )
        locale = interaction.locale.value
        try:
            own, common = await languages.of_reader(self._app, user.id, interaction.guild_id or 0, locale)
        except StoreError:  # they must still be told of it
            own, common = language_of(locale) or ENGLISH, None
        words = Words(own)
        if reply:
            reply.words = words
        return Request(
            app=self._app,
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
            may_give_role=partial(honours.may_give_role, interaction),
            picked=picked_in_form(interaction.data or {}),
            parent_channel=parent,
            missing_permissions=[name for name in needed if not getattr(interaction.app_permissions, name)],
            can_see=lambda other: (
                other == interaction.channel_id or sight.can_see(interaction.guild, user, other)
            ),
            can_open_threads=threads.can_open(interaction),
            in_forum=threads.is_in_forum(channel),
            message=reply.message if reply else None,
            in_private=reply is not None and reply.in_private,
        )


async def _too_fast(request: Request) -> Answer:
    raise Refusal("too-fast", most=CLICKS_PER_SECOND)
