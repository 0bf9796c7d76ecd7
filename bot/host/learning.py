"""Help, the rules, advice on the present decision, and the guided first game."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.host.lobby import require_allowed_channel
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels import advice, rulebook
from bot.panels.games import PRESENTERS
from bot.panels.guide import AnyGuide, Entry
from bot.panels.guides import guide_to, guide_type
from bot.panels.panel import MOST_OPTIONS
from bot.panels.scene import Scene
from bot.store import Transaction
from bot.tables import play
from bot.tables.log import ENTRY, Began
from bot.tables.model import Person, Seat, Table
from bot.tables.refusal import Name, Refusal
from bot.tables.service import Tables
from bot.tables.sitting import table_from

FIRST_GAME_PACE = "daily"
"""Whatever the server's pace, nobody should learn against a live clock."""


@dataclass(frozen=True, slots=True)
class _Library:
    guides: dict[str, AnyGuide]
    """By game, the channel's first."""
    own_values: set[str]

    async def search(self, text: str) -> list[Entry]:
        """In a thread, because the first search in a language words every entry."""
        return await asyncio.to_thread(rulebook.search, list(self.guides.values()), text)


async def show_help(visit: Visit) -> Answer:
    return Answer(advice.help_panel(visit.words, in_server=bool(visit.server)))


async def look_up(visit: Visit, text: str = "") -> Answer:
    """Takes what autocomplete or a menu offered, or any words. Without any, it opens the first page."""
    library = await _library(visit)
    game, _, key = text.partition("/")
    if game in library.guides and not key:
        found = list(library.guides[game].entries.values())
    elif game in library.guides and key in library.guides[game].entries:
        found = [library.guides[game].entries[key]]
    elif not (found := await library.search(text)):
        raise Refusal("no-such-rule", text=Name(text))
    entry = found[0]
    own_values = entry.game in library.own_values
    return Answer(rulebook.entry_panel(library.guides[entry.game], entry, own_values=own_values))


async def suggest_entries(visit: Visit, text: str) -> list[tuple[str, str]]:
    found = await (await _library(visit)).search(text)
    return [(rulebook.label(entry, visit.words), entry.address) for entry in found[:MOST_OPTIONS]]


@control("rules", aside=True)
async def browse(visit: Visit, menu: str = "", address: str = "") -> Answer:
    """A menu turns the page in place. A button leaves its own panel standing."""
    answer = await look_up(visit, address)
    return replace(answer, mode="replace") if menu and visit.in_private else answer


@control("advice", aside=True)
async def advise(visit: Visit) -> Answer:
    reading = (await visit.started_scene()).reading
    if (decision := reading.decision) is None:
        raise Refusal("table-is-finished")
    seat = decision.seat if reading.table.waits_for(visit.person.id) else None
    guide = await _guide_at(visit, reading.table)
    return Answer(advice.advice_panel(Scene(reading, visit.words, seat), decision, guide))


@control("hint", aside=True)
async def hint(visit: Visit) -> Answer:
    reading = (await visit.scene()).reading
    if not advice.gives_hints(reading.table):
        raise Refusal("no-hints")
    play.require_turn(reading.table, visit.person)
    decision = reading.decision
    assert decision is not None
    guide = guide_to(reading.table.game, visit.words.language)
    return Answer(advice.hint_panel(Scene(reading, visit.words, decision.seat), decision, guide))


@control("learn")
async def learn(visit: Visit) -> Answer:
    """In this channel, or in a thread if it has a game already."""
    await require_allowed_channel(visit)
    begin = partial(
        open_first_game,
        visit.tables,
        visit.server,
        person=visit.person,
        pace=FIRST_GAME_PACE,
        language=visit.public_words.language,
    )
    try:
        await begin(visit.channel)
    except Refusal as refusal:
        if refusal.reason != "channel-busy" or not visit.can_open_threads:
            raise
        await begin(visit.parent_channel or visit.channel, in_thread=True)
        return visit.done("done-learning-in-thread")
    return visit.done("done-learning")


async def open_first_game(tables: Tables, server: int, channel: int, person: Person, **choices: Any) -> int:
    """A guided game against the computer. `choices` are as for `Tables.open`."""
    game, plan = next((game, plan) for game in PRESENTERS if (plan := guide_type(game).first_game))
    own, *others = plan.heroes
    seats = [Seat(person=person.id, name=person.name, pick=own), *(Seat(pick=hero) for hero in others)]
    agreed = {"options": dict(plan.options), "round_limit": plan.rounds, "first_seat": 0, **choices}
    return await tables.open(game, server, channel, seats, guided=True, self_starting=True, **agreed)


async def _library(visit: Visit) -> _Library:
    """An open game keeps the values that it has. Any other would get the server's."""
    async with visit.tables.store.read() as tx:
        files = {game: await tx.shelves.get(visit.server, "components", game) for game in PRESENTERS}
        own_values = {game for game, file in files.items() if file}
        latest = await tx.tables.latest_in(visit.channel)
        for table in (table_from(*row) for row in await tx.tables.documents([latest] if latest else [])):
            files = {table.game: None, **files}
            if table.open:
                files[table.game] = await _component_file(tx, table)
                own_values = own_values - {table.game} | ({table.game} if table.own_components else set())
    guides = {game: guide_to(game, visit.words.language, file) for game, file in files.items()}
    return _Library(guides, own_values)


async def _guide_at(visit: Visit, table: Table) -> AnyGuide:
    async with visit.tables.store.read() as tx:
        return guide_to(table.game, visit.words.language, await _component_file(tx, table))


async def _component_file(tx: Transaction, table: Table) -> str | None:
    """The start moves it from the table to the head of the log."""
    head = map(ENTRY.validate_json, await tx.log.between(table.id, 0, 1))
    return next((entry.components for entry in head if isinstance(entry, Began)), table.components)
