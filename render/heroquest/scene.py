"""The whole picture, from top to bottom."""

from PIL import Image

from render.canvas import column, header
from render.heroquest.dungeon import draw_dungeon
from render.heroquest.framing import frame_of
from render.heroquest.symbols import emoji
from render.picture import Captions
from render.sprites import chip, token
from render.theme import SEATS
from rules.heroquest.board import XY
from rules.heroquest.view import View


def draw_scene(view: View, captions: Captions, whole: bool) -> Image.Image:
    frame = frame_of(view, whole=whole)
    canvas = draw_dungeon(view.dungeon, frame)
    for monster in view.monsters:
        canvas.put(chip(emoji(monster.kind), frame.scale - 8), frame.pixel(XY[monster.square]))
    for hero in view.party:
        canvas.put(token(emoji(hero.kind), frame.scale, SEATS[hero.seat]), frame.pixel(XY[hero.square]))
    return column([header(captions, view.game), canvas.image])
