"""/roll, /rolls and /odds. None of them needs a game, or a server."""

import hashlib
import random
import secrets
from dataclasses import replace
from urllib.parse import unquote

from bot import workshop
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.locales import Words
from bot.panels.combats import COMBATS
from bot.panels.controls import MOST_ID, control_id
from bot.panels.dice import rolls
from bot.panels.dice.armies import army_odds
from bot.panels.dice.odds import odds_panel
from bot.panels.panel import MOST_OPTION_LABEL, MOST_OPTIONS, Button, Panel
from bot.panels.text import clipped, length, printable
from bot.tables import people
from bot.tables.refusal import Name, Refusal
from rules.dice import odds as exact_odds
from rules.dice.notation import NotationError, Roll
from rules.dice.odds import Distribution
from rules.dice.parser import parse
from rules.dice.rolling import roll as roll_once

MOST_SAVED, MOST_NAME, MOST_LONG_ROLLS = 25, 32, 20
LIGHT_THROWS, LIGHT_EFFORT = 2_000, 900
"""Work up to these takes a few milliseconds, and is done on the spot."""
HEAVY_EFFORT = 3_000_000
SECONDS = 2.0


async def roll(visit: Visit, dice: str | None = None, *, private: bool = False) -> Answer:
    if dice is None:
        return await clear_pad(visit, int(private))
    text = await _resolved(visit, dice)
    try:
        parsed = parse(text)
    except NotationError as error:
        return Answer(Panel(rolls.error_text(error, text, visit.words)))
    work = parsed, visit.person.name, visit.words.language, secrets.token_hex(32)
    if sum(each.throws for each in parsed) > LIGHT_THROWS:
        answer, anonymous = await workshop.apart(5 * SECONDS, rolled_text, *work)
    else:
        answer, anonymous = rolled_text(*work)
    again = Button(await _again_id(visit, text, private), visit.words("button-roll-again"), "🎲")
    return visit.tell(Panel(answer, [[again]]), private=private, anonymous=anonymous)


def rolled_text(parsed: list[Roll], roller: str, language: str, seed: str) -> tuple[str, str]:
    """With the roller's name and comments, and without."""
    below = random.Random(seed).randrange
    results = [(each, [roll_once(each.term, below) for _ in range(each.repeats)]) for each in parsed]
    bare, words = [(replace(each, comment=""), rolled) for each, rolled in results], Words(language)
    return rolls.roll_text(results, roller, words), rolls.roll_text(bare, "", words)


@control("again", aside=True)
async def roll_again(visit: Visit, private: int, text: str) -> Answer:
    return await roll(visit, unquote(text), private=bool(private))


@control("again-long", aside=True)
async def roll_long_again(visit: Visit, private: int, person: int, digest: str) -> Answer:
    if (text := (await people.preferences_of(visit.tables, person)).long_rolls.get(digest)) is None:
        raise Refusal("roll-forgotten")
    return await roll(visit, text, private=bool(private))


@control("pad", aside=True)
async def pad(visit: Visit, private: int, state: str) -> Answer:
    saved = (await people.preferences_of(visit.tables, visit.person.id)).saved_rolls
    return visit.show(rolls.pad_panel(_pad_counts(state), bool(private), saved, visit.words))


@control("pad-clear", aside=True)
async def clear_pad(visit: Visit, private: int) -> Answer:
    return await pad(visit, private, ",".join("0" * (len(rolls.PAD_SIDES) + 1)))


@control("pad-roll", aside=True)
async def roll_pad(visit: Visit, private: int, state: str, how: str = "") -> Answer:
    return await roll(visit, f"{rolls.pad_text(_pad_counts(state))} {how}".strip(), private=bool(private))


@control("pad-saved", aside=True)
async def roll_saved(visit: Visit, private: int, name: str) -> Answer:
    return await roll(visit, name, private=bool(private))


async def suggest_rolls(visit: Visit, typed: str) -> list[tuple[str, str]]:
    """What was typed comes first, so that Enter never swaps it for something else."""
    own = [(typed, typed)] if length(typed.strip()) > 0 and length(typed) <= MOST_OPTION_LABEL else []
    return (own + await suggest_saved(visit, typed))[:MOST_OPTIONS]


async def suggest_saved(visit: Visit, typed: str) -> list[tuple[str, str]]:
    saved = (await people.preferences_of(visit.tables, visit.person.id)).saved_rolls
    fitting = sorted(name for name in saved if _key(typed) in name)
    return [(clipped(f"{name}: {printable(saved[name])}", MOST_OPTION_LABEL), name) for name in fitting]


