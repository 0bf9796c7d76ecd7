"""A rift at a table of five people: who is awaited, pinged and timed."""

import pytest

from bot.store import Store
from bot.tables import lobby, play, seats
from bot.tables.intents import Post
from bot.tables.log import Moved
from bot.tables.model import Person, Seat
from bot.tables.paces import HOUR, PACES
from bot.tables.refusal import Refusal
from bot.tables.service import Tables
from rules.karak2.exploring import Explore
from rules.karak2.imperium.crown import emperor
from rules.karak2.landscape import Design

PEOPLE = [Person(id=100 + n, name=f"Player {n}") for n in range(5)]
HEROES = ("taia", "xanros", "aderyn", "kirima", "argentus")


class RiftTable:
    """Everyone leads a mage, and so has dice to choose. The next tile is a rift."""

    def __init__(self, store):
        self.now = 1_800_000_000.0
        self.tables = Tables(store, lambda: self.now)

    async def start(self):
        chairs = [
            Seat(person=who.id, name=who.name, pick=hero) for who, hero in zip(PEOPLE, HEROES, strict=True)
        ]
        self.id = await self.tables.open("imperium", 1, 2, chairs, pace="daily", secret="rift")
        async with self.tables.sit(self.id) as sitting:
            lobby.start(sitting, PEOPLE[0], "1")
            sitting.state.piles[0] = [Design("rift", 1)]
            for hero in sitting.state.heroes:
                hero.units, hero.strongest_victory = ["mage"], 1
            self.order = [(sitting.state.active + n) % 5 for n in range(5)]

    async def give_orders(self, numbers):
        for number in numbers:
            async with self.tables.sit(self.id) as sitting:
                seats.give_orders(sitting, PEOPLE[number], number, standing=True)
        return sitting

    async def move(self, number, kind=object):
        """That seat's person makes the first move of this kind."""
        async with self.tables.sit(self.id) as sitting:
            action = next(action for action in sitting.decision.actions if isinstance(action, kind))
            play.submit(sitting, PEOPLE[number], sitting.table.revision, play.key_of(action))
        return sitting

    async def open_rift(self):
        """The mover explores, and throws."""
        await self.move(self.order[0], Explore)
        return await self.move(self.order[0])


@pytest.fixture
async def table(tmp_path):
    async with Store.open(tmp_path / "rifts.db") as store:
        await (table := RiftTable(store)).start()
        yield table


def pings(sitting):
    return [intent.stint for _, intent in sitting.owed if isinstance(intent, Post) and intent.ping]


async def test_with_five_standing_orders_the_movers_throw_settles_the_rift(table):
    await table.give_orders(range(5))
    sitting = await table.open_rift()
    by_orders = [entry.seat for entry in sitting.entries if isinstance(entry, Moved) and entry.by == "orders"]
    assert list(dict.fromkeys(by_orders)) == table.order[1:]
    assert emperor(sitting.state) is not None
    stint = sitting.table.stint
    assert (stint.seat, stint.off_turn, sitting.decision.topic) == (table.order[1], False, "turn")
    assert pings(sitting) == [stint.number]


async def test_without_orders_each_person_in_turn_is_pinged_and_has_a_fresh_clock(table):
    sitting = await table.open_rift()
    for number in table.order[1:]:
        stint = sitting.table.stint
        assert (stint.person, stint.off_turn, stint.used) == (PEOPLE[number].id, True, 0)
        assert stint.deadline == table.now + PACES["daily"].turn
        assert pings(sitting) == [stint.number]
        with pytest.raises(Refusal, match="not-your-turn"):
            await table.move(table.order[0])
        table.now += 10 * HOUR
        sitting = await table.move(number)
    assert emperor(sitting.state) is not None


async def test_only_the_person_without_orders_is_awaited_until_they_give_some(table):
    undecided = table.order[3]
    await table.give_orders(set(range(5)) - {undecided})
    sitting = await table.open_rift()
    assert (sitting.table.stint.person, emperor(sitting.state)) == (PEOPLE[undecided].id, None)
    sitting = await table.give_orders([undecided])
    assert emperor(sitting.state) is not None


@pytest.mark.parametrize("ending", ["expired", "cancelled"])
async def test_a_standing_order_is_logged_and_ends_when_it_expires_or_is_cancelled(table, ending):
    second = table.order[1]
    await table.give_orders([second])
    if ending == "expired":
        table.now += seats.ORDERS_LAST
    else:
        async with table.tables.sit(table.id) as sitting:
            seats.give_orders(sitting, PEOPLE[second], second, standing=False)
    assert (await table.open_rift()).table.waits_for(PEOPLE[second].id)
    changes = [
        entry.change for entry in (await table.tables.read(table.id, "all")).log if entry.kind == "seat"
    ]
    assert changes == ["orders_given", "orders_cancelled"][: 1 + (ending == "cancelled")]
