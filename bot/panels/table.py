"""The public panel of a table, whatever its state."""

from bot.locales import Words
from bot.panels.lobby import lobby_panel
from bot.panels.panel import Panel
from bot.panels.scene import Scene
from bot.panels.standings import standings_panel
from bot.panels.turn import turn_panel
from bot.tables.reading import Reading


def table_panel(reading: Reading, words: Words, *, anonymous: bool = False) -> Panel:
    scene = Scene(reading, words, anonymous=anonymous)
    if reading.table.status == "playing":
        return turn_panel(scene)
    return standings_panel(scene) if reading.table.status == "finished" else lobby_panel(scene)
