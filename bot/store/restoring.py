"""Putting a backup in the database's place. It is made ready on the side, so a failure changes nothing."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.store import backups, files, migrations, numbering
from bot.store.claim import claim
from bot.store.files import Contents, StoreError

_UNREADABLE = (FileNotFoundError, sqlite3.Error, migrations.Unmigratable)


@dataclass
class Replacement:
    path: Path
    contents: Contents
    unused_number: int
    """Higher than any id or revision that was ever given out."""
    kept: Path | None = None
    """Afterwards: the database that it replaced, if there was one."""


@contextmanager
def replacing(database: Path, backup: Path, now: float) -> Iterator[Replacement]:
    """The block works on a copy of the backup, which then becomes the database. Raises StoreError."""
    contents, workroom = files.examine(backup), files.beside(database, "restoring")
    with files.plainly(f"cannot restore to {database}"):
        database = database.resolve()
        if database.exists() and database.samefile(backup):
            raise StoreError(f"{backup} is the database itself")
        database.parent.mkdir(parents=True, exist_ok=True)
        with claim(database):
            shutil.rmtree(workroom, ignore_errors=True)  # of a restore that was killed
            workroom.mkdir(0o700)
            try:
                files.copy(backup, staged := workroom / database.name)
                with closing(sqlite3.connect(staged)) as connection:
                    migrations.migrate(connection)
                    number = numbering.skip_ahead(connection, now, beyond=_highest_in(database))
                yield (replacement := Replacement(staged, contents, number))
                replacement.kept = _keep(database, now)
                for ending in ("wal", "shm", "journal"):  # SQLite would apply them to the new file
                    files.beside(database, ending).unlink(missing_ok=True)
                files.put_in_place(staged, database)
            finally:
                shutil.rmtree(workroom, ignore_errors=True)


def _highest_in(database: Path) -> int:
    """In case the clock has been set back."""
    with suppress(*_UNREADABLE), files.looking_into(database) as connection:
        return numbering.highest(connection)
    return 0


def _keep(database: Path, now: float) -> Path | None:
    """What cannot be read is kept byte for byte."""
    log = files.beside(database, "wal")
    if not database.exists() and not log.exists():
        return None
    kept = backups.new_name(database, "before-restore", now)
    try:
        files.copy(database, kept)
    except _UNREADABLE:
        for source, target in ((database, kept), (log, files.beside(kept, "wal"))):
            target.touch(0o600)
            with suppress(FileNotFoundError):
                shutil.copyfile(source, target)
    return kept
