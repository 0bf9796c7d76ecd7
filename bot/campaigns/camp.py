"""Reading a campaign, changing one in a transaction, and who may do so."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.campaigns.model import GAME, Campaign, Member
from bot.store import Transaction
from bot.tables.model import Person
from bot.tables.refusal import Refusal
from bot.tables.service import Tables
from rules.core.components import read_components
from rules.heroquest.components import Components

MOST_LISTED = 100
STALE = "camp-stale"


@dataclass
class Camp:
    """A campaign with all that its rules and panels need."""

    campaign: Campaign
    component_file: str | None
    """The server's own, if it has one."""
    quest_channel: int | None
    """Where its quest is being played."""

    @property
    def components(self) -> Components:
        return read_components(Components, self.component_file)

    def is_run_by(self, person: Person) -> bool:
        return person.id == self.campaign.leader or person.manager

    def require_rest(self) -> None:
        if self.quest_channel is not None:
            channel = self.quest_channel if self.quest_channel > 0 else self.campaign.channel
            raise Refusal("camp-on-quest", channel=f"<#{channel}>")

    def require_member(self, person: Person) -> None:
        if person.id not in self.campaign.people and not person.manager:
            raise Refusal("camp-stranger")

    def require_leader(self, person: Person) -> None:
        self.require_member(person)
        if not self.is_run_by(person):
            raise Refusal("camp-leader-only")

    def require_fresh(self, revision: int, since: int = 0) -> None:
        if revision < max(since, self.campaign.restored_at):
            raise Refusal(STALE)

    def hero(self, hero: str, revision: int | None = None) -> Member:
        if (member := self.campaign.member(hero)) is None:
            raise Refusal("camp-no-such-hero")
        if revision is not None:
            self.require_fresh(revision, member.changed_at)
        return member

    def own_hero(self, person: Person, hero: str, revision: int | None = None) -> Member:
        """Alive, and led by the person."""
        self.require_member(person)
        if not (member := self.hero(hero)).is_led_by(person.id):
            raise Refusal("camp-not-your-hero")
        if member.fallen:
            raise Refusal("camp-fallen")
        return self.hero(hero, revision)


async def found(tx: Transaction, campaign: Campaign, most: int) -> int:
    if await tx.campaigns.in_channel(campaign.server, campaign.channel):
        raise Refusal("camp-channel-taken")
    if await tx.campaigns.count_on(campaign.server) >= most:
        raise Refusal("camp-too-many", most=most)
    number = await tx.campaigns.add(campaign.server, campaign.channel, campaign.model_dump_json())
    await tx.campaigns.know(number, campaign.people)
    await tx.servers.note(campaign.server)
    return number


@asynccontextmanager
async def changing(tx: Transaction, number: int, *, ending: int | None = None) -> AsyncIterator[Camp]:
    """Whatever the block changes gets a new revision, which older controls for it then fall short of."""
    camp = await load(tx, number, ending)
    campaign, before = camp.campaign, camp.campaign.model_copy(deep=True)
    yield camp
    if campaign != before.model_copy(update={"board": campaign.board}):
        campaign.revision += 1
    if _plan(campaign) != _plan(before):
        campaign.planned_at = campaign.revision
    came_home = before.table is not None and campaign.table is None
    if came_home:
        campaign.returned_at = campaign.revision
    for member in campaign.party:
        if came_home or member != before.member(member.hero):
            member.changed_at = campaign.revision
    await tx.campaigns.put(number, campaign.channel, campaign.model_dump_json())
    if campaign.people != before.people:
        await tx.campaigns.know(number, campaign.people)


async def read(tables: Tables, number: int) -> Camp:
    async with tables.store.read() as tx:
        return await load(tx, number)


async def load(tx: Transaction, number: int, ending: int | None = None) -> Camp:
    """`ending` is a table that this transaction has just finished."""
    if (data := await tx.campaigns.get(number)) is None:
        raise Refusal("camp-is-gone")
    campaign = _parsed(number, data)
    row = await tx.tables.get(campaign.table) if campaign.table else None
    if campaign.table not in (None, ending) and not (row and row.open):
        # Its lobby was closed, which finishes no game.
        campaign.table, row = None, None
        campaign.revision = campaign.planned_at = campaign.revision + 1
    own = await tx.shelves.get(campaign.server, "components", GAME)
    return Camp(campaign, own, row.channel if row else None)


async def on_server(tables: Tables, server: int) -> list[Campaign]:
    async with tables.store.read() as tx:
        return [_parsed(*row) for row in await tx.campaigns.on_server(server, MOST_LISTED)]


def _plan(campaign: Campaign) -> object:
    places = [(member.hero, member.player and member.player.id) for member in campaign.party]
    return places, campaign.model_dump(exclude={"party", "board", "revision"})


def _parsed(number: int, data: str) -> Campaign:
    campaign = Campaign.model_validate_json(data)
    campaign.id = number
    return campaign
