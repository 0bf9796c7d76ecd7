"""Rewards, the slots that hold them, and what is left lying on a tile."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from rules.core.tagged import tagged
from rules.karak2.allowance import spend_action
from rules.karak2.events import Dropped, Gained, Took
from rules.karak2.glory import TrimArmy
from rules.karak2.goods import RESOURCES, Goods
from rules.karak2.scoring import POINTS
from rules.karak2.state import Action, State, Step

AMULET, CART = "amulet", "cart"
SLOTS = {"weapon": 2, "spell": 3, "amulet": 1}
CART_HOLDS = 3


@tagged("take_goods")
class TakeGoods(Action):
    goods: Goods


def gain(state: State, seat: int, goods: Goods, how: str) -> None:
    state.heroes[seat].goods += goods
    state.tell(Gained(seat, goods, how))


@tagged("loot")
class Loot(Step):
    """Turns over the tokens of beaten armies."""

    seat: int
    armies: tuple[str, ...]

    def run(self, state: State) -> None:
        state.then(FitItems(self.seat))
        for army in self.armies:
            reward = state.components.armies[army].loot
            if reward == AMULET:
                reward = state.chance.take(state.amulets, "amulet")
            if reward == CART:
                state.discarded.append(CART)
                state.then(UnloadCart(self.seat))
            elif reward in state.rules.rewards:
                state.rules.rewards[reward](state, self.seat)
            else:
                take(state, self.seat, reward)


@tagged("unload_cart")
class UnloadCart(Step):
    seat: int

    def choices(self, state: State) -> list[Action]:
        loads = map(Goods.of, combinations_with_replacement(RESOURCES, CART_HOLDS))
        return [TakeGoods(goods) for goods in sorted(loads, key=lambda goods: -len(goods.kinds))]

    def answer(self, state: State, action: TakeGoods) -> None:
        gain(state, self.seat, action.goods, CART)


@tagged("pick_up")
class PickUp(Action):
    """Takes everything on the tile. Dropping what does not fit makes it a free swap."""

    def perform(self, state: State, seat: int) -> None:
        tile = state.land[state.heroes[seat].tile]
        spend_action(state)
        state.land.change(tile.number, items=())
        for item in tile.items:
            take(state, seat, item)
        state.then(FitItems(seat))


@tagged("drop")
class Drop(Action):
    item: str


@tagged("fit_items")
class FitItems(Step):
    seat: int

    def choices(self, state: State) -> list[Action]:
        for slot, room in SLOTS.items():
            if len(held := _in_slot(state, self.seat, slot)) > room:
                weakest_first = sorted(held, key=lambda item: state.rules.items[item].attack_bonus)
                return [Drop(item) for item in dict.fromkeys(weakest_first)]
        return []

    def answer(self, state: State, action: Drop) -> None:
        hero = state.heroes[self.seat]
        hero.items.remove(action.item)
        if (ally := state.rules.items[action.item].ally) in hero.allies:
            hero.allies.remove(ally)
        state.land.change(hero.tile, items=(*state.land[hero.tile].items, action.item))
        state.tell(Dropped(self.seat, action.item))
        state.then(self)

    def run(self, state: State) -> None:
        state.then(TrimArmy(self.seat))


def offers(state: State, seat: int) -> Iterator[Action]:
    """Picking up is offered when it could change what the hero carries."""
    for item in state.land[state.heroes[seat].tile].items:
        slot = state.rules.items[item].slot
        if _in_slot(state, seat, slot).count(item) < SLOTS[slot]:
            yield PickUp()
            return


def take(state: State, seat: int, item: str) -> None:
    hero = state.heroes[seat]
    if item in POINTS:
        hero.stones.append(item)
    else:
        hero.items.append(item)
        if (ally := state.rules.items[item].ally) and state.supply(ally):
            hero.allies.append(ally)
    state.tell(Took(seat, item))


def _in_slot(state: State, seat: int, slot: str) -> list[str]:
    return [item for item in state.heroes[seat].items if state.rules.items[item].slot == slot]
