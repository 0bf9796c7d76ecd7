"""/combat: one fight of a game that is being played somewhere else."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bot import workshop
from bot.host.boxes import own_file
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.locales import Words
from bot.panels.combats import COMBATS
from bot.panels.dice.combat import MOST_DICE, Combat
from bot.panels.panel import MOST_OPTIONS, Panel
from bot.store import StoreError
from bot.tables import people
from bot.tables.refusal import Refusal
from rules.core.skirmish import Bout

MOST_SECONDS = 15


async def fight(visit: Visit, game: str, given: Mapping[str, int | str], *, private: bool = False) -> Answer:
    """Without an opponent, the pad: with the army that was given, or else the last one."""
    combat = await combat_of(visit, game)
    bout, opposed = combat.bout_from(given)
    if not combat.is_legal(bout):
        raise Refusal("too-many-combat-dice", most=MOST_DICE)
    if opposed:
        return await _roll(visit, combat, bout, private)
    if not given and (last := (await people.preferences_of(visit.tables, visit.person.id)).armies.get(game)):
        with suppress(Refusal):
            bout = combat.decode(last)
    return Answer(combat.pad_panel(bout, private))


@control("bout", aside=True)
async def press(visit: Visit, game: str, private: int, verb: str, code: str) -> Answer:
    """A reroll or a spell is a new message, so that the first roll stays for all to see."""
    if game not in COMBATS:
        raise Refusal("unknown-control")
    combat = await combat_of(visit, game)
    skirmish, bout = combat.skirmish, combat.decode(code)
    if verb == "again":
        return await _roll(visit, combat, bout, bool(private))
    if verb == "army":
        await _remember(visit, combat, bout)
        return visit.show(combat.pad_panel(bout, bool(private)))
    if verb == "odds":
        return Answer(await _odds(visit, game, bout))
    if verb == "cast":
        bout = skirmish.cast(bout, secrets.randbelow)
    elif verb in combat.rerolls(bout):
        bout = skirmish.roll(bout, secrets.randbelow, only=combat.rerolls(bout)[verb])
    else:
        raise Refusal("unknown-control")
    return _result(visit, combat, bout, bool(private), "did-cast" if verb == "cast" else "rerolled")


async def suggest_foes(visit: Visit, typed: str, game: str) -> list[tuple[str, str]]:
    combat = await combat_of(visit, game)
    names = {foe: f"{combat.name(foe)} ({strength})" for foe, strength in combat.skirmish.foes.items()}
    return [(name, foe) for foe, name in names.items() if typed.casefold() in f"{name} {foe}".casefold()][
        :MOST_OPTIONS
    ]


async def combat_of(visit: Visit, game: str) -> Combat[Any]:
    """With the server's own values, if it has any."""
    return COMBATS[game](visit.words, await own_file(visit, game))


async def _odds(visit: Visit, game: str, bout: Bout) -> Panel:
    """Weighing every choice of dice against an opponent's dice can take seconds."""
    arguments = game, await own_file(visit, game), visit.words.language, bout
    if not bout.against or len(set(bout.dice)) <= 2:
        return _odds_panel(*arguments)
    try:
        return await workshop.apart(MOST_SECONDS, _odds_panel, *arguments)
    except workshop.TooHard:
        raise Refusal("odds-too-hard") from None


def _odds_panel(game: str, components: str | None, language: str, bout: Bout) -> Panel:
    return COMBATS[game](Words(language), components).odds_panel(bout)


async def _roll(visit: Visit, combat: Combat[Any], bout: Bout, private: bool) -> Answer:
    await _remember(visit, combat, bout)
    rolled = combat.skirmish.roll(bout, secrets.randbelow)
    return _result(visit, combat, rolled, private, "rolled")


def _result(visit: Visit, combat: Combat[Any], bout: Bout, private: bool, doing: str) -> Answer:
    combat = combat.speaking(visit.words_for(private=private))
    named, nameless = (
        combat.result_panel(bout, name, private, doing)
        for name in (visit.person.name, combat.words("somebody"))
    )
    return visit.tell(named, private=private, anonymous=nameless.text)


async def _remember(visit: Visit, combat: Combat[Any], bout: Bout) -> None:
    with suppress(StoreError):  # a convenience, which must not cost the roll
        async with people.noting(visit.tables, visit.person.id) as preferences:
            preferences.armies[combat.skirmish.id] = combat.encode(Bout(bout.dice, bout.bonus))
