"""The whole map of a quest that nobody is playing."""

from dataclasses import replace

from PIL import Image

from render.canvas import header
from render.fonts import drawable
from render.heroquest import pieces, secrets
from render.heroquest.bestiary import draw_bestiary
from render.heroquest.dungeon import Board, draw_buildings, draw_ground
from render.heroquest.framing import frame_round
from render.heroquest.rulers import with_rulers
from render.heroquest.scene import page
from render.heroquest.symbols import emoji
from render.picture import Captions
from render.sprites import token
from render.theme import SEATS
from rules.heroquest.components import Components
from rules.heroquest.dungeon import Dungeon
from rules.heroquest.quest import Quest


def draw_plan(quest: Quest, components: Components, captions: Captions) -> Image.Image:
    """The quest's name stands in the header, unless the captions have a status."""
    nothing = Dungeon()
    dungeon = secrets.whole_dungeon(nothing, quest, introductory=False)
    board, monsters = Board(frame_round(dungeon.seen)), secrets.lurkers(nothing, quest, components)
    draw_ground(board, dungeon)
    draw_buildings(board, dungeon)
    for square in quest.map.start:
        board.put(token(emoji("walk"), round(board.size * 0.9), SEATS[0]), board.at(square))
    for monster in monsters:
        pieces.draw_monster(board, monster, components)
    taken = {*quest.spawns, *quest.map.start, *(dungeon.seen - dungeon.floor)}
    secrets.draw_secrets(board, nothing, quest, taken, introductory=False)
    status = drawable(captions.status or captions.names.get(quest.name, quest.name))
    ruled = with_rulers(board)
    return page(
        header(replace(captions, status=status), "heroquest"),
        ruled,
        draw_bestiary(monsters, components, captions, ruled.width, rows=5),
    )
