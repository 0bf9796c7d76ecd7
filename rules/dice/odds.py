"""The distribution of a roll: exact where that is affordable, and otherwise sampled."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules.dice.notation import (
    MOST_THROWS_OF_A_DIE,
    OPERATORS,
    Chain,
    Dice,
    Group,
    Negative,
    Number,
    Roll,
    Term,
    bounds,
    dice_in,
)
from rules.dice.rolling import Below, roll

Weights = Mapping[int, int]

NEGLIGIBLE = 1e-6
MOST_OUTCOMES = 100_000
MOST_BITS = 12_000
SAMPLED_THROWS = 400_000


@dataclass(frozen=True, slots=True)
class Distribution:
    weights: Weights
    """By total, in order."""
    samples: int | None = None
    """None if it is exact."""
    explosions: int | None = None
    """After how many they are cut off."""

    @property
    def mean(self) -> Fraction:
        return Fraction(
            sum(total * weight for total, weight in self.weights.items()), sum(self.weights.values())
        )

    def chances(self) -> dict[int, Fraction]:
        whole = sum(self.weights.values())
        return {total: Fraction(weight, whole) for total, weight in self.weights.items()}

    def at_least(self, target: int) -> Fraction:
        hits = sum(weight for total, weight in self.weights.items() if total >= target)
        return Fraction(hits, sum(self.weights.values()))


def exact(term: Term) -> Distribution:
    """Ask `effort` first."""
    cuts = [_depth(dice) for dice in dice_in(term) if dice.explode]
    return Distribution(dict(sorted(_weights(term).items())), explosions=min(cuts, default=None))


def sampled(term: Term, below: Below) -> Distribution:
    samples = round(SAMPLED_THROWS / (Roll(term).throws + len(str(term)) / 2 + 4))
    totals = Counter(roll(term, below).total for _ in range(samples))
    return Distribution(dict(sorted(totals.items())), samples)


def effort(term: Term) -> float:
    """Roughly the microseconds that `exact` needs; infinite if its result would be too large to hold."""
    bits = sum(dice.count * (3 + _depth(dice)) * math.log2(len(dice.faces)) for dice in dice_in(term))
    outcomes, steps = _size(term)
    return math.inf if bits > MOST_BITS * 3 or outcomes > MOST_OUTCOMES else steps * (0.2 + bits / 15_000)


def _size(term: Term) -> tuple[float, float]:
    """How many totals there may be, and how many multiplications give them."""
    match term:
        case Number():
            return 1, 1
        case Group(inner) | Negative(inner):
            return _size(inner)
        case Chain(first, rest):
            outcomes, steps = _size(first)
            for done, (_, each) in enumerate(rest, start=1):
                theirs, their_steps = _size(each)
                low, high = bounds(Chain(first, rest[:done]))
                steps += their_steps + 2 * outcomes * theirs
                outcomes = min(outcomes * theirs, high - low + 1)
            return outcomes, steps
    sides, chain = len(term.faces), 1 + _depth(term)
    span = chain * (1 if term.success else sides)
    outcomes = term.count * span + 1
    if term.selections:
        pools = term.count * chain**2 if term.explode else 1
        return outcomes, 5_000 + pools * sides * term.count**2 * len(term.kept(term.count)) * (1 + sides / 10)
    return outcomes, 3 * sides * chain * (span if term.explode else 1) + (term.count > 1) * outcomes * span


def _depth(dice: Dice) -> int:
    """Explosions are followed until the chance of more is negligible."""
    if not (hits := len(dice.meeting(dice.explode))):
        return 0
    return min(MOST_THROWS_OF_A_DIE, math.ceil(math.log(NEGLIGIBLE) / math.log(hits / len(dice.faces))))


def _weights(term: Term) -> Weights:
    match term:
        case Number(value):
            return {value: 1}
        case Group(inner):
            return _weights(inner)
        case Negative(inner):
            return {-total: weight for total, weight in _weights(inner).items()}
        case Chain(first, rest):
            weights = _weights(first)
            for sign, each in rest:
                weights = _combined(weights, sign, _weights(each))
            return weights
    return _of_pool(term) if term.selections else _summed(_of_one(term), term.count)


def _combined(left: Weights, sign: str, right: Weights) -> Weights:
    combine, weights = OPERATORS[sign], defaultdict[int, int](int)
    for a, ways_to_a in left.items():
        for b, ways_to_b in right.items():
            weights[combine(a, b)] += ways_to_a * ways_to_b
    return weights


def _first_throw(dice: Dice) -> Weights:
    """After rerolls."""
    unwanted, sides = dice.meeting(dice.reroll), len(dice.faces)
    if dice.once:
        return {face: len(unwanted) + sides * (face not in unwanted) for face in dice.faces}
    return {face: 1 for face in dice.faces if face not in unwanted}


def _of_one(dice: Dice) -> Weights:
    """What one die adds, with all its explosions."""
    exploding, succeeding, depth = dice.meeting(dice.explode), dice.meeting(dice.success), _depth(dice)
    later: Weights = {0: 1}
    for left in range(depth, -1, -1):
        weights, whole = defaultdict[int, int](int), sum(later.values())
        for face, ways in (dict.fromkeys(dice.faces, 1) if left else _first_throw(dice)).items():
            worth = int(face in succeeding) if dice.success else face
            for more, ways_to_more in later.items() if face in exploding else [(0, whole)]:
                weights[worth + more] += ways * ways_to_more
        later = weights
    return later


def _summed(die: Weights, count: int) -> Weights:
    """A polynomial's power by Miller's recurrence, in time that is linear in the size of the result."""
    if count == 1:
        return die
    low = min(die)
    steps = sorted((total - low, ways) for total, ways in die.items() if total > low)
    power = [die[low] ** count]
    for n in range(1, count * (max(die) - low) + 1):
        terms = (ways * (step * (count + 1) - n) * power[n - step] for step, ways in steps if step <= n)
        power.append(sum(terms) // (n * die[low]))
    return {count * low + n: ways for n, ways in enumerate(power) if ways}


def _of_pool(dice: Dice) -> Weights:
    import icepool  # only here, since it takes a while to load

    succeeding, chances = dice.meeting(dice.success), defaultdict[int, Fraction](Fraction)
    for chance, parts in _pools(dice):
        pool = icepool.Pool([icepool.Die(dict(die)) for die, count in parts for _ in range(count)])
        kept = dice.kept(sum(count for _, count in parts))
        chosen = pool[kept.start : kept.stop]
        result = chosen.sum(lambda face: int(face in succeeding)) if dice.success else chosen.sum()
        for total, ways in result.items():
            chances[total] += chance * Fraction(ways, result.denominator())
    whole = math.lcm(*(chance.denominator for chance in chances.values()))
    return {total: int(chance * whole) for total, chance in chances.items() if chance}


def _pools(dice: Dice) -> Iterator[tuple[Fraction, list[tuple[dict[int, int], int]]]]:
    """Each mix of dice that did and did not explode, with its chance."""
    exploding, first, count = dice.meeting(dice.explode), _first_throw(dice), dice.count
    hot = {face: ways for face, ways in first.items() if face in exploding}
    cold = {face: ways for face, ways in first.items() if face not in exploding}
    ending = {face: 1 for face in dice.faces if face not in exploding}
    starts, goes_on = (
        Fraction(sum(hot.values()), sum(first.values())),
        Fraction(len(exploding), len(dice.faces)),
    )
    for started in range(count + 1):
        share = math.comb(count, started) * starts**started * (1 - starts) ** (count - started)
        left, further = Fraction(1), 0
        while share and left:
            ways = math.comb(started + further - 1, further) if started else 1
            chance = ways * goes_on**further * (1 - goes_on) ** started
            if further >= _depth(dice) and (left - chance) * share < NEGLIGIBLE:
                chance = left
            parts = [
                (cold, count - started),
                (hot, started),
                (ending, started),
                (dict.fromkeys(exploding, 1), further),
            ]
            yield share * chance, parts
            left, further = left - chance, further + 1
