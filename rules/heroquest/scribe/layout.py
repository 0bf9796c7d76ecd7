"""HeroScribe's objects, put on our board with no two in one place."""

import re
from collections import defaultdict

from rules.heroquest.board import (
    AT,
    ROOM_OF,
    ROOMS,
    XY,
    Edge,
    Square,
    distance,
    edge,
    in_order,
    span,
    ways_with,
)
from rules.heroquest.components import HEROES
from rules.heroquest.scribe.document import Document, Piece
from rules.heroquest.soundness import crosses_wall
from rules.heroquest.survey import Remark, remark

_KINDS = "goblin orc fimir skeleton zombie mummy gargoyle scout halberdier crossbowman swordsman"
MONSTERS = {kind: kind for kind in _KINDS.split()} | {
    "chaoswarrior": "chaos_warrior",
    "darkwarrior": "halberdier",
    **dict.fromkeys(("chaossorcerer", "chaoswarlock", "sorcerer"), "sorcerer"),
}
_ROCKS = {"singleblockedsquare": 1, "doubleblockedsquare": 2, "rock": 1}
_FURNITURE = {
    "treasurechesttrap": ("chest", 1, 1),
    "treasurechest": ("chest", 1, 1),
    "table": ("table", 3, 2),
    "alchemistsbench": ("alchemists_bench", 3, 2),
    "sorcererstable": ("altar", 3, 2),
    "tomb": ("tomb", 2, 3),
    "rack": ("rack", 2, 3),
    "bookcase": ("bookcase", 3, 1),
    "cupboard": ("cupboard", 3, 1),
    "fireplace": ("fireplace", 3, 1),
    "weaponsrack": ("weapons_rack", 3, 1),
    "throne": ("throne", 1, 1),
}
_TRAPS = {"pittrap": "pit", "speartrap": "spear", "fallingrock": "falling_block"}
_SECRET_DOORS = ("secretdoor", "secretdooralternate")
_GATES = ("doorin", "doublearrowdoor", "doorout")
_WALL_OF_SECRET_DOOR = {"downward": (0, -1), "upward": (0, 1), "rightward": (-1, 0), "leftward": (1, 0)}
_MARK = re.compile(r"letter([a-z])|number([0-9]{1,2})")


