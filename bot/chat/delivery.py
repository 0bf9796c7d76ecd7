"""A table's messages, and what each of Discord's refusals leads to."""

from functools import cached_property
from typing import Final

import discord

from bot.chat import errors
from bot.chat.sending import Sending
from bot.host import languages
from bot.locales import Words
from bot.panels.lobby import lobby_panel
from bot.panels.notices import notice_panel, thread_panel
from bot.panels.panel import Panel
from bot.panels.scene import Scene
from bot.panels.table import table_panel
from bot.panels.turn import history_panel
from bot.store import Transaction
from bot.store.outbox import Shown
from bot.tables import halts, lobby
from bot.tables.intents import (
    INTENT,
    PERSONAL_TOPICS,
    Close,
    Intent,
    Notice,
    OpenThread,
    Post,
    Refresh,
    Retire,
)
from bot.tables.reading import Reading
from bot.tournaments import results

WEEK_IN_MINUTES: Final = 10080


class Delivery(Sending):
    _reading: Reading
    _shown: Shown | None = None
    _thread: int | None = None

    @cached_property
    def _intent(self) -> Intent:
        return INTENT.validate_json(self._row.intent)

    @property
    def _words(self) -> Words:
        return Words(self._reading.table.language)

    @property
    def _scene(self) -> Scene:
        return Scene(self._reading, self._words, anonymous=self._anonymous)

    async def _say(self) -> None:
        self._reading = await self._read()
        table = self._reading.table
        match self._intent:
            case OpenThread(parent=parent) if table.open:
                await self._open_thread(parent)
            case Post() if self._row.address != table.channel or table.channel < 0:
                pass  # the table has moved, or closed before it had a thread
            case Post() as post if post.stint == table.stints:
                await self._post(post)
            case Refresh() if self._is_shown(table.stints) and not self._is_superseded():
                await self._update(table_panel(self._reading, self._words, anonymous=self._anonymous))
            case Close(stint=stint) if self._is_shown(stint.number if stint else 0):
                await self._update(history_panel(self._scene, stint) if stint else lobby_panel(self._scene))
            case Retire(message=message):
                await self._channel.get_partial_message(message).edit(view=None)
            case Notice() as notice if table.status == "playing" and notice.stint in (
                None,
                table.stint and table.stint.number,
            ):
                await self._notify(notice)

    async def _read(self) -> Reading:
        intent, table = self._intent, self._row.table
        assert table is not None
        if isinstance(intent, Post | Refresh):
            return await self._tables.read(table)
        return await self._tables.read(table, (isinstance(intent, Close) and intent.stint) or "none")

    async def _post(self, post: Post) -> None:
        table, old = self._reading.table, self._reading.shown
        panel = table_panel(self._reading, self._words, anonymous=self._anonymous)
        pinged = [table.stint.person] if post.ping and table.stint and table.stint.person else []
        if table.status == "lobby" and table.tournament:
            pinged = sorted(table.people)  # which also adds them to the thread
        quiet = table.stint is not None and not pinged
        message = await self._send(
            self._channel, panel, pinged, silent=quiet, after=old.message if old else None
        )
        self._shown = Shown(table.channel, message.id, table.stints, table.revision)

    async def _update(self, panel: Panel) -> None:
        shown = self._reading.shown
        assert shown is not None
        await self._edit(shown.message, panel)
        self._shown = shown._replace(revision=self._reading.table.revision)

    async def _open_thread(self, parent: int) -> None:
        """A thread takes the id of the message that it grows from, so a second try cannot make a second."""
        panel, name = thread_panel(self._scene)
        starter = await self._send(self._client.get_partial_messageable(parent), panel, silent=True)
        try:
            await self._client.http.start_thread_with_message(
                parent, starter.id, name=name, auto_archive_duration=WEEK_IN_MINUTES
            )
        except discord.HTTPException as error:
            if error.code != errors.THREAD_EXISTS:
                if not errors.is_passing(error) and error.code not in errors.AUTOMOD:
                    await starter.edit(content=self._words("refused-no-thread"))
                raise
        self._thread = starter.id

    async def _notify(self, notice: Notice) -> None:
        table, scene = self._reading.table, self._scene
        person = table.leader_of(notice.seat)
        channel: discord.abc.Messageable = self._channel
        if notice.direct:
            channel = await self._client.create_dm(discord.Object(self._row.address))
            language, _ = await languages.of_reader(self._tables, self._row.address, table.server)
            scene = Scene(self._reading, Words(language), anonymous=self._anonymous)
        await self._send(channel, notice_panel(scene, notice), [person] if person and notice.stint else [])

    async def _settle(self, refusal: int | None) -> None:
        tables, row, table = self._tables, self._row, self._reading.table
        async with tables.store.write() as tx:
            await tx.outbox.remove([row.id])
            for intent in self._follow_ups() if refusal is None else self._replacements(refusal):
                await tx.outbox.add(table.id, table.channel, intent.model_dump_json(), tables.clock())
            if await self._lacks_panel(tx):
                await tx.outbox.add(
                    table.id, table.channel, Post(stint=table.stints).model_dump_json(), tables.clock()
                )
            if self._shown:
                await tx.panels.put(table.id, self._shown)
            if refusal is not None and self._has_lost_channel(refusal):
                await tx.outbox.clear(row.address, table.id)
                async with tables.sit_within(tx, table.id) as sitting:
                    halts.suspend(sitting)
                    await results.table_stranded(tables, sitting)
            elif self._thread:
                await tx.outbox.forward(row.address, self._thread)
                async with tables.sit_within(tx, table.id) as sitting:
                    sitting.table.channel = (
                        self._thread if sitting.table.channel < 0 else sitting.table.channel
                    )
            elif self._shown and table.self_starting and table.status == "lobby":
                async with tables.sit_within(tx, table.id) as sitting:
                    lobby.published(sitting, self._shown.message)

    async def _lacks_panel(self, tx: Transaction) -> bool:
        """Whether a refresh found that the present panel was never taken, with no post still to come."""
        row, table = self._row, self._reading.table
        if not isinstance(self._intent, Refresh) or not table.open or self._is_shown(table.stints):
            return False
        queue = await tx.outbox.owed_to(table.channel)
        return not any(
            each.table == row.table and isinstance(INTENT.validate_json(each.intent), Post) for each in queue
        )

    def _follow_ups(self) -> list[Intent]:
        table, old, new = self._reading.table, self._reading.shown, self._shown
        if not (isinstance(self._intent, Post) and new):
            return []
        # A message from an earlier try may show an earlier position.
        intents: list[Intent] = [Refresh()] if self._repeated and table.open else []
        if old and old.message != new.message and self._is_shown(table.stints):
            intents.append(Retire(message=old.message))
        return intents

    def _replacements(self, code: int) -> list[Intent]:
        table, shown = self._reading.table, self._reading.shown
        match self._intent:
            case Notice(direct=True) as notice if notice.topic in PERSONAL_TOPICS:
                return [notice.model_copy(update={"direct": False})]
            case Refresh() if code in errors.MESSAGE_GONE | {errors.ARCHIVED} and table.status != "cancelled":
                return [Post(stint=table.stints)]
            case Post() if (
                code == errors.DELETED
            ):  # its nonce belongs to a deleted message; a fresh one cannot
                return [Post(stint=table.stints)]
            case Close() if code == errors.ARCHIVED and shown:  # the next post reopens the thread
                return [Retire(message=shown.message)]
        return []

    def _has_lost_channel(self, code: int) -> bool:
        lost = code in errors.CHANNEL_GONE | errors.NO_PERMISSION or isinstance(self._intent, OpenThread)
        return lost and self._row.address == self._reading.table.channel

    def _is_shown(self, stint: int) -> bool:
        shown = self._reading.shown
        return shown is not None and (shown.channel, shown.stint) == (self._row.address, stint)
