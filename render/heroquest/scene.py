"""The whole picture, from top to bottom."""

from dataclasses import replace

from PIL import Image

from render.cache import cached
from render.canvas import column, header
from render.fonts import drawable
from render.heroquest import marks, pieces, secrets
from render.heroquest.bestiary import draw_bestiary
from render.heroquest.dungeon import Board, draw_buildings, draw_door, draw_ground
from render.heroquest.framing import frame_of, mover
from render.heroquest.overview import draw_overview
from render.heroquest.rulers import with_rulers
from render.heroquest.strip import draw_strip
from render.heroquest.symbols import emoji
from render.picture import Captions
from render.sketch import Sketch
from render.sprites import Sprite
from render.tallies import tally
from render.theme import GOLD, INK, PARCHMENT
from rules.heroquest.board import sides
from rules.heroquest.figures import Monster
from rules.heroquest.view import View

MOST_DICE = 6
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
"""For each face, the cells of a three by three grid."""


def draw_scene(view: View, captions: Captions, whole: bool) -> Image.Image:
    board, active = Board(frame_of(view, whole=whole)), mover(view)
    lurkers = secrets.lurkers(view.dungeon, view.quest, view.components) if view.quest else []
    _draw_map(board, view, lurkers)
    monsters = [each for each in (*view.monsters, *lurkers) if each.square in board.shown]
    ruled, rows = with_rulers(board, active.square if active else None), 4 if view.quest else 2
    return page(
        header(replace(captions, status=drawable(captions.status)), view.game, _counters(view)),
        ruled,
        draw_bestiary(monsters, view.components, captions, ruled.width, rows),
        draw_strip(view, captions, ruled.width),
    )


def page(head: Image.Image, ruled: Image.Image, *bands: Image.Image | None) -> Image.Image:
    """The header grows with a wide map."""
    head = head.resize((ruled.width, head.height * ruled.width // head.width))
    return column([head, ruled, *filter(None, bands)])


def _draw_map(board: Board, view: View, lurkers: list[Monster]) -> None:
    known, quest, introductory = view.dungeon, view.quest, view.options["rules"] == "introductory"
    dungeon = secrets.whole_dungeon(known, quest, introductory=introductory) if quest else known
    draw_ground(board, dungeon)
    marks.draw_trails(board, view)
    marks.draw_reach(board, view)
    draw_buildings(board, dungeon)
    secrets.draw_shadow(board, known, dungeon)
    marks.draw_searches(board, view)
    marks.draw_names(board, view)
    for monster in lurkers:
        pieces.draw_monster(board, monster, view.components, secrets.LURKING)
    _draw_figures(board, view)
    marks.draw_leavings(board, view)
    if quest:
        taken = {*view.figures, *view.in_reach, *(each.square for each in lurkers)}
        secrets.draw_secrets(
            board, known, quest, taken | (dungeon.seen - dungeon.floor), introductory=introductory
        )
    if board.frame.cropped:
        draw_overview(board, view)


def _draw_figures(board: Board, view: View) -> None:
    """Closed doors are drawn again, since the ring round the active hero would hide them."""
    active = mover(view)
    for hero in sorted(view.party, key=lambda each: each is active):
        pieces.draw_hero(board, hero, active=hero is active, in_pit=view.is_in_pit(hero))
    for edge in view.dungeon.closed_doors:
        if active and active.square in sides(edge):
            draw_door(board, edge, "closed")
    for monster in sorted(view.monsters, key=lambda each: each is active):
        in_pit = view.is_in_pit(monster)
        pieces.draw_monster(board, monster, view.components, active=monster is active, in_pit=in_pit)


def _counters(view: View) -> list[Sprite]:
    turn = view.turn
    if view.ending or not view.hero or not turn.dice:
        return []
    return [*map(_die, turn.dice[:MOST_DICE]), tally(emoji("walk"), str(turn.moves), 52, GOLD)]


@cached
def _die(pips: int) -> Sprite:
    sketch = Sketch(26)
    sketch.box((-0.98, -0.98, 0.98, 0.98), PARCHMENT, rounding=0.36)
    for cell in map(int, _PIPS[pips - 1]):
        sketch.disc(((cell % 3 - 1) * 0.52, (cell // 3 - 1) * 0.52), 0.2, INK)
    return sketch.finish()
