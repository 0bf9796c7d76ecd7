"""Getting somewhere: round, over or through the traps on the way."""

from rules.core.state import BaseAction
from rules.heroquest.board import Square
from rules.heroquest.computer.outlook import DETOUR, FAR, Outlook, Steps
from rules.heroquest.searching import RemoveTrap
from rules.heroquest.walking import Walk


def towards(outlook: Outlook, steps: Steps, *, short: int = 0) -> BaseAction | None:
    """The next move to where `steps` lead, or to `short` steps before it."""
    hero, routes, ways = outlook.hero, outlook.routes, outlook.dungeon.ways
    if hero.square not in steps:
        return None
    barriers = _on_the_way(outlook, steps)
    leaves_it = bool(barriers) and _dwarf_will_come(outlook)
    for removal in outlook.offered(RemoveTrap):
        if removal.trap in barriers and not leaves_it:
            return removal
    # Whoever removes a trap needs the square beside it.
    waits_for = (
        barriers if leaves_it else () if outlook.removes_traps(hero) else barriers - outlook.dungeon.floor
    )
    clear = {square for trap in waits_for for square in ways[trap]}

    def cost(square: Square) -> int:
        jumps = routes.jumps(square) * (FAR if leaves_it else DETOUR)
        return abs(steps.get(square, FAR) - short) + jumps + 2 * DETOUR * (square in clear)

    best = min(outlook.stands, key=cost)
    if best != hero.square:
        return Walk(best)
    return None if leaves_it or steps[hero.square] <= short else _brave(outlook, steps, barriers)


def _on_the_way(outlook: Outlook, steps: Steps) -> set[Square]:
    whole = steps[outlook.hero.square]
    ahead = outlook.traps - {outlook.hero.square}
    return {trap for trap in ahead if outlook.steps.get(trap, FAR) + steps.get(trap, FAR) <= whole}


def _dwarf_will_come(outlook: Outlook) -> bool:
    if outlook.impatient or outlook.foes or outlook.has_knack(outlook.hero):
        return False
    return any(map(outlook.has_knack, outlook.comrades))


def _brave(outlook: Outlook, steps: Steps, barriers: set[Square]) -> Walk | None:
    """Under a loose block, or into a pit that nobody could jump."""
    dungeon = outlook.dungeon
    landings = outlook.routes.stops.union(each.square for each in outlook.comrades)
    for trap in outlook.routes.in_reach():
        if trap in barriers and trap in outlook.routes.hazards:
            beyond = (each for each in dungeon.ways[trap] if steps.get(each, FAR) < steps[trap])
            if trap in dungeon.loose or landings.isdisjoint(beyond):
                return Walk(trap)
    return None
