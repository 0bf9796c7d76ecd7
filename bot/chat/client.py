"""The bot's connection to Discord, and its start and stop."""

import asyncio
import hashlib
import json
import logging
import signal
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from yarl import URL

from bot import memory
from bot.campaigns import homecoming
from bot.chat import campaign_commands, commands, errors, translating
from bot.chat.courier import Courier
from bot.chat.declaring import EVERYWHERE, FOR_SERVERS, IN_SERVERS_AND_DIRECT
from bot.chat.desk import Desk
from bot.host import Answer, Visit
from bot.settings import BadSetting, Settings
from bot.store import Store, StoreError, backups
from bot.tables import ratings, servers
from bot.tables.paces import DAY
from bot.tables.refusal import Refusal
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.tournaments import results, rounds

ON_FINISH = (ratings.table_finished, results.table_finished, homecoming.table_finished)
LAST_WORDS = 3
"""Seconds for the interactions that are under way when the bot is stopped."""
MOST_QUICK_LOGINS = 300
LOGIN_PAUSE = 150
"""Discord resets a token after 1,000 logins in a day. At this pace a crash loop stays under that."""
FINAL_CLOSES = (4010, 4011, 4012, 4013, 4014)
BAD_TOKEN = "DISCORD_TOKEN: Discord does not accept it. `castellan setup` gets a new one"

logger = logging.getLogger(__name__)


class Unreachable(Exception):
    """Discord cannot be reached now. A later start may work."""


class Tree(app_commands.CommandTree["Castellan"]):
    async def on_error(
        self, interaction: discord.Interaction["Castellan"], error: app_commands.AppCommandError
    ) -> None:
        """A command from before an upgrade, or options that Discord's own client would not send."""

        async def refuse(visit: Visit) -> Answer:
            raise Refusal("unknown-control")

        logger.warning("A command could not be run: %s", error)
        if (
            interaction.type is discord.InteractionType.application_command
            and not interaction.response.is_done()
        ):
            await self.client.desk.serve_aside(interaction, refuse)


class Castellan(discord.AutoShardedClient):
    def __init__(self, tables: Tables, gateway_url: str | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tables, self.courier = tables, Courier(self, tables)
        self._gateway_url = gateway_url
        self.desk = Desk(tables, self.courier)
        self.scheduler = Scheduler(tables, online=self._is_online, also=[rounds.tick])
        self.tree = Tree(self)
        commands.declare(self.tree, self.desk)

    async def serve(self, token: str) -> None:
        """Until cancelled or closed."""
        await self.tables.uptime.load()
        async with self:
            await self.login(token)
            await self._sync_commands()
            chores = [
                asyncio.create_task(chore)
                for chore in (self.connect(), self.courier.run(), self.scheduler.run())
            ]
            try:
                finished, _ = await asyncio.wait(chores, return_when=asyncio.FIRST_COMPLETED)
                finished.pop().result()
            finally:
                await self.desk.close(LAST_WORDS)
                for chore in chores:
                    chore.cancel()
                await asyncio.wait(chores)

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        """The operator's gateway wins over the one that the API names."""
        await super().launch_shard(URL(self._gateway_url or gateway), shard_id, initial=initial)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            if control := campaign_commands.control_of(interaction):
                await campaign_commands.click(self.desk, interaction, control)
            else:
                await self.desk.click(interaction)

    async def on_ready(self) -> None:
        logger.info("Connected as %s, on %d servers", self.user, len(self.guilds))
        await self._take_attendance()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._take_attendance([guild.id])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._take_attendance([guild.id])

    async def _take_attendance(self, among: list[int] | None = None) -> None:
        if not self.is_closed():
            try:
                await servers.take_attendance(self.tables, {guild.id for guild in self.guilds}, among)
            except StoreError as error:
                logger.warning("The list of servers could not be saved: %s", error)

    def _is_online(self) -> bool:
        return bool(self.shards) and not any(shard.is_closed() for shard in self.shards.values())

    async def _sync_commands(self) -> None:
        """Only when they have changed, since Discord allows 200 creations a day."""
        tree: list[Any] = [self.application_id, *await translating.translated(self.tree)]
        digest = hashlib.sha256(json.dumps(tree, sort_keys=True).encode()).hexdigest()
        async with self.tables.store.read() as tx:
            if await tx.notes.get("commands") == digest:
                return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if error.status != 400 or "integration_types" not in error.text:
                raise
            logger.warning("User installs are off in the portal, so dice work only where the bot is")
            for command in self.tree.get_commands():
                command.allowed_installs = FOR_SERVERS
                command.allowed_contexts = (
                    IN_SERVERS_AND_DIRECT
                    if command.allowed_contexts is EVERYWHERE
                    else command.allowed_contexts
                )
            await self.tree.sync()
            return  # and the next start tries again
        async with self.tables.store.write() as tx:
            await tx.notes.put("commands", digest)


def aim(api_url: str, gateway_url: str | None) -> None:
    """discord.py takes its addresses from class attributes."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # we never use voice
    discord.http.Route.BASE = api_url
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)


async def run(settings: Settings, token: str) -> None:
    """Until SIGTERM or Ctrl-C. Raises Unreachable, or StoreError or BadSetting if no restart helps."""
    aim(settings.api_url, settings.gateway_url)
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no such signal
        # A second signal must not cut the stopping short.
        asyncio.get_running_loop().add_signal_handler(
            signal.SIGTERM, lambda: task.cancelling() or task.cancel()
        )
    try:
        async with Store.open(settings.database) as store:
            logger.info("Games are kept in %s", settings.database)
            backing_up = asyncio.create_task(backups.keep_making(settings.database))
            try:
                await _attend(Tables(store, on_finish=ON_FINISH), settings, token)
            finally:
                backing_up.cancel()
    except asyncio.CancelledError:
        logger.info("Stopped. Every game is saved.")


async def _attend(tables: Tables, settings: Settings, token: str) -> None:
    try:
        await _pace_logins(tables)
        bot = Castellan(tables, settings.gateway_url)
        memory.settle()
        await bot.serve(token)
    except (discord.DiscordException, *errors.NETWORK) as error:
        closed = error.code if isinstance(error, discord.ConnectionClosed) else None
        if isinstance(error, discord.LoginFailure) or closed == 4004 or getattr(error, "status", None) == 401:
            raise BadSetting(BAD_TOKEN) from None
        if isinstance(error, discord.PrivilegedIntentsRequired) or closed in FINAL_CLOSES:
            raise BadSetting(f"Discord turns this bot away for good, with code {closed or 4014}") from None
        reason = f"it closed the connection with code {closed}" if closed else errors.brief(error)
        raise Unreachable(f"cannot reach Discord at {URL(settings.api_url).host}: {reason}") from None


async def _pace_logins(tables: Tables) -> None:
    now = tables.clock()
    async with tables.store.write() as tx:
        logins = [when for when in json.loads(await tx.notes.get("logins") or "[]") if when > now - DAY]
        await tx.notes.put("logins", json.dumps([*logins, round(now)]))
    if len(logins) >= MOST_QUICK_LOGINS:
        logger.warning("This is start %d in a day, so it waits %d s", len(logins) + 1, LOGIN_PAUSE)
        await asyncio.sleep(LOGIN_PAUSE)
