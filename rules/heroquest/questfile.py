"""Reading a quest file."""

from functools import lru_cache

from rules.core.faults import BadFile, fault
from rules.core.files import read_toml
from rules.heroquest.components import Components
from rules.heroquest.quest import Quest

MOST_BYTES = 256 << 10
_FREE_TEXT = ("name", "text", "mark", "slay", "find", "items", "map", "at", "open", "opens")


@lru_cache(maxsize=32)
def read_quest(text: str) -> Quest:
    """Raises BadFile."""
    return read_toml(Quest, text, verbatim=_FREE_TEXT)


def require_pieces(quest: Quest, components: Components) -> None:
    """Raises BadFile if the quest calls for a monster that the box does not hold."""
    spawns = [*quest.spawns.values(), *(spawn for trigger in quest.triggers for spawn in trigger.monsters)]
    for kind in (quest.wandering_monster, *(spawn.kind for spawn in spawns)):
        if kind not in components.monsters:
            raise BadFile(fault("not-one-of", "monsters", value=kind, choices=", ".join(components.monsters)))
