"""Taking resources from the land."""

from collections.abc import Iterator

from rules.core.tagged import tagged
from rules.karak2.allowance import moves_left, spend_action
from rules.karak2.goods import Goods
from rules.karak2.loot import TakeGoods, gain
from rules.karak2.movement import walk
from rules.karak2.state import Action, State, Step


@tagged("gather")
class Gather(Action):
    """On the hero's own tile, or after one step."""

    tile: int

    def perform(self, state: State, seat: int) -> None:
        walk(state, seat, self.tile)
        spend_action(state)
        state.turn.gathered.append(self.tile)
        state.then(Harvest(seat, "gathering"))


@tagged("harvest")
class Harvest(Step):
    """Gives what the hero's tile yields. A bonus on a tile of two resources is the player's choice."""

    seat: int
    how: str

    def choices(self, state: State) -> list[Action]:
        harvests = self._harvests(state)
        return [TakeGoods(goods) for goods in harvests] if len(harvests) > 1 else []

    def answer(self, state: State, action: TakeGoods) -> None:
        gain(state, self.seat, action.goods, self.how)

    def run(self, state: State) -> None:
        for goods in self._harvests(state):
            gain(state, self.seat, goods, self.how)

    def _harvests(self, state: State) -> list[Goods]:
        goods = yield_of(state, state.heroes[self.seat].tile)
        if bonus := sum(source.gather_bonus for source in state.advantages(self.seat)):
            return [goods + Goods.of([resource] * bonus) for resource in goods.kinds]
        return [goods] if goods else []


def yield_of(state: State, number: int) -> Goods:
    """Nothing where an army or a city stands."""
    tile = state.land[number]
    if tile.guarded or any(hero.city == number for hero in state.heroes):
        return Goods()
    return state.components.terrains[tile.terrain].yields


def offers(state: State, seat: int) -> Iterator[Action]:
    here = state.heroes[seat].tile
    for tile in (here, *state.land.exits[here]) if moves_left(state, seat) else (here,):
        if tile not in state.turn.gathered and yield_of(state, tile):
            yield Gather(tile)
