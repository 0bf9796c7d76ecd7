"""Pictures of positions: a view in, an image out."""

from collections.abc import Callable, Mapping
from typing import Any

from PIL.Image import Image

from render.goblin.scene import draw_scene as draw_goblin
from render.heroquest.scene import draw_scene as draw_heroquest
from render.karak.scene import draw_scene as draw_karak
from render.karak2.imperium.scene import draw_scene as draw_imperium
from render.karak2.scene import draw_scene as draw_karak2
from render.picture import Captions, Picture, encode
from rules.core.game import GameView

__all__ = ["Captions", "Picture", "draw"]

_PAINTERS: Mapping[str, Callable[[Any, Captions, bool], Image]] = {
    "karak2": draw_karak2,
    "imperium": draw_imperium,
    "karak": draw_karak,
    "goblin": draw_goblin,
    "heroquest": draw_heroquest,
}


def draw(view: GameView, captions: Captions | None = None, *, whole: bool = False) -> Picture:
    """The position as this view knows it. Safe to call from several threads.

    A map too large for a phone is framed on the action, unless `whole` is set.
    """
    return encode(_PAINTERS[view.game](view, captions or Captions(), whole))
