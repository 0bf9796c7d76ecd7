"""The whole board in a corner of a cropped map, with a box round the part that is shown."""

from render.canvas import Canvas
from render.heroquest.dungeon import Board
from render.heroquest.floors import colour_of
from render.heroquest.masonry import DANGER, DARK
from render.sprites import plate
from render.theme import INK, MIST, NIGHT, PARCHMENT, SEATS, WHITE
from render.viewport import Viewport
from rules.heroquest.board import COLUMNS, ROWS, XY
from rules.heroquest.view import View

SCALE = 10
SIZE = (COLUMNS + 2) * SCALE, (ROWS + 2) * SCALE
SMALL = Viewport(SCALE, *SIZE, ((COLUMNS - 1) / 2, (ROWS - 1) / 2))


def _inset(board: Board, view: View) -> Canvas:
    dungeon, frame, inset = view.dungeon, board.frame, Canvas(*SIZE, NIGHT)
    for square in dungeon.seen:
        left, top = ((line + 1) * SCALE for line in XY[square])
        colour = (
            DARK if square in dungeon.blocked else WHITE if square in dungeon.stairs else colour_of(square)
        )
        inset.image.paste(colour, (left, top, left + SCALE, top + SCALE))
    x, y = SMALL.pixel(frame.middle)
    wide, high = (span / 2 * SCALE / frame.scale for span in (frame.width, frame.height))
    inset.pen.rectangle((x - wide, y - high, x + wide, y + high), outline=PARCHMENT, width=2)
    for monster in view.monsters:
        inset.put(plate(14, 14, DANGER, INK, 2), SMALL.pixel(XY[monster.square]))
    for hero in view.party:
        inset.put(plate(16, 16, SEATS[hero.seat], WHITE), SMALL.pixel(XY[hero.square]))
    inset.pen.rectangle((0, 0, SIZE[0] - 1, SIZE[1] - 1), outline=MIST, width=2)
    return inset


def draw_overview(board: Board, view: View) -> None:
    """It is left out where every corner has a figure or a square in reach."""
    needed = {*view.in_reach, *view.figures}
    things = [(XY[square], 1000 if square in needed else 1) for square in needed | view.dungeon.seen]
    left, top = board.frame.emptiest_corner(SIZE, things)
    spots, near = map(board.at, needed), board.size / 4
    if not any(-near < x - left < SIZE[0] + near and -near < y - top < SIZE[1] + near for x, y in spots):
        board.image.paste(_inset(board, view).image, (left, top))
