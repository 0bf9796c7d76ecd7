"""The small signs on cards: colours with their shapes, effects, curses and potions."""

from collections.abc import Iterable

from PIL import Image

from render.cache import cached
from render.goblin.glyphs import glyph
from render.goblin.symbols import emoji
from render.sketch import Point, Sketch
from render.sprites import Sprite, label, plate, row, stacked, symbol
from render.theme import INK, PARCHMENT, WHITE, Colour, mix
from rules.goblin.chain import Link
from rules.goblin.components import EFFECTS, Card, Gear

HUES: dict[str, Colour] = {
    "red": (226, 58, 52),
    "blue": (48, 128, 236),
    "green": (58, 172, 76),
    "yellow": (250, 204, 40),
}
STEEL: Colour = (176, 186, 204)
CURSE: Colour = (132, 36, 168)
_OUTLINES: dict[str, tuple[Point, ...]] = {
    "red": ((0, -0.88), (0.92, 0.78), (-0.92, 0.78)),
    "blue": ((0, -0.94), (0.86, 0), (0, 0.94), (-0.86, 0)),
    "yellow": ((-0.72, -0.72), (0.72, -0.72), (0.72, 0.72), (-0.72, 0.72)),
}
_BREWS: dict[str, Colour] = {
    "strength": (240, 132, 40),
    "healing": (250, 170, 196),
    "antidote": (120, 214, 210),
}


@cached
def shape(colour: str, size: int) -> Sprite:
    sketch = Sketch(size / 2)
    if colour in _OUTLINES:
        sketch.polygon(_OUTLINES[colour], HUES[colour], INK, 0.12)
    else:
        sketch.disc((0, 0), 0.88, INK)
        sketch.disc((0, 0), 0.76, HUES[colour])
    return sketch.finish()


@cached
def amount(piece: str, number: int | str, size: int, colour: Colour = INK) -> Sprite:
    return row([glyph(piece, round(size * 0.88)), label(str(number), size, colour)], gap=size // 14)


def effects(piece: Card | Gear | Link, size: int) -> list[Sprite]:
    numbers = ((effect, getattr(piece, effect, 0)) for effect in (*EFFECTS, "hand"))
    return [amount(effect, number, size) for effect, number in numbers if number]


def followers(card: Card, size: int) -> Sprite:
    """The colours that may come next."""
    return row([arrow(size * 2 // 3, INK), *(shape(colour, size) for colour in card.next)], gap=2)


@cached
def arrow(size: int, colour: Colour = PARCHMENT) -> Sprite:
    sketch = Sketch(size / 2, 1.5, 2)
    sketch.line([(-0.4, -0.75), (0.4, 0), (-0.4, 0.75)], colour, 0.34)
    return sketch.finish()


@cached
def curse(name: str, size: int) -> Sprite:
    """What is forbidden, in a ring. The stroke runs behind it, or a phone would show only the stroke."""
    sketch = Sketch(size / 2)
    sketch.disc((0, 0), 0.98, WHITE)
    sketch.disc((0, 0), 0.93, CURSE)
    sketch.disc((0, 0), 0.73, WHITE)
    sketch.line([(-0.6, -0.6), (0.6, 0.6)], CURSE, 0.2)
    inner = round(size * 0.62)
    return stacked(sketch.finish(), shape(name, inner) if name in HUES else glyph(name, inner))


@cached
def flask(potion: str, size: int) -> Sprite:
    sketch, glass = Sketch(size / 2), mix(_BREWS[potion], WHITE, 0.7)
    sketch.box((-0.26, -0.8, 0.26, 0), glass, INK, 0.07)
    sketch.box((-0.32, -0.98, 0.32, -0.72), (150, 100, 56), INK, 0.06, 0.06)
    sketch.disc((0, 0.24), 0.75, INK)
    sketch.disc((0, 0.24), 0.69, glass)
    sketch.disc((0, 0.26), 0.62, _BREWS[potion])
    return stacked(sketch.finish(), symbol(emoji(potion), round(size * 0.5)), (0, size * 0.12))


def tag(parts: Iterable[Sprite], height: int, fill: Colour = PARCHMENT, gap: int = 6) -> Sprite:
    content = row(list(parts), gap)
    base = plate(max(height, content.width + 16), height, fill, None, height // 5)
    spare = max(0, content.height - height) // 2
    return stacked(base, content.crop((0, spare, content.width, min(content.height, spare + height))))


def squeezed(sprite: Sprite, width: int) -> Sprite:
    if sprite.width <= width:
        return sprite
    return sprite.resize((width, max(1, sprite.height * width // sprite.width)), Image.Resampling.LANCZOS)
