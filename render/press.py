"""Prints a scene as a PNG file, several times quicker than painting it and then choosing its colours.

A game's palette is fixed. So each sprite is turned into the palette's colours once, and then only stamped,
and a band that was seen lately is not even compressed again.
"""

from collections import deque
from collections.abc import Hashable, Iterable
from threading import Lock

from cachetools import LRUCache, cached

from render import art
from render.indexed import Indexed, lying_in
from render.painter import PARTS, boxes_of, paint
from render.picture import Picture, encode
from render.png import Stripe, png_of, stripe_of
from render.scene import Band, Group, Placed, Plate, Scene, Sprite
from render.stamps import STAMPS, Stamp, index_of, stamp_of
from render.theme import NIGHT, SLATE, Colour

STRIPS = LRUCache[Hashable, tuple[Stripe, int]](3_000_000, lambda kept: kept[1])
MAPS = deque[tuple[tuple[Band, int, str], Stripe]](maxlen=8)
"""The latest tall bands. They recur soon or never, and each would push dozens out of `STRIPS`."""
_TALL = 300
_BYTES_PER_PART = 200
"""Roughly, for a band as a key."""


def picture_of(scene: Scene) -> Picture:
    """A scene without a palette is painted in full colour, and gets one of its own."""
    if not scene.palette:
        return encode(paint(scene))
    width = scene.width
    stripes = [
        _map(band, width, scene.palette) if band.height > _TALL else _kept(band, width, scene.palette)[0]
        for band in scene.bands
    ]
    return Picture(png_of(stripes, art.palette_of(scene.palette)), width, scene.height)


def forget() -> None:
    """Empties the caches."""
    STAMPS.clear()
    PARTS.clear()
    MAPS.clear()
    _kept.cache_clear()


def _stripe(band: Band, width: int, palette: str) -> Stripe:
    ground, parts = band.ground, band.parts
    if band.width < width:
        inset = Group(band.width, band.height, parts, ground)
        ground, parts = NIGHT, (Placed(inset, (width - band.width) // 2, 0),)
    return stripe_of(
        width, band.height, index_of(ground, palette), lambda page: _print(page, ground, parts, palette)
    )


def _map(band: Band, width: int, palette: str) -> Stripe:
    wanted = band, width, palette
    for key, stripe in MAPS.copy():  # another thread may add one
        if key == wanted:
            return stripe
    MAPS.append((wanted, stripe := _stripe(*wanted)))
    return stripe


@cached(STRIPS, lock=Lock())
def _kept(band: Band, width: int, palette: str) -> tuple[Stripe, int]:
    """With the bytes that it takes to keep it."""
    stripe = _stripe(band, width, palette)
    return stripe, len(stripe.deflated) + _BYTES_PER_PART * (len(band.parts) + len(band.places))


def _print(page: Indexed, ground: Colour, parts: Iterable[Placed], palette: str) -> None:
    matte = min(ground, SLATE, key=sum)  # tinted grounds share their stamps, or each seat would need its own
    stamps: dict[Sprite, Stamp] = {}  # walls and empty places recur, and need be unpacked only once
    for sprite, x, y, _ in parts:
        if isinstance(sprite, Plate) and not sprite.rounding:
            for colour, bounds in boxes_of(sprite, x, y):
                page.paste(index_of(colour, palette), bounds)
        elif isinstance(sprite, Group) and sprite.ground:
            blank = bytearray([index_of(sprite.ground, palette)]) * (sprite.width * sprite.height)
            inset = lying_in(blank, (sprite.width, sprite.height))
            _print(inset, sprite.ground, sprite.parts, palette)
            page.paste(inset, (x, y, x + sprite.width, y + sprite.height))
        else:
            stamp = stamps.get(sprite) or stamps.setdefault(sprite, stamp_of(sprite, matte, palette))
            for (left, top, right, bottom), indices, mask in stamp:
                page.paste(indices, (x + left, y + top, x + right, y + bottom), *mask)
