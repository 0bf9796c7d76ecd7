"""A position of Karak 2, and the families of things that can stand in one."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from rules.core.frozen import frozen
from rules.core.state import BaseAction, BaseStep, GameState
from rules.core.tagged import Tagged, family, tagged
from rules.karak2.components import HERO_DIE, Components, skulls, swords
from rules.karak2.goods import Goods
from rules.karak2.landscape import CASTLE_TILE, Design, Landscape

if TYPE_CHECKING:
    from rules.karak2.advantages import Advantages, Ruleset

MAX_LIVES = 5


@family
class Action(BaseAction):
    __slots__ = ()

    free: ClassVar[bool] = False
    """It costs neither an action nor a move."""

    def perform(self, state: State, seat: int) -> None:
        """Carries out an action that needs no more context than whose it is."""
        raise NotImplementedError


@tagged("pass")
class Pass(Action):
    """Declines what is on offer."""


@family
class Step(BaseStep["State"]):
    __slots__ = ()


@family
class Foe(Tagged):
    """Whatever a hero rolls against. It decides what the total achieves, and what follows."""

    __slots__ = ()

    ends_game: ClassVar[bool] = False
    """A player who is behind may want to lose, so no choice in this fight is skipped as pointless."""
    toll: ClassVar[int] = 0
    """Lives that the fight costs whatever is rolled."""
    bare: ClassVar[bool] = False
    """Weapons and spells do not count."""

    def dice(self, state: State, seat: int) -> list[str]:
        """Those that may join the hero's own."""
        return state.heroes[seat].dice

    def strength(self, state: State) -> int:
        raise NotImplementedError

    def goals(self, state: State) -> tuple[int, ...]:
        """The totals that achieve something, highest first."""
        return (self.strength(state),)

    def settle(self, state: State, fight: Fight) -> None:
        """Gives the outcome and queues the aftermath."""
        raise NotImplementedError


@frozen
class Roll:
    die: str
    face: str
    cancelled: int = 0
    """Skulls on it that do not count."""

    @property
    def swords(self) -> int:
        return swords(self.face)

    @property
    def skulls(self) -> int:
        return skulls(self.face) - self.cancelled


@dataclass(slots=True)
class Fight:
    seat: int
    foe: Foe
    units: list[str]
    """The dice that join the hero's own."""
    rolls: list[Roll] = field(default_factory=list)
    fireballs: int = 0
    odds: float = 0.0
    """The chance to win as the dice were thrown."""
    used: list[str] = field(default_factory=list)
    """Powers that work once a fight."""
    conscious: bool = True
    """As the hero went into it."""

    @property
    def hero_roll(self) -> Roll:
        return next(roll for roll in self.rolls if roll.die == HERO_DIE)


@dataclass(slots=True)
class Hero:
    name: str
    tile: int = CASTLE_TILE
    lives: int = MAX_LIVES
    goods: Goods = field(default_factory=Goods)
    strongest_victory: int = 0
    units: list[str] = field(default_factory=list)
    """Dice that count against glory."""
    allies: list[str] = field(default_factory=list)
    """Dice that do not."""
    items: list[str] = field(default_factory=list)
    stones: list[str] = field(default_factory=list)
    city: int | None = None
    buildings: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)

    @property
    def dice(self) -> list[str]:
        return self.units + self.allies


@dataclass(slots=True)
class Turn:
    spent: int = 0
    """Actions that are used up."""
    moved: bool = False
    """The move before the next action is made."""
    open_action: str | None = None
    """Building or recruiting, while more can be added to the same action."""
    recruited: list[str] = field(default_factory=list)
    """The kinds of unit that the open action has brought so far."""
    came_from: int | None = None
    """The tile before the hero's present one, once the hero has moved."""
    discovered: int | None = None
    """The last tile that the hero explored on foot."""
    gathered: list[int] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    """Powers that work once a turn."""
    slain: int = 0
    """The strength of the armies beaten this turn."""
    over: bool = False


@frozen
class Trail:
    """The latest move, for the picture."""

    seat: int
    tiles: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class State(GameState):
    rules: ClassVar[Ruleset]

    steps: list[Step] = field(default_factory=list)
    components: Components
    heroes: list[Hero]
    land: Landscape
    piles: list[list[Design]]
    """Level I, then level II. Neither has an order."""
    top_tile: Design | None = None
    """Put back on the pile by a hero who has seen it."""
    top_tile_seen_by: int | None = None
    bag: list[str]
    amulets: list[str]
    """Not won yet. Which one a dryad carries is drawn when she falls."""
    discarded: list[str] = field(default_factory=list)
    """Spent spells and carts."""
    praetorians: int
    plagued: int | None = None
    turn: Turn = field(default_factory=Turn)
    fight: Fight | None = None
    trail: Trail | None = None

    def advantages(self, seat: int) -> Advantages:
        """Everything that bends the rules for this hero: abilities, items, buildings, titles and allies."""
        hero = self.heroes[seat]
        return self.rules.advantages(hero.name, *hero.items, *hero.buildings, *hero.titles, *hero.allies)

    def sneaks(self, seat: int) -> bool:
        first, second = self.rules.heroes[self.heroes[seat].name]
        return first.sneaks or second.sneaks

    def put_hero(self, seat: int, tile: int) -> None:
        left, self.heroes[seat].tile = self.heroes[seat].tile, tile
        terrain = self.rules.terrains.get(self.land[left].terrain)
        if terrain and all(hero.tile != left for hero in self.heroes):
            terrain.vacate(self, left)

    def supply(self, die: str) -> int:
        held = sum(hero.units.count(die) + hero.allies.count(die) for hero in self.heroes)
        return self.components.dice[die].supply - held

    @property
    def tiles_left(self) -> int:
        return sum(map(len, self.piles)) + (self.top_tile is not None)

    @property
    def current_fight(self) -> Fight:
        assert self.fight is not None, "this step belongs to a fight"
        return self.fight
