"""Connections and transactions: one writer under a lock, and separate readers."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

import aiosqlite

from bot.store.campaigns import Campaigns
from bot.store.claim import InUse, claim
from bot.store.documents import Notes, People, Servers
from bot.store.migrations import Unmigratable, migrate
from bot.store.outbox import Outbox, Panels
from bot.store.shelves import Shelves
from bot.store.tables import Log, Tables
from bot.store.tournaments import Placings, Tournaments

READERS = 2
BUSY_SECONDS = 2.0


class StoreError(Exception):
    """The file cannot be opened or written. Nothing in it has changed."""


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.tables = Tables(connection)
        self.log = Log(connection)
        self.outbox = Outbox(connection)
        self.panels = Panels(connection)
        self.tournaments = Tournaments(connection)
        self.placings = Placings(connection)
        self.campaigns = Campaigns(connection)
        self.shelves = Shelves(connection)
        self.people = People(connection)
        self.servers = Servers(connection)
        self.notes = Notes(connection)


class Store:
    def __init__(self, writer: aiosqlite.Connection, readers: list[aiosqlite.Connection]) -> None:
        self._writer, self._writing = writer, asyncio.Lock()
        self._readers: asyncio.Queue[aiosqlite.Connection] = asyncio.Queue()
        for reader in readers:
            self._readers.put_nowait(reader)
        self.after_commit: list[Callable[[], None]] = []

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Store"]:
        """Creates or upgrades the file. Raises StoreError."""
        async with AsyncExitStack() as held:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(claim(path))
                await asyncio.to_thread(_prepare, path)
            except (OSError, sqlite3.Error, Unmigratable, InUse) as error:
                reason = error.strerror if isinstance(error, OSError) else error
                raise StoreError(f"cannot use the database {path}: {reason}") from error
            writer, *readers = [await held.enter_async_context(_connection(path)) for _ in range(1 + READERS)]
            yield cls(writer, readers)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        """All or nothing. Never wait for Discord or a picture in here."""
        async with self._writing, _transaction(self._writer, "BEGIN IMMEDIATE") as transaction:
            yield transaction
        for listener in self.after_commit:
            listener()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Transaction]:
        """Sees one committed state throughout."""
        reader = await self._readers.get()
        try:
            async with _transaction(reader, "BEGIN") as transaction:
                yield transaction
        finally:
            self._readers.put_nowait(reader)


@asynccontextmanager
async def _transaction(connection: aiosqlite.Connection, begin: str) -> AsyncIterator[Transaction]:
    try:
        await connection.execute_fetchall(begin)
        yield Transaction(connection)
        await connection.commit()
    except BaseException as error:
        with suppress(sqlite3.Error):
            await connection.rollback()
        if isinstance(error, sqlite3.OperationalError):
            raise StoreError(str(error)) from error
        raise


def _prepare(path: Path) -> None:
    if not path.exists():
        path.touch(0o600)  # it will hold the seeds of running games
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
        migrate(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript("BEGIN IMMEDIATE; DELETE FROM notes WHERE 0; ROLLBACK")  # is it writable?


@asynccontextmanager
async def _connection(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    async with aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None) as connection:
        # secure_delete: what a person has asked us to forget must not linger in free pages.
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        yield connection
