"""Receiving a card: an action card is discarded, and a hero carries one weapon and one armour."""

from typing import ClassVar

from rules.core.tagged import tagged
from rules.goblin.events import Pawned
from rules.goblin.state import Action, State, Step


@tagged("keep")
class Keep(Action):
    gear: str


@tagged("choose_gear")
class ChooseGear(Step):
    """The other one goes to the pawnshop."""

    seat: int
    new: str
    old: str

    ask: ClassVar[bool] = False

    def choices(self, state: State) -> list[Action]:
        return [Keep(gear) for gear in dict.fromkeys((self.new, self.old))]

    def answer(self, state: State, action: Keep) -> None:
        equipment = state.heroes[self.seat].equipment
        equipment[equipment.index(self.old)] = action.gear
        spare = self.old if action.gear == self.new else self.new
        state.pawnshop.append(spare)
        state.tell(Pawned(self.seat, spare))


def receive(state: State, seat: int, card: str) -> None:
    hero, gear = state.heroes[seat], state.components.gear.get(card)
    if gear is None:
        hero.discards.append(card)
    elif old := next((each for each in state.equipment(seat) if each.slot == gear.slot), None):
        state.then(ChooseGear(seat, card, old.name))
    else:
        hero.equipment.append(card)
