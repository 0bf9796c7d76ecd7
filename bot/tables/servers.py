"""A server's settings, and what becomes of its data when the bot is removed."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from bot.tables import halts
from bot.tables.paces import DAY
from bot.tables.preferences import ServerSettings
from bot.tables.service import Tables

KEPT_DAYS = 30


async def settings_of(tables: Tables, server: int) -> ServerSettings:
    async with tables.store.read() as tx:
        return ServerSettings.model_validate_json(await tx.servers.get(server))


@asynccontextmanager
async def changing(tables: Tables, server: int) -> AsyncIterator[ServerSettings]:
    async with tables.store.write() as tx:
        settings = ServerSettings.model_validate_json(await tx.servers.get(server))
        yield settings
        await tx.servers.put(server, settings.model_dump_json())


async def take_attendance(
    tables: Tables, present: Collection[int], among: Collection[int] | None = None
) -> None:
    """Notes which servers have removed the bot, or taken it back. Their games stop, or go on."""
    async with tables.store.write() as tx:
        for server, removed_at in (await tx.servers.removals()).items():
            here = server in present
            if (among is None or server in among) and here != (removed_at is None):
                await tx.servers.mark_removed(server, None if here else tables.clock())
                for table in await tx.tables.open_on(server):
                    async with tables.sit_within(tx, table) as sitting:
                        (halts.reconnect if here else halts.suspend)(sitting)


async def purge(tables: Tables) -> None:
    async with tables.store.write() as tx:
        await tx.servers.purge(removed_before=tables.clock() - KEPT_DAYS * DAY)
