"""The public table, and a player's private picture."""

from PIL import Image

from render.canvas import column, header
from render.goblin.cave import draw_chamber, draw_level
from render.goblin.duel import draw_duel
from render.goblin.hand import draw_hand
from render.goblin.strip import draw_strip
from render.goblin.town import draw_town
from render.picture import Captions
from rules.goblin.cave import CHAMBER, LEVELS
from rules.goblin.view import View

Bands = list[Image.Image | None]


def draw_scene(view: View, captions: Captions, whole: bool) -> Image.Image:
    bands = _table(view, captions, whole) if view.seat is None else _private(view, captions, view.seat)
    return column([header(captions, view.game), *filter(None, bands)])


def _table(view: View, captions: Captions, whole: bool) -> Bands:
    return [
        draw_town(view, most_lines=6 if whole else 2),
        *(draw_level(view, captions, level) for level in LEVELS),
        draw_chamber(view, captions),
        draw_duel(view),
        draw_strip(view, captions, range(len(view.heroes))),
    ]


def _private(view: View, captions: Captions, seat: int) -> Bands:
    """The hand, with only as much of the table as the decision needs."""
    hand = [draw_hand(view, captions), draw_strip(view, captions, [seat])]
    if view.own_fight:
        return [draw_duel(view), *hand]
    if view.own.shopping:
        return [draw_town(view, most_lines=12), *hand]
    if view.own.subject:
        return hand
    levels = LEVELS[: view.heroes[seat].keys + 1]
    cave = [draw_level(view, captions, level, verdicts=True) for level in levels]
    return [*cave, draw_chamber(view, captions, verdicts=True) if CHAMBER in view.forecasts else None, *hand]
