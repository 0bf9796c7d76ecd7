"""The things that stand on a tile. Units are the tile's radius; light comes from the left."""

import random

from render.sketch import Point, Sketch
from render.theme import GOLD, INK, WHITE, Colour, mix

WALL: Colour = (214, 206, 190)


def pine(sketch: Sketch, foot: Point, rng: random.Random) -> None:
    (x, y), size = foot, rng.uniform(0.15, 0.2)
    green = mix((34, 110, 66), (84, 150, 70), rng.random())
    sketch.disc((x + 0.04, y), size * 0.9, (38, 78, 48), squash=0.35)
    sketch.line([(x, y), (x, y - size)], (82, 56, 36), size * 0.3)
    for tier in range(3):
        base, half = y - size * (0.35 + 0.55 * tier), size * (0.9 - 0.2 * tier)
        tip = x, base - size * 1.05
        sketch.polygon([(x - half, base), tip, (x + half, base)], mix(green, INK, 0.32), (18, 52, 36), 0.012)
        sketch.polygon([(x - half, base), tip, (x, base)], mix(green, WHITE, 0.06 * tier))


def crag(sketch: Sketch, foot: Point, rng: random.Random) -> None:
    (x, y), size = foot, rng.uniform(0.26, 0.36)
    grey = mix((158, 160, 168), (190, 186, 178), rng.random())
    peak = x + rng.uniform(-0.15, 0.15) * size, y - size * rng.uniform(1.3, 1.6)
    left = [(x - size, y), (x - size * 0.55, y - size * 0.75), peak]
    ridge = [
        (peak[0] - size * 0.12, y - size * 0.8),
        (x + size * 0.18, y - size * 0.45),
        (x, y + size * 0.14),
    ]
    right = [(x + size * 0.6, y - size * 0.7), (x + size, y), ridge[-1]]
    sketch.polygon([*left, *right], mix(grey, (40, 44, 66), 0.48), (58, 58, 70), 0.02)
    sketch.polygon([*left, *ridge], grey)
    snow = [(-0.24, 0.36), (-0.08, 0.3), (0.02, 0.44), (0.22, 0.32), (0, 0)]
    sketch.polygon([(peak[0] + dx * size, peak[1] + dy * size) for dx, dy in snow], (240, 242, 246))


def fields(sketch: Sketch, rng: random.Random) -> None:
    """A patchwork over the whole tile, for other scenery to stand on."""

    def slanted(u: float, v: float) -> Point:
        return u + 0.35 * v, v * 0.8 - 0.22 * u

    side = 0.56
    for column in range(-3, 3):
        for line in range(-3, 3):
            u, v = column * side + 0.1, line * side + 0.15
            crop = rng.choice([(230, 190, 84), (218, 170, 66), (238, 208, 112), (196, 188, 86)])
            corners = [(u, v), (u + side, v), (u + side, v + side), (u, v + side)]
            sketch.polygon([slanted(*corner) for corner in corners], crop, (136, 128, 58), 0.03)
            for n in range(1, 6):
                near, far, along = 0.05, side - 0.05, n * side / 6
                ends = [(near, along), (far, along)] if (column + line) % 2 else [(along, near), (along, far)]
                sketch.line(
                    [slanted(u + du, v + dv) for du, dv in ends], mix(crop, (130, 84, 26), 0.35), 0.02
                )


def house(sketch: Sketch, foot: Point, size: float, roof: Colour) -> None:
    x, y = foot
    sketch.box((x - size, y - size * 1.1, x + size, y), (244, 232, 206), INK, 0.014)
    eaves = [(x - size * 1.25, y - size), (x, y - size * 2.1), (x + size * 1.25, y - size)]
    sketch.polygon(eaves, roof, INK, 0.014)
    sketch.box((x - size * 0.25, y - size * 0.65, x + size * 0.25, y), (92, 62, 40))


def tower(sketch: Sketch, foot: Point, half: float, height: float, roof: Colour) -> None:
    x, y = foot
    sketch.box((x - half, y - height, x + half, y), WALL, INK, 0.016)
    sketch.box((x + half * 0.35, y - height + 0.02, x + half - 0.016, y - 0.016), mix(WALL, INK, 0.22))
    eaves = [(x - half * 1.35, y - height), (x, y - height - half * 2.4), (x + half * 1.35, y - height)]
    sketch.polygon(eaves, roof, INK, 0.016)
    sketch.box((x - 0.025, y - height * 0.85, x + 0.025, y - height * 0.85 + 0.1), INK, rounding=0.02)


def rampart(sketch: Sketch, half: float, top: float, bottom: float) -> None:
    for n in range(7):
        x = -half + n * half / 3.25
        sketch.box((x, top - 0.05, x + half / 6.5, top + 0.03), WALL, INK, 0.014)
    sketch.box((-half, top, half, bottom), WALL, INK, 0.016)
    sketch.box((-0.08, top + 0.07, 0.08, bottom), (66, 44, 32), INK, 0.014, rounding=0.05)


def castle(sketch: Sketch) -> None:
    roof = (150, 52, 52)
    sketch.disc((0, 0.4), 0.74, (104, 128, 76), squash=0.42)
    sketch.polygon([(-0.08, 0.4), (0.08, 0.4), (0.2, 1), (-0.16, 1)], (200, 176, 128))
    tower(sketch, (0, 0.2), 0.16, 0.42, roof)
    rampart(sketch, 0.46, 0.1, 0.44)
    for x in (-0.5, 0.5):
        tower(sketch, (x, 0.48), 0.12, 0.62, roof)


def town(sketch: Sketch, roof: Colour) -> None:
    sketch.disc((0, 0.12), 0.74, (118, 96, 68), squash=0.72)
    sketch.disc((0, 0.1), 0.7, (196, 172, 126), squash=0.72)
    for foot in ((-0.26, -0.1), (0.28, -0.1), (0, -0.02), (-0.3, 0.2), (0.3, 0.2)):
        house(sketch, foot, 0.14, roof)
    rampart(sketch, 0.52, 0.2, 0.44)
    for x in (-0.56, 0.56):
        tower(sketch, (x, 0.44), 0.11, 0.46, roof)


def hellmouth(sketch: Sketch, rng: random.Random) -> None:
    for _ in range(16):
        x, y = rng.uniform(-1, 1), rng.uniform(-1, 1)
        crack = [
            (x * t + rng.uniform(-0.07, 0.07), y * t + rng.uniform(-0.07, 0.07)) for t in (0.3, 0.7, 1, 1.5)
        ]
        sketch.line(crack, (196, 52, 20), 0.05)
        sketch.line(crack, GOLD, 0.014)
    for radius, glow in ((0.74, (60, 18, 20)), (0.68, (214, 64, 20)), (0.58, (252, 168, 48)), (0.48, INK)):
        sketch.disc((0, 0.05), radius, glow, squash=0.85)
