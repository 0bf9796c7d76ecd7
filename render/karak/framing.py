"""How large the tiles are drawn, and which part of the dungeon is shown."""

from render.theme import WIDTH
from render.viewport import Extent, Viewport, extent_of, middle_of, size_of
from rules.core.squares import Square
from rules.karak.exploring import TurnTile
from rules.karak.view import View

SIZES = (240, 196, 164, 140, 120)
"""Few sizes keep the sprite cache small. The last is easy to read on a phone."""
FAR_SIZE = 100
"""The least that a phone can read, for when gates spread the places in reach."""
MOST_HEIGHT = 1260
MARGIN = 0.62


def frame_of(view: View, *, whole: bool = False) -> Viewport:
    in_reach = places_in_reach(view)
    everything = extent_of([*view.dungeon.numbers, *in_reach], MARGIN)
    for size in SIZES:
        width, height = size_of(everything, size)
        if width <= WIDTH and height <= min(MOST_HEIGHT, _most_height(size)):
            return Viewport(size, WIDTH, height, middle_of(everything))
    if whole:
        width, height = size_of(everything, FAR_SIZE)
        return Viewport(FAR_SIZE, max(WIDTH, width), height, middle_of(everything))
    focus = extent_of(in_reach, 0.5)
    if not _fits(focus, size):
        if _fits(focus, FAR_SIZE):
            size = FAR_SIZE
        else:
            x, y = in_reach[0]
            focus = extent_of([each for each in in_reach if abs(each[0] - x) + abs(each[1] - y) <= 4], 0.5)
    width, height = size_of(everything, size)
    if width <= WIDTH and height <= MOST_HEIGHT:
        return Viewport(size, WIDTH, height, middle_of(everything))
    return Viewport.onto(focus, everything, size, WIDTH, min(height, MOST_HEIGHT))


def places_in_reach(view: View) -> list[Square]:
    """The active hero's own first."""
    new = [view.step.place] if isinstance(view.step, TurnTile) else []
    return [
        *(view.dungeon[tile].place for tile in [view.hero.tile, *tiles_in_reach(view)]),
        *view.letters,
        *new,
    ]


def tiles_in_reach(view: View) -> list[int]:
    return sorted({tile for action in view.actions if (tile := getattr(action, "tile", None))})


def _most_height(size: int) -> int:
    """Large tiles are a luxury that must not push the controls off the screen."""
    return 900 if size > SIZES[-2] else MOST_HEIGHT


def _fits(extent: Extent, size: int) -> bool:
    width, height = size_of(extent, size)
    return width <= WIDTH and height <= MOST_HEIGHT
