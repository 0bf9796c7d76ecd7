"""The letters and numbers round the map."""

from string import ascii_uppercase

from PIL import Image

from render.canvas import Canvas
from render.heroquest.dungeon import Board
from render.heroquest.framing import RULER
from render.sprites import badge, label
from render.theme import GOLD, MIST, WHITE, mix
from rules.heroquest.board import COLUMNS, ROWS, XY, Square

LETTERING = mix(MIST, WHITE, 0.4)


def with_rulers(board: Board, lit: Square | None = None) -> Image.Image:
    frame = board.frame
    canvas = Canvas(frame.width + 2 * RULER, frame.height + 2 * RULER)
    canvas.image.paste(board.image, (RULER, RULER))
    for axis, names in enumerate((ascii_uppercase[:COLUMNS], [str(row + 1) for row in range(ROWS)])):
        for line, name in enumerate(names):
            along = frame.pixel((line, line))[axis]
            if RULER / 2 < along < board.image.size[axis] - RULER / 2:
                sprite = (
                    badge(name, 38, GOLD) if lit and XY[lit][axis] == line else label(name, 31, LETTERING)
                )
                for side in (RULER / 2, canvas.image.size[1 - axis] - RULER / 2):
                    canvas.put(sprite, (side, RULER + along) if axis else (RULER + along, side))
    return canvas.image
