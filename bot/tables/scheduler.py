"""The one loop that watches every table's clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from bot.store import StoreError
from bot.tables import servers, timekeeping
from bot.tables.paces import HOUR, MINUTE
from bot.tables.service import Overtaken, Tables
from bot.tables.uptime import BEAT_SECONDS

BATCH = 50
RETRY_SECONDS = 10 * MINUTE

logger = logging.getLogger(__name__)


class Scheduler:
    def __init__(
        self,
        tables: Tables,
        online: Callable[[], bool],
        also: Sequence[Callable[[Tables], Awaitable[None]]] = (),
    ) -> None:
        """While `online` is false nobody can move, so that time counts as an outage.

        `also` have dates of their own, and are asked every few seconds.
        """
        self._tables, self._online, self._also = tables, online, also
        self._changed, self._ticking = asyncio.Event(), asyncio.Lock()
        self._purged_at = 0.0
        tables.store.after_commit.append(self._changed.set)

    async def run(self) -> None:
        while True:
            wait: float = BEAT_SECONDS / 4
            try:
                if self._online():
                    await self.tick()
                    wait = min(wait, await self._until_due())
            except StoreError as error:
                logger.warning("The clocks wait for the database: %s", error)
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._changed.wait()
            await asyncio.sleep(0.25)  # a burst of moves needs one look, not one each

    async def tick(self) -> None:
        """Does everything that is due now."""
        tables = self._tables
        async with self._ticking:
            now = tables.clock()
            if tables.uptime.last_beat is None or abs(now - tables.uptime.last_beat) >= BEAT_SECONDS:
                await tables.uptime.beat(now)
            if now - self._purged_at >= HOUR:
                await servers.purge(tables)
                self._purged_at = now
            async with tables.store.read() as tx:
                due = await tx.tables.due(now, BATCH)
            for table in due:
                await self._ring(table)
            for chore in self._also:
                await chore(tables)

    async def _ring(self, table: int) -> None:
        try:
            async with self._tables.sit(table) as sitting:
                timekeeping.ring(sitting)
        except Overtaken:
            pass  # if it is still due, the next tick finds it
        except StoreError:
            raise
        except Exception:
            logger.exception("Table %d: its clock failed, and is tried again later", table)
            async with self._tables.store.write() as tx:
                await tx.tables.postpone(table, self._tables.clock() + RETRY_SECONDS)

    async def _until_due(self) -> float:
        async with self._tables.store.read() as tx:
            due = await tx.tables.next_due()
        return BEAT_SECONDS if due is None else max(0.0, due - self._tables.clock())
