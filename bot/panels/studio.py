"""Drawing pictures off the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from bot.panels.panel import File, Panel

# Pillow releases the interpreter while it pastes and encodes. More threads would only starve the event loop.
_POOL = ThreadPoolExecutor(2, "draw")

logger = logging.getLogger(__name__)


async def attachments(panel: Panel) -> list[File]:
    """The panel's picture, then its files. A picture that fails must not stop the game."""
    if panel.art is None:
        return list(panel.files)
    try:
        picture = await asyncio.get_running_loop().run_in_executor(_POOL, panel.art.draw)
    except Exception:
        logger.exception("A picture could not be drawn")
        return list(panel.files)
    return [File(f"{panel.art.name}.{picture.extension}", picture.data, panel.art.alt), *panel.files]
