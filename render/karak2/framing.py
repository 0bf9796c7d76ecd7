"""How large the tiles are drawn, and which part of the landscape is shown."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from render.karak2.terrain import centre
from render.sketch import Point
from render.theme import WIDTH
from rules.core.hexes import Hex
from rules.karak2.view import View

RADII = (124, 104, 90, 78)
"""Few sizes keep the sprite cache small. The last is the least that a phone can read."""
MOST_HEIGHT = 1160
PADDING = 14


@dataclass(frozen=True, slots=True)
class Frame:
    radius: int
    width: int
    height: int
    middle: Point
    """The point of the landscape, in radii, at the middle of the picture."""
    cropped: bool = False

    def pixel(self, place: Hex) -> Point:
        x, y = centre(place, 1)
        return (
            self.width / 2 + (x - self.middle[0]) * self.radius,
            self.height / 2 + (y - self.middle[1]) * self.radius,
        )


def frame_of(view: View, *, whole: bool = False) -> Frame:
    left, top, right, bottom = extent([*view.land.numbers, *view.letters, *filter(None, [new_place(view)])])
    middle = (left + right) / 2, (top + bottom) / 2
    for radius in RADII:
        width, height = (round(span * radius) + 2 * PADDING for span in (right - left, bottom - top))
        if width <= WIDTH and height <= MOST_HEIGHT:
            return Frame(radius, WIDTH, height, middle)
    # The hawk may land anywhere, so its letters must all be in sight.
    if whole or (view.step and view.step.kind == "guide_hawk"):
        return Frame(radius, max(WIDTH, width), height, middle)
    height = min(height, MOST_HEIGHT)
    focus = extent([new_place(view) or view.land[view.heroes[view.active].tile].place, *view.letters])
    x = _within((focus[0] + focus[2]) / 2, left, right, (WIDTH - 2 * PADDING) / radius)
    y = _within((focus[1] + focus[3]) / 2, top, bottom, (height - 2 * PADDING) / radius)
    return Frame(radius, WIDTH, height, (x, y), cropped=True)


def new_place(view: View) -> Hex | None:
    """Where a tile is about to be laid."""
    return getattr(view.step, "place", None)


def extent(places: Iterable[Hex]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom, in radii."""
    xs, ys = zip(*(centre(place, 1) for place in places), strict=True)
    return min(xs) - math.sqrt(3) / 2, min(ys) - 1, max(xs) + math.sqrt(3) / 2, max(ys) + 1


def _within(wanted: float, low: float, high: float, span: float) -> float:
    """The middle of a window of `span`, as near to `wanted` as it can be without leaving the map."""
    return (low + high) / 2 if high - low <= span else min(max(wanted, low + span / 2), high - span / 2)
