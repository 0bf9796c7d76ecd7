"""Putting monsters on the board, with no more figures than the box holds."""

from collections import Counter
from collections.abc import Iterable

from rules.heroquest.board import Square, distance, in_order
from rules.heroquest.components import SORCERER
from rules.heroquest.events import Appeared, OrderEnded
from rules.heroquest.figures import Monster
from rules.heroquest.quest import Spawn
from rules.heroquest.state import State


def muster(state: State, spawns: Iterable[Spawn]) -> list[Monster]:
    """One with no figure of its colour, or no square in sight, waits for a later turn of Morcar's."""
    placed = []
    for spawn in spawns:
        kind, square = figure_for(state, spawn.kind), _square_for(state, spawn.at)
        if kind and square:
            placed.append(_place(state, spawn, kind, square))
        else:
            state.waiting.append(spawn)
    if placed:
        state.tell(Appeared(tuple(monster.who for monster in placed)))
        alarm(state)
    return placed


def muster_waiting(state: State) -> None:
    waiting, state.waiting = state.waiting, []
    muster(state, waiting)


def figure_for(state: State, wanted: str) -> str | None:
    """That kind, or else a stand-in of the same colour, the nearest in strength."""
    kinds, used = state.components.monsters, Counter(monster.kind for monster in state.monsters)
    own = kinds[wanted]
    spare = [
        name
        for name, kind in kinds.items()
        if kind.colour == own.colour and used[name] < kind.figures and (name == wanted or name != SORCERER)
    ]

    def difference(name: str) -> tuple[bool, int]:
        return name != wanted, abs(kinds[name].attack + kinds[name].defence - own.attack - own.defence)

    return min(spare, key=difference, default=None)


def alarm(state: State) -> None:
    """A monster or a trap has appeared, so every hero decides in person again."""
    for hero in state.party:
        if hero.order:
            hero.order = None
            state.tell(OrderEnded(hero.seat))


def _square_for(state: State, wanted: Square) -> Square | None:
    dungeon = state.dungeon
    if wanted not in dungeon.seen:
        return None
    free = state.free - dungeon.stairs
    if wanted in free:
        return wanted
    return min(in_order(free & dungeon.area(wanted)), key=lambda each: distance(each, wanted), default=None)


def _place(state: State, spawn: Spawn, kind: str, square: Square) -> Monster:
    """A stand-in has its own values, but for those that the quest gives."""
    printed = state.components.monsters[kind]
    move, attack, defence, mind = (
        getattr(printed if getattr(spawn, name) is None else spawn, name)
        for name in ("move", "attack", "defence", "mind")
    )
    state.placed += 1
    monster = Monster(state.placed, kind, square, move, attack, defence, mind, spawn.body, spawn.name or "")
    state.monsters.append(monster)
    return monster
