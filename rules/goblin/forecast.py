"""The best that a hand can do in a fight, counting on no card that is yet to be drawn.

One click plays this chain, so a change to its choice changes the rules version.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import itemgetter

from rules.core.frozen import frozen
from rules.goblin.aftermath import EndFight
from rules.goblin.bout import HAND, MAX_LIVES, Bout, Outcome
from rules.goblin.chain import Ability, Chain, opening, ways
from rules.goblin.components import SLOTS, Card, Curse, Potion
from rules.goblin.playing import Discard, Play
from rules.goblin.potions import DOUBLINGS, Double, Doubling, Drink, Lift, antidotes, without
from rules.goblin.state import Action

ORDINARY_WORTH = 1.5
"""A weaker card is better played than kept, since another is drawn for it."""
HITS_PER_DRAW = 2
LONGEST_CHAIN = 8
"""Of cards to add at once. It bounds the search, whatever a component file lets a hand grow to."""


@dataclass(slots=True)
class Line:
    """Cards to add to the chain. Attack and defence are those of the whole chain."""

    added: Chain
    attack: int
    defence: int
    heal: int
    draw: int
    spent: float


@frozen
class Forecast:
    outcome: Outcome
    added: Chain
    lift: Lift | None = None
    double: tuple[int, Doubling] | None = None
    """After so many of the added cards."""
    drinks: bool = False

    @property
    def potions(self) -> tuple[Potion, ...]:
        used: dict[Potion, object] = {"antidote": self.lift, "strength": self.double, "healing": self.drinks}
        return tuple(potion for potion, use in used.items() if use)

    @property
    def pause(self) -> int | None:
        """After so many cards the player decides again: the chain falls short, but a draw may change that."""
        draws = (number for number, link in enumerate(self.added, start=1) if link.draw)
        return None if self.outcome.won else next(draws, None)


def forecast(bout: Bout, hand: tuple[Card, ...]) -> Forecast:
    """A win with the most lives left, or else with the fewest potions. Failing that, the most hits."""
    attack, defence, heal = bout.from_equipment()

    def ranked(line: Line) -> tuple[tuple[float, ...], Outcome, Chain]:
        lives = min(MAX_LIVES, bout.lives + line.heal) if line.heal else bout.lives
        result = bout.outcome_of(line.attack + attack, line.defence + defence, heal, lives)
        if result.won:
            return (2, result.lives, -line.spent, 0), result, line.added
        hits = line.attack + HITS_PER_DRAW * line.draw
        return (result.lives > 0, hits, result.lives, len(line.added)), result, line.added

    _, outcome, added = max(map(ranked, _lines(bout, hand)), key=itemgetter(0))
    plain = Forecast(outcome, added)
    if plain.outcome.won or not bout.potions:
        return plain
    wins = _wins_with_potions(bout, hand)
    return max(wins, key=lambda win: (-len(win.potions), win.outcome.lives), default=plain)


def moves(bout: Bout, hand: tuple[Card, ...], plan: Forecast) -> tuple[Action, ...]:
    """What a player would do to carry the forecast out."""
    actions: list[Action] = []
    if plan.lift:
        actions.append(plan.lift)
        bout = replace(bout, curses=without(bout.curses, plan.lift.curse))
    if surplus := bout.surplus(len(hand)):
        spare = sorted(hand, key=lambda card: card.worth)
        for link in plan.added:
            spare.remove(link.card)
        actions += (Discard(card.name) for card in spare[:surplus])
    cards: list[Action] = [Play(link.card.name, link.defied) for link in plan.added[: plan.pause]]
    if plan.double:
        cards.insert(plan.double[0], Double(plan.double[1]))
    return *actions, *cards, *[Drink()] * plan.drinks, *[EndFight()] * (plan.pause is None)


def _wins_with_potions(bout: Bout, hand: tuple[Card, ...]) -> Iterator[Forecast]:
    for lift in (None, *antidotes(bout, cards_left=bool(hand))):
        eased = replace(bout, curses=without(bout.curses, lift.curse)) if lift else bout
        attack, defence, heal = eased.from_equipment()
        for line in _lines(eased, hand):
            if 2 * line.attack + attack < bout.monster.life:
                continue
            lives = min(MAX_LIVES, bout.lives + line.heal)
            for double, hits, blocks in _doublings(bout, line):
                for drinks in (False, True) if "healing" in bout.potions and lives < MAX_LIVES else (False,):
                    sums = line.attack + attack + hits, line.defence + defence + blocks, heal
                    outcome = eased.outcome_of(*sums, MAX_LIVES if drinks else lives)
                    if outcome.won:
                        yield Forecast(outcome, line.added, lift, double, drinks)


def _doublings(bout: Bout, line: Line) -> Iterator[tuple[tuple[int, Doubling] | None, int, int]]:
    """Each use of the potion of strength that is worth a look, with the attack and defence that it adds."""
    yield None, 0, 0
    if "strength" in bout.potions:
        cards = list(enumerate(bout.chain[-1:] + line.added, start=0 if bout.chain else 1))
        for effect in DOUBLINGS:
            gain, after = max(((getattr(link, effect), after) for after, link in cards), default=(0, 0))
            if gain:
                yield (after, effect), gain * (effect == "attack"), gain * (effect == "defence")


def _lines(bout: Bout, hand: tuple[Card, ...]) -> tuple[Line, ...]:
    most = HAND if bout.surplus(len(hand)) else LONGEST_CHAIN
    curses = tuple(curse for curse in bout.curses if curse not in SLOTS)
    return _search(hand, bout.chain, curses, bout.ability, min(most, len(hand)))


@lru_cache(maxsize=64)
def _search(
    hand: tuple[Card, ...], start: Chain, curses: tuple[Curse, ...], ability: Ability, most: int
) -> tuple[Line, ...]:
    """One line for each set of cards and its sums. Cards that draw are tried first, to come early.

    A set of cards is a number with a bit for each: those `used`, the `last`, those `bent` by the ability.
    """
    ordered = sorted(hand, key=lambda card: -card.draw)
    # Reversed, because the stack gives back first what went onto it last.
    cards = [
        (1 << n, card.colour, ways(card, curses), card.worth - ORDINARY_WORTH)
        for n, card in enumerate(ordered)
    ][::-1]
    found: dict[Hashable, Line] = {}
    seen: set[Hashable] = set()
    sums = sum(link.attack for link in start), sum(link.defence for link in start), 0, 0
    stack = [(start, 0, 0, 0, sums, 0.0)]
    while stack:
        chain, used, last, bent, (attack, defence, heal, draw), spent = stack.pop()
        hits = attack + ability.attack_bonus(chain)
        if (key := (used, hits, defence, heal, draw)) not in found:
            found[key] = Line(chain[len(start) :], hits, defence, heal, draw, spent)
        # Another order of the same cards goes on alike, if it ends alike and leaned on the ability alike.
        if used.bit_count() == most or (position := (key, last, bent)) in seen:
            continue
        seen.add(position)
        called, allowed, defiant = opening(chain, ability)
        for bit, colour, plays, cost in cards:
            if used & bit or colour not in allowed:
                continue
            for link in plays[colour not in called, defiant][::-1]:
                sums = attack + link.attack, defence + link.defence, heal + link.heal, draw + link.draw
                bends = bit if link.out_of_order or link.defied else 0
                stack.append(((*chain, link), used | bit, bit, bent | bends, sums, spent + cost))
    return tuple(found.values())
