"""Imperium's component file: Karak 2's, with the new pieces after it."""

from collections.abc import Iterator
from typing import Self

from rules.core.components import usual_text
from rules.core.faults import Fault, fault
from rules.karak2.components import Components

GUARD, TIME_LORD = "guard", "time_lord"
SHIELD, LOOP, BETRAYAL = "shield", "loop", "betrayal"
RIFT = "rift"
_CRYSTAL = "time_crystal"
DWELLERS = {"goblin_cave": "goblins", "mine": "rock_eaters"}


class ImperialComponents(Components):
    def faults(self, usual: Self) -> Iterator[Fault]:
        yield from super().faults(usual)
        for name in DWELLERS.values():
            if name not in self.armies:
                yield fault("missing", "armies", name)
            elif count := self.armies[name].count:
                yield fault("too-high", "armies", name, "count", limit=0, value=count)
        if (crystals := sum(army.count for army in self.armies.values() if army.loot == _CRYSTAL)) > 1:
            bearer = next(name for name, army in self.armies.items() if army.loot == _CRYSTAL)
            yield fault("too-high", "armies", bearer, "count", limit=1, value=crystals)


def complete_file() -> str:
    return usual_text(ImperialComponents)
