"""The six heroes, each with two skills."""

from rules.karak.heroes import oracle, swordsman, thief, warlock, warrior, wizard

HEROES = {
    "warrior": warrior.Warrior(),
    "thief": thief.Thief(),
    "wizard": wizard.Wizard(),
    "warlock": warlock.Warlock(),
    "swordsman": swordsman.Swordsman(),
    "oracle": oracle.Oracle(),
}
