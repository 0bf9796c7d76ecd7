"""The whole picture, from top to bottom."""

from PIL import Image

from render.canvas import column, header
from render.karak.choices import draw_choices
from render.karak.dungeon import draw_dungeon
from render.karak.framing import frame_of
from render.karak.strip import draw_strip
from render.karak.symbols import emoji
from render.picture import Captions
from render.tallies import tally
from rules.karak.view import View


def draw_scene(view: View, captions: Captions, whole: bool) -> Image.Image:
    bands = (
        header(captions, view.game, [tally(emoji("unexplored"), str(view.tiles_left))]),
        draw_dungeon(view, frame_of(view, whole=whole)),
        draw_choices(view),
        draw_strip(view, captions),
    )
    return column([band for band in bands if band])
