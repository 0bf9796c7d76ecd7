"""Potions that a hero drinks in his own turn. None is the turn's action."""

from typing import ClassVar

from rules.core.tagged import tagged
from rules.heroquest.arms import move_dice
from rules.heroquest.attacking import BREW_ATTACKS, attacks_of
from rules.heroquest.figures import Hero
from rules.heroquest.potions import drink
from rules.heroquest.routes import Routes
from rules.heroquest.state import Action, State
from rules.heroquest.wounds import heal


@tagged("drink")
class Drink(Action):
    potion: str
    free: ClassVar[bool] = True

    def perform(self, state: State, hero: Hero) -> None:
        drink(state, hero, self.potion)
        if self.potion == "healing_potion":
            heal(state, hero, state.components.potion(self.potion))
            return
        hero.effects += (self.potion,)
        if self.potion == "speed":
            roll_to_move(state, hero)


def roll_to_move(state: State, hero: Hero) -> None:
    dice = state.pips(move_dice(state.components, hero), "movement")
    state.turn.dice += dice
    state.turn.moves += sum(dice)


def offers(state: State, hero: Hero, routes: Routes, *, can_attack: bool) -> list[Action]:
    """Only those that can do some good now."""
    if not hero.potions:
        return []
    turn = state.turn
    useful = {
        "healing_potion": hero.body < state.most_body(hero),
        "strength": can_attack,
        "heroic_brew": can_attack
        or (
            0 < turn.attacks < BREW_ATTACKS
            and turn.may_repeat
            and bool(attacks_of(state, hero, routes.standing()))
        ),
        "speed": not turn.moved,
    }
    return [
        Drink(each) for each in useful if useful[each] and each in hero.potions and each not in hero.effects
    ]
