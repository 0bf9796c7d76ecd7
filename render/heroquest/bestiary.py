"""A band under the map with each kind of monster on it: name, move, attack and defence."""

from collections.abc import Iterable

from PIL import Image

from render.canvas import Canvas
from render.fonts import drawable
from render.heroquest.pieces import plaque
from render.heroquest.symbols import emoji
from render.picture import Captions
from render.sprites import caption, plate
from render.tallies import tally
from render.theme import BLOOD, GOLD, MARGIN, NIGHT, PARCHMENT, mix
from rules.heroquest.components import Components
from rules.heroquest.figures import Monster

ROW, LEAST_CELL = 100, 380


def draw_bestiary(
    monsters: Iterable[Monster], components: Components, captions: Captions, width: int, rows: int
) -> Image.Image | None:
    """Villains come first, since the band may have no room for all."""
    in_a_row = (width - MARGIN) // LEAST_CELL
    cell = (width - MARGIN + 8) // in_a_row
    kinds = {(each.name, each.kind, each.move, each.attack, each.defence): each for each in monsters}
    shown = sorted(kinds.values(), key=lambda each: not each.name)[: rows * in_a_row]
    if not shown:
        return None
    canvas = Canvas(width, ROW * ((len(shown) - 1) // in_a_row + 1))
    for n, monster in enumerate(shown):
        left, middle = MARGIN / 2 + n % in_a_row * cell, (n // in_a_row + 0.5) * ROW + 2
        canvas.put_row([plate(cell - 8, ROW - 6, mix(NIGHT, BLOOD, 0.3), None, 16)], left, middle)
        canvas.put(plaque(monster, components, 68, BLOOD), (left + 48, middle + 4))
        own = "" if monster.name.startswith("tale-") else monster.name  # a key, which only captions can word
        name = drawable(captions.names.get(monster.name, own)) or captions.name(monster.kind)
        words = caption(name, 30, int(cell) - 112, GOLD if monster.name else PARCHMENT)
        canvas.put_row([words], left + 96, middle - 23)
        values = ("attack", monster.attack), ("defence", monster.defence), ("walk", monster.move)
        canvas.put_row(
            [tally(emoji(kind), str(value), 40) for kind, value in values], left + 96, middle + 20, 6
        )
    return canvas.image
