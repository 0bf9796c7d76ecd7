"""A small table for rule tests. The start, tile 1, is a fountain at (0, 0), open on four sides."""

from rules import GAMES, Setup
from rules.core.squares import EAST, SIDES, WEST
from rules.karak.dungeon import Design
from rules.karak.fight import Attack
from tests.support.board import BaseBoard
from tests.support.dice import Scripted

START, CROSS, EAST_WEST = 1, tuple(SIDES), (EAST, WEST)


class Loaded(Scripted):
    """The swordsman's die has other faces than the rest."""

    def roll(self, worths, purpose, seat):
        self.read_faces = lambda _: worths
        return super().roll(worths, purpose, seat)


class Board(BaseBoard):
    """Seat 0 is to move."""

    def __init__(self, hero="wizard", *rivals, items=(), lives=5, cursed=False):
        heroes = (hero, *(rivals or ["oracle" if hero != "oracle" else "wizard"]))
        super().__init__(GAMES["karak"], Setup(seats=len(heroes), seed="", heroes=heroes, first_seat=0))
        self.state.chance, self.state.cursed = Loaded(None), 0 if cursed else None
        self.dungeon = self.state.dungeon
        self.hero, self.rival = self.state.heroes[:2]
        self.hero.items, self.hero.lives = list(items), lives

    def lay(self, place, kind="room", openings=CROSS, **contents):
        number = self.dungeon.lay(kind, place, openings).number
        self.dungeon.change(number, **contents)
        return number

    def hall(self, length):
        """Corridors eastwards from the start."""
        return [self.lay((x + 1, 0), "corridor", EAST_WEST) for x in range(length)]

    def next_tile(self, kind, shape, *tokens):
        self.state.chance.pieces += [Design(kind, shape), *tokens]

    def next_faces(self, *faces):
        self.state.chance.faces += faces

    def attack(self, monster, *faces):
        """Walks through corridor 2 onto the monster in room 3."""
        self.hall(1)
        room = self.lay((2, 0), monster=monster)
        self.next_faces(*faces)
        self.do(Attack(room))
        return room
