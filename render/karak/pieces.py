"""What stands on the tiles: monsters, chests, and the heroes' places."""

import math

from render.cache import cached
from render.karak.symbols import emoji
from render.sketch import Point, Sketch
from render.sprites import Sprite, label, stacked, symbol
from render.theme import BLOOD, GOLD, INK, PARCHMENT, WHITE, Colour, mix
from rules.karak.components import DRAGON

WOOD: Colour = (128, 70, 34)


@cached
def monster(name: str, strength: int, size: int) -> Sprite:
    """A red plaque, so that it is never taken for a hero: the monster above, its strength below."""
    plaque = _plaque(size, gilded=name == DRAGON)
    face = stacked(plaque, symbol(emoji(name), round(size * 0.47)), (0, -size * 0.19))
    return stacked(face, label(str(strength), round(size * 0.5), WHITE), (0, size * 0.265))


@cached
def _plaque(size: int, *, gilded: bool) -> Sprite:
    sketch, rim = Sketch(size / 2, 2.8), GOLD if gilded else INK
    sketch.box((-0.92, -0.9, 1.0, 1.12), (0, 0, 0, 190), rounding=0.3)
    sketch.blur(0.07)
    sketch.box((-0.92, -1, 0.92, 1), BLOOD, rim, 0.09 if gilded else 0.05, rounding=0.26)
    sketch.box((-0.78, -0.87, 0.78, 0.1), mix(PARCHMENT, BLOOD, 0.08), rounding=0.16)
    return sketch.finish()


@cached
def chest(size: int) -> Sprite:
    sketch = Sketch(size / 2, 2.6)
    sketch.box((-0.95, -0.5, 1.08, 0.88), (0, 0, 0, 170), rounding=0.2)
    sketch.blur(0.08)
    sketch.box((-1, -0.75, 1, 0.4), mix(WOOD, GOLD, 0.2), INK, 0.07, rounding=0.45)
    sketch.box((-1, -0.12, 1, 0.75), WOOD, INK, 0.07, rounding=0.06)
    for x in (-0.6, 0.6):
        sketch.box((x - 0.14, -0.75, x + 0.14, 0.75), GOLD, INK, 0.05)
    sketch.box((-0.22, -0.3, 0.22, 0.3), GOLD, INK, 0.05, rounding=0.08)
    sketch.disc((0, -0.05), 0.08, INK)
    sketch.line([(0, 0), (0, 0.17)], INK, 0.07)
    return sketch.finish()


def standing_room(count: int) -> tuple[float, list[Point]]:
    """The size of each piece, and where they stand, for this many on a tile one unit across."""
    if count == 1:
        return 0.62, [(0.05, 0.07)]
    if count == 2:
        return 0.54, [(-0.2, 0.2), (0.24, -0.08)]
    size, spread = (0.46, 0.27) if count == 3 else (0.38, 0.32)
    angles = [math.tau * n / count - 0.8 for n in range(count)]
    return size, [(0.03 + spread * math.cos(angle), 0.05 + spread * math.sin(angle)) for angle in angles]
