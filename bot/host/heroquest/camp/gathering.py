"""Founding a campaign, calling up its panel, leaving it, and setting out."""

from bot.campaigns import camp, departure, party, planning
from bot.campaigns.camp import Camp
from bot.campaigns.model import Campaign
from bot.host.heroquest.camp.visiting import entering, resting
from bot.host.lobby import require_allowed_channel
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels.heroquest.camp.board import stragglers_panel
from bot.panels.heroquest.camp.wording import Wording
from bot.panels.panel import MOST_OPTION_LABEL, MOST_OPTIONS
from bot.panels.text import clipped, folded
from bot.tables import servers
from bot.tables.paces import PaceName
from bot.tables.refusal import Refusal


async def new(visit: Visit, pace: PaceName | None = None) -> Answer:
    await require_allowed_channel(visit)
    campaign = Campaign(
        server=visit.server,
        channel=visit.channel,
        leader=visit.person.id,
        ahead=planning.own_quests(),
        language=visit.public_words.language,
        pace=pace or (await servers.settings_of(visit.tables, visit.server)).pace,
    )
    async with visit.tables.store.write() as tx:
        await camp.found(tx, campaign, visit.tables.limits.games_per_server)
    return visit.done("camp-done-founded")


@control("camp")
async def show(visit: Visit) -> Answer:
    """A member brings the campaign along, unless this channel has its own."""
    await require_allowed_channel(visit)
    async with entering(visit) as (tx, found):
        campaign, board = found.campaign, found.campaign.board
        if campaign.channel != visit.channel:
            found.require_member(visit.person)
            if not await tx.campaigns.in_channel(visit.server, visit.channel):
                campaign.channel = visit.channel
        if board:
            is_below = visit.message is not None and visit.message <= board.message
            board.revision, board.replaced = None, board.channel != campaign.channel or not is_below
    return visit.done("camp-done-shown", channel=f"<#{campaign.channel}>")


async def suggest_campaigns(visit: Visit, typed: str) -> list[tuple[str, str]]:
    found = []
    for campaign in await camp.on_server(visit.tables, visit.server):
        if visit.person.id in campaign.people or visit.person.manager:
            wording = Wording(Camp(campaign, None, None), visit.words)
            label = " · ".join([str(campaign.id), *map(wording.plain_hero, campaign.party)])
            found.append((clipped(label, MOST_OPTION_LABEL), str(campaign.id)))
    return [each for each in found if folded(typed) in folded(each[0])][:MOST_OPTIONS]


async def leave(visit: Visit) -> Answer:
    async with resting(visit) as (_, found):
        party.leave(found.campaign, visit.person.id)
    return visit.done("camp-done-left")


@control("camp-start")
async def start(visit: Visit, revision: int, *, waits: bool = True) -> Answer:
    """In a thread, if another game has the channel."""
    await require_allowed_channel(visit)
    async with resting(visit) as (tx, found):
        departure.require_ready(found, visit.person, revision)
        if waits and (late := departure.stragglers(found, visit.person)):
            return Answer(stragglers_panel(Wording(found, visit.words), late))
        in_thread = await tx.tables.is_busy(visit.channel)
        if in_thread and not visit.can_open_threads:
            raise Refusal("camp-channel-busy")
        channel = (in_thread and visit.parent_channel) or visit.channel
        await departure.set_out(visit.tables, tx, found, visit.person, channel, in_thread=in_thread)
    return visit.done("camp-done-thread" if in_thread else "camp-done-started")


@control("camp-start-anyway")
async def start_anyway(visit: Visit, revision: int) -> Answer:
    return await start(visit, revision, waits=False)
