"""Where the heroes can get to on foot, and what in a playable quest lies beyond that."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from rules.heroquest.board import BESIDE, ROOM_OF, Square, Ways, in_order, sides, span, ways_with
from rules.heroquest.dungeon import area_of
from rules.heroquest.quest import Quest, Trigger

MOST_LISTED = 12


@dataclass(frozen=True, slots=True)
class Remark:
    """An assumption or a warning. The catalogue words it under `remark-<reason>`."""

    reason: str
    details: Mapping[str, str | int] = field(default_factory=dict)


def remark(reason: str, squares: Iterable[Square] = (), **details: str | int) -> Remark:
    if listed := in_order(set(squares)):
        details["squares"] = ", ".join(listed[:MOST_LISTED] + ["…"] * (len(listed) > MOST_LISTED))
    return Remark(reason, details)


def steps_from(origins: Iterable[Square], ways: Ways, obstacles: Collection[Square]) -> dict[Square, int]:
    steps = dict.fromkeys(origins, 0)
    queue = list(steps)
    for here in queue:
        for there in ways[here]:
            if there not in steps and there not in obstacles:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


class Survey:
    """With every door found, and every trigger fired that can be."""

    def __init__(self, quest: Quest) -> None:
        self.quest, self.spawns = quest, list(quest.spawns.values())
        self.doors = list(quest.map.all_doors)
        self.fired: list[Trigger] = []
        self._walk()
        while due := [each for each in quest.triggers if each not in self.fired and self._can_fire(each)]:
            self.fired += due
            self.doors += (between for trigger in due for between in trigger.opens)
            self.spawns += (spawn for trigger in due for spawn in trigger.monsters)
            self._walk()

    def _walk(self) -> None:
        quest, ways = self.quest, ways_with(self.doors, ())
        origins = quest.map.start or span(quest.map.stairs[0])
        self.steps = steps_from(origins, ways, quest.blocked | quest.furnished)
        self.searched: set[Square] = set()
        """The rooms and passages that a hero can stand in."""
        for square in self.steps:
            if square not in self.searched:
                self.searched |= area_of(square, ways, quest.blocked)

    def can_slay(self, name: str) -> bool:
        return any(spawn.name == name and spawn.at in self.steps for spawn in self.spawns)

    def can_find(self, thing: str) -> bool:
        hoards = (each.items for each in self.quest.treasures if each.at in self.searched)
        return any(thing in items for items in (*hoards, *(each.items for each in self.fired)))

    def _can_fire(self, trigger: Trigger) -> bool:
        return (
            self.searched.issuperset(filter(None, (trigger.enter, trigger.search)))
            and (not trigger.step or trigger.step in self.steps)
            and (not trigger.slay or self.can_slay(trigger.slay))
            and (not trigger.open or self._can_open(trigger.open))
        )

    def _can_open(self, between: str) -> bool:
        return between in self.doors and any(side in self.steps for side in sides(between))


def warnings(quest: Quest) -> list[Remark]:
    survey = Survey(quest)
    return [*_about_goal(survey), *_about_rest(survey)]


def _about_goal(survey: Survey) -> Iterator[Remark]:
    quest, goal = survey.quest, survey.quest.goal
    spawns = [*quest.villains, *(spawn for trigger in quest.triggers for spawn in trigger.monsters)]
    for name in goal.slay:
        if not survey.can_slay(name):
            yield remark("goal-out-of-reach", (each.at for each in spawns if each.name == name))
    for thing in goal.find:
        if not survey.can_find(thing):
            places = [each.at for each in quest.treasures if thing in each.items]
            yield remark("goal-out-of-reach", places) if places else remark("never-given", name=thing)
    cut_off = set(goal.reach) - survey.searched
    if goal.slay_all:
        cut_off |= {spawn.at for spawn in survey.spawns}.difference(survey.steps)
    if cut_off:
        yield remark("goal-out-of-reach", cut_off)
    stairs = [square for corners in quest.map.stairs for square in span(corners)]
    if goal.stairs and survey.steps.keys().isdisjoint(stairs):
        yield remark("stairs-out-of-reach", stairs)


def _starting_squares(quest: Quest) -> set[Square]:
    stairs = () if quest.map.start else span(quest.map.stairs[0])
    return {each for square in stairs for each in BESIDE[square] if ROOM_OF.get(each) == ROOM_OF.get(square)}


def _about_rest(survey: Survey) -> Iterator[Remark]:
    quest = survey.quest
    if not quest.goal.slay_all and (monsters := quest.spawns.keys() - survey.steps):
        yield remark("monsters-out-of-reach", monsters)
    if treasures := {each.at for each in quest.treasures} - survey.searched:
        yield remark("treasure-out-of-reach", treasures)
    if marks := [at for note in quest.notes if survey.searched.isdisjoint(note.at) for at in note.at]:
        yield remark("notes-out-of-reach", marks)
    if traps := _starting_squares(quest) & {*quest.traps.pit, *quest.traps.spear, *quest.traps.falling_block}:
        yield remark("traps-at-the-start", traps)
    if idle := [str(n) for n, each in enumerate(quest.triggers, start=1) if each not in survey.fired]:
        yield remark("idle-triggers", numbers=", ".join(idle))
