"""Rolling what was parsed."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rules.dice.notation import MOST_THROWS_OF_A_DIE, OPERATORS, Chain, Dice, Group, Negative, Number, Term

Below = Callable[[int], int]
"""Gives a number from 0 up to, but without, its argument."""


@dataclass(slots=True)
class Throw:
    face: int
    counts: bool = True
    """False if it was rerolled or dropped."""
    exploded: bool = False
    succeeded: bool = False


@dataclass(slots=True)
class Rolled:
    total: int = 0
    throws: list[list[Throw]] = field(default_factory=list)
    """For each dice term, from left to right."""
    cut_off: bool = False
    """A die would have exploded past the limit."""


def roll(term: Term, below: Below) -> Rolled:
    rolled = Rolled()
    rolled.total = _total(term, below, rolled)
    return rolled


def _total(term: Term, below: Below, rolled: Rolled) -> int:
    match term:
        case Number(value):
            return value
        case Group(inner):
            return _total(inner, below, rolled)
        case Negative(inner):
            return -_total(inner, below, rolled)
        case Chain(first, rest):
            total = _total(first, below, rolled)
            for sign, each in rest:
                total = OPERATORS[sign](total, _total(each, below, rolled))
            return total
    rolled.throws.append(throws := _throw(term, below, rolled))
    return sum(throw.succeeded if term.success else throw.face for throw in throws if throw.counts)


def _throw(dice: Dice, below: Below, rolled: Rolled) -> list[Throw]:
    faces, exploding = dice.faces, dice.meeting(dice.explode)
    throws: list[Throw] = []
    for _ in range(dice.count):
        throws += _rerolled(dice, below) if dice.reroll else [Throw(faces[below(len(faces))])]
        left = MOST_THROWS_OF_A_DIE
        while throws[-1].face in exploding and (left := left - 1) >= 0:
            throws[-1].exploded = True
            throws.append(Throw(faces[below(len(faces))]))
        rolled.cut_off |= left < 0
    if dice.selections:
        ranked = sorted((throw for throw in throws if throw.counts), key=lambda throw: throw.face)
        kept = dice.kept(len(ranked))
        for rank, throw in enumerate(ranked):
            throw.counts = rank in kept
    succeeding = dice.meeting(dice.success)
    for throw in throws if dice.success else ():
        throw.succeeded = throw.counts and throw.face in succeeding
    return throws


def _rerolled(dice: Dice, below: Below) -> list[Throw]:
    """One die with the throws that it replaced."""
    faces, unwanted = dice.faces, dice.meeting(dice.reroll)
    throws = [Throw(faces[below(len(faces))])]
    while throws[-1].face in unwanted and not (dice.once and len(throws) > 1):
        throws[-1].counts = False
        if len(throws) < MOST_THROWS_OF_A_DIE:
            throws.append(Throw(faces[below(len(faces))]))
        else:  # the last reroll is among the other faces alone, which gives the same odds as going on
            face = faces[below(len(faces) - len(unwanted))]
            throws.append(Throw(face + len(unwanted) * (face >= unwanted.start)))
    return throws
