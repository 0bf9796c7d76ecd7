"""The chances in a rift or duel, as far as a view tells them.

Heroes who have yet to roll are taken to throw every die once and to spend no spell.
A tie at a rift is no win.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod

from rules.core.odds import Dice, chance_to_reach, ways
from rules.karak2.components import HERO_DIE
from rules.karak2.imperium.contests import Contest
from rules.karak2.imperium.duels import Duel
from rules.karak2.view import View

Side = tuple[Dice, int]
"""Dice, and what is added to them."""


class Prospects:
    def __init__(self, view: View, seat: int, contest: Contest) -> None:
        self.view, self.seat, self.contest = view, seat, contest

    @classmethod
    def now(cls, view: View) -> "Prospects | None":
        """Of the hero who is rolling, if that is for the crown."""
        fight = view.fight
        return cls(view, fight.seat, fight.foe) if fight and isinstance(fight.foe, Contest) else None

    @classmethod
    def challenging(cls, view: View, seat: int, emperor: int) -> Fraction:
        return cls(view, seat, Duel((emperor,))).throwing(view.heroes[seat].dice)

    def throwing(self, units: Iterable[str]) -> Fraction:
        """On the first roll."""
        return self.rolling(self._side(self.seat, units))

    def standing_at(self, total: int) -> Fraction:
        return self.rolling(((), total))

    def rolling(self, own: Side) -> Fraction:
        contest, heroes = self.contest, self.view.heroes
        rivals = tuple(self._side(seat, contest.joining(heroes[seat].dice)) for seat in contest.waiting)
        return _outdoing(own, contest.lead, rivals, contest.first_wins_ties)

    def _side(self, seat: int, units: Iterable[str]) -> Side:
        force = self.view.heroes[seat].force
        return force.dice([HERO_DIE, *units]), force.total(())


@lru_cache(maxsize=4096)
def _outdoing(own: Side, least: int, rivals: Sequence[Side], wins_ties: bool) -> Fraction:
    counts = ways(own[0])
    hits = sum(
        count * prod(1 - chance_to_reach(total + wins_ties - bonus, dice) for dice, bonus in rivals)
        for total, count in enumerate(counts, start=own[1])
        if total >= least
    )
    return Fraction(hits, sum(counts))
