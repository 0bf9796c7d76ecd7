"""Ways of saying things that moves, recaps and descriptions share."""

from collections import Counter
from collections.abc import Iterable

from bot.panels.presenter import Presenter
from bot.panels.text import percent
from rules.karak2.components import HELLMOUTH, skulls
from rules.karak2.encounters import GENERAL
from rules.karak2.goods import Goods
from rules.karak2.items import FIREBALL
from rules.karak2.state import Roll
from rules.karak2.view import HeroView, View

Teller = Presenter[View]


def name(teller: Teller, piece: str) -> str:
    return teller.name(piece, teller.words)


def symbol(teller: Teller, piece: str) -> str:
    return teller.symbols.get(piece, "❔")


def goods(teller: Teller, amount: Goods) -> str:
    parts = [teller.say(f"some-{resource}", count=amount[resource]) for resource in amount.kinds]
    return ", ".join(parts) or teller.say("nothing")


def price(teller: Teller, amount: Goods) -> str:
    """In symbols, to keep a button short."""
    return " ".join(
        f"{amount[resource]}{symbol(teller, resource)}" for resource in amount.kinds
    ) or teller.say("nothing")


def dice(teller: Teller, units: Iterable[str]) -> str:
    return ", ".join(teller.say(f"some-{die}", count=count) for die, count in Counter(units).items())


def place(teller: Teller, number: int) -> str:
    return f"{name(teller, teller.view.land[number].terrain)} {number}"


def foes_on(teller: Teller, number: int) -> tuple[str, ...]:
    tile = teller.view.land[number]
    return (GENERAL,) if tile.terrain == HELLMOUTH else tile.armies or (tile.terrain,)


def foes(teller: Teller, armies: Iterable[str]) -> str:
    return " + ".join(name(teller, army) for army in armies)


def rolls(teller: Teller, rolled: Iterable[Roll]) -> str:
    """Each die with its face."""
    return " + ".join(symbol(teller, roll.die) + ("☠️" * skulls(roll.face) or roll.face) for roll in rolled)


def odds(teller: Teller, hero: HeroView, units: Iterable[str], target: int) -> str:
    """With rerolls counted in, and fireballs beside it."""
    units = tuple(units)
    plain = hero.force.chance(units, target) if target > 0 else 1
    boosted = hero.force.chance(units, target - hero.items.count(FIREBALL))
    key = "odds-with-fireballs" if percent(float(boosted)) > percent(float(plain)) else "odds"
    return teller.say(key, percent=percent(float(plain)), boosted=percent(float(boosted)))
