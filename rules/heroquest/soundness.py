"""What makes a quest unplayable. A saved game's quest is not held to this."""

from collections.abc import Iterator
from itertools import chain, islice

from rules.core.faults import Fault, Key, fault
from rules.core.files import MOST_FAULTS, shown
from rules.heroquest.board import ROOM_OF, XY, Edge, Square, edge, is_wall, span, ways_with
from rules.heroquest.components import HEROES
from rules.heroquest.dungeon import area_of
from rules.heroquest.quest import Quest, Spawn

MOST_SIDE = 3
"""Of stairs or a piece of furniture."""
MOST_MONSTERS = 120
_MAY_SHARE = ({"start", "stairs"}, {"monster", "trap"})


def faults(quest: Quest) -> list[Fault]:
    """Sizes come first, since a piece that is too large overlaps everything."""
    rest = chain(_overlaps(quest), _doors(quest), _traps(quest), _goal(quest), _triggers(quest))
    return list(_sizes(quest)) or list(islice(rest, MOST_FAULTS)) or list(_start(quest))


def special_monsters(quest: Quest) -> Iterator[tuple[Key, Spawn]]:
    yield from ((("villains", n), spawn) for n, spawn in enumerate(quest.villains))
    for number, trigger in enumerate(quest.triggers):
        yield from ((("triggers", number, "monsters", n), spawn) for n, spawn in enumerate(trigger.monsters))


def finds(quest: Quest) -> Iterator[tuple[Key, str]]:
    for table in ("treasures", "triggers"):
        for number, giver in enumerate(getattr(quest, table)):
            yield from (((table, number, "items", n), item) for n, item in enumerate(giver.items))


def crosses_wall(corners: str) -> bool:
    return len({ROOM_OF.get(square) for square in span(corners)}) > 1


def has_room_to_start(quest: Quest) -> bool:
    """For a whole party, in the room or passage where it begins."""
    ways = ways_with(quest.map.open_doors, quest.map.doors + quest.map.secret_doors)
    origins = quest.map.start or span(quest.map.stairs[0])[:1]
    floor = {square for origin in origins for square in area_of(origin, ways, quest.blocked)}
    return len(floor.difference(quest.blocked, quest.furnished, quest.spawns)) >= len(HEROES)


def _large_pieces(quest: Quest) -> Iterator[tuple[Key, str, str]]:
    yield from ((("map", "stairs", n), "stairs", each) for n, each in enumerate(quest.map.stairs))
    for kind, spans in quest.furniture.items():
        yield from ((("furniture", kind, n), "furniture", each) for n, each in enumerate(spans))


def _sizes(quest: Quest) -> Iterator[Fault]:
    for key, _, corners in _large_pieces(quest):
        (left, top), (right, bottom) = XY[corners.partition(":")[0]], XY[corners.rpartition(":")[2]]
        if max(abs(right - left), abs(bottom - top)) >= MOST_SIDE:
            yield fault("piece-too-large", *key, value=corners, most=MOST_SIDE)
        elif crosses_wall(corners):
            yield fault("crosses-wall", *key, value=corners)
    if sum(map(len, quest.monsters.values())) + len(quest.villains) > MOST_MONSTERS:
        yield fault("too-many", "monsters", limit=MOST_MONSTERS)


def _pieces(quest: Quest) -> Iterator[tuple[Key, str, str]]:
    yield from _large_pieces(quest)
    yield from ((("map", "start", n), "start", each) for n, each in enumerate(quest.map.start))
    for kind, squares in quest.monsters.items():
        yield from ((("monsters", kind, n), "monster", each) for n, each in enumerate(squares))
    yield from ((("villains", n, "at"), "monster", each.at) for n, each in enumerate(quest.villains))
    for kind, squares in (("pit", quest.traps.pit), ("spear", quest.traps.spear)):
        yield from ((("traps", kind, n), "trap", each) for n, each in enumerate(squares))
    yield from (
        (("traps", "falling_block", each.lower()), "trap", each) for each in quest.traps.falling_block
    )


