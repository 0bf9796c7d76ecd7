"""Reading one dice term: its count and sides, and the rerolls, explosions, keeps and successes after it."""

from dataclasses import replace

from rules.dice.cursor import Cursor
from rules.dice.notation import (
    MOST_DICE,
    MOST_SIDES,
    MOST_THROWS_OF_A_DIE,
    Condition,
    Dice,
    NotationError,
    Selection,
)

DICE = r"(?:([0-9]+) *)?[dwk]([0-9]+|%|f)"
COMPARISON = r">=|<=|==|[<>=]"
_TARGET = rf"(?:({COMPARISON})(-?[0-9]+)|([0-9]+))"
_SELECTION = r"(kh|kl|dh|dl|k|d)([0-9]*)"
_TRIGGER = rf"(ro|ir|ie|r|e|!){_TARGET}?"
_SUCCESS = rf"(t){_TARGET}"
_RUN = rf"(?>(?:{_SELECTION}|{_TRIGGER}|{_SUCCESS})+)"
_BARE = ("k", "kh", "kl", "d", "dh", "dl", "e", "ie", "r", "ro", "ir")
_WORDS = {"keep": "kh", "drop": "dl", "reroll": "r", "explode": "e"}
_ALIASES = {"k": "kh", "d": "dl", "ir": "r", "ie": "e", "!": "e"}


def read_dice(cursor: Cursor) -> Dice | None:
    start = cursor.at
    if not (found := cursor.takes(DICE)):
        return None
    sides = found[2].lower()
    dice = Dice(int(found[1] or 1), None if sides == "f" else 100 if sides == "%" else int(sides))
    if not 1 <= dice.count <= MOST_DICE:
        raise NotationError("too-many-dice" if dice.count else "no-dice", start, most=MOST_DICE)
    if dice.sides is not None and not 1 <= dice.sides <= MOST_SIDES:
        raise NotationError("too-many-sides" if dice.sides else "no-sides", found.start(2), most=MOST_SIDES)
    while True:
        while (modified := _read_modifier(cursor, dice)) is not None:
            dice = modified
        if not _modifiers_follow(cursor, dice):
            return dice
        cursor.skip_spaces()


def counting(dice: Dice, condition: Condition, position: int) -> Dice:
    """The dice, counting successes."""
    if dice.success:
        raise NotationError("twice", position)
    if not dice.meeting(condition):
        raise NotationError("no-face-succeeds", position, f"({dice}){condition}")
    return replace(dice, success=condition)


def condition_of(comparison: str, value: int) -> Condition:
    return Condition("=" if comparison == "==" else comparison, value)


def _modifiers_follow(cursor: Cursor, dice: Dice) -> bool:
    """After a space, only a whole word of modifiers is one. Any other word starts the comment."""
    if apart := cursor.sees(
        r" +(k[hl]?|d[hl]|[ter]|ro|i[er]|keep|drop|reroll|explode) +([0-9]+)(?![0-9a-z.])"
    ):
        joined = f"{dice}{_WORDS.get(apart[1].lower(), apart[1].lower())}{apart[2]}"
        raise NotationError("modifier-or-comment", apart.start(1), joined, f"{dice} #{apart[0]}")
    if unknown := cursor.sees(r" +([abcfghmns][0-9]+)(?![0-9a-z])"):
        raise NotationError("unknown-modifier", unknown.start(1), f"{dice} # {unknown[1]}")
    if not (found := cursor.sees(rf" +(?!!)({_RUN})(?=$|[ +\-*/()<>=]|x *[0-9(])")):
        return False
    word, position, rest = found[1].lower(), found.start(1), cursor.text[found.end() : cursor.end].strip()
    if word[0] == "d" and word[1:2].isdigit():
        raise NotationError("drop-or-die", position, f"{dice}dl{word[1:]}", f"{dice} + {word}")
    if word.isalpha() and word not in ("kh", "kl", "dh", "dl") and rest[:1] not in "+-*/)<>=":
        if word in ("e", "r", "ro", "ie", "ir"):
            raise NotationError(
                "modifier-or-comment", position, f"{dice}{word} {rest}", f"{dice} # {word} {rest}"
            )
        return False
    # "red", "dire" and "DR5" are words, though they can be spelled with modifiers.
    return word in _BARE if word.isalpha() else word[:2] not in ("dr", "de", "dt")


def _read_modifier(cursor: Cursor, dice: Dice) -> Dice | None:
    position = cursor.at
    if cursor.sees("dis"):
        return None
    if found := cursor.takes(_SELECTION):
        how = found[1].lower()
        return _selecting(dice, Selection(_ALIASES.get(how, how), int(found[2] or 1)), position)
    if not (found := cursor.takes(_TRIGGER) or cursor.takes(_SUCCESS)):
        return None
    kind = _ALIASES.get(found[1].lower(), found[1].lower())
    bare = dice.faces[0] if kind[0] == "r" else dice.faces[-1]
    value = cursor.number(found[3] or found[4] or str(bare))
    condition = condition_of(found[2] or ("<=" if kind[0] == "r" else ">="), value)
    return (
        counting(dice, condition, position) if kind == "t" else _triggering(dice, kind, condition, position)
    )


def _selecting(dice: Dice, selection: Selection, position: int) -> Dice:
    left = len(dice.kept(dice.count))
    keeps = selection.how[0] == "k"
    if not 1 <= selection.count <= (left if keeps else left - 1):
        added = (
            [f"{dice} + d{selection.count}"]
            if selection.how in ("kh", "dl") and 1 < selection.count <= 100
            else []
        )
        raise NotationError("cannot-keep" if keeps else "cannot-drop", position, *added, dice=left)
    return replace(dice, selections=(*dice.selections, selection))


def _triggering(dice: Dice, kind: str, condition: Condition, position: int) -> Dice:
    hits, sides = len(dice.meeting(condition)), len(dice.faces)
    if dice.explode if kind == "e" else dice.reroll:
        raise NotationError("twice", position)
    if not hits:
        raise NotationError("never-applies", position)
    if kind != "ro" and hits > MOST_THROWS_OF_A_DIE * (sides - hits):
        raise NotationError(
            "never-ends" if hits == sides else "too-many-throws", position, most=MOST_THROWS_OF_A_DIE
        )
    return (
        replace(dice, explode=condition)
        if kind == "e"
        else replace(dice, reroll=condition, once=kind == "ro")
    )
