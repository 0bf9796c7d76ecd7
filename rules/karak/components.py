"""The shape of Karak's component file."""

from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from rules.core.components import ComponentFile, Count, Sourced

TileKind = Literal["room", "corridor", "gate", "fountain"]
Shape = Literal["straight", "corner", "fork", "cross"]

ROOM: Final = "room"
GATE: Final = "gate"
FOUNTAIN: Final = "fountain"
DRAGON, CHEST = "dragon", "chest"
BOLT, PORTAL, KEY = "magic_bolt", "portal_of_healing", "key"
TREASURE, RUBY = "treasure", "ruby"


class DieValues(Sourced):
    faces: tuple[Annotated[int, Field(ge=0, le=20)], ...] = Field(min_length=2, max_length=20)


class MonsterValues(Sourced):
    count: Count
    strength: int = Field(ge=1, le=40)
    loot: str
    curses: bool = False


class ChestValues(Sourced):
    count: Count


class WeaponValues(Sourced):
    bonus: int = Field(ge=1, le=20)


class PointValues(Sourced):
    treasure: float = Field(gt=0, le=100)
    ruby: float = Field(gt=0, le=100)


class TileValues(Sourced):
    straight: Count = 0
    corner: Count = 0
    fork: Count = 0
    cross: Count = 0


class Components(ComponentFile):
    die: DieValues
    monsters: dict[str, MonsterValues]
    chests: ChestValues
    weapons: dict[str, WeaponValues]
    points: PointValues
    tiles: dict[TileKind, TileValues]

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if max(self.die.faces) < 2:
            raise ValueError("die.faces needs a face above 1")
        if DRAGON not in self.monsters or self.monsters[DRAGON].count != 1:
            raise ValueError("there must be exactly one of monsters.dragon")
        if CHEST in self.monsters:
            raise ValueError("monsters.chest: a chest is no monster")
        others = {BOLT, PORTAL, KEY, TREASURE, RUBY}
        if taken := others.intersection(self.weapons):
            raise ValueError(f"weapons.{min(taken)}: that is no weapon")
        for name, monster in self.monsters.items():
            if monster.loot not in {*others, *self.weapons}:
                raise ValueError(f"monsters.{name}.loot: there is no {monster.loot!r}")
        return self

    def bonus(self, item: str) -> int:
        """What the item adds to every roll."""
        return self.weapons[item].bonus if item in self.weapons else 0