async def save(visit: Visit, name: str, dice: str) -> Answer:
    try:
        parse(dice)
    except NotationError as error:
        return Answer(Panel(rolls.error_text(error, dice, visit.words)))
    if not 0 < len(name := _key(name)) <= MOST_NAME or _is_roll(name):
        raise Refusal("bad-roll-name", most=MOST_NAME)
    async with people.noting(visit.tables, visit.person.id) as preferences:
        preferences.saved_rolls[name] = dice.strip()
        if len(preferences.saved_rolls) > MOST_SAVED:
            raise Refusal("too-many-saved", most=MOST_SAVED)
    return await list_saved(visit)


async def delete(visit: Visit, name: str) -> Answer:
    async with people.noting(visit.tables, visit.person.id) as preferences:
        if preferences.saved_rolls.pop(_key(name), None) is None:
            raise Refusal("no-such-roll", name=Name(name[:MOST_NAME]))
    return await list_saved(visit)


async def list_saved(visit: Visit) -> Answer:
    saved = (await people.preferences_of(visit.tables, visit.person.id)).saved_rolls
    return Answer(Panel(rolls.saved_text(saved, visit.words)))


async def odds(visit: Visit, dice: str, target: int | None = None, *, private: bool = False) -> Answer:
    text = await _resolved(visit, dice)
    # An army comes first, because "2 knights" is also the number 2 with a comment.
    if panel := _army_odds(visit.words, text, target):
        return visit.tell(panel, private=private)
    try:
        parsed = one_roll(text)
    except NotationError as error:
        return Answer(Panel(rolls.error_text(error, text, visit.words)))
    try:
        distribution = await exact_distribution(parsed) or await sampled_distribution(parsed)
    except workshop.TooHard:
        raise Refusal("odds-too-hard") from None
    return visit.tell(odds_panel(str(parsed.term), distribution, target, visit.words), private=private)


def _army_odds(words: Words, text: str, target: int | None) -> Panel | None:
    if (found := army_odds(text, (combat(words) for combat in COMBATS.values()))) is None:
        return None
    combat, distribution, two_sides = found
    notes = [words("odds-of-lead")] * two_sides + [f"-# {words('odds-of-army')} {combat.say('house-values')}"]
    return odds_panel(
        printable(text), distribution, 0 if two_sides and target is None else target, words, notes
    )


def one_roll(text: str) -> Roll:
    """Raises NotationError."""
    first, *others = parse(text)
    if others or first.repeats > 1:
        raise NotationError("one-roll-only", 0, str(first.term))
    return first


async def exact_distribution(parsed: Roll) -> Distribution | None:
    """None if it cannot be had in time."""
    if (effort := exact_odds.effort(parsed.term)) < LIGHT_EFFORT:
        return exact_odds.exact(parsed.term)
    try:
        return await workshop.apart(SECONDS, exact_odds.exact, parsed.term) if effort < HEAVY_EFFORT else None
    except workshop.TooHard:
        return None


async def sampled_distribution(parsed: Roll) -> Distribution:
    return await workshop.apart(5 * SECONDS, exact_odds.sampled, parsed.term, random.Random().randrange)


async def _resolved(visit: Visit, typed: str) -> str:
    """A saved roll's text, if this is its name."""
    if _is_roll(typed):
        return typed
    saved = (await people.preferences_of(visit.tables, visit.person.id)).saved_rolls
    return saved.get(_key(typed), typed)


async def _again_id(visit: Visit, text: str, private: bool) -> str:
    """A text too long for the button is kept among the person's latest."""
    direct = control_id(
        "again", 0, int(private), text.replace("%", "%25").replace(":", "%3A").replace("\n", "%0A")
    )
    if length(direct) <= MOST_ID:
        return direct
    digest = hashlib.sha256(text.encode()).hexdigest()[:16]
    async with people.noting(visit.tables, visit.person.id) as preferences:
        others = [pair for pair in preferences.long_rolls.items() if pair[0] != digest]
        preferences.long_rolls = dict([*others, (digest, text)][-MOST_LONG_ROLLS:])
    return control_id("again-long", 0, int(private), visit.person.id, digest)


def _pad_counts(state: str) -> list[int]:
    return [max(-99, min(99, int(count))) for count in state.split(",")]


def _is_roll(text: str) -> bool:
    try:
        return bool(parse(text))
    except NotationError:
        return False


def _key(name: str) -> str:
    return printable(name).casefold()
