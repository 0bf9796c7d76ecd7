"""Horan, the warrior."""

from rules.core.tagged import tagged
from rules.karak.components import FOUNTAIN
from rules.karak.events import Reincarnated
from rules.karak.movement import teleport
from rules.karak.state import Action, Skills, State, Step


class Warrior(Skills):
    second_roll = True
    """Double attack."""

    def instead_of_fainting(self, seat: int) -> Step:
        """Reincarnation."""
        return Reincarnate(seat)


@tagged("rise")
class Rise(Action):
    fountain: int


@tagged("reincarnate")
class Reincarnate(Step):
    """The turn ends at that fountain, which heals him."""

    seat: int

    def choices(self, state: State) -> list[Action]:
        return [Rise(fountain) for fountain in state.dungeon.all_of(FOUNTAIN)]

    def answer(self, state: State, action: Rise) -> None:
        teleport(state, self.seat, action.fountain)
        state.tell(Reincarnated(self.seat, action.fountain))
