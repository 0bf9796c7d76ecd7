"""The shape of Karak 2's component file."""

from functools import lru_cache
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from rules.core.components import ComponentFile, Count, Sourced
from rules.core.odds import Die
from rules.karak2.goods import RESOURCES, Goods

HERO_DIE = "hero"
CASTLE, HELLMOUTH = "castle", "hellmouth"
CITY = "city"


def swords(face: str) -> int:
    return int(face) if face.isdigit() else 0


def skulls(face: str) -> int:
    return face.count("S")


@lru_cache(maxsize=256)
def _swords_on(faces: tuple[str, ...]) -> Die:
    return tuple(map(swords, faces))


def _sane(goods: Goods) -> Goods:
    if not all(0 <= goods[resource] <= 20 for resource in RESOURCES):
        raise ValueError("each amount must be from 0 to 20")
    return goods


Amounts = Annotated[Goods, AfterValidator(_sane)]
Chasms = Annotated[tuple[Annotated[int, Field(ge=0, le=5)], ...], Field(max_length=5)]


class DieValues(Sourced):
    faces: tuple[Annotated[str, Field(pattern=r"^([0-9]|SS?|[a-z]+)$")], ...] = Field(
        min_length=2, max_length=20
    )
    supply: Count

    @property
    def swords(self) -> Die:
        return _swords_on(self.faces)

    @property
    def risk(self) -> float:
        """The chance that it shows a skull."""
        return sum("S" in face for face in self.faces) / len(self.faces)

    @property
    def special(self) -> bool:
        """Whether a face shows something other than swords and skulls."""
        return any(face.islower() for face in self.faces)


class ArmyValues(Sourced):
    count: Count
    strength: int = Field(ge=1, le=20)
    loot: str


class BuildingValues(Sourced):
    cost: Amounts


class TerrainValues(Sourced):
    yields: Amounts = Goods()
    level_1: tuple[Chasms, ...] = ()
    level_2: tuple[Chasms, ...] = ()


class StartValues(Sourced):
    west: str
    east: str


class Components(ComponentFile):
    dice: dict[str, DieValues]
    armies: dict[str, ArmyValues]
    buildings: dict[str, BuildingValues]
    terrains: dict[str, TerrainValues]
    start: StartValues

    NEEDED: ClassVar[dict[str, tuple[str, ...]]] = {
        "dice": (HERO_DIE, "knight", "archer", "mage", "skeleton", "bear", "titan"),
        "buildings": (CITY, "stable", "camp", "archery_range", "mage_tower", "portal", "banner"),
        "terrains": (CASTLE, HELLMOUTH),
    }

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for table, names in self.NEEDED.items():
            for name in names:
                if name not in getattr(self, table):
                    raise ValueError(f"{table}.{name} is missing")
        for side in (self.start.west, self.start.east):
            if side not in self.terrains or not self.terrains[side].yields:
                raise ValueError(f"the start tile needs land beside the castle, not {side!r}")
        if len(self.terrains[HELLMOUTH].level_1 + self.terrains[HELLMOUTH].level_2) != 1:
            raise ValueError("there must be exactly one hellmouth")
        return self
