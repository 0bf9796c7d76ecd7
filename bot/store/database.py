"""Connections and transactions: one writer under a lock, and separate readers."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path

from bot.store import backups, files, migrations, numbering
from bot.store.claim import claim
from bot.store.connection import Connection
from bot.store.documents import DocumentRows, Kind
from bot.store.outbox import Outbox, Panels
from bot.store.placings import Placings
from bot.store.settings import Notes, People, Servers, Shelves
from bot.store.tables import Log, TableRows
from bot.turnstile import Turnstile

READERS = 4
START_SECONDS = 10.0
"""How long a start waits for another program, such as a backup tool, to let go of the file."""

logger = logging.getLogger(__name__)


class Session:
    """Every query, on one connection."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.tables, self.log = TableRows(connection), Log(connection)
        self.outbox, self.panels = Outbox(connection), Panels(connection)
        self.people, self.servers = People(connection), Servers(connection)
        self.placings, self.shelves, self.notes = Placings(connection), Shelves(connection), Notes(connection)

    def rows(self, kind: Kind) -> DocumentRows:
        return self.tables if kind == "table" else DocumentRows(self.connection, kind)

    @staticmethod
    @asynccontextmanager
    async def reading(path: Path) -> AsyncIterator["Session"]:
        """Lets a worker process read the database that the bot has open."""
        async with Connection(path) as connection, connection.transaction():
            yield Session(connection)


class Store:
    def __init__(self, path: Path, writer: Connection, readers: list[Connection]) -> None:
        self.path, self._writer, self._writing = path, writer, asyncio.Lock()
        self._turnstile = Turnstile(1)
        self._readers: asyncio.Queue[Connection] = asyncio.Queue()
        for reader in readers:
            self._readers.put_nowait(reader)
        self._is_open = True
        self.needs_scrub = True
        """Erased data may be in the write-ahead log. A crash can leave it so."""

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Store"]:
        """Creates or upgrades the file. Raises StoreError."""
        files.require_sqlite()
        async with AsyncExitStack() as held:
            with files.plainly(f"cannot use the database {path}"):
                path.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(claim(path))
                await asyncio.to_thread(_prepare, path)
                writer = await held.enter_async_context(Connection(path, writes=True))
                readers = [await held.enter_async_context(Connection(path)) for _ in range(READERS)]
            store = cls(path, writer, readers)
            held.push_async_callback(store._close)
            yield store

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Session]:
        """Commits all or nothing. Everyone else waits, so never wait for Discord or a worker in here."""
        async with self._turnstile.passed(), self._writing, self._usable(self._writer).transaction():
            yield Session(self._writer)

    async def scrub(self) -> None:
        """Empties the write-ahead log, which keeps old copies of pages. Call it after erasing something.

        A long reader, such as a backup, prevents that, and then `needs_scrub` stays set.
        """
        async with self._writing:
            self.needs_scrub = not await self._usable(self._writer).empty_log()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Session]:
        """Sees one committed state throughout."""
        reader = await self._readers.get()
        try:
            async with self._usable(reader).transaction():
                yield Session(reader)
        finally:
            self._readers.put_nowait(reader)

    async def _close(self) -> None:
        """Lets the transactions under way finish, and refuses all others.

        Libraries start tasks that outlive us, such as discord.py's for a late event.
        """
        self._is_open = False
        async with self._writing:
            for reader in [await self._readers.get() for _ in range(READERS)]:
                self._readers.put_nowait(reader)  # so that whoever waits for one hears the refusal

    def _usable(self, connection: Connection) -> Connection:
        if not self._is_open:
            raise files.StoreError("the database is closed")
        return connection


def _prepare(path: Path) -> None:
    if not path.exists():
        path.touch(0o600)  # it will hold the seeds of running games
    with closing(sqlite3.connect(path, timeout=START_SECONDS)) as connection:
        connection.execute("PRAGMA secure_delete = ON")
        version, now = migrations.check(connection), time.time()
        if 0 < version < len(migrations.MIGRATIONS):
            with files.plainly(f"cannot back up {path} before its upgrade"):
                files.copy(path, copy := backups.new_name(path, f"before-format-{version + 1}", now))
            logger.info("Upgrading the database, which is backed up in %s", copy)
        migrations.migrate(connection)
        if not version and backups.kept(path):
            numbering.skip_ahead(connection, now)
            logger.warning("The database was gone, so this one is empty. See %s", backups.folder(path))
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript("BEGIN IMMEDIATE; DELETE FROM notes WHERE 0; ROLLBACK")  # is it writable?
