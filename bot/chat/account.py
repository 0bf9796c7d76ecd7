"""Checking a token, and the link that invites its bot."""

from dataclasses import dataclass

import discord

from bot.chat import errors
from bot.chat.client import Unreachable, aim

PERMISSIONS = discord.Permissions(309237763072)


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    invite: str


async def look_up(token: str, api_url: str) -> Account | None:
    """None if Discord does not accept the token. Raises Unreachable."""
    aim(api_url, None)
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            return None
        except (discord.DiscordException, *errors.NETWORK) as error:
            raise Unreachable(f"cannot reach Discord to check the token: {errors.brief(error)}") from None
        assert client.application_id is not None
        return Account(
            str(client.user), discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)
        )
