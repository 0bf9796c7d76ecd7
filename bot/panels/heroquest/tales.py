"""A quest's own words."""

from bot.locales import Words
from bot.panels.text import printable


def tale(text: str, words: Words) -> str:
    """Plain text, yet to be escaped. Castellan's own quests hold keys of the catalogue."""
    return words(text) if text.startswith("tale-") and text in words else printable(text)
