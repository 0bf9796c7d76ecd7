"""The shape of HeroQuest's component file."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.components import ComponentFile, Sourced

Value = Annotated[int, Field(ge=0, le=12)]


class DieValues(Sourced):
    faces: tuple[Literal["skull", "white", "black"], ...] = Field(min_length=2, max_length=20)


class MonsterValues(Sourced):
    move: Value
    attack: Value
    defence: Value
    mind: Value
    black_guard: bool = False
    """One black shield cancels a whole attack on it."""


class Components(ComponentFile):
    die: DieValues
    monsters: dict[str, MonsterValues]
