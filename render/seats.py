"""The ground of a player's row on the strip."""

from PIL import Image

from render.sprites import Sprite, plate
from render.theme import GOLD, MARGIN, SEATS, SLATE, WIDTH, mix

_END = 32


def seat_card(seat: int, height: int, *, active: bool) -> Sprite:
    """As wide as the picture. It is stretched from a narrow one, which spares the cache half a megabyte."""
    narrow = plate(2 * _END, height, mix(SLATE, SEATS[seat], 0.16), GOLD if active else None, 18)
    card = narrow.crop((_END, 0, _END + 1, height)).resize((WIDTH - MARGIN, height), Image.Resampling.NEAREST)
    card.paste(narrow.crop((0, 0, _END, height)))
    card.paste(narrow.crop((_END, 0, 2 * _END, height)), (card.width - _END, 0))
    return card
