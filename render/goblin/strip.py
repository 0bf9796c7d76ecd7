"""Each player's lives, keys, equipment, potions and piles."""

from collections.abc import Iterable

from PIL import Image

from render.canvas import Canvas, nameplate
from render.goblin.cards import slip
from render.goblin.marks import amount, flask, squeezed, tag
from render.goblin.symbols import emoji
from render.picture import Captions
from render.sprites import Sprite, chip, faded, plate, row, symbol, token
from render.theme import GOLD, MARGIN, SEATS, SLATE, WIDTH, mix
from rules.goblin.bout import MAX_LIVES
from rules.goblin.cave import LEVELS
from rules.goblin.view import HeroView, View

ROW, ICON = 118, 46
LEFT, RIGHT = 132, WIDTH - MARGIN - 8


def draw_strip(view: View, captions: Captions, seats: Iterable[int]) -> Image.Image:
    seats = list(seats)
    canvas = Canvas(WIDTH, ROW * len(seats) + 12)
    for number, seat in enumerate(seats):
        hero, middle = view.heroes[seat], 6 + ROW * (number + 0.5)
        active = seat == view.active and not view.ending
        card = plate(WIDTH - MARGIN, ROW - 8, mix(SLATE, SEATS[seat], 0.16), GOLD if active else None, 18)
        canvas.put(card, (WIDTH / 2, middle))
        canvas.put(token(emoji(hero.name), 92, SEATS[seat]), (70, middle))
        upper, lower = middle - 25, middle + 25
        start = canvas.put_right(_standing(hero), RIGHT, upper, gap=14)
        canvas.put_row(nameplate(captions, seat, hero.name, start - LEFT - 16), LEFT, upper, gap=14)
        start = canvas.put_right(_piles(hero), RIGHT, lower, gap=6)
        belongings = [
            *(slip(gear, ICON) for gear in hero.equipment),
            *(flask(each, ICON) for each in hero.potions),
        ]
        canvas.put_row([squeezed(row(belongings, 6), round(start - LEFT - 8))], LEFT, lower)
    return canvas.image


def _standing(hero: HeroView) -> list[Sprite]:
    hearts = _tally(symbol(emoji("life"), 42), hero.lives, MAX_LIVES)
    return [hearts, _tally(chip(emoji("key"), ICON, GOLD), hero.keys, len(LEVELS))]


def _piles(hero: HeroView) -> list[Sprite]:
    counts = {"hand": hero.hand, "deck": hero.deck, "discards": len(hero.discards), "kills": hero.kills}
    return [tag([amount(pile, count, 34)], ICON) for pile, count in counts.items()]


def _tally(sprite: Sprite, count: int, most: int) -> Sprite:
    missing = faded(sprite.convert("LA").convert("RGBA"), 0.3)
    return row([sprite if number < count else missing for number in range(most)], gap=3)
