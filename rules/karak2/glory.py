"""Glory, which limits the army."""

from rules.core.tagged import tagged
from rules.karak2.events import Disbanded, GloryRose
from rules.karak2.state import Action, State, Step

MAX_GLORY = 10


def glory(state: State, seat: int) -> int:
    """How many units the hero may lead."""
    bonus = state.advantages(seat).glory_bonus
    return min(state.heroes[seat].strongest_victory + bonus, MAX_GLORY)


def honour_victory(state: State, seat: int, strength: int) -> None:
    """Armies that fall in one turn count as one victory, even if an ability took the first."""
    hero, before = state.heroes[seat], glory(state, seat)
    state.turn.slain += strength
    hero.strongest_victory = max(hero.strongest_victory, state.turn.slain)
    if (after := glory(state, seat)) > before:
        state.tell(GloryRose(seat, after))


@tagged("dismiss")
class Dismiss(Action):
    unit: str


@tagged("trim_army")
class TrimArmy(Step):
    """Glory has fallen, so units beyond it go back to the supply."""

    seat: int

    def choices(self, state: State) -> list[Action]:
        units = state.heroes[self.seat].units
        return (
            [Dismiss(unit) for unit in dict.fromkeys(units)] if len(units) > glory(state, self.seat) else []
        )

    def answer(self, state: State, action: Dismiss) -> None:
        dismiss(state, self.seat, action.unit)
        state.then(self)


def dismiss(state: State, seat: int, unit: str) -> None:
    state.heroes[seat].units.remove(unit)
    state.tell(Disbanded(seat, unit))
