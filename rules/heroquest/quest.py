"""A quest, as its file gives it. docs/quests.md describes the format."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rules.core.components import Frozen
from rules.heroquest.board import BESIDE, XY, Edge, Square, edge, span, ways_with
from rules.heroquest.components import Gold, HeroName, Positive, Value


def _square(text: str) -> Square:
    if (square := text.strip().upper()) not in XY:
        raise ValueError(f"{text[:20]!r} is not a square from A1 to Z19")
    return square


def _span(text: str) -> str:
    return ":".join(map(_square, text.split(":", 1)))


def _edge(text: str) -> Edge:
    one, _, other = text.partition("-")
    if not other or _square(other) not in BESIDE[_square(one)]:
        raise ValueError(f"{text[:20]!r} is not two neighbouring squares, such as E3-F3")
    return edge(_square(one), _square(other))


At = Annotated[str, AfterValidator(_square)]
Span = Annotated[str, AfterValidator(_span)]
Between = Annotated[str, AfterValidator(_edge)]
Name = Annotated[str, Field(min_length=1, max_length=60)]
Text = Annotated[str, Field(max_length=4000)]
FurnitureKind = Literal[
    "table",
    "alchemists_bench",
    "altar",
    "tomb",
    "rack",
    "bookcase",
    "cupboard",
    "fireplace",
    "weapons_rack",
    "throne",
    "chest",
]


class Goal(Frozen):
    """Everything that it names must be done."""

    text: Annotated[str, Field(max_length=300)] = ""
    slay: tuple[Name, ...] = ()
    slay_all: bool = False
    find: tuple[Name, ...] = ()
    reach: tuple[At, ...] = ()
    stairs: bool = True
    """The quest goes on until the heroes have left by the stairs."""


class Map(Frozen):
    stairs: tuple[Span, ...] = ()
    start: tuple[At, ...] = ()
    """Where the heroes begin, if not beside the first stairs."""
    doors: tuple[Between, ...] = ()
    open_doors: tuple[Between, ...] = ()
    secret_doors: tuple[Between, ...] = ()
    blocked: tuple[Span, ...] = ()


class Traps(Frozen):
    pit: tuple[At, ...] = ()
    spear: tuple[At, ...] = ()
    falling_block: dict[At, At] = {}
    """The trap, and where its block lands."""
    chest: dict[At, Positive] = {}
    """The chest, and the body points that it costs."""

    @model_validator(mode="after")
    def _blocks_land_beside(self) -> Self:
        for trap, landing in self.falling_block.items():
            if landing not in BESIDE[trap]:
                raise ValueError(f"the block of {trap} must land beside it, not on {landing}")
        return self


class Spawn(Frozen):
    """A monster that is yet to be placed. A value that is left out is its kind's."""

    kind: Name
    at: At
    name: Name | None = None
    move: Value | None = None
    attack: Value | None = None
    defence: Value | None = None
    mind: Value | None = None
    body: Positive = 1


class Treasure(Frozen):
    at: At
    gold: Gold = 0
    items: tuple[Name, ...] = Field((), max_length=8)
    text: Text = ""


class Trigger(Frozen):
    """It fires once, when all that it names holds."""

    enter: At | None = None
    """A hero is in the room or passage of this square."""
    step: At | None = None
    search: At | None = None
    open: Between | None = None
    slay: Name | None = None
    round: Annotated[int, Field(ge=1, le=1000)] | None = None

    text: Text = ""
    monsters: tuple[Spawn, ...] = Field((), max_length=12)
    opens: tuple[Between, ...] = ()
    wound: Value = 0
    heal: Value = 0
    gold: Gold = 0
    items: tuple[Name, ...] = Field((), max_length=8)

    @model_validator(mode="after")
    def _has_a_cause(self) -> Self:
        if not (self.enter or self.step or self.search or self.open or self.slay or self.round):
            raise ValueError("a trigger needs one of enter, step, search, open, slay or round")
        return self


class Note(Frozen):
    """Prose that the rules do not enforce."""

    text: Text
    mark: Annotated[str, Field(max_length=2)] = ""
    at: tuple[At, ...] = ()


class Quest(Frozen):
    format: Literal[1]
    name: Name
    text: Text = ""
    reward: Gold = 0
    """Shared among those who win it."""
    wandering_monster: Name = "orc"
    goal: Goal
    outfit: dict[HeroName, tuple[Name, ...]] = {}
    """For heroes who do not come from a campaign."""
    map: Map
    furniture: dict[FurnitureKind, tuple[Span, ...]] = {}
    monsters: dict[Name, tuple[At, ...]] = {}
    villains: tuple[Spawn, ...] = Field((), max_length=40)
    traps: Traps = Traps()
    treasures: tuple[Treasure, ...] = Field((), max_length=60)
    triggers: tuple[Trigger, ...] = Field((), max_length=40)
    notes: tuple[Note, ...] = Field((), max_length=60)

    @model_validator(mode="after")
    def _has_a_start(self) -> Self:
        if not (self.map.stairs or self.map.start):
            raise ValueError("the map needs stairs or a start")
        return self

    @cached_property
    def spawns(self) -> dict[Square, Spawn]:
        """Every monster of the map, by its square."""
        plain = (Spawn(kind=kind, at=square) for kind, squares in self.monsters.items() for square in squares)
        return {spawn.at: spawn for spawn in (*plain, *self.villains)}

    @cached_property
    def blocked(self) -> frozenset[Square]:
        return frozenset(square for corners in self.map.blocked for square in span(corners))

    @cached_property
    def solid(self) -> frozenset[Square]:
        """Rock: the squares to which no way leads from anything that the quest uses."""
        ways = ways_with(self.map.doors + self.map.open_doors + self.map.secret_doors, ())
        stairs = (square for corners in self.map.stairs for square in span(corners))
        used = [*self.map.start, *stairs, *self.spawns, *(each.at for each in self.treasures)]
        rest = XY.keys() - self.blocked - set(used)
        for here in used:
            used += (onward := rest.intersection(ways[here]))
            rest -= onward
        return self.blocked | rest
