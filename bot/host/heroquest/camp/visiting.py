"""What all of a campaign's handlers share."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.campaigns import camp
from bot.campaigns.camp import STALE, Camp
from bot.campaigns.model import Member
from bot.host.visit import Answer, Visit
from bot.panels.heroquest.camp.wording import Wording
from bot.panels.panel import MOST_TEXT, Panel
from bot.panels.text import clipped, explain
from bot.store import Transaction
from bot.tables.refusal import Refusal
from bot.tables.sitting import table_from


async def campaign_of(visit: Visit) -> int:
    """The one that is named; else the channel's; else that of the channel's latest game."""
    if visit.table:
        return visit.table
    async with visit.tables.store.read() as tx:
        if number := await tx.campaigns.in_channel(visit.server, visit.channel):
            return number
        latest = await tx.tables.latest_in(visit.channel)
        for row in await tx.tables.documents([latest] if latest else []):
            if number := table_from(*row).campaign:
                return number
    raise Refusal("camp-none-here")


@asynccontextmanager
async def entering(visit: Visit) -> AsyncIterator[tuple[Transaction, Camp]]:
    """Also while a quest runs."""
    number = await campaign_of(visit)
    async with visit.tables.store.write() as tx, camp.changing(tx, number) as found:
        yield tx, _on_this_server(visit, found)


@asynccontextmanager
async def resting(visit: Visit) -> AsyncIterator[tuple[Transaction, Camp]]:
    async with entering(visit) as (tx, found):
        found.require_rest()
        yield tx, found


async def looking(visit: Visit) -> Wording:
    """For a member, between quests."""
    found = _on_this_server(visit, await camp.read(visit.tables, await campaign_of(visit)))
    found.require_member(visit.person)
    found.require_rest()
    return Wording(found, visit.words)


async def acting(
    visit: Visit, change: Callable[[Camp], object], screen: Callable[[], Awaitable[Answer]], note: str = ""
) -> Answer:
    """A stale control changes nothing, but gets the screen too, so that the next tap works."""
    try:
        async with resting(visit) as (_, found):
            change(found)
    except Refusal as refusal:
        if refusal.reason != STALE:
            raise
        note = f"⚠️ {explain(refusal, visit.words)}"
    answer = await screen()
    assert isinstance(answer.content, Panel)
    return replace(answer, content=_fitted(answer.content, note))


def show(visit: Visit, panel: Panel) -> Answer:
    return visit.show(_fitted(panel))


def own_hero(visit: Visit, wording: Wording, hero: str) -> Member:
    """That one, or else the richest of the visitor's."""
    own = sorted(wording.campaign.led_by(visit.person.id), key=lambda each: (each.fallen, -each.sheet.gold))
    if not own:
        raise Refusal("camp-no-hero")
    return wording.camp.own_hero(visit.person, hero or own[0].hero)


def _fitted(panel: Panel, note: str = "") -> Panel:
    return replace(panel, text=clipped(f"{note}\n\n{panel.text}".strip(), MOST_TEXT))


def _on_this_server(visit: Visit, found: Camp) -> Camp:
    if found.campaign.server != visit.server:
        raise Refusal("camp-is-gone")
    return found
