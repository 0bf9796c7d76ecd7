"""The map of a quest that nobody is playing."""

from PIL import Image

from render.canvas import column, header
from render.heroquest.dungeon import draw_dungeon
from render.heroquest.framing import frame_round, used_squares
from render.picture import Captions
from rules.heroquest.components import Components
from rules.heroquest.dungeon import Dungeon
from rules.heroquest.quest import Quest
from rules.heroquest.secrets import furnish


def draw_plan(quest: Quest, components: Components, captions: Captions) -> Image.Image:
    dungeon = Dungeon()
    furnish(dungeon, quest, used_squares(quest), introductory=False)
    return column([header(captions, "heroquest"), draw_dungeon(dungeon, frame_round(dungeon.seen)).image])
