"""/quest. Anyone may import. A quest is replaced or removed by whoever imported it, or by a manager."""

from dataclasses import replace

from bot.campaigns import library
from bot.campaigns.library import Entry
from bot.host.boxes import own_file
from bot.host.heroquest.library_check import check_apart
from bot.host.lobby import require_allowed_channel
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels.heroquest import library as panels
from bot.panels.heroquest.library_file import editable, in_words, quest_file
from bot.panels.panel import MOST_OPTIONS
from bot.panels.text import escaped, explain, folded
from bot.tables import servers
from bot.tables.model import Seat
from bot.tables.paces import PACES
from bot.tables.refusal import Refusal
from rules.core.components import read_components
from rules.heroquest.components import Components
from rules.heroquest.quest import Quest
from rules.heroquest.questfile import read_quest

GAME = "heroquest"

_CHECKING: set[int] = set()
"""Servers. One could otherwise fill the workshop."""


async def bring(visit: Visit, data: bytes) -> Answer:
    """Raises BadFile. A quest that cannot be shelved still comes back as a file."""
    words, server = visit.words, visit.server
    if server in _CHECKING:
        raise Refusal("quest-busy")
    _CHECKING.add(server)
    try:
        checked = await check_apart(data, words.language)
    finally:
        _CHECKING.remove(server)
    name, entry = checked.quest.name, None
    files = [quest_file(name, checked.text)]
    try:
        async with visit.tables.store.write() as tx:
            replaced = await library.shelve(tx, server, name, checked.text, visit.person)
        entry = library.own_entry(name)
        outcome = words("library-replaced" if replaced else "library-added", name=escaped(name))
        files += [quest_file(name, replaced, "-replaced")] if replaced else []
    except Refusal as refusal:
        outcome = words("library-not-added", name=escaped(name), reason=explain(refusal, words))
    return Answer(panels.imported_panel(outcome, entry, checked.quest, checked.remarks, files, words))


async def suggest(visit: Visit, typed: str, *, removable: bool = False) -> list[tuple[str, str]]:
    async with visit.tables.store.read() as tx:
        found = [
            entry
            for entry in await library.entries(tx, visit.server, visit.words)
            if folded(typed.strip()) in folded(entry.name)
            and (not removable or await library.may_change(tx, visit.server, entry, visit.person))
        ]
    return [(panels.label(entry, visit.words), entry.key) for entry in found[:MOST_OPTIONS]]


@control("quest-list", aside=True)
async def show_list(visit: Visit, page: int = 0) -> Answer:
    async with visit.tables.store.read() as tx:
        entries = await library.entries(tx, visit.server, visit.words)
    return visit.show(panels.list_panel(entries, page, visit.words))


@control("quest-preview", aside=True)
async def preview(visit: Visit, quest: str) -> Answer:
    entry, _, read = await _fetch(visit, quest)
    async with visit.tables.store.read() as tx:
        removable = await library.may_change(tx, visit.server, entry, visit.person)
    told = in_words(read, visit.words)
    return visit.show(panels.parchment_panel(entry, told, visit.words, removable=removable))


@control("quest-warn", aside=True)
async def warn(visit: Visit, quest: str) -> Answer:
    """As a new message, since the clicked one may hold an import's report and files."""
    return Answer(panels.warning_panel(await _find(visit, quest), visit.words))


@control("quest-spoil", aside=True)
async def spoil(visit: Visit, quest: str) -> Answer:
    entry, text, read = await _fetch(visit, quest)
    components = read_components(Components, await own_file(visit, GAME))
    text = editable(read, visit.words) if entry.shipped else text
    return visit.show(panels.secrets_panel(entry, in_words(read, visit.words), text, components, visit.words))


@control("quest-ask-remove", aside=True)
async def ask_remove(visit: Visit, quest: str) -> Answer:
    entry = await _find(visit, quest)
    async with visit.tables.store.read() as tx:
        await library.require_removable(tx, visit.server, entry, visit.person)
    return visit.show(panels.ask_remove_panel(entry, visit.words))


@control("quest-remove", aside=True)
async def remove(visit: Visit, quest: str) -> Answer:
    entry = await _find(visit, quest)
    async with visit.tables.store.write() as tx:
        text = await library.remove(tx, visit.server, entry, visit.person)
    return visit.show(panels.removed_panel(entry, text, visit.words))


@control("quest-play")
async def play(visit: Visit, quest: str, pace: str = "") -> Answer:
    pace = pace or (await servers.settings_of(visit.tables, visit.server)).pace
    try:
        await _open(visit, quest, pace, in_thread=False)
    except Refusal as refusal:
        if refusal.reason != "channel-busy" or not visit.can_open_threads:
            raise
        return Answer(panels.thread_panel(await _find(visit, quest), pace, visit.words))
    return replace(visit.done("done-opened"), mode="new")  # or it would take the place of an import's files


@control("quest-thread")
async def play_in_thread(visit: Visit, quest: str, pace: str) -> Answer:
    if not visit.can_open_threads:
        raise Refusal("no-thread")
    await _open(visit, quest, pace, in_thread=True)
    return visit.done("done-thread")


async def _open(visit: Visit, typed: str, pace: str, *, in_thread: bool) -> None:
    if pace not in PACES:
        raise Refusal("unknown-control")
    await require_allowed_channel(visit)
    entry, text, _ = await _fetch(visit, typed)
    choices = (
        {"options": {"quest": entry.key}}
        if entry.shipped
        else {"scenario": text, "scenario_name": entry.name}
    )
    await visit.tables.open(
        GAME,
        visit.server,
        (in_thread and visit.parent_channel) or visit.channel,
        [Seat(person=visit.person.id, name=visit.person.name)],
        in_thread=in_thread,
        pace=pace,
        language=visit.public_words.language,
        **choices,
    )


async def _find(visit: Visit, typed: str) -> Entry:
    async with visit.tables.store.read() as tx:
        return await library.find(tx, visit.server, typed, visit.words)


async def _fetch(visit: Visit, typed: str) -> tuple[Entry, str, Quest]:
    async with visit.tables.store.read() as tx:
        entry = await library.find(tx, visit.server, typed, visit.words)
        text = await library.text_of(tx, visit.server, entry)
    return entry, text, read_quest(text)
