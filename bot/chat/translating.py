"""Descriptions and choices of slash commands, which Discord shows in each user's own locale."""

from typing import Any

from discord import Locale, app_commands

from bot.locales import ENGLISH, Words, language_of
from bot.panels.panel import MOST_OPTION_LABEL
from bot.panels.text import clipped


def text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Words()(key), key=key)


def choice(key: str, value: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=text(key), value=value)


class Translator(app_commands.Translator):
    """Names have no key and stay English, so that the docs and the help hold in every language."""

    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key, language = string.extras.get("key"), language_of(locale.value)
        if key is None or language is None or language == ENGLISH:
            return None
        # One text that is too long would fail the sync of every command.
        translated = clipped(Words(language)(key), MOST_OPTION_LABEL)
        return None if translated == string.message else translated


async def translated(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """Gives the tree its translator, and returns what a sync would send."""
    await tree.set_translator(translator := Translator())
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
