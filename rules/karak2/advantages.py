"""The named points at which an ability, item or building changes the rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from rules.karak2.state import Action, Foe, State, Step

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
    skulls_cancelled = 0
    lives_per_fallen_unit = 0
    reroll: Reroll | None = None
    ally: str | None = None
    """A die that comes and goes with this advantage."""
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

    def before_fight(self, seat: int) -> Iterable[Step]:
        return ()

    def head_start(self, state: State, foe: Foe) -> int:
        """How much of the foe's strength `before_fight` will take away."""
        return 0

    def after_victory(self, seat: int) -> Iterable[Step]:
        return ()


class Item(Advantage):
    slot: Slot


@dataclass(frozen=True, slots=True)
class Ruleset:
    heroes: Mapping[str, tuple[Advantage, Advantage]]
    items: Mapping[str, Item]
    buildings: Mapping[str, Advantage]
    deeds: tuple[Offer, ...]
    """What anyone can do with an action, in the order in which it is listed."""
