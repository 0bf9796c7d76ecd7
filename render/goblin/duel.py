"""The fight under way, or the one just over: the chain, and its sums against the monster."""

from PIL import Image

from render.canvas import Canvas
from render.goblin import marks
from render.goblin.cards import portrait
from render.goblin.cave import MISS, WIN
from render.goblin.marks import HUES, amount, squeezed, tag
from render.goblin.symbols import emoji
from render.sprites import Sprite, badge, plate, row, stacked, token
from render.theme import GOLD, MARGIN, PARCHMENT, SEATS, SLATE, WHITE, WIDTH, mix
from rules.goblin.chain import Link
from rules.goblin.state import Fought
from rules.goblin.view import View

HEIGHT = 136
LEFT = 124


def draw_duel(view: View) -> Image.Image | None:
    seat = view.active if view.fight or view.ending else (view.active - 1) % len(view.heroes)
    fought = view.heroes[seat].last_fight
    if fight := view.fight:
        fought = Fought(fight.spot, fight.foe, fight.chain, view.bout(seat, fight.spot).outcome())
    if fought is None:
        return None
    monster, outcome = view.components.monsters[fought.foe.monster], fought.outcome
    canvas, middle = Canvas(WIDTH, HEIGHT), HEIGHT / 2 + 3
    ground = plate(WIDTH - MARGIN, HEIGHT - 10, mix(SLATE, SEATS[seat], 0.3), GOLD if fight else None, 18)
    canvas.put(ground, (WIDTH / 2, middle))
    canvas.put(token(emoji(view.heroes[seat].name), 88, SEATS[seat]), (66, middle))
    chain = [part for link in fought.chain for part in (marks.arrow(28), _played(link))]
    hits = amount("attack", f"{outcome.attack}/{monster.life}", 40)
    blocks = amount("defence", f"{outcome.defence}/{monster.attack}", 40)
    right = min(
        canvas.put_right([tag([hits], 50, WIN if outcome.won else MISS)], WIDTH - 170, middle - 28),
        canvas.put_right([tag([blocks], 50, MISS if outcome.wounds else WIN)], WIDTH - 170, middle + 28),
    )
    right = canvas.put_right(
        [marks.curse(each, 58) for each in fight.curses] if fight else [], right - 8, middle
    )
    canvas.put_row([squeezed(row(chain[1:], 3), round(right - LEFT - 8))], LEFT, middle)
    canvas.put(
        stacked(plate(136, 108, PARCHMENT, None, 14), portrait(monster.name, 92)), (WIDTH - 90, middle)
    )
    canvas.put(badge(fought.spot, 36, GOLD), (WIDTH - 44, middle + 38))
    return canvas.image


def _played(link: Link) -> Sprite:
    """With the effects that count."""
    hue, sums = HUES[link.card.colour], row(marks.effects(link, 36), 4)
    card = plate(max(104, sums.width + 18), 108, mix(hue, WHITE, 0.72), hue, 12)
    top = [marks.shape(link.card.colour, 42), *[marks.flask("strength", 42)] * bool(link.doubled)]
    return stacked(stacked(card, row(top, 2), (0, -25)), sums, (0, 24))
