"""A square grid of columns and rows, with rows counting southwards. Sides count clockwise from the north."""

Square = tuple[int, int]

SIDES = range(4)
NORTH, EAST, SOUTH, WEST = SIDES
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def beyond(place: Square, side: int) -> Square:
    across, down = _STEPS[side]
    return place[0] + across, place[1] + down


def opposite(side: int) -> int:
    return (side + 2) % 4


def side_towards(place: Square, neighbour: Square) -> int:
    """Raises ValueError if the two squares share no side."""
    return _STEPS.index((neighbour[0] - place[0], neighbour[1] - place[1]))


def rotations(sides: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each distinct way in which these marked sides can lie."""
    return sorted({tuple(sorted((side + turn) % 4 for side in sides)) for turn in SIDES})


def reading_order(place: Square) -> tuple[int, int]:
    return place[1], place[0]