class Layout:
    def __init__(self, document: Document) -> None:
        self.blocked: set[Square] = set()
        self.stairs: dict[str, bool] = {}
        """Each flight, and whether it is marked as the way in."""
        self.doors: dict[Edge, str] = {}
        self.furniture: dict[str, str] = {}
        self.monsters: dict[Square, str] = {}
        self.traps: dict[Square, str] = {}
        self.heroes: list[Square] = []
        self.marks: dict[str, list[Square]] = defaultdict(list)
        self.arrows: list[Square] = []
        self.remarks: list[Remark] = []
        self._dark = document.dark
        self._held: set[Square] = set()
        self._left_out: dict[tuple[str, str], list[Square]] = defaultdict(list)

        stages = (
            (("stairway",), self._stairway),
            (_ROCKS, self._rock),
            ((*_SECRET_DOORS, "opendoor", "door", *_GATES), self._door),
            (_FURNITURE, self._furnish),
            (_TRAPS, self._trap),
            (HEROES, self._hero),
            (MONSTERS, self._monster),
        )
        pieces: dict[str, list[Piece]] = defaultdict(list)
        for piece in document.pieces:
            pieces[re.sub(r"[\s_'-]", "", piece.id.lower())].append(piece)
        for names, place in stages:
            for name in names:
                for piece in pieces.pop(name, ()):
                    place(name, piece)
        for name, rest in pieces.items():
            for piece in rest:
                self._mark(name, piece)
        self._block_the_dark()
        self.remarks += (
            remark(reason, at, name=name) for (reason, name), at in sorted(self._left_out.items())
        )

    def _leave_out(self, piece: Piece, reason: str = "misplaced") -> None:
        self._left_out[reason if piece.square else "off-the-board", piece.id] += filter(None, [piece.square])

    def _claim(self, piece: Piece, width: int, height: int) -> str | None:
        """Its corners, if it can stand there."""
        across, down = (height, width) if piece.turned else (width, height)
        first, last = piece.square, AT.get((piece.x + across - 1, piece.y + down - 1))
        corners = first and last and (first if first == last else f"{first}:{last}")
        if not corners or crosses_wall(corners) or not self._held.isdisjoint(span(corners)):
            self._leave_out(piece)
            return None
        self._held.update(span(corners))
        return corners

    def _stairway(self, name: str, piece: Piece) -> None:
        if corners := self._claim(piece, 2, 2):
            self.stairs[corners] = False

    def _rock(self, name: str, piece: Piece) -> None:
        places = (
            (piece.x, piece.y + n) if piece.turned else (piece.x + n, piece.y) for n in range(_ROCKS[name])
        )
        squares = {AT[each] for each in places if each in AT} - (self._held - self.blocked)
        if not squares:
            self._leave_out(piece)
        self.blocked |= squares
        self._held |= squares

    def _door(self, name: str, piece: Piece) -> None:
        secret = name in _SECRET_DOORS
        across, down = _WALL_OF_SECRET_DOOR[piece.rotation] if secret else (piece.turned, not piece.turned)
        ends = [each for each in (piece.square, AT.get((piece.x + across, piece.y + down))) if each]
        inside = [each for each in ends if name not in _GATES or each not in self._dark]
        if len(inside) == 2 and edge(*ends) not in self.doors:
            self.doors[edge(*ends)] = (
                "secret_doors" if secret else "open_doors" if name == "opendoor" else "doors"
            )
        elif len(inside) == 1 and not secret and inside[0] not in self._held:
            self._held.add(inside[0])
            self.stairs[inside[0]] = name in ("doorin", "doublearrowdoor")
            self.remarks.append(remark("door-as-stairs", inside))
        else:
            self._leave_out(piece)

    def _furnish(self, name: str, piece: Piece) -> None:
        kind, width, height = _FURNITURE[name]
        if piece.square and self.furniture.get(piece.square) == kind:
            return  # a trapped chest, drawn over a plain one
        if corners := self._claim(piece, width, height):
            self.furniture[corners] = kind
            if name == "treasurechesttrap":
                self.traps[corners] = "chest"

    def _trap(self, name: str, piece: Piece) -> None:
        if not piece.square or piece.square in self._held or piece.square in self.traps:
            self._leave_out(piece)
        else:
            self.traps[piece.square] = _TRAPS[name]

    def _hero(self, name: str, piece: Piece) -> None:
        if piece.square and piece.square not in (*self._held, *self.traps, *self.heroes):
            self.heroes.append(piece.square)
        else:
            self._leave_out(piece)

    def _monster(self, name: str, piece: Piece) -> None:
        """One that sits on a throne or a tomb stands beside it."""
        if not (wanted := piece.square):
            self._leave_out(piece)
            return
        near = (
            each for each in XY if ROOM_OF.get(each) == ROOM_OF.get(wanted) and distance(each, wanted) <= 2
        )
        free = [each for each in near if each not in self._held and each not in self.heroes]
        if not free:
            self._leave_out(piece)
            return
        square = min(free, key=lambda each: distance(each, wanted))
        self._held.add(square)
        self.monsters[square] = MONSTERS[name]
        if square != wanted:
            self._left_out["moved-aside", piece.id].append(wanted)
        if name == "darkwarrior":
            self._left_out["as-halberdier", piece.id].append(square)

    def _mark(self, name: str, piece: Piece) -> None:
        if piece.square and (mark := _MARK.fullmatch(name)):
            self.marks[(mark[1] or mark[2]).upper()].append(piece.square)
        elif piece.square and name == "arrow":
            self.arrows.append(piece.square)
        else:
            self._leave_out(piece, "unknown-piece")

    def _block_the_dark(self) -> None:
        """Only where a hero could walk or look into it. The rest is cut off, and so is rock already."""
        dark = self._dark.difference(self._held, self.traps, self.heroes)
        ways, light = ways_with(self.doors, ()), XY.keys() - dark - self.blocked
        rim = {each for each in dark if not light.isdisjoint(ways[each])}
        rim |= {each for room in ROOMS if room & (light | rim) for each in room & dark}
        if rim:
            self.blocked |= rim
            self.remarks.append(remark("dark-as-blocked", rim))


def in_runs(squares: set[Square]) -> list[str]:
    """As few spans as its rows allow."""
    runs: list[list[Square]] = []
    for square in in_order(squares):
        x, y = XY[square]
        if runs and runs[-1][-1] == AT.get((x - 1, y)):
            runs[-1].append(square)
        else:
            runs.append([square])
    return [run[0] if len(run) == 1 else f"{run[0]}:{run[-1]}" for run in runs]
