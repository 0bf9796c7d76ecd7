"""Playing and discarding action cards."""

from functools import lru_cache

from rules.core.tagged import tagged
from rules.goblin.bout import MAX_LIVES, Bout
from rules.goblin.chain import links, opening, ways
from rules.goblin.components import Card, Curse
from rules.goblin.deck import draw_effect
from rules.goblin.events import Discarded, Played
from rules.goblin.state import Action, State


@tagged("play")
class Play(Action):
    card: str
    defying: Curse | None = None

    def perform(self, state: State, seat: int) -> None:
        hero, fight = state.heroes[seat], state.current_fight
        options = links(state.components.cards[self.card], fight.chain, fight.curses, state.ability(seat))
        link = next(way for way in options if way.defied == self.defying)
        hero.hand.remove(self.card)
        fight.chain += (link,)
        hero.lives = min(MAX_LIVES, hero.lives + link.heal)
        by_ability = link.out_of_order or link.defied is not None
        state.tell(Played(seat, self.card, link.attack, link.defence, link.draw, link.heal, by_ability))
        if link.draw:
            draw_effect(state, seat, link.draw)


_play = lru_cache(maxsize=1024)(Play)


@tagged("discard")
class Discard(Action):
    card: str

    def perform(self, state: State, seat: int) -> None:
        hero = state.heroes[seat]
        hero.hand.remove(self.card)
        hero.discards.append(self.card)
        state.tell(Discarded(seat, self.card))


def plays(bout: Bout, hand: tuple[Card, ...]) -> list[Action]:
    called, allowed, defiant = opening(bout.chain, bout.ability)
    fitting = {card.name: card for card in hand if card.colour in allowed}
    return [
        _play(name, link.defied)
        for name, card in fitting.items()
        for link in ways(card, bout.curses)[card.colour not in called, defiant]
    ]
