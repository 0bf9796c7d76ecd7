"""A campaign's public panel. The campaign notes the revision shown, so any later click repairs a lag."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

import discord

from bot.campaigns import camp
from bot.campaigns.camp import Camp
from bot.campaigns.model import Board
from bot.chat import errors
from bot.chat.payloads import Drawn
from bot.panels.panel import Panel
from bot.tables.refusal import Refusal
from bot.tables.service import Tables

logger = logging.getLogger(__name__)


class Draw(Protocol):
    def __call__(self, camp: Camp, *, anonymous: bool) -> Panel: ...


@dataclass(frozen=True)
class Boards:
    client: discord.Client
    tables: Tables
    draw: Draw

    async def of(self, number: int) -> Board | None:
        return (await camp.read(self.tables, number)).campaign.board

    async def keep_up(self, number: int, former: Board | None) -> None:
        """Edits the panel or posts it, if it lags. `former` loses its controls if the campaign is gone."""
        try:
            found = await camp.read(self.tables, number)
        except Refusal:
            if former:
                await self._retire(former)
            return
        campaign, old = found.campaign, found.campaign.board
        if old and old.revision == campaign.revision:
            return
        try:
            edited = old is not None and not old.replaced and await self._edit(found, old)
            message = old.message if old and edited else await self._post(found)
        except (discord.HTTPException, *errors.NETWORK) as error:
            logger.warning("The panel of campaign %d lags: %s", number, errors.brief(error))
            return
        async with self.tables.store.write() as tx, camp.changing(tx, number) as now:
            now.campaign.board = Board(channel=campaign.channel, message=message, revision=campaign.revision)
        if old and not edited:
            await self._retire(old)

    async def _retire(self, board: Board) -> None:
        with suppress(discord.HTTPException, *errors.NETWORK):
            await self._message(board).edit(view=None)

    async def _edit(self, found: Camp, board: Board) -> bool:
        """False if only a new message can show it."""
        try:
            await self._past_automod(found, lambda drawn: self._message(board).edit(**drawn.to_edit()))
        except discord.HTTPException as error:
            if error.code in errors.MESSAGE_GONE | {errors.ARCHIVED}:
                return False
            raise
        return True

    async def _post(self, found: Camp) -> int:
        channel = self.client.get_partial_messageable(found.campaign.channel)
        return (await self._past_automod(found, lambda drawn: channel.send(**drawn.to_send()))).id

    async def _past_automod(
        self, found: Camp, request: Callable[[Drawn], Awaitable[discord.Message]]
    ) -> discord.Message:
        try:
            return await request(await Drawn.of(self.draw(found, anonymous=False)))
        except discord.HTTPException as error:
            if error.code not in errors.AUTOMOD:
                raise
        return await request(await Drawn.of(self.draw(found, anonymous=True)))

    def _message(self, board: Board) -> discord.PartialMessage:
        return self.client.get_partial_messageable(board.channel).get_partial_message(board.message)
