"""What a roll means. `str` of any part is a spelling that reads back as the same thing."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

MOST_CHARACTERS = 500
MOST_DICE = 1000
MOST_REPEATS = 20
MOST_SIDES = 1_000_000
MOST_DEPTH = 20
MOST_THROWS_OF_A_DIE = 100
MOST_TOTAL = 10**15
MOST_RESULTS = 60
MOST_THROWS = 100_000

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    ">=": lambda left, right: int(left >= right),
    "<=": lambda left, right: int(left <= right),
    ">": lambda left, right: int(left > right),
    "<": lambda left, right: int(left < right),
    "=": lambda left, right: int(left == right),
}


class NotationError(ValueError):
    """`reason` names a message, `position` counts from 0, and `readings` are texts that would be clear."""

    def __init__(self, reason: str, position: int, *readings: str, **details: int) -> None:
        super().__init__(f"{reason} at {position}")
        self.reason, self.position, self.readings, self.details = reason, position, readings, details


@dataclass(frozen=True, slots=True)
class Condition:
    comparison: str
    value: int

    def __str__(self) -> str:
        return f"{self.comparison}{self.value}"

    def among(self, faces: range) -> range:
        """The faces that meet it."""
        value, comparison = self.value, self.comparison
        low = value + 1 if comparison == ">" else value if comparison in (">=", "=") else faces.start
        high = value if comparison == "<" else value + 1 if comparison in ("<=", "=") else faces.stop
        return range(max(low, faces.start), min(high, faces.stop))


@dataclass(frozen=True, slots=True)
class Selection:
    how: str
    """kh, kl, dh or dl."""
    count: int

    def of(self, remaining: range) -> range:
        """Which of the remaining dice stay, as positions among all the dice from lowest to highest."""
        count = self.count
        slices = {
            "kh": slice(-count, None),
            "kl": slice(count),
            "dh": slice(-count),
            "dl": slice(count, None),
        }
        return remaining[slices[self.how]]


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int | None
    """None is a Fate die."""
    reroll: Condition | None = None
    once: bool = False
    explode: Condition | None = None
    selections: tuple[Selection, ...] = ()
    success: Condition | None = None

    def __str__(self) -> str:
        parts = [f"{self.count}d{self.sides or 'F'}"]
        if self.reroll:
            parts.append(f"{'ro' if self.once else 'r'}{self.reroll}")
        if self.explode:
            parts.append("!" if self.explode == Condition(">=", self.faces[-1]) else f"!{self.explode}")
        parts += (f"{each.how}{each.count}" for each in self.selections)
        return "".join(parts) + (f"t{self.success}" if self.success else "")

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.sides is None else range(1, self.sides + 1)

    def meeting(self, condition: Condition | None) -> range:
        return condition.among(self.faces) if condition else range(0)

    def kept(self, rolled: int) -> range:
        remaining = range(rolled)
        for selection in self.selections:
            remaining = selection.of(remaining)
        return remaining

    @property
    def throws(self) -> float:
        """About how often a die leaves the hand."""
        sides, again = len(self.faces), len(self.meeting(self.reroll))
        rerolls = again / sides if self.once else again / (sides - again)
        return self.count * (rerolls + sides / (sides - len(self.meeting(self.explode))))


@dataclass(frozen=True, slots=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, slots=True)
class Group:
    inner: "Term"

    def __str__(self) -> str:
        return f"({self.inner})"


@dataclass(frozen=True, slots=True)
class Negative:
    inner: "Term"

    def __str__(self) -> str:
        return f"-{self.inner}"


@dataclass(frozen=True, slots=True)
class Chain:
    """Operators of one precedence, from left to right."""

    first: "Term"
    rest: tuple[tuple[str, "Term"], ...]

    def __str__(self) -> str:
        return " ".join([str(self.first), *(f"{sign} {term}" for sign, term in self.rest)])


Term = Dice | Number | Group | Negative | Chain


@dataclass(frozen=True, slots=True)
class Roll:
    term: Term
    repeats: int = 1
    comment: str = ""
    hint: str | None = None
    """Names a message about something that the reader may have meant otherwise."""

    def __str__(self) -> str:
        """Without the comment."""
        text = str(self.term)
        return text if self.repeats == 1 else f"{self.repeats}{'' if text[0] == '(' else 'x'} {text}"

    @property
    def throws(self) -> float:
        return self.repeats * sum(dice.throws for dice in dice_in(self.term))


def dice_in(term: Term) -> Iterator[Dice]:
    match term:
        case Dice():
            yield term
        case Group(inner) | Negative(inner):
            yield from dice_in(inner)
        case Chain(first, rest):
            for each in (first, *(each for _, each in rest)):
                yield from dice_in(each)


def bounds(term: Term) -> tuple[int, int]:
    """No total lies outside these. No divisor in it can be 0."""
    match term:
        case Number(value):
            return value, value
        case Group(inner):
            return bounds(inner)
        case Negative(inner):
            low, high = bounds(inner)
            return -high, -low
        case Chain(first, rest):
            span = bounds(first)
            for sign, each in rest:
                pairs = product(span, bounds(each))
                ends = [OPERATORS[sign](*pair) for pair in pairs] if sign in "+-*/" else [0, 1]
                span = min(ends), max(ends)
            return span
    fewest = len(term.kept(term.count))
    most = len(term.kept(term.count * (MOST_THROWS_OF_A_DIE + 1))) if term.explode else fewest
    if term.success:
        return 0, most
    return min(fewest * term.faces[0], most * term.faces[0]), most * term.faces[-1]
