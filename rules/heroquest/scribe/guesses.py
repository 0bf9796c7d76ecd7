"""What a HeroScribe file leaves to the reader: the start, the goal, and where a block falls."""

from collections.abc import Iterator
from typing import Any

from rules.core.faults import BadFile, fault
from rules.heroquest.board import ROOM_OF, ROOMS, XY, Square, distance, in_order, sides, span, ways_with
from rules.heroquest.components import HEROES
from rules.heroquest.dungeon import area_of
from rules.heroquest.quest import MOST_STAIRS
from rules.heroquest.scribe.layout import Layout
from rules.heroquest.survey import Remark, remark, steps_from


class Guesses:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.ways = layout, ways_with(layout.doors, ())
        self.remarks: list[Remark] = []
        self.stairs = sorted(layout.stairs, key=self._unfitness)
        self.start = self._start()
        if len(self.stairs) > MOST_STAIRS:
            raise BadFile(fault("too-many", "Stairway", limit=MOST_STAIRS))
        self._clear_doorways()
        self.steps = self._reach()
        self.landings = dict(self._landings())
        self.goal = self._goal()

    def _obstacles(self) -> set[Square]:
        return self.layout.blocked.union(*map(span, self.layout.furniture))

    def _reach(self, *fallen: Square) -> dict[Square, int]:
        return steps_from(self.start or span(self.stairs[0]), self.ways, self._obstacles().union(fallen))

    def _unfitness(self, corners: str) -> tuple[int, ...]:
        """Of a place to start: best is the way in, then one that leads to the monsters and has none."""
        layout, first = self.layout, span(corners)[0]
        reach = steps_from([first], self.ways, layout.blocked)
        return (
            not layout.stairs.get(corners, False),
            len(layout.monsters.keys() - reach),
            len(layout.monsters.keys() & area_of(first, self.ways, layout.blocked)),
            min((distance(first, each) for each in layout.marks.get("A", ())), default=0),
            -len(reach),
            *XY[first],
        )

    def _start(self) -> list[Square]:
        """Beside stairs, a lone hero's figure is more likely a prisoner than the party."""
        layout = self.layout
        if layout.heroes and (not self.stairs or len(layout.heroes) >= len(HEROES)):
            self.remarks.append(remark("start", start := in_order(layout.heroes)[: len(HEROES)]))
            return start
        if layout.heroes:
            self.remarks.append(remark("heroes-unused", layout.heroes))
        if len(self.stairs) > 1:
            self.remarks.append(remark("start", span(self.stairs[0])[:1]))
        if self.stairs:
            return []
        taken = self._obstacles().union(layout.monsters, layout.traps)
        used = {ROOM_OF.get(side) for door in layout.doors for side in sides(door)}
        used |= {ROOM_OF.get(square) for square in layout.monsters}
        floors = (in_order(room - taken) for number, room in enumerate(ROOMS) if number in used)
        if not (places := [floor[0] for floor in floors if len(floor) >= len(HEROES)]):
            raise BadFile(fault("no-start"))
        self.remarks.append(remark("start", start := [min(places, key=self._unfitness)]))
        return start

    def _clear_doorways(self) -> None:
        """A throne that hides a door slides aside in the notes, which the rules cannot follow."""
        layout = self.layout
        doorways = {side for door in layout.doors for side in sides(door)}
        for corners in [each for each in layout.furniture if doorways.intersection(span(each))]:
            before, kind = self._reach(), layout.furniture.pop(corners)
            if self._reach().keys() - before - set(span(corners)):
                layout.traps.pop(corners, None)
                self.remarks.append(remark("doorway-cleared", span(corners)[:1]))
            else:
                layout.furniture[corners] = kind

    def _landings(self) -> Iterator[tuple[Square, Square]]:
        """On an arrow beside the trap, or else where the block cuts off least."""
        layout, arrows = self.layout, set(self.layout.arrows)
        taken = self._obstacles().union(*map(span, self.stairs))
        for trap in in_order(each for each, kind in layout.traps.items() if kind == "falling_block"):
            if not (free := [each for each in self.ways[trap] if each not in taken]):
                self.remarks.append(remark("misplaced", [trap], name="FallingRock"))
                continue
            landing = max(free, key=lambda each: (each in layout.arrows, len(self._reach(each))))
            arrows -= {trap, landing}
            self.remarks.append(remark("landing", trap=trap, landing=landing))
            yield trap, landing
        if arrows:
            self.remarks.append(remark("unknown-piece", arrows, name="Arrow"))

    def _goal(self) -> dict[str, Any]:
        monsters = self.layout.monsters
        homeward = any(square in self.steps for corners in self.stairs for square in span(corners))
        way = "-and-return" if homeward else ""
        if monsters and monsters.keys() <= self.steps.keys():
            self.remarks.insert(0, remark(f"goal-slay-all{way}"))
            return {"text": f"tale-imported-slay-all{way}", "slay_all": True, "stairs": homeward}
        farthest = max(self.steps, key=lambda each: (each in monsters, each in ROOM_OF, self.steps[each]))
        self.remarks.insert(0, remark(f"goal-reach{way}", [farthest]))
        return {"text": f"tale-imported-reach{way}", "reach": [farthest], "stairs": homeward}
