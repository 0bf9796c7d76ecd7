"""What has been laid out on the board."""

from render.canvas import Canvas
from render.sprites import plate
from render.theme import SLATE
from render.viewport import Viewport
from rules.heroquest.board import XY
from rules.heroquest.dungeon import Dungeon


def draw_dungeon(dungeon: Dungeon, frame: Viewport) -> Canvas:
    canvas = Canvas(frame.width, frame.height)
    for square in dungeon.floor:
        canvas.put(plate(frame.scale, frame.scale, SLATE, None, 4), frame.pixel(XY[square]))
    return canvas
