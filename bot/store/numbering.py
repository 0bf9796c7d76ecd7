"""Ids and revisions live on in Discord's messages, so they must not repeat even when the database is lost."""

import sqlite3

EPOCH = 1_767_225_600
"""The start of 2026. Counted from here, a table's id fits the 12 digits that commands allow until 2057."""

_HIGHEST = """
    SELECT ifnull(max(number), 0) FROM (
        SELECT seq AS number FROM sqlite_sequence
        UNION ALL SELECT revision FROM tables
        UNION ALL SELECT json_extract(data, '$.revision') FROM tournaments WHERE json_valid(data)
    )
"""


def highest(connection: sqlite3.Connection) -> int:
    number: int = connection.execute(_HIGHEST).fetchone()[0]
    return number


def skip_ahead(connection: sqlite3.Connection, now: float, beyond: int = 0) -> int:
    """Makes new ids start above a number that none has reached, and returns it.

    That is the time in milliseconds, since no counter averages a thousand steps a second.
    """
    number = max(int((now - EPOCH) * 1000), beyond + 1, highest(connection) + 1)
    with connection:
        connection.execute("DELETE FROM sqlite_sequence")
        connection.execute(
            "INSERT INTO sqlite_sequence SELECT name, ? FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'",
            [number],
        )
    return number
