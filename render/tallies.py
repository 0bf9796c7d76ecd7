"""Counts on the players' strip and in the header."""

from functools import lru_cache

from render.sprites import Sprite, faded, label, plate, row, stacked, symbol
from render.theme import INK, PARCHMENT, Colour


@lru_cache(maxsize=512)
def tally(emoji: str, text: str, height: int = 46, fill: Colour = PARCHMENT) -> Sprite:
    both = row([symbol(emoji, height - 8), label(text, round(height * 0.78), INK)], gap=6)
    return stacked(plate(max(2 * height, both.width + 18), height, fill, None, 10), both)


@lru_cache(maxsize=64)
def hearts(left: int, most: int, size: int = 40) -> Sprite:
    heart = symbol("❤️", size)
    lost = faded(heart.convert("LA").convert("RGBA"), 0.35)
    return row([heart if n < left else lost for n in range(most)], gap=1)
