"""Sending one message that is owed, so that it appears exactly once."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import UTC, datetime

import discord

from bot.chat import errors
from bot.chat.payloads import Drawn
from bot.chat.reply import Reply
from bot.panels.panel import Panel
from bot.store.outbox import Owed
from bot.tables.service import Tables

NONCE_SECONDS = 100
"""Discord remembers a nonce for a few minutes. After this long, the channel itself is asked."""
CLOCK_SKEW = 5

logger = logging.getLogger(__name__)


class Sending(ABC):
    """Of the first of the rows owed to one address."""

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
        self._channel = client.get_partial_messageable(self._row.address)
        self._anonymous = False

    async def make(self) -> None:
        """Takes the row out of the outbox, or raises what is worth another try."""
        refusal = None
        try:
            await self._say_past_automod()
        except discord.HTTPException as error:
            if errors.is_passing(error):
                raise
            logger.warning("Discord refused a message of %s: %s", self._row.owner, errors.brief(error))
            refusal = error.code
        await self._settle(refusal)

    @abstractmethod
    async def _say(self) -> None: ...

    @abstractmethod
    async def _settle(self, refusal: int | None) -> None:
        """`refusal` is Discord's error code, if it said no for good."""

    async def _say_past_automod(self) -> None:
        try:
            await self._say()
        except discord.HTTPException as error:
            if error.code not in errors.AUTOMOD:
                raise
            self._anonymous = True
            await self._say()

    async def _send(
        self,
        channel: discord.abc.Messageable,
        panel: Panel,
        pinged: Sequence[int] = (),
        *,
        silent: bool = False,
        after: int | None = None,
    ) -> discord.Message:
        """`after` is an earlier message that looks the same, and must not be taken for this one."""
        forgotten = self._repeated and self._tables.clock() - self._row.created_at > NONCE_SECONDS
        if forgotten and (earlier := await self._find(channel, panel, after or 0)):
            return earlier
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(person) for person in pinged] or False
        arguments = (await Drawn.of(panel)).to_send()
        message: discord.Message = await channel.send(
            nonce=self._row.nonce, allowed_mentions=mentions, silent=silent, **arguments
        )
        return message

    async def _edit(self, message: int, panel: Panel) -> None:
        drawn, reply = await Drawn.of(panel), self._reply
        if not (reply and reply.message == message and await reply.edit(drawn)):
            await self._channel.get_partial_message(message).edit(**drawn.to_edit())

    async def _find(
        self, channel: discord.abc.Messageable, panel: Panel, after: int
    ) -> discord.Message | None:
        """Our own message that starts the same, from after the row was written."""
        since = datetime.fromtimestamp(self._row.created_at - CLOCK_SKEW, UTC)
        async for message in channel.history(limit=500, after=since):
            if (
                message.author == self._client.user
                and message.id > after
                and _gist(message.content) == _gist(panel.text)
            ):
                return message
        return None

    def _is_superseded(self) -> bool:
        return any(
            (later.owner, later.intent) == (self._row.owner, self._row.intent) for later in self._later
        )


def _gist(text: str) -> str:
    """The first line up to any timestamp, since a deadline may have moved between two tries."""
    return text.partition("\n")[0].partition("<t:")[0]
