"""A position of Karak: Goblin, and the families of things that can stand in one."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from rules.core.frozen import frozen
from rules.core.setup import ON
from rules.core.state import BaseAction, BaseStep, GameState
from rules.core.tagged import family
from rules.goblin.bout import HAND, MAX_LIVES, Bout, Outcome
from rules.goblin.cave import CHAMBER, Cave, Foe
from rules.goblin.chain import Ability, Chain
from rules.goblin.components import Card, Components, Curse, Gear, Potion
from rules.goblin.heroes import ABILITIES, ability_of


@family
class Action(BaseAction):
    __slots__ = ()

    def perform(self, state: State, seat: int) -> None:
        """Carries out an action that needs no more context than whose it is."""
        raise NotImplementedError


@family
class Step(BaseStep["State"]):
    """Whether a step asks must follow from what everyone can see, never from a hand or a deck's order.

    For the same reason the table asks even for a lone answer.
    """

    __slots__ = ()

    private: ClassVar[bool] = True
    ask: ClassVar[bool] = True


@dataclass(slots=True)
class Fight:
    spot: str
    foe: Foe
    curses: tuple[Curse, ...]
    """Those that still hold."""
    chain: Chain = ()


@frozen
class Fought:
    """A fight that is over, for the picture."""

    spot: str
    foe: Foe
    chain: Chain
    outcome: Outcome


@dataclass(slots=True)
class Hero:
    name: str
    deck: list[str | None]
    """From the top. None stands for any one of `shuffled`; a name is a card that its owner put there."""
    shuffled: list[str]
    hand: list[str] = field(default_factory=list)
    """In the order of drawing."""
    discards: list[str] = field(default_factory=list)
    lives: int = MAX_LIVES
    equipment: list[str] = field(default_factory=list)
    potions: list[Potion] = field(default_factory=list)
    keys: int = 0
    kills: int = 0
    arranges: bool = False
    """The player wants to place won cards at each reshuffle."""
    last_fight: Fought | None = None
    """If that is what the hero's latest turn went on."""


@dataclass(slots=True, kw_only=True)
class State(GameState):
    steps: list[Step] = field(default_factory=list)
    components: Components
    heroes: list[Hero]
    cave: Cave
    pawnshop: list[str] = field(default_factory=list)
    fight: Fight | None = None
    quiet_since: int = 0
    """The turn after the latest kill."""
    champion: int | None = None

    @property
    def abilities(self) -> bool:
        return self.options[ABILITIES.name] == ON

    @property
    def current_fight(self) -> Fight:
        assert self.fight is not None, "this step belongs to a fight"
        return self.fight

    def ability(self, seat: int) -> Ability:
        return ability_of(self.heroes[seat].name, abilities=self.abilities)

    def hand(self, seat: int) -> tuple[Card, ...]:
        """Sorted, so that nothing depends on the order of drawing."""
        return tuple(map(self.components.cards.__getitem__, sorted(self.heroes[seat].hand)))

    def equipment(self, seat: int) -> tuple[Gear, ...]:
        return tuple(map(self.components.gear.__getitem__, self.heroes[seat].equipment))

    def hand_limit(self, seat: int) -> int:
        return HAND + sum(self.components.gear[name].hand for name in self.heroes[seat].equipment)

    def bout(self, seat: int) -> Bout:
        hero, fight = self.heroes[seat], self.current_fight
        return Bout(
            self.ability(seat),
            hero.lives,
            self.equipment(seat),
            tuple(hero.potions),
            self.components.monsters[fight.foe.monster],
            fight.spot == CHAMBER,
            fight.curses,
            fight.chain,
        )
