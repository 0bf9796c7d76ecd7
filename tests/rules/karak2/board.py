"""A small table for rule tests. The start tile is 2 (farm), 1 (castle), 3 (forest), from west to east."""

from rules import GAMES, Setup
from rules.karak2.glory import glory
from rules.karak2.goods import Goods
from rules.karak2.landscape import Design
from rules.karak2.movement import Walk
from tests.support.board import BaseBoard
from tests.support.dice import Scripted

CASTLE, FARM, FOREST = 1, 2, 3
EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(6)
STRENGTH = {
    1: "fire_eaters",
    2: "skeleton_warriors",
    3: "dark_dryads",
    4: "skeleton_riders",
    6: "deaths_envoys",
}


class Board(BaseBoard):
    """Seat 0 is to move."""

    def __init__(self, *heroes, game="karak2", **options):
        heroes = heroes if len(heroes) > 1 else (*heroes, "taia" if heroes != ("taia",) else "horan")
        super().__init__(
            GAMES[game], Setup(seats=len(heroes), seed="", heroes=heroes, first_seat=0, options=options)
        )
        self.state.chance = Scripted(lambda purpose: self.state.components.dice[purpose.split()[0]].faces)
        self.heroes, self.land = self.state.heroes, self.state.land
        self.hero, self.rival = self.heroes[:2]

    def lay(self, place, terrain="farm", *, chasms=(), armies=(), items=()):
        """Armies are names, or strengths."""
        number = self.land.lay(Design(terrain, max(1, len(armies))), place, chasms).number
        self.land.change(
            number, armies=tuple(STRENGTH.get(army, army) for army in armies), items=tuple(items)
        )
        return number

    def settle(self, tile, *buildings, food=0, wood=0, stone=0):
        """Puts seat 0 in its own city."""
        self.hero.tile = self.hero.city = tile
        self.hero.buildings, self.hero.goods = list(buildings), Goods(food, wood, stone)

    def next_tiles(self, *designs):
        self.state.piles = [[each for each in designs if each.level == level] for level in (1, 2)]
        self.state.chance.pieces += designs

    def next_pieces(self, *pieces):
        self.state.chance.pieces += [STRENGTH.get(piece, piece) for piece in pieces]

    def next_faces(self, faces):
        """The hero die first, then the units in the order in which they are held."""
        self.state.chance.faces += faces.split()

    def attack(self, faces, *armies, terrain="farm"):
        """Walks from the castle onto the armies, and rolls every die."""
        tile = self.lay((0, 1), terrain, armies=armies)
        self.next_faces(faces)
        self.do(Walk(tile))
        if self.decision and self.decision.topic == "choose_dice":
            self.do(self.actions[0])
        return tile

    def glory(self, seat=0):
        return glory(self.state, seat)