def _overlaps(quest: Quest) -> Iterator[Fault]:
    held: dict[Square, list[str]] = {square: ["blocked"] for square in quest.blocked}
    for key, sort, corners in _pieces(quest):
        rivals = ((square, other) for square in span(corners) for other in held.get(square, ()))
        if clash := next((each for each in rivals if {sort, each[1]} not in _MAY_SHARE), None):
            yield fault("square-taken", *key, square=clash[0], by=clash[1])
        for square in span(corners):
            held.setdefault(square, []).append(sort)
    places: list[tuple[Key, Square | None]] = [
        *((("goal", "reach", n), each) for n, each in enumerate(quest.goal.reach)),
        *((("treasures", n, "at"), each.at) for n, each in enumerate(quest.treasures)),
        *(((*key, "at"), each.at) for key, each in special_monsters(quest) if key[0] == "triggers"),
    ]
    for n, trigger in enumerate(quest.triggers):
        places += ((("triggers", n, cause), getattr(trigger, cause)) for cause in ("enter", "step", "search"))
        if trigger.step and trigger.step in quest.furnished:
            yield fault("square-taken", "triggers", n, "step", square=trigger.step, by="furniture")
    for key, place in places:
        if place and place in quest.blocked:
            yield fault("square-taken", *key, square=place, by="blocked")


def _doors(quest: Quest) -> Iterator[Fault]:
    taken: set[Edge] = set()
    for kind in ("doors", "open_doors", "secret_doors"):
        for number, between in enumerate(getattr(quest.map, kind)):
            if between in taken:
                yield fault("door-twice", "map", kind, number, value=between)
            taken.add(between)


def _traps(quest: Quest) -> Iterator[Fault]:
    for trap, landing in quest.traps.falling_block.items():
        between = edge(trap, landing)
        if landing in quest.blocked or (is_wall(between) and between not in quest.map.all_doors):
            yield fault("bad-landing", "traps", "falling_block", trap.lower(), square=landing)
    for chest in quest.traps.chest:
        if chest not in quest.furnished:
            yield fault("no-chest", "traps", "chest", chest.lower(), square=chest)


def _villain(quest: Quest, name: str, *key: str | int) -> Iterator[Fault]:
    if all(spawn.name != name for _, spawn in special_monsters(quest)):
        yield fault("no-such-villain", *key, value=shown(name))


def _goal(quest: Quest) -> Iterator[Fault]:
    goal, found = quest.goal, {item for _, item in finds(quest)}
    if not (goal.slay or goal.find or goal.reach or goal.slay_all):
        yield fault("no-goal", "goal")
    if goal.stairs and not quest.map.stairs:
        yield fault("no-way-home", "goal", "stairs")
    for number, name in enumerate(goal.slay):
        yield from _villain(quest, name, "goal", "slay", number)
    for number, name in enumerate(goal.find):
        if name not in found:
            yield fault("never-found", "goal", "find", number, value=shown(name))


def _triggers(quest: Quest) -> Iterator[Fault]:
    """A trigger may open a wall in which no search finds a door."""
    doors = quest.map.all_doors
    opened = {*doors, *(between for trigger in quest.triggers for between in trigger.opens)}
    for number, trigger in enumerate(quest.triggers):
        if trigger.slay:
            yield from _villain(quest, trigger.slay, "triggers", number, "slay")
        if trigger.open and trigger.open not in opened:
            yield fault("no-such-door", "triggers", number, "open", value=trigger.open)
        for n, between in enumerate(trigger.opens):
            if between not in doors and not is_wall(between):
                yield fault("no-such-door", "triggers", number, "opens", n, value=between)


def _start(quest: Quest) -> Iterator[Fault]:
    if not has_room_to_start(quest):
        yield fault("no-room-to-start", "map", "start" if quest.map.start else "stairs")
