"""Lines of sight, from centre to centre. One through a corner is blocked only if both ways round it are."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import cache

from rules.heroquest.board import AT, COLUMNS, ROOM_OF, ROWS, XY, Square, Ways

Stride = tuple[int, int]

_OFF_THE_BOARD = "", ()
_STRIDES: dict[Stride, dict[Square, tuple[Square, tuple[Square, ...]]]] = {
    (across, down): {
        here: (AT[x + across, y + down], (AT[x + across, y], AT[x, y + down]) if across and down else ())
        for here, (x, y) in XY.items()
        if (x + across, y + down) in AT
    }
    for across in (-1, 0, 1)
    for down in (-1, 0, 1)
}
"""From each square: where the stride leads, and for a diagonal one, the two squares round its corner."""


def is_clear(start: Square, end: Square, ways: Ways, opaque: Container[Square]) -> bool:
    """What stands on the two ends does not count."""
    if start in ROOM_OF and ROOM_OF[start] == ROOM_OF.get(end):
        return True
    (x, y), (end_x, end_y) = XY[start], XY[end]
    here = start
    for stride in _line(end_x - x, end_y - y):
        there, corners = _STRIDES[stride][here]
        is_open = _rounds(corners, there, ways[here], ways, opaque) if corners else there in ways[here]
        if not is_open or (there in opaque and there != end):
            return False
        here = there
    return True


def in_sight(start: Square, ways: Ways, opaque: Container[Square]) -> set[Square]:
    """The end of every clear line, opaque squares included."""
    found, ahead = {start}, [(start, _fan())]
    while ahead:
        here, fork = ahead.pop()
        exits = ways[here]
        for stride, onwards in fork.branches.items():
            there, corners = _STRIDES[stride].get(here, _OFF_THE_BOARD)
            if there in exits or (corners and _rounds(corners, there, exits, ways, opaque)):
                if onwards.ends:
                    found.add(there)
                if there not in opaque:
                    ahead.append((there, onwards))
    return found


def faces_fog(start: Square, ways: Ways, seen: Container[Square], opaque: Container[Square]) -> bool:
    """False if no line can leave what is seen. A line never turns back, so few squares need trying."""
    x, y = XY[start]
    passed, ahead = {start}, [(start, 0)]
    for here, steps in ahead:
        for there in ways[here]:
            across, down = XY[there]
            if there not in passed and abs(across - x) + abs(down - y) > steps:
                if there not in seen:
                    return True
                passed.add(there)
                if there not in opaque:
                    ahead.append((there, steps + 1))
    return False


def _rounds(
    corners: tuple[Square, ...],
    there: Square,
    exits: tuple[Square, ...],
    ways: Ways,
    opaque: Container[Square],
) -> bool:
    one, other = corners
    return (one in exits and there in ways[one] and one not in opaque) or (
        other in exits and there in ways[other] and other not in opaque
    )


@cache
def _line(across: int, down: int) -> tuple[Stride, ...]:
    """From square to square. A stride is diagonal where the line meets a corner exactly."""
    wide, high = abs(across), abs(down)
    strides, x, y = [], 0, 0
    while x < wide or y < high:
        lead = (2 * x + 1) * high - (2 * y + 1) * wide
        sideways, onwards = lead <= 0, lead >= 0
        x, y = x + sideways, y + onwards
        strides.append((sideways * (1 if across > 0 else -1), onwards * (1 if down > 0 else -1)))
    return tuple(strides)


@dataclass(slots=True)
class _Fork:
    branches: dict[Stride, "_Fork"] = field(default_factory=dict)
    ends: bool = False


@cache
def _fan() -> _Fork:
    """All lines as one tree, so that a wall cuts off every line behind it at once."""
    root = _Fork()
    for across in range(1 - COLUMNS, COLUMNS):
        for down in range(1 - ROWS, ROWS):
            fork = root
            for stride in _line(across, down):
                fork = fork.branches.setdefault(stride, _Fork())
            fork.ends = True
    return root
