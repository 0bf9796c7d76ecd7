"""The sums of a fight. The rules, the forecasts and the panels all use these."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.goblin.chain import Ability, Chain
from rules.goblin.components import Curse, Gear, Monster, Potion

MAX_LIVES = 5
HAND = 4


class Outcome(NamedTuple):
    won: bool
    attack: int
    defence: int
    wounds: int
    lives: int
    """At the very end, after equipment has healed."""


@dataclass(slots=True)
class Bout:
    """All that everyone can see of a fight, under way or only thought of."""

    ability: Ability
    lives: int
    equipment: tuple[Gear, ...]
    potions: tuple[Potion, ...]
    monster: Monster
    lord: bool
    curses: tuple[Curse, ...]
    """Those that still hold."""
    chain: Chain = ()

    def surplus(self, hand: int) -> int:
        """How many of so many cards must go first, because a curse cancels a bonus to the hand."""
        if hand <= HAND or self.chain:
            return 0
        return hand - HAND if any(gear.hand and gear.slot in self.curses for gear in self.equipment) else 0

    def from_equipment(self) -> tuple[int, int, int]:
        """Attack, defence and healing."""
        attack = defence = heal = 0
        for gear in self.equipment:
            if gear.slot not in self.curses:
                attack, defence, heal = attack + gear.attack, defence + gear.defence, heal + gear.heal
        return attack, defence, heal

    def outcome(self) -> Outcome:
        """If the fight ends now."""
        attack, defence, heal = self.from_equipment()
        for link in self.chain:
            attack, defence = attack + link.attack, defence + link.defence
        return self.outcome_of(attack + self.ability.attack_bonus(self.chain), defence, heal, self.lives)

    def outcome_of(self, attack: int, defence: int, heal: int, lives: int) -> Outcome:
        """The monster strikes first, and equipment heals only a hero who is left standing."""
        wounds = self.monster.attack - defence if defence < self.monster.attack else 0
        slain = attack >= self.monster.life
        if wounds >= lives:
            return Outcome(
                slain and self.ability.strikes_when_down(lord=self.lord), attack, defence, lives, 0
            )
        left = min(MAX_LIVES, lives - wounds + heal) if heal else lives - wounds
        return Outcome(slain, attack, defence, wounds, left)
