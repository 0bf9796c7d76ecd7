"""One cache for the sprites of all games, bounded in bytes however many games there are.

All that they can ask for would fill several hundred megabytes. So only the latest are kept ready, and the
rest compressed without loss: unpacking a tile is many times quicker than drawing it again.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import update_wrapper
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

import lz4.block
from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

READY_BYTES = 16_000_000
PACKED_BYTES = 50_000_000
"""Of the bot's 300 MB, the rest takes about 140, and two pictures being drawn up to 70."""
_BYTES_PER_ENTRY = 1000
"""Roughly, for the key and the objects around the pixels."""


class Shelf(Generic[T]):
    """Drops what was used longest ago once it holds more than `room` bytes. Threads may share it."""

    def __init__(self, room: int) -> None:
        self.room, self.filled = room, 0
        self._entries: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return None
            self._entries.move_to_end(key)
            return entry[0]

    def put(self, key: Hashable, value: T, size: int) -> None:
        with self._lock:
            if key not in self._entries:
                self._entries[key] = value, size
                self.filled += size
            while self.filled > self.room:
                _, (_, freed) = self._entries.popitem(last=False)
                self.filled -= freed


_ready = Shelf[Image.Image](READY_BYTES)
_packed = Shelf[tuple[str, tuple[int, int], bytes]](PACKED_BYTES)


class Cached(Generic[P]):
    def __init__(self, draw: Callable[P, Image.Image]) -> None:
        self._draw, self._owner = draw, object()
        update_wrapper(self, draw)

    def __call__(self, *arguments: P.args, **keywords: P.kwargs) -> Image.Image:
        key = self._owner, arguments, *keywords.items()
        if (image := _ready.get(key)) is not None:
            return image
        if packed := _packed.get(key):
            mode, size, data = packed
            image = Image.frombuffer(mode, size, lz4.block.decompress(data))
        else:
            image = self._draw(*arguments, **keywords)
            data = lz4.block.compress(image.tobytes())
            _packed.put(key, (image.mode, image.size, data), len(data) + _BYTES_PER_ENTRY)
        depth = 1 if image.mode == "L" else 4  # Pillow pads RGB to four bytes
        _ready.put(key, image, depth * image.width * image.height + _BYTES_PER_ENTRY)
        return image

    def cache_clear(self) -> None:
        """Disowns all that this function drew, which then ages off the shelves."""
        self._owner = object()


def cached(draw: Callable[P, Image.Image]) -> Cached[P]:
    """For a function that draws an image without a palette from hashable arguments. Nobody may change it."""
    return Cached(draw)
