"""From what somebody typed to rolls. A text with two fair readings is refused, never guessed at."""

import re
from dataclasses import replace

from rules.dice.cursor import FLAGS, Cursor
from rules.dice.expression import ADVANTAGE, Expression
from rules.dice.modifiers import DICE
from rules.dice.notation import (
    MOST_CHARACTERS,
    MOST_DICE,
    MOST_REPEATS,
    MOST_RESULTS,
    MOST_THROWS,
    MOST_TOTAL,
    NotationError,
    Roll,
    bounds,
    dice_in,
)

# One character for one, so that positions stay true.
_LOOKALIKES = {ord(each): "-" for each in "−‐‑‒–—"} | {ord(each): "*" for each in "×✕✖∗⋅"} | {ord("÷"): "/"}
_LOOKALIKES |= {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
_PASTED = re.compile(r" *(`*) *(?:/r(?:oll)?\b *(?:dice:)?)? *(`*)", FLAGS)
_MARK = re.compile(r"#| ! ")
_REPEATS = rf" *([0-9]+)(?: *x *(?={DICE}|{ADVANTAGE})| +(?=[0-9]+ *[dwk][0-9%f]|\(|{ADVANTAGE}))"
_DICE_IN_WORDS = re.compile(
    rf"(?<![a-z0-9])(?:[0-9]+[dwk](?:[0-9%]|f\b)|[dwk](?:[0-9]+(?![0-9])(?![a-z])|[0-9]+(?:k[hl]|d[hl])|%)|df\b|{ADVANTAGE})",
    FLAGS,
)


def parse(typed: str) -> list[Roll]:
    """Raises NotationError, and nothing else."""
    if len(typed) > MOST_CHARACTERS:
        raise NotationError("too-long", MOST_CHARACTERS, most=MOST_CHARACTERS)
    text = "".join(" " if each.isspace() else each for each in typed).translate(_LOOKALIKES)
    pasted = _PASTED.match(text)
    assert pasted is not None
    around = " `" if pasted[1] or pasted[2] else " "
    start, end = pasted.end(), max(pasted.end(), len(text.rstrip(around)))
    remark = ""
    if mark := _MARK.search(text, start):
        remark, end = typed[mark.end() : end].strip(), max(start, len(text[: mark.start()].rstrip(around)))
    rolls = [_read_roll(typed, text, *span) for span in _spans(typed, text, start, end)]
    if not rolls:
        raise NotationError("operand-expected", start)
    rolls[-1] = replace(rolls[-1], comment=f"{rolls[-1].comment} {remark}".strip())
    if sum(roll.repeats for roll in rolls) > MOST_RESULTS:
        raise NotationError("too-many-results", start, most=MOST_RESULTS)
    if sum(roll.throws for roll in rolls) > MOST_THROWS:
        raise NotationError("too-many-in-all", start, most=MOST_THROWS)
    return rolls


def _spans(typed: str, text: str, start: int, end: int) -> list[tuple[int, int]]:
    """A semicolon always starts another roll, and a comma only if one with dice follows."""
    spans: list[tuple[int, int]] = []
    after_comma = False
    for piece in re.compile(r"([^;,]*)([;,]?)").finditer(text, start, end):
        if after_comma and spans and not _starts_roll(typed, text, *piece.span(1)):
            spans[-1] = spans[-1][0], piece.end(1)
        elif piece[1].strip():
            spans.append(piece.span(1))
        after_comma = piece[2] == ","
    return spans


def _starts_roll(typed: str, text: str, start: int, end: int) -> bool:
    try:
        return any(dice_in(_read_roll(typed, text, start, end).term))
    except NotationError:
        # If it starts like dice, its own fault says more than "dice in a comment" would.
        return bool(Cursor(text, start, end).sees(rf"[ (+-]*(?:{DICE})(?![a-z]{{3}})"))


def _read_roll(typed: str, text: str, start: int, end: int) -> Roll:
    cursor = Cursor(text, start, len(text[:end].rstrip()) if text[start:end].strip() else start)
    cursor.skip_spaces()
    start, repeats = cursor.at, 1
    if (found := cursor.takes(_REPEATS)) and not 1 <= (repeats := int(found[1])) <= MOST_REPEATS:
        raise NotationError("too-many-repeats", start, most=MOST_REPEATS)
    signed = cursor.sees(r"([+-])[dwk][0-9]")
    roll = Roll(Expression(cursor).read(), repeats)
    if sum(dice.count for dice in dice_in(roll.term)) > MOST_DICE:
        raise NotationError("too-many-dice", start, most=MOST_DICE)
    if max(map(abs, bounds(roll.term))) > MOST_TOTAL:
        raise NotationError("number-too-large", start)
    comment = _read_comment(typed, cursor, roll)
    hint = "bonus-in-comment" if re.search(r"(?:[+➕➖]|(?:^| )[-−–]) ?[0-9]", comment) else None
    return replace(roll, comment=comment, hint={"+": "adv", "-": "dis"}[signed[1]] if signed else hint)


def _read_comment(typed: str, cursor: Cursor, roll: Roll) -> str:
    """Whatever is left, if it starts with a word of its own."""
    if not cursor.next:
        return ""
    apart = cursor.takes(r" *,(?: +|$|(?=[a-z]))| +")
    position, rest = cursor.at, cursor.text[cursor.at : cursor.end]
    word = rest.partition(" ")[0]
    if apart and word.startswith("!"):
        raise NotationError("explode-or-comment", position, f"{roll}!", f"{roll} # {rest[1:].strip() or '…'}")
    if not apart or (word and not re.search(r"[a-zA-Z\x80-\U0010ffff]", word)) or word[:1] in tuple(")<>=≥≤"):
        added = (
            [f"{roll} + {word}", f"{roll} # {rest}"] if apart and word.isascii() and word.isdigit() else []
        )
        raise NotationError("number-without-operator" if added else "unexpected", position, *added)
    if found := _DICE_IN_WORDS.search(rest):
        before, dice = rest[: found.start()].strip(), rest[found.start() :]
        readings = f"{roll} {before}".strip() + f"; {dice}", f"{roll} # {rest}"
        raise NotationError("dice-in-comment", position + found.start(), *readings)
    return typed[position : cursor.end]
