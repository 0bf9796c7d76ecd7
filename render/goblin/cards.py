"""The faces of the cards."""

from PIL import Image

from render.cache import cached
from render.goblin import marks
from render.goblin.glyphs import glyph
from render.goblin.marks import HUES, STEEL, amount, squeezed, tag
from render.goblin.symbols import emoji
from render.sketch import Sketch
from render.sprites import Sprite, badge, caption, plate, row, stacked, symbol
from render.theme import BLOOD, GOLD, INK, PARCHMENT, WHITE, Colour, mix
from rules.goblin.components import KEY, Card, Components, Gear, Monster

MONSTER_SIZE = 186, 262
SKIN: Colour = (122, 170, 62)

Reward = Card | Gear | str | None
"""The key is a name, and a lord has none."""


def reward_of(components: Components, name: str | None) -> Reward:
    return name and (components.cards.get(name) or components.gear.get(name) or name)


@cached
def monster_card(monster: Monster, reward: Reward, spot: str, name: str, rock: Colour) -> Sprite:
    width, height = MONSTER_SIZE
    edge = GOLD if reward == KEY else mix(rock, PARCHMENT, 0.45)
    card = stacked(_blank(width, height, rock, edge), portrait(monster.name, 86), (0, -66))
    card = stacked(card, caption(name, 24, width - 16), (0, -6))
    card = stacked(card, squeezed(strength(monster, 44), width - 12), (0, 33))
    card = stacked(card, _prize(reward, width - 12, 66), (0, height / 2 - 38))
    card.alpha_composite(badge(spot, 42), (3, 3))
    for number, curse in enumerate(monster.curses):
        card.alpha_composite(
            marks.curse(curse, 54), (width - 56, 2 + number * 104 // max(2, len(monster.curses)))
        )
    return card


@cached
def action_card(card: Card, name: str, width: int) -> Sprite:
    hue, unit = HUES[card.colour], width / 100
    face = _blank(width, round(138 * unit), mix(hue, INK, 0.42), hue)
    face = stacked(face, symbol(emoji(card.name), round(40 * unit)), (0, -33 * unit))
    face = stacked(face, caption(name, round(13 * unit), round(90 * unit), WHITE), (0, -0.5 * unit))
    inner = round(90 * unit)
    lines = (
        row(marks.effects(card, round(22 * unit)), round(4 * unit)),
        marks.followers(card, round(19 * unit)),
    )
    face = stacked(face, _sheet(inner, round(54 * unit), mix(hue, WHITE, 0.82), *lines), (0, 37 * unit))
    face.alpha_composite(_corner(card.colour, round(27 * unit)), (round(3 * unit),) * 2)
    return face


@cached
def slip(piece: Reward, height: int) -> Sprite:
    """A card on one line."""
    size = round(height * 0.68)
    if isinstance(piece, Card):
        parts = [marks.shape(piece.colour, size), *marks.effects(piece, size)]
        return tag(
            [*parts, marks.followers(piece, size * 2 // 3)], height, mix(HUES[piece.colour], WHITE, 0.7)
        )
    if isinstance(piece, Gear):
        return tag([glyph(piece.slot, size + 6), *marks.effects(piece, size)], height, mix(STEEL, WHITE, 0.5))
    return tag([symbol(emoji(piece or "crown"), size + 6)], height, GOLD)


@cached
def strength(monster: Monster, size: int) -> Sprite:
    height = round(size * 1.1)
    life = tag([amount("life", monster.life, size - 4)], height, PARCHMENT)
    return row([life, tag([amount("attack", monster.attack, size - 4)], height, mix(BLOOD, WHITE, 0.72))], 5)


@cached
def portrait(monster: str, size: int) -> Sprite:
    if not monster.startswith("goblin_"):
        return symbol(emoji(monster), size)
    head = Image.new("RGBA", (size * 4 // 3, size))
    head = stacked(head, _goblin(size))
    crowned = emoji(monster) == emoji("crown")
    where = (0, -size * 0.29) if crowned else (-size * 0.38, size * 0.25)
    return stacked(head, symbol(emoji(monster), round(size * (0.42 if crowned else 0.5))), where)


def _goblin(size: int) -> Sprite:
    sketch = Sketch(size / 2, 2.6, 2)
    for side in (-1, 1):
        sketch.polygon([(0.5 * side, -0.2), (1.22 * side, -0.55), (0.6 * side, 0.4)], SKIN, INK, 0.06)
        sketch.polygon([(0.7 * side, -0.12), (1.0 * side, -0.32), (0.7 * side, 0.12)], mix(SKIN, INK, 0.35))
    sketch.disc((0, 0.16), 0.74, INK, 1.04)
    sketch.disc((0, 0.16), 0.68, SKIN, 1.04)
    sketch.polygon([(-0.44, 0.4), (0, 0.5), (0.44, 0.4), (0.24, 0.68), (-0.24, 0.68)], INK)
    for side in (-1, 1):
        sketch.polygon([(0.1 * side, 0.08), (0.52 * side, -0.14), (0.42 * side, 0.14)], GOLD, INK, 0.05)
        sketch.disc((0.33 * side, 0.04), 0.06, INK)
        sketch.polygon([(0.12 * side, 0.66), (0.22 * side, 0.36), (0.29 * side, 0.62)], WHITE)
    sketch.polygon([(0, 0.08), (0.11, 0.34), (-0.11, 0.34)], mix(SKIN, INK, 0.35))
    return sketch.finish()


def _prize(reward: Reward, width: int, height: int) -> Sprite:
    if not isinstance(reward, Card | Gear):
        return _sheet(width, height, GOLD, symbol(emoji(reward or "crown"), height - 12))
    if isinstance(reward, Gear):
        line = row([glyph(reward.slot, 50), *marks.effects(reward, 36)], 5)
        return _sheet(width, height, mix(STEEL, WHITE, 0.5), line)
    line = row([marks.shape(reward.colour, 36), *marks.effects(reward, 34)], 5)
    return _sheet(width, height, mix(HUES[reward.colour], WHITE, 0.7), line, marks.followers(reward, 24))


def _corner(colour: str, size: int) -> Sprite:
    return stacked(plate(size, size, WHITE, None, size // 5), marks.shape(colour, size - 8))


def _sheet(width: int, height: int, fill: Colour, *lines: Sprite) -> Sprite:
    """One or two lines on a light ground."""
    sketch = Sketch(1, width, height)
    sketch.box((-width / 2, -height / 2, width / 2 - 0.4, height / 2 - 0.4), fill, rounding=10)
    sheet = sketch.finish()
    for line, offset in zip(lines, (-0.2, 0.28) if len(lines) > 1 else (0,), strict=True):
        sheet = stacked(sheet, squeezed(line, width - 8), (0, offset * height))
    return sheet


@cached
def _blank(width: int, height: int, ground: Colour, edge: Colour) -> Sprite:
    """An empty card with a lit archway. Its tones are flat, since a palette would band a gradient."""
    sketch, top = Sketch(1, width, height), -height / 2
    sketch.box((-width / 2, top, width / 2 - 0.4, -top - 0.4), mix(ground, INK, 0.4), edge, 4, 14)
    for half, light in ((0.43, 0), (0.37, 0.3), (0.31, 0.62)):
        arch = -half * width, top + (0.47 - half) * width * 0.6 + 2, half * width, top + 0.85 * height
        sketch.box(arch, mix(ground, PARCHMENT, light), rounding=half * width)
    floor = -width / 2 + 4, -0.075 * height, width / 2 - 4.4, -top - 4.4
    sketch.box(floor, mix(ground, INK, 0.55), rounding=10)
    return sketch.finish()
