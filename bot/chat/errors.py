"""Discord's error codes, by what they mean for us."""

import asyncio

import aiohttp
import discord

EXPIRED = {10062, 10015, 50027}
"""The interaction or its token."""
ALREADY_ANSWERED = 40060
DELETED = 10008
MESSAGE_GONE = {DELETED, 30046}
"""Deleted, or too old for more edits."""
ARCHIVED = 50083
CHANNEL_GONE = {10003, 10004, 160005}
NO_PERMISSION = {50001, 50013}
DIRECT_REFUSED = {50007, 50278}
THREAD_EXISTS, TOO_MANY_THREADS = 160004, 160006
AUTOMOD = {200000, 200001}

NETWORK = (aiohttp.ClientError, asyncio.TimeoutError, OSError, discord.RateLimited)


def is_passing(error: BaseException) -> bool:
    """Whether the same request may work later. Repeating any other counts towards a ban."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500 or error.code == TOO_MANY_THREADS
    return isinstance(error, NETWORK)


def brief(error: BaseException) -> str:
    """For the log. A network error's own text may hold an interaction's token, in its URL."""
    if isinstance(error, discord.HTTPException):
        return f"{error.status}, code {error.code}: {' '.join(error.text.split())[:300]}"
    return type(error).__name__
