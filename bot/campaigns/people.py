"""A person's right to see and erase what campaigns store about them."""

from bot.campaigns import party
from bot.campaigns.camp import changing, load
from bot.tables.service import Tables
from rules.core.tagged import Json


async def export(tables: Tables, person: int) -> Json:
    async with tables.store.read() as tx:
        campaigns = [(await load(tx, number)).campaign for number in await tx.campaigns.knowing(person)]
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


async def forget(tables: Tables, person: int) -> None:
    """The computer keeps their heroes, without name or motto. A campaign with nobody left is deleted."""
    async with tables.store.write() as tx:
        for number in await tx.campaigns.knowing(person):
            async with changing(tx, number) as camp:
                for member in camp.campaign.led_by(person):
                    member.sheet = member.sheet.model_copy(update={"name": "", "motto": ""})
                party.leave(camp.campaign, person)
            if not camp.campaign.people:
                await tx.campaigns.delete(number)
