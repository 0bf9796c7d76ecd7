"""The leader's part: quests, settings, computer heroes, and disbanding."""

from functools import partial

from bot.campaigns import library, party, planning
from bot.host.heroquest.camp.visiting import acting, looking, resting, show
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels.heroquest.camp.plans import disbanding_panel, quests_panel, settings_panel


@control("camp-quests")
async def quests(visit: Visit, page: int = 0) -> Answer:
    wording = await looking(visit)
    async with visit.tables.store.read() as tx:
        entries = await library.entries(tx, visit.server, visit.words)
    return show(visit, quests_panel(wording, entries, page, editable=wording.camp.is_run_by(visit.person)))


@control("camp-add-quest")
async def add_quest(visit: Visit, revision: int, page: int, key: str) -> Answer:
    async with visit.tables.store.read() as tx:
        chapter = await planning.chapter(tx, visit.server, key)
    return await acting(
        visit, lambda camp: planning.add(camp, visit.person, revision, chapter), partial(quests, visit, page)
    )


@control("camp-remove-quest")
async def remove_quest(visit: Visit, revision: int, place: int) -> Answer:
    return await acting(
        visit, lambda camp: planning.remove(camp, visit.person, revision, place), partial(quests, visit)
    )


@control("camp-play-next")
async def play_next(visit: Visit, revision: int, place: int) -> Answer:
    return await acting(
        visit, lambda camp: planning.play_next(camp, visit.person, revision, place), partial(quests, visit)
    )


@control("camp-settings")
async def settings(visit: Visit) -> Answer:
    wording = await looking(visit)
    return show(visit, settings_panel(wording, editable=wording.camp.is_run_by(visit.person)))


@control("camp-set")
async def change_setting(visit: Visit, revision: int, change: str) -> Answer:
    name, _, value = change.partition(":")
    return await acting(
        visit,
        lambda camp: planning.change(camp, visit.person, revision, name, value),
        partial(settings, visit),
    )


@control("camp-computers")
async def add_computers(visit: Visit, revision: int, hero: str | None = None) -> Answer:
    async with resting(visit) as (_, camp):
        party.add_computers(camp, visit.person, revision, hero)
    return await settings(visit) if hero else visit.done("camp-done-filled")


@control("camp-ask-disband")
async def ask_disband(visit: Visit) -> Answer:
    wording = await looking(visit)
    wording.camp.require_leader(visit.person)
    return show(visit, disbanding_panel(wording))


@control("camp-disband")
async def disband(visit: Visit, revision: int) -> Answer:
    async with resting(visit) as (tx, camp):
        await planning.disband(tx, camp, visit.person, revision)
    return visit.done("camp-done-disbanded")
