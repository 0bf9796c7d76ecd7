"""A chain of action cards: what may come next, and what a card does under a curse."""

from dataclasses import dataclass
from functools import lru_cache

from rules.goblin.components import EFFECTS, Card, Curse, Effect


@dataclass(frozen=True, slots=True)
class Link:
    """A played card with the effects that count. A curse that is lifted later does not bring any back."""

    card: Card
    attack: int
    defence: int
    draw: int
    heal: int
    defied: Curse | None = None
    """The curse that the hero's ability set aside for this card."""
    out_of_order: bool = False
    """The card before it did not allow its colour, but the hero's ability did."""
    doubled: Effect | None = None


Chain = tuple[Link, ...]


class Ability:
    """Changes nothing; each hero overrides the little that their ability is about."""

    extra_draws = 0
    """Drawn with each draw effect, and put under the deck again."""

    def lets_follow(self, card: Card, chain: Chain) -> bool:
        """Whether the card may come next although its colour is not called for."""
        return False

    def defies(self, chain: Chain) -> bool:
        """Whether the next card may ignore a curse on its colour or on one of its effects."""
        return False

    def attack_bonus(self, chain: Chain) -> int:
        return 0

    def strikes_when_down(self, *, lord: bool) -> bool:
        return False


def links(card: Card, chain: Chain, curses: tuple[Curse, ...], ability: Ability) -> tuple[Link, ...]:
    """Each way in which the card can be played next."""
    out_of_order = bool(chain) and card.colour not in chain[-1].card.next
    if out_of_order and not ability.lets_follow(card, chain):
        return ()
    return _ways(card, curses, out_of_order, ability.defies(chain))


@lru_cache(maxsize=8192)
def _ways(card: Card, curses: tuple[Curse, ...], out_of_order: bool, defiant: bool) -> tuple[Link, ...]:
    def link(defied: Curse | None) -> Link:
        attack, defence, draw, heal = (
            0 if effect in curses and effect != defied else getattr(card, effect) for effect in EFFECTS
        )
        return Link(card, attack, defence, draw, heal, defied, out_of_order)

    if card.colour in curses:
        return (link(card.colour),) if defiant else ()
    cancelled = (effect for effect in EFFECTS if defiant and effect in curses and getattr(card, effect))
    return link(None), *map(link, cancelled)
