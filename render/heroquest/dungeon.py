"""What has been laid out on the board. Sets are drawn in the board's order, so that overlaps never vary."""

from collections.abc import Iterable

from render.canvas import Canvas
from render.heroquest import furniture, masonry
from render.heroquest.floors import floor
from render.heroquest.framing import squares_in
from render.sketch import Point
from render.theme import INK, Colour
from render.viewport import Viewport, extent_of, middle_of, size_of
from rules.heroquest.board import AT, ROOM_OF, ROOMS, XY, Edge, Square, in_order, sides
from rules.heroquest.dungeon import Dungeon, Furniture

UNLIT: Colour = (36, 36, 50)
_ROOMS = [extent_of(map(XY.__getitem__, room), 0.5) for room in ROOMS]


class Board(Canvas):
    """A canvas that knows where the squares are."""

    def __init__(self, frame: Viewport) -> None:
        super().__init__(frame.width, frame.height, masonry.DARK)
        self.frame, self.size, self.shown = frame, frame.scale, squares_in(frame)

    def at(self, square: Square) -> Point:
        return self.frame.pixel(XY[square])

    def between(self, edge: Edge) -> Point:
        return self.frame.pixel(middle_of(extent_of(map(XY.__getitem__, sides(edge)), 0)))

    def corner(self, point: Point) -> tuple[int, int]:
        """The top left pixel of the square there."""
        x, y = self.frame.pixel((point[0] - 0.5, point[1] - 0.5))
        return round(x), round(y)

    def among(self, squares: Iterable[Square]) -> list[Square]:
        return in_order(self.shown.intersection(squares))


def draw_ground(board: Board, dungeon: Dungeon) -> None:
    """All that lies flat, and so goes under the marks."""
    size = board.size
    _draw_printed_rooms(board)
    for square in board.among(dungeon.seen):
        board.image.paste(floor(square, size), board.corner(XY[square]))
    for square in board.among(dungeon.seen - dungeon.opaque):
        for onward in dungeon.ways[square]:
            if onward not in dungeon.seen:
                dusk = masonry.dusk(*heading(square, onward), size)
                board.image.paste(floor(onward, size), board.corner(XY[onward]), dusk)
    _draw_stairs(board, dungeon.stairs)
    for squares, sprite in (
        (dungeon.blocked, masonry.blocked),
        (dungeon.pits, masonry.pit),
        (dungeon.loose, masonry.loose),
        (dungeon.fallen, masonry.fallen),
    ):
        for square in board.among(squares):
            board.put(sprite(size), board.at(square))


def draw_buildings(board: Board, dungeon: Dungeon) -> None:
    """All that stands on the floor."""
    for piece in dungeon.furniture:
        if not board.shown.isdisjoint(piece.squares):
            _draw_furniture(board, piece)
    _draw_walls(board, dungeon)
    for edge, door in sorted(dungeon.doors.items()):
        if door != "wall":
            draw_door(board, edge, door)
    for trap in board.among(dungeon.loose):
        draw_fall(board, trap, dungeon.loose[trap], masonry.DANGER)


def draw_door(board: Board, edge: Edge, kind: str) -> None:
    across, _ = heading(*sides(edge))
    board.put(masonry.door(kind, board.size, upright=bool(across)), board.between(edge))


def draw_fall(board: Board, trap: Square, landing: Square, colour: Colour) -> None:
    across, down = heading(trap, landing)
    offset = across * board.size * 0.56, down * board.size * 0.56
    board.put(masonry.arrow(across, down, board.size, colour), board.at(trap), offset)


def heading(start: Square, end: Square) -> tuple[int, int]:
    return XY[end][0] - XY[start][0], XY[end][1] - XY[start][1]


def _draw_printed_rooms(board: Board) -> None:
    """Everyone knows the empty board, and it helps to find one's way."""
    for left, top, right, bottom in _ROOMS:
        box = *board.frame.pixel((left, top)), *board.frame.pixel((right, bottom))
        board.pen.rectangle((box[0] - 2, box[1] - 2, box[2] + 1, box[3] + 1), masonry.DARK, UNLIT, 4)


def _draw_stairs(board: Board, stairs: set[Square]) -> None:
    """A home-made quest may have stairs of any shape: what is not two by two gets a spiral on each square."""
    rest = set(stairs)
    for square in in_order(stairs):
        if square in rest:
            x, y = XY[square]
            block = {AT.get((x + across, y + down), "") for across in (0, 1) for down in (0, 1)}
            span = 2 if block <= rest else 1
            rest -= block if span == 2 else {square}
            board.put(masonry.stairs(board.size, span), board.at(square), ((span - 1) * board.size / 2,) * 2)


def _draw_furniture(board: Board, piece: Furniture) -> None:
    extent = extent_of(map(XY.__getitem__, piece.squares), 0.5)
    (width, height), (x, y) = size_of(extent, board.size), XY[piece.squares[-1]]
    room = ROOM_OF.get(piece.squares[-1])
    against_east_wall = ROOM_OF.get(AT.get((x + 1, y), "")) != room
    quarters = 0 if width >= height else 3 if against_east_wall else 1
    sprite = furniture.piece(piece.kind, quarters, board.size)
    if sprite.size != (width, height):
        sprite = sprite.resize((width, height))
    board.put(sprite, board.frame.pixel(middle_of(extent)))


def _draw_walls(board: Board, dungeon: Dungeon) -> None:
    """Each is known by the square that it is north or west of, which may be off the board."""
    walls, rooms = set(), {ROOM_OF[square] for square in dungeon.seen if square in ROOM_OF}
    for square in board.shown & dungeon.seen.union(*(ROOMS[room] for room in rooms)):
        (x, y), ways = XY[square], dungeon.ways[square]
        for across, down in ((0, -1), (-1, 0), (0, 1), (1, 0)):
            if AT.get((x + across, y + down)) not in ways:
                walls.add((x + max(0, across), y + max(0, down), bool(across)))
    half, rim = masonry.thickness(board.size), max(3, board.size // 22)
    placed = [
        (masonry.wall(board.size, upright=upright), board.corner((x, y))) for x, y, upright in sorted(walls)
    ]
    for wall, (x, y) in placed:
        left, top = x - half - rim, y - half - rim
        board.image.paste(INK, (left, top, left + wall.width + 2 * rim, top + wall.height + 2 * rim))
    for wall, (x, y) in placed:
        board.image.paste(wall, (x - half, y - half))
