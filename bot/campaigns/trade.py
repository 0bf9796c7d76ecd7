"""The armoury, and gold and items changing hands."""

from bot.campaigns.camp import STALE, Camp
from bot.campaigns.model import Member
from bot.tables.model import Person
from bot.tables.refusal import Refusal
from rules.heroquest import shopping


def buy(camp: Camp, person: Person, revision: int, hero: str, item: str, price: int) -> None:
    """At the price that was shown, since a manager may change the server's values at any time."""
    member, components = camp.own_hero(person, hero, revision), camp.components
    if item not in components.equipment or components.equipment[item].price != price:
        raise Refusal(STALE)
    if member.sheet.cannot_buy(components, item):
        raise Refusal(STALE)
    member.sheet = member.sheet.after_buying(components, item)
    member.receipts.append((item, price))


def take_back(camp: Camp, person: Person, revision: int, hero: str) -> None:
    """Undoes the latest purchase."""
    member = camp.own_hero(person, hero, revision)
    if not member.receipts:
        raise Refusal(STALE)
    item, price = member.receipts.pop()
    member.sheet = member.sheet.without(item).given(gold=price)


def give_gold(camp: Camp, person: Person, revision: int, hero: str, to: str, gold: int) -> None:
    giver = camp.own_hero(person, hero, revision)
    if not 0 < gold <= giver.sheet.gold:
        raise Refusal("camp-bad-amount", most=giver.sheet.gold)
    _pay(giver, _taker(camp, giver, to), gold)


def share_gold(camp: Camp, person: Person, revision: int, hero: str) -> None:
    """An equal part for each living hero. The giver keeps what is left over."""
    giver, living = camp.own_hero(person, hero, revision), camp.campaign.living
    share = giver.sheet.gold // len(living)
    for taker in living:
        _pay(giver, taker, share)


def give_item(camp: Camp, person: Person, revision: int, hero: str, to: str, item: str) -> None:
    giver = camp.own_hero(person, hero, revision)
    taker = _taker(camp, giver, to)
    if item not in giver.sheet.items or taker.sheet.cannot_take(camp.components, item):
        raise Refusal(STALE)
    _hand(giver, taker, item)


def let_computers_shop(camp: Camp) -> None:
    """First they pass on what they cannot use, to a person's hero if possible."""
    components, living = camp.components, camp.campaign.living
    computers = [member for member in living if member.player is None]
    takers = sorted(living, key=lambda member: member.player is None)
    for giver in computers:
        for item in giver.sheet.items:
            able = [taker for taker in takers if not taker.sheet.cannot_take(components, item)]
            if able and giver.sheet.without(item).cannot_take(components, item):
                _hand(giver, able[0], item)
    for member in computers:
        member.sheet = shopping.shop(components, member.sheet)


def _taker(camp: Camp, giver: Member, hero: str) -> Member:
    if (taker := camp.hero(hero)) is giver or taker.fallen:
        raise Refusal(STALE)
    return taker


def _pay(giver: Member, taker: Member, gold: int) -> None:
    giver.sheet = giver.sheet.given(gold=-gold)
    taker.sheet = taker.sheet.given(gold=gold)


def _hand(giver: Member, taker: Member, item: str) -> None:
    giver.sheet, taker.sheet = giver.sheet.without(item), taker.sheet.given(items=(item,))
    giver.receipts = [receipt for receipt in giver.receipts if receipt[0] != item]
