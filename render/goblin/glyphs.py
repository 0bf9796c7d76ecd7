"""Bolder forms of the emoji that carry the rules, whose thin lines a phone would lose."""

from collections.abc import Callable

from render.cache import cached
from render.goblin.symbols import emoji
from render.sketch import Point, Sketch
from render.sprites import Sprite, symbol
from render.theme import GOLD, INK, WHITE, Colour

IRON: Colour = (104, 118, 142)
BLADE: Colour = (206, 216, 230)
HILT: Colour = (168, 92, 20)
CARD_BACK: Colour = (92, 64, 150)


@cached
def glyph(piece: str, size: int) -> Sprite:
    if piece not in _DRAWN:
        return symbol(emoji(piece), size)
    sketch = Sketch(size / 2)
    _DRAWN[piece](sketch)
    return sketch.finish()


def _crossed_swords(sketch: Sketch) -> None:
    for side in (-1, 1):
        blade: list[Point] = [(0.92, -0.92), (0.86, -0.58), (-0.34, 0.58), (-0.58, 0.34), (0.58, -0.86)]
        sketch.line([(-0.5 * side, 0.5), (-0.88 * side, 0.88)], INK, 0.24)
        sketch.polygon([(x * side, y) for x, y in blade], BLADE, INK, 0.12)
        sketch.line([(-0.82 * side, 0.2), (-0.2 * side, 0.82)], HILT, 0.2)


def _sword(sketch: Sketch) -> None:
    sketch.line([(0, 0.4), (0, 0.96)], INK, 0.26)
    sketch.polygon([(0, -0.96), (0.25, -0.62), (0.22, 0.36), (-0.22, 0.36), (-0.25, -0.62)], IRON, INK, 0.1)
    sketch.box((-0.58, 0.28, 0.58, 0.58), GOLD, INK, 0.09, 0.1)


def _helm(sketch: Sketch) -> None:
    crown: list[Point] = [(0, -0.92), (0.5, -0.74), (0.74, -0.3), (0.74, 0.66), (0.24, 0.92)]
    sketch.polygon([*crown, *((-x, y) for x, y in reversed(crown))], IRON, INK, 0.11)
    sketch.line([(-0.52, -0.08), (0.52, -0.08)], INK, 0.26)
    sketch.line([(0, -0.08), (0, 0.9)], INK, 0.26)


def _new_card(sketch: Sketch) -> None:
    sketch.box((-0.7, -0.94, 0.7, 0.94), CARD_BACK, INK, 0.1, 0.2)
    sketch.line([(-0.42, 0), (0.42, 0)], WHITE, 0.26)
    sketch.line([(0, -0.42), (0, 0.42)], WHITE, 0.26)


def _deck(sketch: Sketch) -> None:
    for shift in (0.2, 0, -0.2):
        sketch.box((shift - 0.56, shift - 0.74, shift + 0.56, shift + 0.74), CARD_BACK, INK, 0.1, 0.16)


_DRAWN: dict[str, Callable[[Sketch], None]] = {
    "attack": _crossed_swords,
    "weapon": _sword,
    "armour": _helm,
    "draw": _new_card,
    "deck": _deck,
}
