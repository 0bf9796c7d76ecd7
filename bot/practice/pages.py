"""Panels as JSON for the page."""

import base64
from dataclasses import asdict
from itertools import dropwhile

from bot.host import Answer
from bot.locales import LANGUAGES, Words
from bot.panels.controls import control_id
from bot.panels.games import PRESENTERS
from bot.panels.panel import Button, Form, Panel, Select
from bot.panels.scene import Scene
from bot.panels.studio import attachments
from bot.panels.table import table_panel
from bot.tables import lobby
from bot.tables.log import Moved
from bot.tables.reading import Reading
from bot.tables.service import Tables
from rules.core.tagged import Json

PAGE_WORDS = ("title", "you", "intro", "new", "games", "none", "close", "ok", "cancel", "offline", "language")
MOST_LISTED = 50
FIRST_GAME = "learn"
NOT_HERE = ("c:join:", "c:leave:", "c:orders:", "c:language:")
"""Controls that make sense only among several accounts."""


async def home(tables: Tables, person: int, words: Words) -> Json:
    titles = {game: f"{each.symbols[game]} {each.name('title', words)}" for game, each in PRESENTERS.items()}
    saved = [
        {
            "table": table.id,
            "title": titles[table.game],
            "players": ", ".join(seat.name or words("computer") for seat in table.seats),
            "status": words(f"practice-{table.status}"),
        }
        for table in reversed(await tables.ever_joined_by(person))
        if table.status != "cancelled"
    ]
    return {
        "words": {key: words(f"practice-{key}") for key in PAGE_WORDS},
        "language": words.language,
        "languages": LANGUAGES,
        "games": {FIRST_GAME: f"🎓 {words('button-learn')}", **titles},
        "tables": saved[:MOST_LISTED],
    }


async def table(tables: Tables, table_id: int, words: Words) -> Json:
    """The present panel, under what the last turn came to, as a channel would show them."""
    reading = await tables.read(table_id)
    if reading.table.self_starting and reading.table.status == "lobby":
        async with tables.sit(table_id) as sitting:
            lobby.published(sitting, table_id)
        reading = await tables.read(table_id)
    verbs = (
        {"log": "log", "ask-resign": "resign", "ask-end": "end"} if reading.table.status == "playing" else {}
    )
    menu = [
        asdict(Button(control_id(verb, table_id), words(f"practice-{key}"))) for verb, key in verbs.items()
    ]
    return {
        "table": table_id,
        "before": await _last_turn(tables, reading, words),
        "panel": await _panel(table_panel(reading, words)),
        "menu": menu,
    }


async def answer(given: Answer, *, in_private: bool) -> Json:
    if isinstance(given.content, Form):
        return {"form": asdict(given.content)}
    if given.mode == "acknowledge":
        return {}
    return {"panel" if given.mode == "replace" and not in_private else "private": await _panel(given.content)}


async def _last_turn(tables: Tables, reading: Reading, words: Words) -> str | None:
    """What the last person's own moves came to, which the present panel may not repeat."""
    table, last = reading.table, reading.table.last_stint
    if last is None or table.stint is None or table.stint.recap_from < (last.recap_to or 0):
        return None
    scene = Scene(await tables.read(table.id, last), words)
    own = dropwhile(
        lambda entry: not (isinstance(entry, Moved) and entry.seat == last.seat), scene.reading.log
    )
    return "\n".join(scene.story(list(own)))


async def _panel(panel: Panel) -> Json:
    files = [
        {"name": file.name, "alt": file.alt, "data": base64.b64encode(file.data).decode()}
        for file in await attachments(panel)
    ]
    rows = [
        asdict(row)
        if isinstance(row, Select)
        else [asdict(button) for button in row if not button.id.startswith(NOT_HERE)]
        for row in panel.rows
        if not (isinstance(row, Select) and row.id.startswith(NOT_HERE))
    ]
    return {"text": panel.text, "rows": rows, "files": files, "keepsArt": panel.keeps_art}
