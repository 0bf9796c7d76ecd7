"""A hero's exact chances in a fight."""

from collections.abc import Iterable
from fractions import Fraction

from rules.core.frozen import frozen
from rules.core.odds import Dice, chance_to_reach
from rules.karak2.advantages import Reroll
from rules.karak2.components import HERO_DIE, Components
from rules.karak2.items import FIREBALL
from rules.karak2.state import Foe, Roll, State


@frozen
class Force:
    """What a hero brings to a fight, whichever units join it."""

    components: Components
    bonus: int = 0
    """From weapons."""
    reroll: Reroll | None = None
    edge: int = 0
    """From abilities."""
    fireballs: int = 0
    """That could be cast."""

    def total(self, rolls: Iterable[Roll]) -> int:
        return sum(map(self.swords, rolls)) + self.bonus + self.edge

    def swords(self, roll: Roll) -> int:
        return roll.swords

    def chance(self, units: Iterable[str], target: int) -> Fraction:
        """Of reaching `target` with the hero die and these units, rerolling a miss if the hero may."""
        hero, army = self.dice([HERO_DIE]), self.dice(units)
        target -= self.bonus + self.edge
        if self.reroll == "hero":
            return chance_to_reach(target, army, twice=hero)
        if self.reroll == "units":
            return chance_to_reach(target, hero, twice=army)
        return chance_to_reach(target, hero + army)

    def dice(self, names: Iterable[str]) -> Dice:
        return tuple(self.components.dice[name].swords for name in sorted(names))


def force(state: State, seat: int, foe: Foe | None = None) -> Force:
    """Against this foe, or else against any."""
    advantages = state.advantages(seat)
    weapons, fireballs = advantages.attack_bonus, state.heroes[seat].items.count(FIREBALL)
    if foe and foe.bare:
        weapons = fireballs = 0
    brought = Force(state.components, weapons, advantages.reroll, fireballs=fireballs)
    for source in advantages:
        brought = source.adapt(brought, state, seat, foe)
    return brought
