"""The tiles on the table, and the ways between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.core.squares import EAST, NORTH, SIDES, SOUTH, Square, beyond, opposite
from rules.karak.components import FOUNTAIN, GATE, Shape, TileKind

START_TILE = 1
SHAPES: dict[Shape, tuple[int, ...]] = {
    "straight": (NORTH, SOUTH),
    "corner": (NORTH, EAST),
    "fork": (NORTH, EAST, SOUTH),
    "cross": tuple(SIDES),
}

Routes = dict[int, tuple[int, ...]]
"""For each tile in reach, nearest first, the tiles that are entered on the way there."""


@dataclass(frozen=True, slots=True)
class Design:
    """A tile that is not laid yet."""

    kind: TileKind
    shape: Shape


@dataclass(frozen=True, slots=True)
class Tile:
    number: int
    """From 1, in the order of laying."""
    place: Square
    kind: TileKind
    openings: tuple[int, ...]
    monster: str | None = None
    chest: bool = False
    items: tuple[str, ...] = ()


class _Derived:
    __slots__ = ("exits", "neighbours", "numbers", "unexplored")

    numbers: dict[Square, int]
    exits: dict[int, tuple[int, ...]]
    """For each tile, those that are one move away: through an opening on both sides, or from gate to gate."""
    neighbours: dict[int, tuple[int, ...]]
    """The same for a hero whom walls do not stop."""
    unexplored: dict[int, tuple[Square, ...]]
    """For each tile, the empty places that it opens onto."""

    def _start_from(self, other: "_Derived | None") -> None:
        self.numbers = other.numbers.copy() if other else {}
        self.exits = other.exits.copy() if other else {}
        self.neighbours = other.neighbours.copy() if other else {}
        self.unexplored = other.unexplored.copy() if other else {}


@dataclass(slots=True)
class Dungeon(_Derived):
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

    def at(self, place: Square) -> Tile | None:
        return self[self.numbers[place]] if place in self.numbers else None

    def all_of(self, kind: TileKind) -> list[int]:
        return [tile.number for tile in self.tiles if tile.kind == kind]

    def lay(self, kind: TileKind, place: Square, openings: tuple[int, ...]) -> Tile:
        tile = Tile(len(self.tiles) + 1, place, kind, openings)
        self.tiles.append(tile)
        self.numbers[place] = tile.number
        self._survey(tile)
        for number in self.neighbours[tile.number]:
            self._survey(self[number])
        return tile

    def change(self, number: int, **contents: Any) -> None:
        self.tiles[number - 1] = replace(self[number], **contents)

    def is_blind(self, place: Square, side: int) -> bool:
        """Whether an opening on this side meets a neighbour's wall."""
        neighbour = self.at(beyond(place, side))
        return neighbour is not None and opposite(side) not in neighbour.openings

    def routes(
        self, start: int, moves: int, *, through_walls: bool = False, sneaking: bool = False
    ) -> Routes:
        """The shortest walks. Of two that are as short, the one from a fountain has the better retreat."""
        ways, tiles = self.neighbours if through_walls else self.exits, self.tiles
        found: Routes = {start: ()}
        queue = [start]
        for here in queue:
            route, tile = found[here], tiles[here - 1]
            if len(route) == moves:
                break
            if route and tile.monster and not sneaking:
                continue
            for there in ways[here]:
                if there not in found:
                    found[there] = (*route, there)
                    queue.append(there)
                elif tile.kind == FOUNTAIN and len(found[there]) > len(route):
                    found[there] = (*route, there)
        return found

    def nearest_without_monster(self, start: int) -> list[int]:
        routes = self.routes(start, len(self.tiles), sneaking=True)
        free = {number: len(route) for number, route in routes.items() if not self[number].monster}
        least = min(free.values())
        return [number for number, distance in free.items() if distance == least]

    def copy(self) -> "Dungeon":
        twin = Dungeon([])
        twin.tiles = self.tiles.copy()
        twin._start_from(self)
        return twin

    def _survey(self, tile: Tile) -> None:
        exits = set(self.all_of(GATE)) - {tile.number} if tile.kind == GATE else set()
        neighbours, unexplored = set(exits), []
        for side in SIDES:
            place = beyond(tile.place, side)
            if neighbour := self.at(place):
                neighbours.add(neighbour.number)
                if side in tile.openings and opposite(side) in neighbour.openings:
                    exits.add(neighbour.number)
            elif side in tile.openings:
                unexplored.append(place)
        self.exits[tile.number] = tuple(sorted(exits))
        self.neighbours[tile.number] = tuple(sorted(neighbours))
        self.unexplored[tile.number] = tuple(unexplored)
