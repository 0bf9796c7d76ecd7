"""Who wears the crown, and how it changes heads."""

from rules.karak2.goods import RESOURCES, Goods
from rules.karak2.imperium.components import GUARD
from rules.karak2.imperium.events import Crowned
from rules.karak2.loot import gain
from rules.karak2.state import State
from rules.karak2.view import View

EMPEROR, VASSAL = "emperor", "vassal"
CROWN = "crown"
CROWN_POINTS = 2
TRIBUTE = Goods.of(RESOURCES)


def emperor(state: State) -> int | None:
    for seat, hero in enumerate(state.heroes):
        if EMPEROR in hero.titles:
            return seat
    return None


def emperor_in(view: View) -> int | None:
    return next((seat for seat, hero in enumerate(view.heroes) if CROWN in hero.emblems), None)


def crown(state: State, seat: int) -> None:
    """The three resources come even to one who was Emperor already."""
    state.tell(Crowned(seat, emperor(state)))
    for hero in state.heroes:
        hero.titles, hero.allies = [VASSAL], [die for die in hero.allies if die != GUARD]
    state.heroes[seat].titles = [EMPEROR]
    if state.supply(GUARD):
        state.heroes[seat].allies.append(GUARD)
    gain(state, seat, TRIBUTE, CROWN)
