"""Imperium's component file: Karak 2's, with the new pieces after it."""

from typing import ClassVar

from rules.core.components import shipped
from rules.karak2.components import Components

GUARD, TIME_LORD = "guard", "time_lord"
SHIELD, LOOP, BETRAYAL = "shield", "loop", "betrayal"
RIFT = "rift"
DWELLERS = {"goblin_cave": "goblins", "mine": "rock_eaters"}


class ImperialComponents(Components):
    NEEDED: ClassVar[dict[str, tuple[str, ...]]] = {
        **Components.NEEDED,
        "dice": (*Components.NEEDED["dice"], GUARD, TIME_LORD),
        "armies": tuple(DWELLERS.values()),
    }


def complete_file() -> str:
    base = shipped("rules.karak2").replace('game = "karak2"', 'game = "imperium"')
    return f"{base}\n{shipped('rules.karak2.imperium')}"
