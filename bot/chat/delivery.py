"""Drawing and sending one message that is owed, and what each of Discord's refusals leads to."""

import logging
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Final

import discord

from bot.chat import errors
from bot.chat.payloads import Drawn
from bot.chat.reply import Reply
from bot.locales import Words
from bot.panels.lobby import lobby_panel
from bot.panels.notices import notice_panel, thread_panel
from bot.panels.panel import Panel
from bot.panels.scene import Scene
from bot.panels.table import table_panel
from bot.panels.turn import history_panel
from bot.store.outbox import Owed, Shown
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
from bot.tables.service import Tables

NONCE_SECONDS = 100
"""Discord remembers a nonce for a few minutes. After this long, the channel itself is asked."""
CLOCK_SKEW = 5
WEEK_IN_MINUTES: Final = 10080

logger = logging.getLogger(__name__)


class Delivery:
    """Of the first of the rows owed to one address. Raises only what is worth another try."""

    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        queue: Sequence[Owed],
        reply: Reply | None,
        *,
        repeated: bool,
    ) -> None:
        """`repeated` says that an earlier try may have reached Discord."""
        self._client, self._tables, self._reply, self._repeated = client, tables, reply, repeated
        self._row, self._later = queue[0], queue[1:]
        self._intent = INTENT.validate_json(self._row.intent)
        self._channel = client.get_partial_messageable(self._row.address)
        self._words, self._anonymous = Words(), False
        self._shown: Shown | None = None
        self._thread: int | None = None
        self._next: list[tuple[int, Intent]] = []

    async def make(self) -> None:
        intent = self._intent
        reading = await self._read()
        try:
            await self._say_past_automod(reading)
        except discord.HTTPException as error:
            if errors.is_passing(error):
                raise
            logger.warning(
                "Table %d: Discord refused a %s: %s", self._row.table, intent.kind, errors.brief(error)
            )
            if not self._recover(error, reading):
                await self._suspend()
                return
        await self._settle(reading)

    async def _read(self) -> Reading:
        intent, read = self._intent, self._tables.read
        if isinstance(intent, Post | Refresh):
            return await read(self._row.table)
        return await read(self._row.table, (isinstance(intent, Close) and intent.stint) or "none")

    async def _say_past_automod(self, reading: Reading) -> None:
        try:
            await self._say(reading)
        except discord.HTTPException as error:
            if error.code not in errors.AUTOMOD:
                raise
            self._anonymous = True
            await self._say(reading)

    async def _say(self, reading: Reading) -> None:
        match self._intent:
            case Post() | Notice() if self._row.address < 0:
                pass  # the lobby closed before its thread was opened
            case Post() as post if post.stint == reading.table.stints:
                await self._post(post, reading)
            case Refresh() if self._is_shown(reading, reading.table.stints) and not self._superseded():
                await self._edit(reading, table_panel(reading, self._words, anonymous=self._anonymous))
            case Close(stint=stint) if self._is_shown(reading, stint.number if stint else 0):
                scene = Scene(reading, self._words, anonymous=self._anonymous)
                await self._edit(reading, history_panel(scene, stint) if stint else lobby_panel(scene))
            case Retire(message=message):
                await self._channel.get_partial_message(message).edit(view=None)
            case OpenThread(parent=parent) if reading.table.open:
                await self._open_thread(parent, reading)
            case Notice() as notice if _still_matters(notice, reading):
                await self._notify(notice, reading)

    async def _post(self, post: Post, reading: Reading) -> None:
        table, old = reading.table, reading.shown
        panel = table_panel(reading, self._words, anonymous=self._anonymous)
        pinged = table.stint.person if post.ping and table.stint else None
        quiet = table.stint is not None and pinged is None
        message = await self._send(
            self._channel, panel, pinged, silent=quiet, other_than=old.message if old else None
        )
        self._shown = Shown(table.channel, message.id, table.stints, table.revision)
        if self._repeated and table.open:
            self._next.append((table.channel, Refresh()))  # an earlier try may show an earlier position
        if old and old.message != message.id and self._is_shown(reading, table.stints):
            self._next.append((table.channel, Retire(message=old.message)))

    async def _edit(self, reading: Reading, panel: Panel) -> None:
        shown, reply = reading.shown, self._reply
        assert shown is not None
        drawn = await Drawn.of(panel)
        if not (reply and reply.message == shown.message and await reply.edit(drawn)):
            await self._channel.get_partial_message(shown.message).edit(**drawn.to_edit())
        self._shown = shown._replace(revision=reading.table.revision)

    async def _open_thread(self, parent: int, reading: Reading) -> None:
        """A thread takes the id of the message that it grows from, so a second try cannot make a second."""
        panel, name = thread_panel(Scene(reading, self._words, anonymous=self._anonymous))
        starter = await self._send(self._client.get_partial_messageable(parent), panel, None, silent=True)
        try:
            await self._client.http.start_thread_with_message(
                parent, starter.id, name=name, auto_archive_duration=WEEK_IN_MINUTES
            )
        except discord.HTTPException as error:
            if error.code != errors.THREAD_EXISTS:
                raise
        self._thread = starter.id

    async def _notify(self, notice: Notice, reading: Reading) -> None:
        panel = notice_panel(Scene(reading, self._words, anonymous=self._anonymous), notice)
        pinged = None if notice.stint is None else reading.table.seats[notice.seat].person
        channel = (
            await self._client.create_dm(discord.Object(self._row.address))
            if notice.direct
            else self._channel
        )
        await self._send(channel, panel, pinged)

    async def _send(
        self,
        channel: discord.abc.Messageable,
        panel: Panel,
        pinged: int | None,
        *,
        silent: bool = False,
        other_than: int | None = None,
    ) -> discord.Message:
        forgotten = self._repeated and self._tables.clock() - self._row.created_at > NONCE_SECONDS
        if forgotten and (earlier := await self._find(channel, panel, other_than)):
            return earlier
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(pinged)] if pinged else False
        drawn = await Drawn.of(panel)
        message: discord.Message = await channel.send(
            nonce=self._row.nonce, allowed_mentions=mentions, silent=silent, **drawn.to_send()
        )
        return message

    async def _find(
        self, channel: discord.abc.Messageable, panel: Panel, other_than: int | None
    ) -> discord.Message | None:
        """Our own message with the same first line, from after the row was written."""
        since = datetime.fromtimestamp(self._row.created_at - CLOCK_SKEW, UTC)
        async for message in channel.history(limit=200, after=since):
            if (
                message.author == self._client.user
                and message.id > (other_than or 0)
                and _gist(message.content) == _gist(panel.text)
            ):
                return message
        return None

    def _recover(self, error: discord.HTTPException, reading: Reading) -> bool:
        """Queues what takes the refused message's place. False if the channel is lost to us."""
        intent, table = self._intent, reading.table
        if isinstance(intent, Notice) and intent.direct:
            if intent.topic in PERSONAL_TOPICS:
                self._next.append((table.channel, intent.model_copy(update={"direct": False})))
        elif error.code in errors.CHANNEL_GONE | errors.NO_PERMISSION or isinstance(intent, OpenThread):
            return self._row.address != table.channel
        elif error.code in errors.MESSAGE_GONE | {errors.ARCHIVED}:
            if (
                table.status != "cancelled"
                and isinstance(intent, Refresh | Post)
                and error.code in _REPOSTED[intent.kind]
            ):
                self._next.append((table.channel, Post(stint=table.stints)))
            elif isinstance(intent, Close) and error.code == errors.ARCHIVED:
                assert reading.shown is not None  # the next post reopens the thread
                self._next.append((table.channel, Retire(message=reading.shown.message)))
        return True

    async def _suspend(self) -> None:
        async with self._tables.sit(self._row.table) as sitting:
            halts.suspend(sitting)
            await sitting.tx.outbox.clear(self._row.address, self._row.table)

    async def _settle(self, reading: Reading) -> None:
        tables, row = self._tables, self._row
        async with tables.store.write() as tx:
            await tx.outbox.remove([row.id])
            if self._thread:
                async with tables.sit_within(tx, row.table) as sitting:
                    sitting.table.channel = self._thread
                await tx.outbox.forward(row.address, self._thread)
            if self._shown:
                await tx.panels.put(row.table, self._shown)
            for address, intent in self._next:
                await tx.outbox.add(row.table, address, intent.model_dump_json(), tables.clock())
            if self._shown and reading.table.self_starting and reading.table.status == "lobby":
                async with tables.sit_within(tx, row.table) as sitting:
                    lobby.published(sitting, self._shown.message)

    def _is_shown(self, reading: Reading, stint: int) -> bool:
        shown = reading.shown
        return shown is not None and (shown.channel, shown.stint) == (self._row.address, stint)

    def _superseded(self) -> bool:
        return any(
            (later.table, later.intent) == (self._row.table, self._row.intent) for later in self._later
        )


# A post fails as "message gone" when its nonce belongs to one that was deleted. A fresh nonce cannot.
_REPOSTED = {"refresh": errors.MESSAGE_GONE | {errors.ARCHIVED}, "post": {10008}}


def _still_matters(notice: Notice, reading: Reading) -> bool:
    table = reading.table
    return table.status == "playing" and notice.stint in (None, table.stint and table.stint.number)


def _gist(text: str) -> str:
    """Up to its first timestamp, since a deadline may have moved between two tries."""
    return text.partition("\n")[0].partition("<t:")[0]
