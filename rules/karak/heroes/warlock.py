"""Xanros, the warlock."""

from rules.core.tagged import tagged
from rules.karak.events import Swapped
from rules.karak.fight import meet
from rules.karak.healing import heal_at_fountain
from rules.karak.movement import teleport
from rules.karak.state import MOVES, Action, Skills, State


class Warlock(Skills):
    sacrifices = True
    """Sacrifice."""

    def moves(self, state: State, seat: int) -> list[Action]:
        """Magic swap, which takes every move of the turn."""
        if state.turn.moves < MOVES:
            return []
        here = state.heroes[seat].tile
        return [Swap(other) for other, hero in enumerate(state.heroes) if hero.tile != here]


@tagged("swap")
class Swap(Action):
    other: int

    def perform(self, state: State, seat: int) -> None:
        here, there = state.heroes[seat].tile, state.heroes[self.other].tile
        state.turn.moves = 0
        teleport(state, seat, there)
        teleport(state, self.other, here)
        state.tell(Swapped(seat, self.other, there))
        heal_at_fountain(state, self.other)
        meet(state, seat)
