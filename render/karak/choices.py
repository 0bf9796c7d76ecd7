"""A band under the map that shows each way in which the drawn tile can lie."""

from PIL import Image

from render.canvas import Canvas
from render.karak import masonry
from render.karak.dungeon import floor_of
from render.karak.symbols import emoji
from render.sketch import Point
from render.sprites import badge, faded, token
from render.theme import GOLD, SEATS, WIDTH
from rules.core.squares import Square, side_towards
from rules.karak.exploring import LayTile, TurnTile
from rules.karak.view import View

SIZE, CELL, GAP = 140, 350, 24


def draw_choices(view: View) -> Image.Image | None:
    if not isinstance(step := view.step, TurnTile):
        return None
    ways = [action.openings for action in view.actions if isinstance(action, LayTile)]
    canvas = Canvas(WIDTH, CELL + GAP)
    left = (WIDTH - len(ways) * (CELL + GAP) + GAP) // 2
    for n, openings in enumerate(ways):
        canvas.image.paste(_cell(view, step, openings, n + 1), (left + n * (CELL + GAP), GAP // 2))
    return canvas.image


def _cell(view: View, step: TurnTile, openings: tuple[int, ...], number: int) -> Image.Image:
    """The tile among the neighbours that it would have."""
    canvas, dungeon = Canvas(CELL, CELL, masonry.DARK), view.dungeon.copy()
    new, (x, y) = dungeon.lay(step.design.kind, step.place, openings), step.place

    def pixel(place: Square, reach: float = 1) -> Point:
        return CELL / 2 + (place[0] - x) * SIZE * reach, CELL / 2 + (place[1] - y) * SIZE * reach

    for tile in dungeon:
        if max(abs(tile.place[0] - x), abs(tile.place[1] - y)) <= 1:
            canvas.put(faded(floor_of(dungeon, tile, SIZE), 1 if tile is new else 0.5), pixel(tile.place))
    for place in dungeon.unexplored[new.number]:
        canvas.put(masonry.spill(side_towards(new.place, place), SIZE), pixel(place))
    canvas.put(
        token(emoji(view.hero.name), 70, SEATS[view.active]), pixel(dungeon[view.hero.tile].place, 0.92)
    )
    canvas.put(badge(str(number), 68, GOLD), (46, 46))
    canvas.pen.rectangle((0, 0, CELL - 1, CELL - 1), outline=GOLD, width=3)
    return canvas.image
