"""Buying, and giving to another hero."""

from functools import partial

from bot.campaigns import trade
from bot.campaigns.model import Member
from bot.host.heroquest.camp.visiting import acting, looking, own_hero, show
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels.heroquest.camp.trade import MOST_DIGITS, amount_form, armoury_panel, giving_panel
from bot.panels.heroquest.camp.wording import Wording
from bot.tables.refusal import Refusal


@control("camp-armoury")
async def armoury(visit: Visit, hero: str = "") -> Answer:
    wording = await looking(visit)
    return show(visit, armoury_panel(wording, own_hero(visit, wording, hero)))


@control("camp-buy")
async def buy(visit: Visit, revision: int, hero: str, offer: str) -> Answer:
    item, _, price = offer.rpartition(":")
    return await acting(
        visit,
        lambda camp: trade.buy(camp, visit.person, revision, hero, item, _number(price)),
        partial(armoury, visit, hero),
        visit.words("camp-done-bought"),
    )


@control("camp-return")
async def take_back(visit: Visit, revision: int, hero: str) -> Answer:
    return await acting(
        visit, lambda camp: trade.take_back(camp, visit.person, revision, hero), partial(armoury, visit, hero)
    )


@control("camp-give")
async def giving(visit: Visit, hero: str = "", to: str = "") -> Answer:
    wording = await looking(visit)
    return show(visit, giving_panel(wording, *_pair(visit, wording, hero, to)))


@control("camp-ask-gold", opens_form=True)
async def ask_amount(visit: Visit, hero: str, to: str) -> Answer:
    wording = await looking(visit)
    return Answer(amount_form(wording, *_pair(visit, wording, hero, to)))


@control("camp-give-gold")
async def give_gold(visit: Visit, revision: int, hero: str, to: str, amount: str) -> Answer:
    return await acting(
        visit,
        lambda camp: trade.give_gold(camp, visit.person, revision, hero, to, _number(amount)),
        partial(giving, visit, hero, to),
    )


@control("camp-share")
async def share_gold(visit: Visit, revision: int, hero: str, to: str) -> Answer:
    return await acting(
        visit,
        lambda camp: trade.share_gold(camp, visit.person, revision, hero),
        partial(giving, visit, hero, to),
    )


@control("camp-give-item")
async def give_item(visit: Visit, revision: int, hero: str, to: str, item: str) -> Answer:
    return await acting(
        visit,
        lambda camp: trade.give_item(camp, visit.person, revision, hero, to, item),
        partial(giving, visit, hero, to),
    )


def _pair(visit: Visit, wording: Wording, hero: str, to: str) -> tuple[Member, Member]:
    giver = own_hero(visit, wording, hero)
    if not (others := [each for each in wording.campaign.living if each is not giver]):
        raise Refusal("camp-alone")
    return giver, next((each for each in others if each.hero == to), others[0])


def _number(text: str) -> int:
    """-1, which is neither an amount nor a price, for anything else."""
    digits = "".join(text.split())
    return int(digits) if digits.isdecimal() and len(digits) <= MOST_DIGITS else -1
