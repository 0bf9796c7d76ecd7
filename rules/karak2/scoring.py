"""Soul stones and places."""

from rules.core.result import Result
from rules.karak2.glory import glory
from rules.karak2.state import State

LARGE_STONE, ARKENSTONE = "large_stone", "arkenstone"
POINTS = {"small_stone": 1.0, LARGE_STONE: 2.0, ARKENSTONE: 4.5}


def points(state: State, seat: int) -> float:
    stones = sum((POINTS[stone] for stone in state.heroes[seat].stones), 0.0)
    return stones + state.advantages(seat).points


def result(state: State) -> Result:
    return Result.ranked([_standing(state, seat) for seat in range(state.seats)])


def _standing(state: State, seat: int) -> tuple[float, ...]:
    hero = state.heroes[seat]
    standing = points(state, seat), hero.stones.count(LARGE_STONE)
    if state.ending == "played":
        return standing
    # A short game often has no stones at all, so progress breaks the tie.
    return *standing, glory(state, seat), len(hero.buildings)
