"""Potions that are drunk in a moment of need, and standing answers about them."""

from typing import ClassVar

from rules.core.tagged import tagged
from rules.heroquest.events import Drank, HabitSet
from rules.heroquest.figures import Habit, Hero, without
from rules.heroquest.state import Action, State, Step


@tagged("answer")
class Answer(Action):
    drinks: bool
    standing: bool = False
    """For the rest of the quest."""


class PotionQuestion(Step):
    """Asked only of a hero who has the potion and no standing answer."""

    __slots__ = ()
    seat: int
    potion: ClassVar[str]

    def choices(self, state: State) -> list[Action]:
        hero = state.heroes[self.seat]
        if self.potion not in hero.potions or habit_of(hero, self.potion) != "ask":
            return []
        return [Answer(drinks, standing) for standing in (False, True) for drinks in (True, False)]

    def answer(self, state: State, action: Answer) -> None:
        hero = state.heroes[self.seat]
        if action.standing:
            set_habit(state, hero, self.potion, "always" if action.drinks else "never")
        self.settle(state, hero, drinks=action.drinks)

    def run(self, state: State) -> None:
        hero = state.heroes[self.seat]
        self.settle(
            state, hero, drinks=self.potion in hero.potions and habit_of(hero, self.potion) == "always"
        )

    def settle(self, state: State, hero: Hero, *, drinks: bool) -> None:
        raise NotImplementedError


def drink(state: State, hero: Hero, potion: str) -> None:
    hero.potions = without(hero.potions, potion)
    state.discards.append(potion)
    state.tell(Drank(hero.seat, potion))


def habit_of(hero: Hero, potion: str) -> Habit:
    return dict(hero.habits).get(potion, "ask")


def set_habit(state: State, hero: Hero, potion: str, habit: Habit) -> None:
    others = tuple(each for each in hero.habits if each[0] != potion)
    hero.habits = others if habit == "ask" else (*others, (potion, habit))
    state.tell(HabitSet(hero.seat, potion, habit))
