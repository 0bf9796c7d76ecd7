"""Heroes are round and monsters are square, so that colour is never needed to tell them apart."""

from render.cache import cached
from render.heroquest.dungeon import Board
from render.heroquest.symbols import emoji
from render.sketch import Sketch
from render.sprites import Sprite, chip, label, stacked, symbol, token
from render.theme import BLOOD, GOLD, INK, PARCHMENT, SEATS, WHITE, Colour, mix
from rules.heroquest.components import Components
from rules.heroquest.figures import Figure, Hero, Monster

SKINS: dict[str, Colour] = {
    "green": (176, 220, 140),
    "white": PARCHMENT,
    "grey": (190, 198, 214),
    "black": (255, 206, 150),
}
"""By the colour of the figure."""
SUNK = 0.76
"""The size of a figure in a pit, which leaves the pit in sight."""


def draw_hero(board: Board, hero: Hero, *, active: bool, in_pit: bool) -> None:
    size = round(board.size * (SUNK if in_pit else 0.96))
    board.put(token(emoji(hero.kind), size, SEATS[hero.seat]), board.at(hero.square))
    if active:
        board.put(_pointer(size), board.at(hero.square))
    _draw_states(board, hero, in_pit=in_pit)


def draw_monster(
    board: Board,
    monster: Monster,
    components: Components,
    ground: Colour = BLOOD,
    *,
    active: bool = False,
    in_pit: bool = False,
) -> None:
    """It bears the name of its square, as the controls do."""
    spot, size = board.at(monster.square), round(board.size * (SUNK if in_pit else 0.96))
    board.put(plaque(monster, components, size, ground, active=active), spot)
    board.put(label(monster.square, round(size * 0.34), WHITE, outline=3), spot, (0, size * 0.35))
    if monster.body > 1:
        board.put(_heart(monster.body, round(board.size * 0.5)), spot, (size * 0.42, -size * 0.38))
    _draw_states(board, monster, in_pit=in_pit)


def plaque(
    monster: Monster, components: Components, size: int, ground: Colour, *, active: bool = False
) -> Sprite:
    skin = SKINS[components.monsters[monster.kind].colour]
    return _plaque(emoji(monster.kind), skin, size, ground, bool(monster.name), active)


@cached
def _plaque(face: str, skin: Colour, size: int, ground: Colour, villain: bool, active: bool) -> Sprite:
    sketch = Sketch(size / 2, 3)
    sketch.box((-2, -2, 2, 2), (*(GOLD if active else INK), 0))
    if active:
        sketch.box((-1.25, -1.25, 1.25, 1.25), GOLD, rounding=0.4)
    else:
        sketch.box((-0.94, -0.9, 1.06, 1.14), (*INK, 190), rounding=0.3)
    sketch.blur(0.07)
    if active:
        sketch.box((-1.12, -1.12, 1.12, 1.12), WHITE, rounding=0.36)
    sketch.box((-1, -1, 1, 1), GOLD if villain else ground, INK, 0.05, rounding=0.26)
    if villain:
        sketch.box((-0.86, 0.3, 0.86, 0.88), ground, rounding=0.14)
    sketch.box((-0.84, -0.85, 0.84, 0.46), skin, mix(ground, INK, 0.4), 0.03, rounding=0.16)
    if villain:
        crown = (-0.4, -0.76), (-0.52, -1.2), (-0.22, -1.02), (0, -1.26), (0.22, -1.02), (0.52, -1.2)
        sketch.polygon([*crown, (0.4, -0.76)], GOLD, INK, 0.06)
    return stacked(sketch.finish(), symbol(face, round(size * 0.64)), (0, -size * 0.095))


@cached
def _pointer(size: int) -> Sprite:
    """A glow alone is lost among the lit squares."""
    sketch = Sketch(size / 2, 3.2)
    for radius, paint in ((1.17, INK), (1.09, WHITE), (0.96, (*INK, 0))):
        sketch.disc((0, 0), radius, paint)
    sketch.polygon([(-0.44, -1.46), (0.44, -1.46), (0, -0.8)], GOLD, INK, 0.11)
    return sketch.finish()


@cached
def _heart(body: int, size: int) -> Sprite:
    return stacked(
        symbol(emoji("body"), size), label(str(body), round(size * 0.6), WHITE, outline=1), (0, -2)
    )


def _draw_states(board: Board, figure: Figure, *, in_pit: bool) -> None:
    asleep = isinstance(figure, Monster) and figure.asleep
    states = ["sleep"] * asleep + ["waiting"] * figure.misses_turn + ["pit"] * in_pit
    size = round(board.size * 0.4)
    for n, state in enumerate(states):
        offset = -board.size * 0.38, -board.size * 0.36 + n * size
        board.put(chip(emoji(state), size, WHITE), board.at(figure.square), offset)
