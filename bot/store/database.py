"""Connections and transactions: one writer under a lock, and separate readers."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

from bot.store import backups, files, migrations, numbering
from bot.store.campaigns import Campaigns
from bot.store.claim import claim
from bot.store.connection import Connection, Writer
from bot.store.documents import Notes, People, Servers
from bot.store.files import BUSY_SECONDS, StoreError
from bot.store.outbox import Outbox, Panels
from bot.store.shelves import Shelves
from bot.store.tables import Log, Tables
from bot.store.tournaments import Placings, Tournaments

READERS = 2

logger = logging.getLogger(__name__)


class Transaction:
    def __init__(self, connection: Connection) -> None:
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
    def __init__(self, writer: Writer, readers: list[Connection]) -> None:
        self._writer, self._writing = writer, asyncio.Lock()
        self._readers: asyncio.Queue[Connection] = asyncio.Queue()
        for reader in readers:
            self._readers.put_nowait(reader)
        self.after_commit: list[Callable[[], None]] = []

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Store"]:
        """Creates or upgrades the file. Raises StoreError."""
        async with AsyncExitStack() as held:
            with files.plainly(f"cannot use the database {path}"):
                path.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(claim(path))
                await asyncio.to_thread(_prepare, path)
            writer = await held.enter_async_context(Writer(path))
            yield cls(writer, [await held.enter_async_context(Connection(path)) for _ in range(READERS)])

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
async def _transaction(connection: Connection, begin: str) -> AsyncIterator[Transaction]:
    try:
        await connection.execute_slowly(begin)
        yield Transaction(connection)
        await connection.execute_slowly("COMMIT")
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
