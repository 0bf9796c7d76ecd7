"""Reading the arithmetic of one roll, up to its comment."""

from dataclasses import replace

from rules.dice.cursor import Cursor
from rules.dice.modifiers import COMPARISON, DICE, condition_of, counting, read_dice
from rules.dice.notation import (
    MOST_DEPTH,
    Chain,
    Dice,
    Group,
    Negative,
    NotationError,
    Number,
    Selection,
    Term,
    bounds,
    dice_in,
)

ADVANTAGE = r"(adv|dis(?:adv)?)(?:antage)?(?![a-z0-9\x80-\U0010ffff])"
_OPERAND = rf"[-+(0-9]|{DICE}|{ADVANTAGE}"


class Expression:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor, self._depth = cursor, 0
        self._advantage: tuple[Selection, int] | None = None

    def read(self) -> Term:
        """Leaves the cursor after the last thing that it understood."""
        term = self._comparison()
        if self._advantage is None:
            return term
        selection, position = self._advantage
        twenties = [dice for dice in dice_in(term) if dice.sides == 20]
        if len(twenties) != 1 or twenties[0].count != 1 or twenties[0].selections or twenties[0].explode:
            raise NotationError("advantage-needs-one-d20", position)
        return _with_advantage(term, selection)

    def _comparison(self) -> Term:
        cursor, left = self._cursor, self._sum()
        if not (found := cursor.takes(rf" *({COMPARISON})")):
            return left
        right = self._sum()
        if not isinstance(left, Dice) or left.success:
            return Chain(left, ((condition_of(found[1], 0).comparison, right),))
        if isinstance(right, Number) or (isinstance(right, Negative) and isinstance(right.inner, Number)):
            return counting(left, condition_of(found[1], bounds(right)[0]), found.start(1))
        readings = [f"({left}){found[1]}{right}"]
        if isinstance(right, Chain) and isinstance(right.first, Number):
            readings.append(f"{left}t{found[1]}{right}")
        raise NotationError("successes-or-total", found.start(1), *readings)

    def _sum(self) -> Term:
        first, rest = self._product(), []
        while found := self._cursor.takes(r" *([+-])"):
            rest.append((found[1], self._product()))
        return Chain(first, tuple(rest)) if rest else first

    def _product(self) -> Term:
        cursor, first, rest = self._cursor, self._factor(), []
        while found := cursor.takes(rf" *([*/]|x(?= *(?:{_OPERAND}|$)))"):
            sign, term = "/" if found[1] == "/" else "*", self._factor()
            low, high = bounds(term)
            if sign == "/" and low <= 0 <= high:
                raise NotationError("division-by-zero", found.start(1))
            rest.append((sign, term))
        return Chain(first, tuple(rest)) if rest else first

    def _factor(self) -> Term:
        cursor, term = self._cursor, self._operand()
        if found := cursor.takes(rf" *{ADVANTAGE}"):
            if self._advantage:
                raise NotationError("twice", found.start(1))
            self._advantage = _keeping(found[1]), found.start(1)
        return term

    def _operand(self) -> Term:
        cursor = self._cursor
        cursor.skip_spaces()
        start = cursor.at
        if found := cursor.takes(r"[-+(]"):
            return self._nested(found[0], start)
        if found := cursor.takes(ADVANTAGE):
            return Dice(2, 20, selections=(_keeping(found[1]),))
        if dice := read_dice(cursor):
            return dice
        if found := cursor.takes("[0-9]+"):
            return Number(cursor.number(found[0]))
        raise NotationError("operand-expected", start)

    def _nested(self, opener: str, start: int) -> Term:
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise NotationError("too-deep", start, most=MOST_DEPTH)
        inner = self._comparison() if opener == "(" else self._operand()
        if opener == "(" and not self._cursor.takes(r" *\)"):
            raise NotationError("unclosed", start)
        self._depth -= 1
        return Group(inner) if opener == "(" else Negative(inner) if opener == "-" else inner


def _keeping(word: str) -> Selection:
    return Selection("kh" if word.lower() == "adv" else "kl", 1)


def _with_advantage(term: Term, selection: Selection) -> Term:
    match term:
        case Dice(sides=20):
            return replace(term, count=2, selections=(selection,))
        case Group(inner) | Negative(inner):
            return replace(term, inner=_with_advantage(inner, selection))
        case Chain(first, rest):
            others = tuple((sign, _with_advantage(each, selection)) for sign, each in rest)
            return Chain(_with_advantage(first, selection), others)
    return term
