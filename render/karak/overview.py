"""The whole dungeon in a corner of a cropped map, with a box around the part that is shown."""

from render.canvas import Canvas
from render.karak import masonry
from render.karak.framing import places_in_reach
from render.karak.symbols import emoji
from render.sprites import badge, chip, plate
from render.theme import GOLD, MIST, NIGHT, PARCHMENT, SEATS, WHITE, Colour, mix
from render.viewport import Viewport, extent_of, middle_of, size_of
from rules.core.squares import beyond
from rules.karak.components import DRAGON, ROOM
from rules.karak.dungeon import Tile
from rules.karak.view import View

SIZE = 320
PATH = mix(masonry.FLOORS["corridor"], NIGHT, 0.35)


def draw_overview(canvas: Canvas, view: View, frame: Viewport) -> None:
    dungeon = view.dungeon
    extent = extent_of([*dungeon.numbers, *view.letters], 1)
    scale = max(4, SIZE // max(size_of(extent, 1)))
    size = size_of(extent, scale)
    small, inset = Viewport(scale, *size, middle_of(extent)), Canvas(*size, NIGHT)
    for tile in dungeon:
        x, y = small.pixel(tile.place)
        for side in tile.openings:
            if not dungeon.is_blind(tile.place, side):
                across, down = beyond((0, 0), side)
                inset.pen.line((x, y, x + across * scale / 2, y + down * scale / 2), PATH, max(2, scale // 4))
        if colour := _colour(tile):
            half = scale * 0.34
            inset.pen.rectangle((x - half, y - half, x + half, y + half), colour)
    x, y = small.pixel(frame.middle)
    wide, high = (span / 2 * scale / frame.scale for span in (frame.width, frame.height))
    inset.pen.rectangle((x - wide, y - high, x + wide, y + high), outline=PARCHMENT, width=2)
    _draw_marks(inset, view, small, frame)
    inset.pen.rectangle((0, 0, size[0] - 1, size[1] - 1), outline=MIST, width=2)
    things = [(tile.place, 1) for tile in dungeon] + [(place, 10) for place in places_in_reach(view)]
    things += ((dungeon[hero.tile].place, 5) for hero in view.heroes)
    canvas.image.paste(inset.image, frame.emptiest_corner(size, things))


def _colour(tile: Tile) -> Colour | None:
    if tile.monster:
        return (226, 56, 56)
    return GOLD if tile.chest else PATH if tile.kind == ROOM else masonry.LANDMARKS.get(tile.kind)


def _draw_marks(inset: Canvas, view: View, small: Viewport, frame: Viewport) -> None:
    for tile in view.dungeon:
        if tile.monster == DRAGON:
            inset.put(chip(emoji(DRAGON), 28), small.pixel(tile.place))
    for seat, hero in enumerate(view.heroes):
        inset.put(
            plate(18, 18, SEATS[seat], WHITE), small.pixel(view.dungeon[hero.tile].place), (2 * seat - 4, 0)
        )
    for place, letter in view.letters.items():
        if not frame.shows(place):
            inset.put(badge(letter, 30, GOLD), small.pixel(place))
