"""A contact sheet: every drawing of a game, large and at the size at which a phone shows it."""

from render.gallery import Gallery
from render.layout import Layout, header
from render.picture import Captions
from render.scene import Scene, scene_of
from render.shapes import caption, plate
from render.theme import MIST, PARCHMENT, SLATE, mix

LARGE, SMALL = 160, 40
ACROSS, CELL = 9, (228, 204)


def contact_sheet(title: str, gallery: Gallery) -> Scene:
    """Pieces that share a drawing come once. The small one stands on light, as in a player's row."""
    pieces = {file: piece for piece, file in sorted(gallery.files.items(), reverse=True)}
    layout = Layout(ACROSS * CELL[0], -(-len(pieces) // ACROSS) * CELL[1] + 12, mix(SLATE, MIST, 0.25))
    for number, (file, piece) in enumerate(sorted(pieces.items())):
        down, across = divmod(number, ACROSS)
        left, top = across * CELL[0] + 8, down * CELL[1] + 12
        layout.put_at(gallery.icon(piece, LARGE), left, top)
        small = left + LARGE + 28, top + LARGE - 24
        layout.put(plate(SMALL + 8, SMALL + 8, PARCHMENT, None, 8), small)
        layout.put(gallery.icon(piece, SMALL), small)
        name = file.partition("/")[2]
        layout.put_row([caption(name, 20, CELL[0] - 12, PARCHMENT, "text")], left, top + LARGE + 16)
    return scene_of(header(Captions(title=title), "", width=layout.width), layout.band("sheet"))
