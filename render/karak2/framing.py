"""How large the tiles are drawn, and which part of the landscape is shown."""

import math
from collections.abc import Iterable
from dataclasses import replace

from render.karak2.terrain import LARGEST_RADIUS, centre
from render.sketch import Point
from render.theme import WIDTH
from render.viewport import Extent, Viewport, extent_of, middle_of, size_of
from rules.core.hexes import Hex
from rules.karak2.view import View

RADII = (LARGEST_RADIUS, 104, 90, 78)
"""Few sizes keep the sprite cache small. The last is the least that a phone can read."""
MOST_HEIGHT = 1160
PADDING = 14


class Frame(Viewport):
    """A viewport whose unit is a tile's radius."""

    @property
    def radius(self) -> int:
        return self.scale

    def at(self, place: Hex) -> Point:
        return self.pixel(centre(place, 1))


def frame_of(view: View, *, whole: bool = False) -> Frame:
    land = extent([*view.land.numbers, *view.letters, *filter(None, [new_place(view)])])
    for radius in RADII:
        width, height = (span + 2 * PADDING for span in size_of(land, radius))
        if width <= WIDTH and height <= MOST_HEIGHT:
            return Frame(radius, WIDTH, height, middle_of(land))
    # The hawk may land anywhere, so its letters must all be in sight.
    if whole or (view.step and view.step.kind == "guide_hawk"):
        return Frame(radius, max(WIDTH, width), height, middle_of(land))
    height = min(height, MOST_HEIGHT)
    focus = extent([new_place(view) or view.land[view.heroes[view.active].tile].place, *view.letters])
    inner = Frame.onto(focus, land, radius, WIDTH - 2 * PADDING, height - 2 * PADDING)
    return replace(inner, width=WIDTH, height=height)


def new_place(view: View) -> Hex | None:
    """Where a tile is about to be laid."""
    return getattr(view.step, "place", None)


def extent(places: Iterable[Hex]) -> Extent:
    left, top, right, bottom = extent_of((centre(place, 1) for place in places), 0)
    return left - math.sqrt(3) / 2, top - 1, right + math.sqrt(3) / 2, bottom + 1
