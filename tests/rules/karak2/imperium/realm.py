"""Karak 2's small table, with Imperium on it."""

from rules.karak2.exploring import Explore
from rules.karak2.goods import Goods
from rules.karak2.imperium.crown import crown, emperor
from rules.karak2.landscape import Design
from tests.rules.karak2.board import CASTLE, Board

SOUTH_EAST_OF_CASTLE = (0, 1)
DISCOVERED = 4


class Realm(Board):
    def __init__(self, *heroes, emperor=None, **options):
        super().__init__(*heroes, game="imperium", **options)
        if emperor is not None:
            crown(self.state, emperor)
            self.heroes[emperor].goods = Goods()

    @property
    def emperor(self):
        return emperor(self.state)

    @property
    def asked(self):
        return self.decision.seat, self.decision.topic

    def lead(self, seat, *units, glory=None):
        self.heroes[seat].units = sorted(units)
        self.heroes[seat].strongest_victory = len(units) if glory is None else glory

    def discover(self, terrain, faces=""):
        """The mover explores from the castle. The tile's number is DISCOVERED."""
        self.next_tiles(Design(terrain, 1))
        self.next_faces(faces)
        self.do(Explore(SOUTH_EAST_OF_CASTLE, CASTLE))

    def throw(self):
        """Every die."""
        assert self.decision.topic == "choose_dice"
        self.do(self.actions[0])

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
