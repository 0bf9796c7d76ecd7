"""Computers make their moves outside the transaction, and all is saved together afterwards."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.store import Store
from bot.tables import play, service
from bot.tables.log import Moved
from bot.tables.model import Seat
from bot.tables.refusal import Refusal
from bot.tables.service import Tables


@pytest.fixture
async def tables(tmp_path):
    async with Store.open(tmp_path / "castellan.db") as store:
        tables = Tables(store, lambda: 0.0)
        for channel in (1, 2):
            seats = [Seat(person=1, name="Ann"), Seat(), Seat()]
            await tables.open("karak2", 1, channel, seats, secret="s", first_seat=1)
        yield tables


@pytest.fixture
def thinking(tables, monkeypatch):
    """Starts table 1, and keeps its computers from their moves until the block ends."""
    begun, let_go, in_slices = asyncio.Event(), asyncio.Event(), service._in_slices

    async def held_up(moves):
        begun.set()
        await let_go.wait()
        await in_slices(moves)

    async def begin():
        async with tables.sit(1) as sitting:
            play.begin(sitting, "start")

    @asynccontextmanager
    async def thinking():
        task = asyncio.create_task(begin())
        async with asyncio.timeout(10):
            await begun.wait()
            yield task
        let_go.set()

    monkeypatch.setattr(service, "_in_slices", held_up)
    return thinking


async def test_another_table_goes_on_meanwhile_and_the_game_comes_out_the_same(tables, thinking):
    async with thinking() as start:
        async with tables.store.write() as tx, tables.sit_within(tx, 2) as sitting:
            play.begin(sitting, "start")
        assert (await tables.read(1)).table.status == "lobby"
    await start
    apart, within = await tables.read(1, "all"), await tables.read(2, "all")
    assert {move.seat for move in apart.log if isinstance(move, Moved) and move.by == "computer"} == {1, 2}
    assert (apart.log, apart.table.stint) == (within.log, within.table.stint)


async def test_a_second_sitting_at_the_same_table_waits_for_the_first(tables, thinking):
    async def look():
        async with tables.sit(1) as sitting:
            return sitting.table.status

    async with thinking() as start:
        second = asyncio.create_task(look())
        async with tables.sit(2):
            pass
    await start
    assert await second == "playing"


async def test_a_change_made_meanwhile_stands_and_the_move_is_refused(tables, thinking):
    async with thinking() as start, tables.store.write() as tx, tables.sit_within(tx, 1) as sitting:
        sitting.table.language = "cs"
    with pytest.raises(Refusal, match="stale"):
        await start
    reading = await tables.read(1, "all")
    assert (reading.table.language, reading.table.status, reading.log) == ("cs", "lobby", [])


async def test_a_long_run_of_moves_lets_the_event_loop_turn(monkeypatch):
    monkeypatch.setattr(service, "SLICE_SECONDS", -1)
    order = []
    asyncio.get_running_loop().call_soon(order.append, "another table")
    await service._in_slices(order.append(move) for move in ("first", "second"))
    assert order == ["first", "another table", "second"]
