"""Which language a person reads."""

from bot.locales import ENGLISH, language_of
from bot.tables.preferences import Preferences, ServerSettings
from bot.tables.service import Tables

SLOVAK, SLOVAKS_APPS = "sk", ("cs", ENGLISH)
"""Discord has no Slovak, so a Slovak's app reports one of these."""


async def of_reader(
    tables: Tables, person: int, server: int, locale: str | None = None
) -> tuple[str, str | None]:
    """The person's language, and the server's if it has one. Without a `locale`, by the one last noted."""
    async with tables.store.read() as tx:
        preferences = Preferences.model_validate_json(await tx.people.get(person))
        common = ServerSettings.model_validate_json(await tx.servers.get(server)).language
    app = language_of(locale or preferences.locale or "")
    if common == SLOVAK and app in SLOVAKS_APPS:
        app = SLOVAK
    return preferences.language or app or common or ENGLISH, common
