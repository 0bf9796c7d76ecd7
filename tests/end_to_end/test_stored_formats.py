"""What a release has stored must open in every later one. Once released, a fixture is never made again.

A new format version gets a new fixture: `pytest tests/end_to_end/test_stored_formats.py --write-fixtures`.
"""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store.migrations import MIGRATIONS
from bot.tables.record import FORMAT, Record, verify
from rules import GAMES
from tests.support.process import ROOT
from tests.support.stand_in import CHANNEL, Message

pytestmark = pytest.mark.usefixtures("plain_pictures")

FIXTURES = ROOT / "tests" / "fixtures"


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("database-*.db")), ids=lambda path: path.name)
async def test_every_game_in_a_stored_database_can_be_finished(guild, fixture):
    await guild.stop()
    shutil.copy(fixture, guild.database)
    with closing(sqlite3.connect(guild.database)) as connection:
        panels = connection.execute("SELECT channel, message FROM panels").fetchall()
        channels = [channel for (channel,) in connection.execute("SELECT channel FROM tables WHERE open")]
    guild.discord.messages |= {message: Message(message, channel, 0) for channel, message in panels}
    guild.clock.now += 400 * 86400
    await guild.start()
    guild.players = {person.id: person for person in (guild.ann, guild.bob)}
    assert channels
    for channel in channels:
        assert (await guild.table(channel)).log_length > 20
        while (await guild.table(channel)).open:
            assert (await guild.move(channel)).said.count("went wrong") == 0
        (record,) = [data for name, data in guild.last(channel).files.items() if name.endswith(".json")]
        assert verify(Record.model_validate_json(record)).draws


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("record-*.json")), ids=lambda path: path.name)
def test_a_stored_record_still_verifies(fixture):
    assert verify(Record.model_validate_json(fixture.read_bytes())).draws


async def test_the_present_formats_have_their_fixtures(guild, request):
    database, record = FIXTURES / f"database-{len(MIGRATIONS)}.db", FIXTURES / f"record-{FORMAT}.json"
    if request.config.getoption("--write-fixtures"):
        await guild.begin(guild.ann, guild.bob, computers=1, rounds=6)
        while (await guild.table()).open:
            await guild.move()
        record.write_bytes(guild.last().files["karak2-1.json"])
        await guild.ann.command("me time-zone", zone="Prague")
        await guild.boss.command("server pace", pace="relaxed")
        for channel, game in enumerate(GAMES, start=CHANNEL + 1):
            await guild.begin(guild.ann, guild.bob, game=game, computers=1, rounds=8, channel=channel)
            while (await guild.reading(channel)).round < 6:
                await guild.move(channel)
            await guild.move(channel)
        database.unlink(missing_ok=True)
        with closing(sqlite3.connect(guild.database)) as connection:
            connection.execute("VACUUM INTO ?", [str(database)])
    assert database.exists()
    assert record.exists()
