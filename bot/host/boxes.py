"""/components: a server's own component values.

An expansion follows the file of its base game, until it is given one of its own.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.host import trial
from bot.host.visit import Answer, Visit
from bot.panels import boxes as panels
from bot.panels.panel import Panel
from bot.store import Transaction
from bot.tables.refusal import Refusal
from rules import GAMES
from rules.core.box import Box, base_game, model_of
from rules.core.components import extended
from rules.core.faults import BadFile
from rules.core.files import text_of

_CHECKING: set[int] = set()
"""Servers. One could otherwise fill the workshop."""


async def own_file(visit: Visit, game: str) -> str | None:
    async with visit.tables.store.read() as tx:
        return await tx.shelves.get(visit.server, "components", game)


async def show(visit: Visit) -> Answer:
    require_manager(visit)
    async with visit.tables.store.read() as tx:
        names = await tx.shelves.names(visit.server, "components")
    lines = []
    for game in GAMES:
        text = await own_file(visit, game)
        origin = "follows" if _follower(game) in names else "own" if text else "usual"
        lines.append(panels.summary(GAMES[game], Box(GAMES[game], text), origin, visit.words))
    return Answer(Panel("\n".join([*lines, visit.words("components-how")])))


async def export(visit: Visit, game: str) -> Answer:
    require_manager(visit)
    return Answer(
        panels.export_panel(GAMES[game], Box(GAMES[game], await own_file(visit, game)), visit.words)
    )


async def upload(visit: Visit, data: bytes) -> Answer:
    """The file says which game it is for. Raises BadFile."""
    require_manager(visit)
    with _checking(visit.server):
        text = text_of(data, trial.MOST_BYTES)
        game = await trial.check(text)
        built_on = {expansion: await _built_on(text, expansion) for expansion in _expansions(game)}
    lines = [
        panels.summary(GAMES[game], Box(GAMES[game], text), "own", visit.words),
        visit.words("components-uploaded"),
    ]
    async with visit.tables.store.write() as tx:
        await tx.shelves.put(visit.server, "components", game, text)
        await tx.shelves.remove(visit.server, "components", _follower(game))
        for expansion, whole in built_on.items():
            outcome = await _follow(tx, visit.server, expansion, whole)
            lines.append(
                visit.words(f"components-expansion-{outcome}", game=panels.title(expansion, visit.words))
            )
    return Answer(Panel("\n".join(lines)))


async def reset(visit: Visit, game: str) -> Answer:
    """The answer carries the file that was removed, so that nobody's typing is lost."""
    require_manager(visit)
    base, whole = base_game(GAMES[game]), None
    if base and (base_text := await own_file(visit, base)):
        with _checking(visit.server):
            whole = await _built_on(base_text, game)
    async with visit.tables.store.write() as tx:
        if (text := await _uploaded(tx, visit.server, game)) is None:
            raise Refusal("no-own-components", game=panels.title(game, visit.words))
        await tx.shelves.remove(visit.server, "components", game)
        for expansion in _expansions(game):
            await _follow(tx, visit.server, expansion, None)
        await _follow(tx, visit.server, game, whole)
    return Answer(panels.reset_panel(game, text, base if whole else None, visit.words))


def require_manager(visit: Visit) -> None:
    if not visit.person.manager:
        raise Refusal("managers-only")


async def _built_on(base_text: str, expansion: str) -> str | None:
    """None if the two do not play together."""
    try:
        await trial.check(whole := extended(model_of(GAMES[expansion]), base_text))
    except BadFile:
        return None
    return whole


async def _uploaded(tx: Transaction, server: int, game: str) -> str | None:
    follows = await tx.shelves.get(server, "components", _follower(game)) is not None
    return None if follows else await tx.shelves.get(server, "components", game)


async def _follow(tx: Transaction, server: int, expansion: str, whole: str | None) -> str:
    """Gives an expansion the file made from its base game's, or none. Returns what came of that."""
    if await _uploaded(tx, server, expansion):
        return "keeps"
    for name, text in ((expansion, whole), (_follower(expansion), whole and "")):
        if text is None:
            await tx.shelves.remove(server, "components", name)
        else:
            await tx.shelves.put(server, "components", name, text)
    return "follows" if whole else "cannot"


def _follower(game: str) -> str:
    """An empty entry of this name says that the game's file was made, not uploaded."""
    return f"{game} follows"


def _expansions(base: str) -> list[str]:
    return [game for game in GAMES if base_game(GAMES[game]) == base]


@contextmanager
def _checking(server: int) -> Iterator[None]:
    if server in _CHECKING:
        raise Refusal("components-busy")
    _CHECKING.add(server)
    try:
        yield
    finally:
        _CHECKING.remove(server)
