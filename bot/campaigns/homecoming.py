"""What a finished quest gives its campaign, in the transaction that ends it."""

from collections.abc import Sequence

from bot.campaigns import party, trade
from bot.campaigns.camp import Camp, changing
from bot.campaigns.model import Campaign, Member, Player, Report
from bot.tables.log import ENTRY, Began, Entry, SeatChanged
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from rules.core.tagged import Json
from rules.heroquest.components import MORCAR, Components, HeroName
from rules.heroquest.sheet import Sheet
from rules.heroquest.state import State


async def table_finished(tables: Tables, sitting: Sitting) -> None:
    """Won, lost or ended early, the survivors keep what they carry."""
    tx, table = sitting.tx, sitting.table
    if table.campaign is None or await tx.campaigns.get(table.campaign) is None:
        return
    async with changing(tx, table.campaign, ending=table.id) as camp:
        if camp.campaign.table == table.id:
            stored = await tx.log.between(table.id, 0, table.log_length)
            _come_home(camp, sitting, [ENTRY.validate_json(entry) for entry in stored])


def _come_home(camp: Camp, sitting: Sitting, log: Sequence[Entry]) -> None:
    campaign, table, state, began = camp.campaign, sitting.table, sitting.state, log[0]
    assert isinstance(state, State)
    assert isinstance(began, Began)
    sheets, held = table.rules.result(state).sheets, {each.hero: each.sheet.items for each in campaign.party}
    for seat, role in enumerate(table.rules.cast(state)):
        if role == MORCAR:
            campaign.morcar = _holder(campaign.morcar, sitting, seat, log)
        elif began.sheets[seat] and (member := campaign.member(role)):  # or it came in through the lobby
            member.player = _holder(member.player, sitting, seat, log)
            _write_sheet(member, sheets[seat], state.components)
    _drop_second_treasures(campaign, held, state.components)
    campaign.party = [
        party.recruit(each.hero, None) if each.fallen and not each.player else each for each in campaign.party
    ]
    trade.let_computers_shop(camp)

    campaign.table, campaign.ahead[0].tries = None, campaign.ahead[0].tries + 1
    campaign.report = Report(name=campaign.ahead[0].name, outcome=state.outcome or "abandoned")
    if state.outcome == "won":
        campaign.won.append(campaign.ahead.pop(0).name)


def _write_sheet(member: Member, returned: Json | None, components: Components) -> None:
    """The name and the motto stay the campaign's, where they may have been erased meanwhile."""
    before = member.sheet
    if returned is None:
        member.fallen, member.sheet = True, before.model_copy(update={"gold": 0, "items": ()})
        return
    unknown = tuple(item for item in before.items if components.item(item) is None)  # to this box, for now
    after = Sheet.model_validate(returned | {"name": before.name, "motto": before.motto})
    member.sheet, member.crowned = after.given(items=unknown), after.is_champion and not before.is_champion


def _drop_second_treasures(
    campaign: Campaign, held: dict[HeroName, tuple[str, ...]], components: Components
) -> None:
    """The box has one card of each, however often a quest is tried. Whoever had it keeps it."""
    for treasure in components.quest_treasures:
        owners = [each for each in campaign.party for item in each.sheet.items if item == treasure]
        for member in sorted(owners, key=lambda each: treasure not in held[each.hero])[1:]:
            member.sheet = member.sheet.without(treasure)


def _holder(owner: Player | None, sitting: Sitting, number: int, log: Sequence[Entry]) -> Player | None:
    """A role goes with its seat, unless that was taken while its player was away."""
    seat = sitting.table.seats[number]
    own = [
        each.change
        for each in log
        if isinstance(each, SeatChanged) and owner and (each.seat, each.person) == (number, owner.id)
        if each.change in ("away", "returned", "vacated")
    ]
    if own[-1:] == ["away"]:
        return owner
    return None if seat.person is None else Player(id=seat.person, name=seat.name)
