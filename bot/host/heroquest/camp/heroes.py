"""Joining the party, character sheets, and replacing the dead."""

from functools import partial

from bot.campaigns import party
from bot.host.heroquest.camp.visiting import acting, looking, resting, show
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels.heroquest.camp.sheet import dismissal_panel, inscription_form, sheet_panel
from bot.panels.text import printable
from bot.tables.refusal import Refusal
from rules.heroquest.components import MORCAR


@control("camp-join")
async def join(visit: Visit, revision: int, role: str) -> Answer:
    async with resting(visit) as (_, camp):
        party.join(camp, visit.person, revision, role)
    return visit.done("camp-done-morcar") if role == MORCAR else await sheet(visit, role)


@control("camp-hero")
async def sheet(visit: Visit, hero: str = "") -> Answer:
    """That hero's, or else the visitor's own."""
    wording = await looking(visit)
    known = wording.campaign.led_by(visit.person.id) or wording.campaign.party
    member = wording.camp.hero(hero or (known[0].hero if known else ""))
    return show(visit, sheet_panel(wording, member, visit.person))


@control("camp-fallen")
async def fallen(visit: Visit) -> Answer:
    campaign = (await looking(visit)).campaign
    dead = [each.hero for each in (*campaign.led_by(visit.person.id), *campaign.party) if each.fallen]
    return await sheet(visit, *dead[:1])


@control("camp-replace")
async def replace_fallen(visit: Visit, revision: int, hero: str, successor: str) -> Answer:
    async with resting(visit) as (_, camp):
        party.replace_fallen(camp, visit.person, revision, hero, successor)
    return await sheet(visit, successor)


@control("camp-ask", opens_form=True)
async def ask_inscription(visit: Visit, hero: str, field: str) -> Answer:
    wording = await looking(visit)
    return Answer(inscription_form(wording, wording.camp.own_hero(visit.person, hero), _known(field)))


@control("camp-inscribe")
async def inscribe(visit: Visit, revision: int, hero: str, field: str, text: str) -> Answer:
    return await acting(
        visit,
        lambda camp: party.inscribe(
            camp, visit.person, revision, hero, _known(field), printable(text).strip()
        ),
        partial(sheet, visit, hero),
    )


@control("camp-hand-over")
async def hand_over(visit: Visit, revision: int, hero: str) -> Answer:
    async with resting(visit) as (_, camp):
        party.hand_to_computer(camp, visit.person, revision, hero)
    return visit.done("camp-done-handed-over")


@control("camp-ask-dismiss")
async def ask_dismiss(visit: Visit, revision: int, hero: str) -> Answer:
    wording = await looking(visit)
    return show(visit, dismissal_panel(wording, wording.camp.hero(hero, revision)))


@control("camp-dismiss")
async def dismiss(visit: Visit, revision: int, hero: str) -> Answer:
    async with resting(visit) as (_, camp):
        party.dismiss(camp, visit.person, revision, hero)
    return visit.done("camp-done-dismissed")


def _known(field: str) -> str:
    if field not in party.INSCRIPTIONS:
        raise Refusal("unknown-control")
    return field
