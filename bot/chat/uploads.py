"""The file that comes with a slash command."""

import logging
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from bot.chat import errors
from bot.chat.desk import Work
from bot.host import Answer, Visit
from bot.panels.faults import faults_panel
from rules.core.faults import BadFile, fault
from rules.core.files import too_large

MOST_SECONDS = 20

logger = logging.getLogger(__name__)


def with_upload(
    attachment: discord.Attachment, most_bytes: int, work: Callable[[Visit, bytes], Awaitable[Answer]]
) -> Work:
    """Work for `Desk.serve_aside`. A BadFile, from the download or from `work`, becomes the answer."""

    async def fetch_and_work(visit: Visit) -> Answer:
        try:
            return await work(visit, await download(attachment, most_bytes))
        except BadFile as error:
            return Answer(faults_panel(error.faults, visit.words))

    return fetch_and_work


async def download(attachment: discord.Attachment, most_bytes: int) -> bytes:
    """Raises BadFile. discord.py's own `read` has no limit on size or time."""
    if attachment.size > most_bytes:
        raise too_large(most_bytes)
    data = bytearray()
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(MOST_SECONDS)) as session,
            session.get(attachment.url, raise_for_status=True, allow_redirects=False) as response,
        ):
            async for chunk in response.content.iter_chunked(1 << 16):
                data += chunk
                if len(data) > most_bytes:
                    raise too_large(most_bytes)
    except errors.NETWORK as error:
        logger.warning("An attachment could not be fetched: %s", errors.brief(error))
        raise BadFile(fault("not-fetched")) from None
    return bytes(data)
