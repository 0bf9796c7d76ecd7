"""Counts on the players' strip and in the header."""

from render.cache import cached
from render.sprites import Sprite, faded, label, plate, row, stacked, symbol
from render.theme import INK, PARCHMENT, Colour


@cached
def tally(emoji: str, text: str, height: int = 46, fill: Colour = PARCHMENT) -> Sprite:
    both = row([symbol(emoji, height - 8), label(text, round(height * 0.78), INK)], gap=6)
    return stacked(plate(max(2 * height, both.width + 18), height, fill, None, 10), both)


@cached
def hearts(left: int, most: int, size: int = 40) -> Sprite:
    return pips(symbol("❤️", size), left, most, opacity=0.35, gap=1)


def pips(sprite: Sprite, count: int, most: int, *, opacity: float, gap: int) -> Sprite:
    """A row of `most`, in which those beyond `count` are grey and faded."""
    missing = faded(sprite.convert("LA").convert("RGBA"), opacity)
    return row([sprite if n < count else missing for n in range(most)], gap)
