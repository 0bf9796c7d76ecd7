"""A hero's exact chances in a fight."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rules.core.odds import Dice, chance_to_reach
from rules.karak2.advantages import Reroll
from rules.karak2.components import HERO_DIE, Components
from rules.karak2.state import State


@dataclass(frozen=True, slots=True)
class Force:
    """What a hero brings to a fight, whichever units join it."""

    components: Components
    bonus: int = 0
    reroll: Reroll | None = None

    def chance(self, units: Iterable[str], target: int) -> Fraction:
        """Of reaching `target` with the hero die and these units, rerolling a miss if the hero may."""
        hero, army = self.dice([HERO_DIE]), self.dice(units)
        if self.reroll == "hero":
            return chance_to_reach(target - self.bonus, army, twice=hero)
        if self.reroll == "units":
            return chance_to_reach(target - self.bonus, hero, twice=army)
        return chance_to_reach(target - self.bonus, hero + army)

    def dice(self, names: Iterable[str]) -> Dice:
        return tuple(self.components.dice[name].swords for name in sorted(names))


def force(state: State, seat: int) -> Force:
    advantages = state.advantages(seat)
    reroll = next((source.reroll for source in advantages if source.reroll), None)
    return Force(state.components, sum(source.attack_bonus for source in advantages), reroll)
