"""Who is in the party, and who leads each hero, and what `/privacy` shows and erases of that."""

from bot.app import App
from bot.games.heroquest.campaign.edit import STALE, CampaignEdit, Campaigns
from bot.games.heroquest.campaign.model import Campaign, Member, Player
from bot.refusal import Refusal
from bot.store import Session
from bot.tables.model import Person
from rules.core.tagged import Json
from rules.heroquest.components import HEROES, MORCAR
from rules.heroquest.game import HeroQuest
from rules.heroquest.sheet import MOST_MOTTO, MOST_NAME, Sheet

INSCRIPTIONS = {"name": MOST_NAME, "motto": MOST_MOTTO}
PURSE_PER_QUEST, MOST_PURSES = 150, 6


def join(camp: CampaignEdit, person: Person, revision: int, role: str) -> None:
    """As a new hero, as one that the computer leads, or as Morcar."""
    campaign, player = camp.campaign, Player(id=person.id, name=person.name)
    if not campaign.recruiting and person.id not in campaign.people and not person.manager:
        raise Refusal("camp-closed")
    camp.require_fresh(revision)
    if campaign.led_by(person.id) if role == MORCAR else campaign.is_morcar(person.id):
        raise Refusal("camp-both-sides")
    member = campaign.member(role)
    holder = campaign.morcar if role == MORCAR else member and member.player
    if holder and holder.id != person.id:
        raise Refusal("camp-role-taken")
    if role == MORCAR:
        campaign.morcar = player
    elif member:
        member.player = player
    else:
        campaign.party.append(recruit(role, player))
    campaign.leader = campaign.leader or person.id


def add_computers(camp: CampaignEdit, person: Person, revision: int, hero: str | None = None) -> None:
    """That hero, or all that are free."""
    camp.require_leader(person)
    camp.require_fresh(revision, camp.campaign.planned_at)
    camp.campaign.party += [recruit(each, None) for each in camp.campaign.free_heroes if hero in (None, each)]


def inscribe(camp: CampaignEdit, person: Person, revision: int, hero: str, field: str, text: str) -> None:
    """What was typed is kept even if the sheet has changed meanwhile."""
    camp.require_fresh(revision)
    member = camp.own_hero(person, hero)
    if len(text) > INSCRIPTIONS[field]:
        raise Refusal("camp-too-long", most=INSCRIPTIONS[field])
    member.sheet = member.sheet.model_copy(update={field: text})


def replace_fallen(camp: CampaignEdit, person: Person, revision: int, hero: str, successor: str) -> None:
    campaign, member = camp.campaign, _in_charge_of(camp, person, revision, hero)
    if not member.fallen or successor not in (hero, *campaign.free_heroes):
        raise Refusal(STALE)
    campaign.party[campaign.party.index(member)] = successor_to(campaign, member, successor)


def hand_to_computer(camp: CampaignEdit, person: Person, revision: int, hero: str) -> None:
    _in_charge_of(camp, person, revision, hero).player = None
    _look_for_players(camp.campaign)


def set_level(camp: CampaignEdit, person: Person, revision: int, hero: str, name: str) -> None:
    member = _in_charge_of(camp, person, revision, hero)
    level = HeroQuest().level_named(name)
    if level is None or member.player:
        raise Refusal(STALE)
    member.level = level


def dismiss(camp: CampaignEdit, person: Person, revision: int, hero: str) -> None:
    camp.campaign.party.remove(_in_charge_of(camp, person, revision, hero))
    _look_for_players(camp.campaign)


def leave(campaign: Campaign, person: int) -> None:
    """The computer keeps their heroes, and the lead passes on."""
    if person not in campaign.people:
        raise Refusal("camp-stranger")
    for member in campaign.led_by(person):
        member.player = None
    if campaign.is_morcar(person):
        campaign.morcar = None
    if campaign.leader == person:
        campaign.leader = next((player.id for player in campaign.players), None)
    _look_for_players(campaign)


def recruit(hero: str, player: Player | None) -> Member:
    if hero not in HEROES:
        raise Refusal("camp-no-such-hero")
    return Member(sheet=Sheet(hero=hero), player=player)


def purse(campaign: Campaign) -> int:
    """The gold with which a fallen hero's successor begins. It is about what the others have earned."""
    return PURSE_PER_QUEST * min(len(campaign.won), MOST_PURSES)


def successor_to(campaign: Campaign, fallen: Member, hero: str | None = None) -> Member:
    member = recruit(hero or fallen.hero, fallen.player)
    member.sheet, member.level = member.sheet.given(gold=purse(campaign)), fallen.level
    return member


def _in_charge_of(camp: CampaignEdit, person: Person, revision: int, hero: str) -> Member:
    camp.require_member(person)
    if not camp.hero(hero).is_led_by(person.id) and not camp.is_run_by(person):
        raise Refusal("camp-not-your-hero")
    return camp.hero(hero, revision)


def _look_for_players(campaign: Campaign) -> None:
    """Or nobody could ever get in again."""
    campaign.recruiting |= not campaign.players


async def export(session: Session, person: int) -> Json:
    campaigns = [await Campaigns.load(session, number) for number in await Campaigns.knowing(session, person)]
    return {
        "campaigns": [
            {
                **campaign.model_dump(include={"server", "channel", "won"}),
                "campaign": campaign.id,
                "leader": campaign.leader == person,
                "morcar": campaign.model_dump()["morcar"] if campaign.is_morcar(person) else None,
                "heroes": [member.model_dump(mode="json") for member in campaign.led_by(person)],
            }
            for campaign in campaigns
        ]
    }


async def forget(app: App, person: int) -> None:
    """The computer keeps their heroes, without name or motto. A campaign with nobody left is deleted."""
    async with app.store.read() as session:
        known = await Campaigns.knowing(session, person)
    for number in known:
        async with app.transaction() as tx:
            campaign = (await Campaigns(app).within(tx, number)).campaign
            for member in campaign.led_by(person):
                member.sheet = member.sheet.model_copy(update={"name": "", "motto": ""})
            leave(campaign, person)
            if not campaign.people:
                await Campaigns(app).delete(tx, number)
