"""Reading a quest file."""

from collections.abc import Iterator
from functools import lru_cache

from rules.core.components import one_of, read_components
from rules.core.faults import Fault, fault
from rules.core.files import located, read_toml, shown
from rules.heroquest import soundness
from rules.heroquest.components import POTIONS, Components
from rules.heroquest.quest import TALE, Quest
from rules.heroquest.spelling import respelled

MOST_BYTES = 256 << 10
_FREE_TEXT = (
    *("name", "text", "mark", "slay", "find", "items", "outfit"),
    *("map", "furniture", "traps", "at", "open", "opens"),
)


@lru_cache(maxsize=32)
def read_quest(text: str) -> Quest:
    """Raises BadFile. What it accepts plays with any component file, since all have the same pieces."""
    quest = respelled(read_toml(Quest, text, verbatim=_FREE_TEXT))
    if faults := [*soundness.faults(quest), *_missing_pieces(quest, read_components(Components))]:
        raise located(faults, text)
    return quest


def _missing_pieces(quest: Quest, components: Components) -> Iterator[Fault]:
    kinds = components.monsters
    yield from one_of(quest.wandering_monster, kinds, "wandering_monster")
    for kind in quest.monsters:
        yield from one_of(kind, kinds, "monsters", kind)
    for key, spawn in soundness.special_monsters(quest):
        yield from one_of(spawn.kind, kinds, *key, "kind")
    gear = [*components.equipment, *components.quest_treasures]
    for hero, items in quest.outfit.items():
        for number, item in enumerate(items):
            yield from one_of(item, gear, "outfit", hero, number)
    for key, item in soundness.finds(quest):
        if item not in (*gear, *POTIONS, *quest.goal.find) and not item.startswith(TALE):
            yield fault("no-such-item", *key, value=shown(item))
