"""Training units in one's own city."""

from collections.abc import Iterator

from rules.core.tagged import tagged
from rules.karak2.allowance import can_act, spend_action
from rules.karak2.events import Recruited
from rules.karak2.glory import dismiss, glory
from rules.karak2.goods import Goods
from rules.karak2.state import Action, State

RECRUITING = "recruiting"


@tagged("recruit")
class Recruit(Action):
    """Further units join the same action for as long as the hero does nothing else."""

    unit: str
    count: int
    price: Goods

    def perform(self, state: State, seat: int) -> None:
        spend_action(state, opens=RECRUITING)
        state.heroes[seat].goods -= self.price
        enlist(state, seat, self.unit, self.count)


@tagged("disband")
class Disband(Action):
    """Makes room in a full army, as part of recruiting."""

    unit: str

    def perform(self, state: State, seat: int) -> None:
        spend_action(state, opens=RECRUITING)
        dismiss(state, seat, self.unit)


def offers(state: State, seat: int) -> Iterator[Action]:
    """For a hero who stands in their own city: as many as possible, or one at a time."""
    if state.plagued == seat or not can_act(state, seat, RECRUITING):
        return
    hero = state.heroes[seat]
    room = glory(state, seat) - len(hero.units)
    available = set()
    for unit, resource in filter(None, (source.trains for source in state.advantages(seat))):
        if most := min(hero.goods[resource], state.supply(unit)):
            available.add(unit)
            for count in dict.fromkeys((min(most, room), 1)) if room > 0 else ():
                yield Recruit(unit, count, Goods.of([resource] * count))
    if room <= 0:
        yield from (Disband(unit) for unit in dict.fromkeys(hero.units) if available - {unit})


def enlist(state: State, seat: int, unit: str, count: int = 1) -> None:
    hero = state.heroes[seat]
    hero.units = sorted([*hero.units, *[unit] * count])
    state.tell(Recruited(seat, unit, count))
