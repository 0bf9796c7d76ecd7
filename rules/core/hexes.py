"""Pointy-topped hexagons in axial coordinates. Edges count clockwise from the east."""

Hex = tuple[int, int]

EDGES = range(6)
_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def beyond(place: Hex, edge: int) -> Hex:
    q, r = _STEPS[edge]
    return place[0] + q, place[1] + r


def opposite(edge: int) -> int:
    return (edge + 3) % 6


def rotations(edges: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each distinct way in which these marked edges can lie."""
    return sorted({tuple(sorted((edge + turn) % 6 for edge in edges)) for turn in EDGES})


def reading_order(place: Hex) -> tuple[int, int]:
    return place[1], place[0]
