"""Works off the outbox: in order within a channel, and each channel on its own."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from bot.chat import errors
from bot.chat.bulletin import Bulletin
from bot.chat.delivery import Delivery
from bot.chat.reply import Reply
from bot.store import StoreError
from bot.store.outbox import Owed
from bot.tables.intents import INTENT, OpenThread
from bot.tables.service import Tables

LONGEST_WAIT = 300.0
MOST_TRIES_OF_A_BUG = 3

logger = logging.getLogger(__name__)


@dataclass
class _Line:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    failures: int = 0
    resume_at: float = 0


class Courier:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client, self._tables = client, tables
        self._lines: dict[int, _Line] = {}
        self._wanted = asyncio.Event()
        self._openings: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._started_at = tables.clock()
        tables.store.after_commit.append(self._wanted.set)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as errands:
            while True:
                self._wanted.clear()
                with suppress(StoreError):
                    for address in await self._waiting():
                        self._lines.setdefault(address, _Line()).users += 1
                        errands.create_task(self._errand(address))
                with suppress(TimeoutError):
                    async with asyncio.timeout(1):  # Python 3.11's wait_for can swallow a cancellation
                        await self._wanted.wait()
                await asyncio.sleep(0.02)

    @asynccontextmanager
    async def holding(self, address: int) -> AsyncIterator[None]:
        """Nobody else speaks in this channel meanwhile, so edits cannot overtake one another."""
        line = self._lines.setdefault(address, _Line())
        line.users += 1
        try:
            async with line.lock:
                yield
        finally:
            self._release(address)

    def is_waiting(self, address: int) -> bool:
        """Whether its last delivery failed, and the next try is not due yet."""
        return address in self._lines and time.monotonic() < self._lines[address].resume_at

    async def flush(self, address: int, reply: Reply | None = None) -> None:
        """Call it while holding the address. An edit of the clicked message goes through `reply`."""
        line = self._lines[address]
        if reply is None and self.is_waiting(address):
            return
        try:
            while owed := await self._owed(address):
                await self._deliver(owed, line, reply)
                line.failures, line.resume_at = 0, 0
        except Exception as error:
            line.failures += 1
            line.resume_at = time.monotonic() + min(LONGEST_WAIT, 2 ** min(line.failures - 1, 10))
            if isinstance(error, StoreError) or errors.is_passing(error):
                logger.warning("Delivery to %d waits: %s", address, errors.brief(error))
            else:
                logger.exception("Delivery to %d failed", address)

    async def _deliver(self, owed: list[Owed], line: _Line, reply: Reply | None) -> None:
        first = owed[0]
        repeated = line.failures > 0 or first.created_at <= self._started_at
        try:
            sending = Delivery if first.table else Bulletin
            async with self._turn_to_open(first):
                await sending(self._client, self._tables, owed, reply, repeated=repeated).make()
        except Exception as error:
            if (
                isinstance(error, StoreError)
                or errors.is_passing(error)
                or line.failures + 1 < MOST_TRIES_OF_A_BUG
            ):
                raise
            logger.exception("A message of %s is given up, so that the next can go out", first.owner)
            async with self._tables.store.write() as tx:
                await tx.outbox.remove([first.id])

    def _turn_to_open(self, row: Owed) -> AbstractAsyncContextManager[None]:
        """A channel's threads open one at a time, so that a tournament's round crowds nothing out."""
        if row.address < 0 and isinstance(intent := INTENT.validate_json(row.intent), OpenThread):
            return self._openings.setdefault(intent.parent, asyncio.Lock())
        return nullcontext()

    async def _errand(self, address: int) -> None:
        try:
            async with self._lines[address].lock:
                await self.flush(address)
        finally:
            self._release(address)

    def _release(self, address: int) -> None:
        line = self._lines[address]
        line.users -= 1
        if not line.users and not line.failures:
            del self._lines[address]
        self._wanted.set()

    async def _waiting(self) -> list[int]:
        async with self._tables.store.read() as tx:
            addresses = await tx.outbox.addresses()
        taken = {address for address, line in self._lines.items() if line.users}
        return [address for address in addresses if address not in taken and not self.is_waiting(address)]

    async def _owed(self, address: int) -> list[Owed]:
        async with self._tables.store.read() as tx:
            return await tx.outbox.owed_to(address)
