"""The shape of Goblin's component file."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from rules.core.components import ComponentFile, Count, Sourced

Colour = Literal["red", "blue", "green", "yellow"]
Effect = Literal["attack", "defence", "draw", "heal"]
Slot = Literal["weapon", "armour"]
Curse = Literal[Colour, Effect, Slot]
Potion = Literal["strength", "healing", "antidote"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
SLOTS: tuple[Slot, ...] = get_args(Slot)
POTIONS: tuple[Potion, ...] = get_args(Potion)
KEY = "key"

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,23}$")]
Amount = Annotated[int, Field(ge=0, le=9)]


@dataclass(frozen=True, slots=True)
class Card:
    """An action card."""

    name: Name
    colour: Colour
    next: Annotated[tuple[Colour, ...], Field(max_length=4)]
    attack: Amount = 0
    defence: Amount = 0
    draw: Annotated[int, Field(ge=0, le=2)] = 0
    heal: Amount = 0

    @property
    def worth(self) -> float:
        """A rough rank, for choosing which cards to spend and which to keep."""
        return self.attack + self.draw + (self.defence + self.heal) / 3


@dataclass(frozen=True, slots=True)
class Gear:
    """A weapon or a piece of armour."""

    name: Name
    slot: Slot
    attack: Amount = 0
    defence: Amount = 0
    heal: Amount = 0
    hand: Annotated[int, Field(ge=0, le=1)] = 0


@dataclass(frozen=True, slots=True)
class Monster:
    name: Name
    life: Annotated[int, Field(ge=1, le=40)]
    attack: Amount
    curses: Annotated[tuple[Curse, ...], Field(max_length=3)] = ()
    rewards: Annotated[tuple[Name, ...], Field(max_length=20)] = ()


class PotionValues(Sourced):
    each: Count


class HeroValues(Sourced):
    cards: tuple[Card, ...] = Field(min_length=4, max_length=12)


class RewardValues(Sourced):
    cards: tuple[Card, ...]
    equipment: tuple[Gear, ...]


class LevelValues(Sourced):
    monsters: tuple[Monster, ...] = Field(min_length=1)
    gatekeepers: tuple[Monster, ...] = Field(min_length=4)


class ChamberValues(Sourced):
    lords: tuple[Monster, ...] = Field(min_length=1)


class Components(ComponentFile):
    potions: PotionValues
    heroes: dict[str, HeroValues]
    rewards: RewardValues
    levels: tuple[LevelValues, LevelValues, LevelValues]
    chamber: ChamberValues

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.name: card for card in self._all_cards()}

    @cached_property
    def won_cards(self) -> frozenset[str]:
        """The action cards with a monster on their back."""
        return frozenset(card.name for card in self.rewards.cards)

    @cached_property
    def gear(self) -> dict[str, Gear]:
        return {gear.name: gear for gear in self.rewards.equipment}

    @cached_property
    def monsters(self) -> dict[str, Monster]:
        return {monster.name: monster for monster in self._all_monsters()}

    def _all_cards(self) -> list[Card]:
        return [*(card for hero in self.heroes.values() for card in hero.cards), *self.rewards.cards]

    def _all_monsters(self) -> list[Monster]:
        caves = (monster for level in self.levels for monster in level.monsters + level.gatekeepers)
        return [*caves, *self.chamber.lords]

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        pieces: list[Card | Gear | Monster] = [*self._all_cards(), *self.rewards.equipment]
        names = Counter([KEY, *POTIONS, *(piece.name for piece in pieces + self._all_monsters())])
        name, count = names.most_common(1)[0]
        if count > 1:
            raise ValueError(f"two things are named {name!r}")
        return self

    @model_validator(mode="after")
    def _rewards_exist(self) -> Self:
        ordinary = {monster.name for level in self.levels for monster in level.monsters}
        for monster in self.monsters.values():
            if bool(monster.rewards) != (monster.name in ordinary):
                raise ValueError(
                    f"{monster.name}: monsters need rewards, and gatekeepers and lords have none"
                )
            for reward in monster.rewards:
                if reward not in self.won_cards and reward not in self.gear:
                    raise ValueError(f"{monster.name}: there is no reward {reward!r}")
        return self
