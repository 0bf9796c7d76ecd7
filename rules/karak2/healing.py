"""Lives, and the two actions that bring them back."""

from collections.abc import Iterator

from rules.core.tagged import tagged
from rules.karak2.allowance import spend_action
from rules.karak2.events import Healed, PlagueCured, Wounded
from rules.karak2.landscape import CASTLE_TILE
from rules.karak2.state import MAX_LIVES, Action, State

LIVES_PER_REST = 2


@tagged("heal")
class Heal(Action):
    def perform(self, state: State, seat: int) -> None:
        spend_action(state)
        heal(state, seat, LIVES_PER_REST, "resting")


@tagged("cure")
class Cure(Action):
    """Stamps out the plague and heals fully, or heals alone if the plague is elsewhere."""

    def perform(self, state: State, seat: int) -> None:
        spend_action(state)
        if state.plagued == seat:
            state.plagued = None
            state.tell(PlagueCured(seat))
        heal(state, seat, MAX_LIVES, "resting")


def offers(state: State, seat: int) -> Iterator[Action]:
    hero = state.heroes[seat]
    wounded = hero.lives < MAX_LIVES
    if hero.tile == CASTLE_TILE and (wounded or state.plagued == seat):
        yield Cure()
    if wounded:
        yield Heal()


def heal(state: State, seat: int, lives: int, how: str) -> None:
    hero = state.heroes[seat]
    if lives := min(lives, MAX_LIVES - hero.lives):
        hero.lives += lives
        state.tell(Healed(seat, lives, how))


def wound(state: State, seat: int, lives: int) -> None:
    hero = state.heroes[seat]
    if lives := min(lives, hero.lives):
        hero.lives -= lives
        state.tell(Wounded(seat, lives))
