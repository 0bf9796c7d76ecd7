"""Settings of people and servers, and privacy."""

import json
from dataclasses import replace

from bot.campaigns import library
from bot.campaigns import people as campaigners
from bot.host import languages
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.locales import Words
from bot.panels.controls import control_id
from bot.panels.panel import MOST_OPTIONS, Button, File, Panel
from bot.panels.settings import preferences_panel, server_panel
from bot.tables import people, servers
from bot.tables.paces import PaceName
from bot.tables.refusal import Refusal
from bot.tournaments import entries

MOST_CHANNELS = 50
KEEPERS = (campaigners, library, entries, people)
"""Everything that stores something about a person. Those that sit on top of tables come first."""


async def show_preferences(visit: Visit) -> Answer:
    preferences = await people.preferences_of(visit.tables, visit.person.id)
    return Answer(preferences_panel(preferences, visit.tables.clock(), visit.words))


async def set_language(visit: Visit, language: str | None) -> Answer:
    async with people.noting(visit.tables, visit.person.id) as preferences:
        preferences.language = language
    return await show_preferences(await _with_new_words(visit))


async def set_zone(visit: Visit, zone: str) -> Answer:
    async with people.changing(visit.tables, visit.person.id) as preferences:
        people.set_zone(preferences, zone)
    return await show_preferences(visit)


async def suggest_zones(visit: Visit, text: str) -> list[tuple[str, str]]:
    wanted = "_".join(text.casefold().split()) or "europe/"
    return [(zone, zone) for zone in people.zones() if wanted in zone.casefold()][:MOST_OPTIONS]


async def set_quiet_hours(visit: Visit, start: int, end: int) -> Answer:
    async with people.changing(visit.tables, visit.person.id) as preferences:
        people.set_quiet_hours(preferences, start, end)
    return await show_preferences(visit)


async def set_direct_messages(visit: Visit, *, on: bool) -> Answer:
    async with people.changing(visit.tables, visit.person.id) as preferences:
        preferences.direct, preferences.locale = on, visit.locale if on else None
    return await show_preferences(visit)


async def take_vacation(visit: Visit, days: int) -> Answer:
    async with people.changing(visit.tables, visit.person.id) as preferences:
        people.take_vacation(preferences, days, visit.tables.clock())
    return await show_preferences(visit)


async def show_server(visit: Visit) -> Answer:
    return Answer(server_panel(await servers.settings_of(visit.tables, visit.server), visit.words))


async def allow_channel(visit: Visit, channel: int, *, allowed: bool) -> Answer:
    async with servers.changing(visit.tables, _managed(visit)) as settings:
        settings.channels = [each for each in settings.channels if each != channel] + [channel] * allowed
        if len(settings.channels) > MOST_CHANNELS:
            raise Refusal("too-many-channels", most=MOST_CHANNELS)
    return await show_server(visit)


async def set_pace(visit: Visit, pace: PaceName) -> Answer:
    async with servers.changing(visit.tables, _managed(visit)) as settings:
        settings.pace = pace
    return await show_server(visit)


async def set_server_language(visit: Visit, language: str | None) -> Answer:
    async with servers.changing(visit.tables, _managed(visit)) as settings:
        settings.language = language
    return await show_server(await _with_new_words(visit))


async def set_organiser_role(visit: Visit, role: int | None) -> Answer:
    async with servers.changing(visit.tables, _managed(visit)) as settings:
        settings.organiser_role = role
    return await show_server(visit)


async def show_privacy(visit: Visit) -> Answer:
    return Answer(Panel(visit.words("privacy", days=servers.KEPT_DAYS)))


async def export(visit: Visit) -> Answer:
    stored: dict[str, object] = {}
    for keeper in reversed(KEEPERS):
        stored |= await keeper.export(visit.tables, visit.person.id)
    data = json.dumps(stored, ensure_ascii=False)
    return Answer(Panel(visit.words("privacy-exported"), files=[File("my-data.json", data.encode())]))


async def ask_forget(visit: Visit) -> Answer:
    yes = Button(control_id("forget", 0), visit.words("button-forget"), "🗑️", "danger")
    return Answer(Panel(visit.words("confirm-forget"), [[yes]]))


@control("forget")
async def forget(visit: Visit) -> Answer:
    for keeper in KEEPERS:
        await keeper.forget(visit.tables, visit.person.id)
    return visit.done("done-forgotten")


async def _with_new_words(visit: Visit) -> Visit:
    language, _ = await languages.of_reader(visit.tables, visit.person.id, visit.server, visit.locale)
    return replace(visit, words=Words(language))


def _managed(visit: Visit) -> int:
    if not visit.person.manager:
        raise Refusal("managers-only")
    return visit.server
