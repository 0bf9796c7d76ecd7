"""The shape of Karak's component file."""

from typing import Annotated

from pydantic import Field

from rules.core.components import ComponentFile, Count, Sourced


class DieValues(Sourced):
    faces: tuple[Annotated[int, Field(ge=0, le=20)], ...] = Field(min_length=2, max_length=20)


class MonsterValues(Sourced):
    count: Count
    strength: int = Field(ge=1, le=40)
    loot: str


class Components(ComponentFile):
    die: DieValues
    monsters: dict[str, MonsterValues]
