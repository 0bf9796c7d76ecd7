"""Keeping the bot's process small, and free of long pauses."""

import ctypes
import gc
import platform

from PIL import Image

BLOCK_BYTES = 1 << 18
_MALLOC = {
    -8: 1,  # M_ARENA_MAX
    -3: 4 << 20,  # M_MMAP_THRESHOLD
    -1: 64 << 20,  # M_TRIM_THRESHOLD: giving pages back after each picture would cost a tenth of its time
}


def share_one_heap() -> None:
    """Call it before any thread starts. Otherwise each keeps the room of the largest picture it has drawn."""
    # In small blocks, a picture fits into the gaps between sprites.
    Image.core.set_block_size(BLOCK_BYTES)  # type: ignore[attr-defined]
    if platform.libc_ver()[0] == "glibc":
        for option, value in _MALLOC.items():
            ctypes.CDLL(None).mallopt(option, value)


def settle() -> None:
    """What is loaded by now stays. Going through it again would stop every table for a tenth of a second."""
    gc.freeze()
