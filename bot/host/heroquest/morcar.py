"""/morcar: the special events of a home-made quest, for the person who plays him."""

from collections.abc import Callable, Iterable

from bot.host.visit import Answer, Visit
from bot.panels.heroquest.presenter import HeroQuestPresenter
from bot.panels.panel import MOST_OPTION_LABEL, MOST_OPTIONS
from bot.panels.scene import Scene
from bot.panels.text import clipped, folded, printable
from bot.tables import play
from bot.tables.refusal import Name, Refusal
from rules.heroquest import decrees
from rules.heroquest.board import in_order
from rules.heroquest.components import POTIONS
from rules.heroquest.dungeon import OPEN_DOORS
from rules.heroquest.figures import Outcome
from rules.heroquest.state import Decree

MOST_NARRATED = 600

Menu = Callable[[HeroQuestPresenter], dict[str, str]]
"""What an option can be: by value, its name."""


def heroes(teller: HeroQuestPresenter) -> dict[str, str]:
    return {hero.kind: teller.called(hero) for hero in teller.view.party}


def figures(teller: HeroQuestPresenter) -> dict[str, str]:
    return {square: f"{teller.called(each)} {square}" for square, each in teller.view.figures.items()}


def items(teller: HeroQuestPresenter) -> dict[str, str]:
    components = teller.view.components
    return _named(teller, (*POTIONS, *components.quest_treasures, *components.equipment))


def monsters(teller: HeroQuestPresenter) -> dict[str, str]:
    return _named(teller, teller.view.components.monsters)


def squares(teller: HeroQuestPresenter) -> dict[str, str]:
    return {square: square for square in in_order(teller.view.free - teller.view.dungeon.stairs)}


def doors(teller: HeroQuestPresenter) -> dict[str, str]:
    quest, known = teller.view.quest, teller.view.dungeon.doors
    assert quest is not None
    shut = [each for each in quest.map.doors + quest.map.secret_doors if known.get(each) not in OPEN_DOORS]
    return {between: between for between in sorted(shut, key=lambda each: each not in known)}


async def suggest(visit: Visit, text: str, menu: Menu) -> list[tuple[str, str]]:
    """Nobody but Morcar gets any."""
    found = _fitting(menu(await _behind_the_screen(visit)), text)
    return [(clipped(name, MOST_OPTION_LABEL), value) for value, name in found.items()][:MOST_OPTIONS]


async def narrate(visit: Visit, text: str) -> Answer:
    if not (text := printable(text)):
        raise Refusal("decree-no-text")
    return await _enact(visit, lambda _: decrees.Narrate(text))


async def give(visit: Visit, hero: str, gold: int, item: str) -> Answer:
    return await _enact(
        visit, lambda teller: decrees.Bestow(_seat(teller, hero), gold, item and _pick(items(teller), item))
    )


async def wound(visit: Visit, figure: str, points: int) -> Answer:
    return await _enact(visit, lambda teller: decrees.Smite(_pick(figures(teller), figure), points))


async def heal(visit: Visit, hero: str, points: int) -> Answer:
    return await _enact(visit, lambda teller: decrees.Mend(_seat(teller, hero), points))


async def place(visit: Visit, monster: str, square: str) -> Answer:
    return await _enact(
        visit, lambda teller: decrees.Summon(_pick(monsters(teller), monster), square.strip().upper())
    )


async def open_door(visit: Visit, door: str) -> Answer:
    return await _enact(visit, lambda teller: decrees.Unbar(_pick(doors(teller), door)))


async def declare(visit: Visit, outcome: Outcome) -> Answer:
    return await _enact(visit, lambda _: decrees.Declare(outcome))


async def _enact(visit: Visit, decree: Callable[[HeroQuestPresenter], Decree]) -> Answer:
    teller = await _behind_the_screen(visit)
    async with visit.sit() as sitting:
        play.decree(sitting, len(teller.view.heroes), decree(teller))
    return visit.done("done-decreed")


async def _behind_the_screen(visit: Visit) -> HeroQuestPresenter:
    reading = (await visit.started_scene()).reading
    seat = reading.table.overseer
    teller = Scene(reading, visit.words, seat).presenter
    if seat not in reading.table.seats_of(visit.person.id) or not isinstance(teller, HeroQuestPresenter):
        raise Refusal("decree-not-morcar")
    return teller


def _named(teller: HeroQuestPresenter, pieces: Iterable[str]) -> dict[str, str]:
    return {piece: teller.thing(piece) for piece in pieces}


def _fitting(menu: dict[str, str], typed: str) -> dict[str, str]:
    wanted = folded(typed.strip())
    return {value: name for value, name in menu.items() if wanted in folded(f"{name} {value}")}


def _pick(menu: dict[str, str], typed: str) -> str:
    """What autocomplete offered, or enough of a name to tell."""
    exact = [value for value, name in menu.items() if folded(typed.strip()) in (folded(value), folded(name))]
    if len(fitting := exact or list(_fitting(menu, typed))) != 1:
        raise Refusal("decree-unclear", text=Name(typed[:60]))
    return fitting[0]


def _seat(teller: HeroQuestPresenter, typed: str) -> int:
    kind = _pick(heroes(teller), typed)
    return next(hero.seat for hero in teller.view.heroes if hero.kind == kind)
