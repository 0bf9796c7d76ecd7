"""The tiles on the table, and the ways between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.core.hexes import EDGES, Hex, beyond, opposite, reading_order
from rules.karak2.components import HELLMOUTH

CASTLE_TILE = 1


@dataclass(frozen=True, slots=True)
class Design:
    """A tile that is not laid yet."""

    terrain: str
    level: int
    chasms: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Tile:
    number: int
    """From 1, in the order of laying."""
    place: Hex
    terrain: str
    level: int = 0
    chasms: tuple[int, ...] = ()
    armies: tuple[str, ...] = ()
    items: tuple[str, ...] = ()

    @property
    def guarded(self) -> bool:
        return bool(self.armies) or self.terrain == HELLMOUTH

    def bars(self, *, sneaking: bool) -> bool:
        """Whether a hero who enters must stop and fight. Nobody sneaks past the General."""
        return (bool(self.armies) and not sneaking) or self.terrain == HELLMOUTH


class _Derived:
    __slots__ = ("exits", "numbers", "openings")

    numbers: dict[Hex, int]
    exits: dict[int, tuple[int, ...]]
    """For each tile, the neighbours that no chasm cuts off."""
    openings: dict[int, tuple[Hex, ...]]
    """For each tile, the unexplored places that can be entered from it."""

    def _start_from(self, other: "_Derived | None") -> None:
        self.numbers = other.numbers.copy() if other else {}
        self.exits = other.exits.copy() if other else {}
        self.openings = other.openings.copy() if other else {}


@dataclass(slots=True)
class Landscape(_Derived):
    tiles: list[Tile]

    def __post_init__(self) -> None:
        self._start_from(None)
        self.numbers.update((tile.place, tile.number) for tile in self.tiles)
        for tile in self.tiles:
            self._survey(tile)

    def __getitem__(self, number: int) -> Tile:
        return self.tiles[number - 1]

    def __iter__(self) -> Iterator[Tile]:
        return iter(self.tiles)

    def at(self, place: Hex) -> Tile | None:
        return self[self.numbers[place]] if place in self.numbers else None

    def lay(self, design: Design, place: Hex, chasms: tuple[int, ...]) -> Tile:
        tile = Tile(len(self.tiles) + 1, place, design.terrain, design.level, chasms)
        self.tiles.append(tile)
        self.numbers[place] = tile.number
        self._survey_around(tile)
        return tile

    def change(self, number: int, **values: Any) -> None:
        self.tiles[number - 1] = tile = replace(self[number], **values)
        if "chasms" in values:
            self._survey_around(tile)

    def frontier(self) -> list[Hex]:
        """Every place where a tile could be laid."""
        return sorted({place for places in self.openings.values() for place in places}, key=reading_order)

    def entrances(self, place: Hex) -> list[int]:
        """The edges of an unexplored place that meet the open edge of a tile."""
        neighbours = ((edge, self.at(beyond(place, edge))) for edge in EDGES)
        return [edge for edge, tile in neighbours if tile and opposite(edge) not in tile.chasms]

    def routes(self, start: int, most_steps: int, *, sneaking: bool = False) -> dict[int, tuple[int, ...]]:
        """The shortest walk to each tile in reach, nearest first, without `start`. Foes end a walk."""
        found: dict[int, tuple[int, ...]] = {start: ()}
        queue = [start]
        for here in queue:
            route = found[here]
            if len(route) < most_steps and not (route and self[here].bars(sneaking=sneaking)):
                for there in self.exits[here]:
                    if there not in found:
                        found[there] = (*route, there)
                        queue.append(there)
        return found

    def copy(self) -> "Landscape":
        twin = Landscape([])
        twin.tiles = self.tiles.copy()
        twin._start_from(self)
        return twin

    def _survey_around(self, tile: Tile) -> None:
        self._survey(tile)
        for edge in EDGES:
            if neighbour := self.at(beyond(tile.place, edge)):
                self._survey(neighbour)

    def _survey(self, tile: Tile) -> None:
        exits, openings = [], []
        for edge in EDGES:
            if edge not in tile.chasms:
                place = beyond(tile.place, edge)
                if (neighbour := self.at(place)) is None:
                    openings.append(place)
                elif opposite(edge) not in neighbour.chasms:
                    exits.append(neighbour.number)
        self.exits[tile.number], self.openings[tile.number] = tuple(sorted(exits)), tuple(openings)
