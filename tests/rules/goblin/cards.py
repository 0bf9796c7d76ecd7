"""A small table for rule tests. Cards are made up on the spot, so that tuning the set changes nothing."""

from rules import GAMES, Setup
from rules.goblin.aftermath import EndFight
from rules.goblin.cave import Foe
from rules.goblin.components import COLOURS, Card, Gear, Monster
from rules.goblin.fight import Challenge
from rules.goblin.playing import Play
from tests.support.board import BaseBoard

GAME = GAMES["goblin"]
SPOT = "1A"


class Table(BaseBoard):
    """Seat 0 is to move, with an empty hand and plenty of blank cards in its deck."""

    def __init__(self, hero="horan", *, abilities=False):
        rival = "taia" if hero != "taia" else "horan"
        setup = Setup(seats=2, seed="", heroes=(hero, rival), first_seat=0, options={"abilities": abilities})
        super().__init__(GAME, setup)
        state = self.state
        shipped = state.components
        state.components = shipped.model_copy()
        vars(state.components).update(
            cards=dict(shipped.cards),
            gear=dict(shipped.gear),
            monsters=dict(shipped.monsters),
            won_cards=set(shipped.won_cards),
        )
        self.hero, self.rival = state.heroes
        self.hero.hand = []
        self.stack(*(self.card() for _ in range(8)))

    def card(self, colour="red", then=COLOURS, *, won=False, **effects):
        name = f"card_{len(self.state.components.cards)}"
        self.state.components.cards[name] = Card(name, colour, tuple(then), **effects)
        if won:
            self.state.components.won_cards.add(name)
        return name

    def hold(self, *arguments, **keywords):
        self.hero.hand.append(name := self.card(*arguments, **keywords))
        return name

    def stack(self, *cards):
        """The whole deck, from the top."""
        self.hero.deck, self.hero.shuffled = list(cards), []

    def gear(self, slot, **effects):
        name = f"gear_{len(self.state.components.gear)}"
        self.state.components.gear[name] = Gear(name, slot, **effects)
        return name

    def wear(self, slot, **effects):
        self.hero.equipment.append(name := self.gear(slot, **effects))
        return name

    def monster(self, life=9, attack=0, curses=(), *, reward="torch", spot=SPOT):
        name = f"monster_{len(self.state.components.monsters)}"
        self.state.components.monsters[name] = Monster(name, life, attack, tuple(curses))
        self.state.cave.foes[spot] = Foe(name, reward)
        return spot

    @property
    def playable(self):
        return {action.card for action in self.offers(Play)}

    @property
    def view(self):
        return GAME.view(self.state, 0)

    def do(self, *actions):
        """A card's name plays it. Nothing is answered unasked."""
        for action in actions:
            self.apply(Play(action) if isinstance(action, str) else action)

    def face(self, *arguments, **keywords):
        self.do(Challenge(self.monster(*arguments, **keywords)))

    def finish(self, *actions):
        """Whether the fight is won."""
        self.do(*actions, EndFight())
        return self.hero.last_fight.outcome.won
