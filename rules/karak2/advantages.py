"""The named points at which an ability, item, building or terrain changes the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from rules.karak2.state import Action, Foe, State, Step

if TYPE_CHECKING:
    from rules.karak2.odds import Force

Slot = Literal["weapon", "spell", "amulet"]
Reroll = Literal["hero", "units"]
Offer = Callable[[State, int], Iterable[Action]]


class Advantage:
    """Changes nothing; each subclass overrides the little that it is about."""

    extra_actions = 0
    glory_bonus = 0
    attack_bonus = 0
    gather_bonus = 0
    discount = 0
    """Resources saved on the city and on each building."""
    extra_tiles = 0
    """More tiles to choose from when exploring."""
    extra_armies = 0
    """More army tokens to choose from when exploring."""
    points = 0
    levy = 0
    """Resources that must be left over to begin founding, building or recruiting."""
    sneaks = False
    """Armies neither stop the hero nor force a fight."""
    lives_per_fallen_unit = 0
    reroll: Reroll | None = None
    ally: str | None = None
    """A die that comes and goes with this advantage."""
    fickle_die: str | None = None
    """A die that can be lost without a skull, and so is worth holding back."""
    emblem: str | None = None
    """A piece that the hero wears for all to see."""
    trains: tuple[str, str] | None = None
    """A unit that can be recruited, and the resource that pays for it."""

    def moves(self, state: State, seat: int) -> Iterable[Action]:
        """Offered in place of the usual move."""
        return ()

    def deeds(self, state: State, seat: int) -> Iterable[Action]:
        """Offered while an action is left."""
        return ()

    def free_actions(self, state: State, seat: int) -> Iterable[Action]:
        """Offered until the turn ends."""
        return ()

    def on_beginning_work(self, seat: int) -> Iterable[Step]:
        """Once for each founding, building or recruiting action."""
        return ()

    def after_building(self, seat: int, building: str) -> Iterable[Step]:
        """The city counts as one."""
        return ()

    def after_recruiting(self, state: State, seat: int) -> Iterable[Step]:
        return ()

    def reserve(self, state: State, seat: int) -> int:
        """How many dice of a kind a recruiting hero must leave in the supply."""
        return 0

    def before_fight(self, seat: int) -> Iterable[Step]:
        return ()

    def head_start(self, state: State, foe: Foe) -> int:
        """How much less than the foe's strength the hero's usual force must reach."""
        return 0

    def adapt(self, force: Force, state: State, seat: int, foe: Foe | None) -> Force:
        """The force with this advantage in it. With no foe, as it is against any."""
        return force

    def before_throw(self, state: State, seat: int) -> Iterable[Action]:
        """Offered beside the choice of dice."""
        return ()

    def second_chances(self, state: State) -> Iterable[int]:
        """The rolls that could still be made again after the reroll on offer, by position."""
        return ()

    def after_roll(self, seat: int) -> Iterable[Step]:
        """After the throw, and after each reroll."""
        return ()

    def before_spells(self, seat: int) -> Iterable[Step]:
        return ()

    def before_skulls(self, seat: int) -> Iterable[Step]:
        return ()

    def skulls_cancelled(self, state: State) -> int:
        return 0

    def before_losses(self, seat: int) -> Iterable[Step]:
        """The skulls that are left will count."""
        return ()

    def after_victory(self, seat: int) -> Iterable[Step]:
        return ()


class Item(Advantage):
    slot: Slot


class Advantages(tuple[Advantage, ...]):
    """All of one hero's, and what they add up to."""

    def __init__(self, _: Iterable[Advantage]) -> None:
        self.extra_actions = sum(each.extra_actions for each in self)
        self.glory_bonus = sum(each.glory_bonus for each in self)
        self.attack_bonus = sum(each.attack_bonus for each in self)
        self.gather_bonus = sum(each.gather_bonus for each in self)
        self.discount = sum(each.discount for each in self)
        self.extra_tiles = sum(each.extra_tiles for each in self)
        self.extra_armies = sum(each.extra_armies for each in self)
        self.points = sum(each.points for each in self)
        self.levy = sum(each.levy for each in self)
        self.lives_per_fallen_unit = sum(each.lives_per_fallen_unit for each in self)
        self.reroll = next((each.reroll for each in self if each.reroll), None)
        # Most advantages offer nothing, so a turn asks only the others. Two copies of a spell offer the same.
        self.moves, self.deeds, self.free_actions = map(self._offers, ("moves", "deeds", "free_actions"))

    def _offers(self, hook: str) -> tuple[Offer, ...]:
        unchanged = getattr(Advantage, hook)
        sources = (each for each in dict.fromkeys(self) if getattr(type(each), hook) is not unchanged)
        return tuple(getattr(each, hook) for each in sources)


class Terrain:
    """Land with rules of its own, for which no army is drawn."""

    def discover(self, state: State, seat: int, tile: int) -> None:
        """The tile has just been laid."""

    def vacate(self, state: State, tile: int) -> None:
        """The last hero has left it."""

    def moves(self, state: State, seat: int) -> Iterable[Action]:
        """Offered to a hero who stands on it, in place of the usual move."""
        return ()


@dataclass(frozen=True, slots=True, eq=False)
class Ruleset:
    """No two items, buildings, titles or allies share a name."""

    heroes: Mapping[str, tuple[Advantage, Advantage]]
    items: Mapping[str, Item]
    buildings: Mapping[str, Advantage]
    deeds: tuple[Offer, ...]
    """What anyone can do with an action, in the order in which it is listed."""
    retreat: Callable[[int, int], Step]
    """For a beaten seat, and the tile that it came from."""
    titles: Mapping[str, Advantage] = field(default_factory=dict)
    allies: Mapping[str, Advantage] = field(default_factory=dict)
    """Dice that bring rules of their own."""
    terrains: Mapping[str, Terrain] = field(default_factory=dict)
    rewards: Mapping[str, Callable[[State, int], None]] = field(default_factory=dict)
    """Loot that acts at once instead of being carried."""

    @lru_cache(maxsize=1024)  # noqa: B019 - a ruleset lasts as long as its game's module
    def advantages(self, hero: str, *holdings: str) -> Advantages:
        sources = {**self.items, **self.buildings, **self.titles, **self.allies}
        return Advantages([*self.heroes[hero], *(sources[name] for name in holdings if name in sources)])
