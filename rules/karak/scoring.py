"""Treasure and places."""

from rules.core.result import Result
from rules.karak.components import RUBY
from rules.karak.state import State


def points(state: State, seat: int) -> float:
    worth = state.components.points
    return sum((worth.ruby if each == RUBY else worth.treasure for each in state.heroes[seat].treasures), 0.0)


def result(state: State) -> Result:
    """Equal points share a place."""
    return Result.ranked([(points(state, seat),) for seat in range(state.seats)])
