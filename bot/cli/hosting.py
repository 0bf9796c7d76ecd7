"""Running the bot and the practice page. Each imports only what it needs, so that the others start fast."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from bot.cli.app import Failure, app
from bot.settings import BadSetting, load_settings
from bot.store import StoreError

PRACTICE_PORT = 8765


@app.callback(invoke_without_command=True)
def start(context: typer.Context) -> None:
    """Game-masters board games. With no command: the bot, or without a token the practice page."""
    if context.invoked_subcommand is None:
        with _plain_failures():
            token = load_settings().token
        if token:
            run()
        else:
            print("No Discord token is set, so this is the practice page. `castellan setup` adds a token.")
            practice()


@app.command()
def run() -> None:
    """Run the Discord bot."""
    from bot.chat import client

    with _plain_failures():
        settings = load_settings()
        if settings.token is None:
            raise Failure("DISCORD_TOKEN is not set. `castellan setup` walks you to one")
        logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        logging.getLogger("discord").setLevel(logging.WARNING)
        try:
            asyncio.run(client.run(settings, settings.token.get_secret_value()))
        except client.Unreachable as error:
            raise Failure(error, status=1) from None


@app.command()
def practice(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"By default {PRACTICE_PORT}, or any free one.")
    ] = None,
) -> None:
    """Play in a browser on this computer, without Discord."""
    from bot.practice import server

    with _plain_failures():
        try:
            asyncio.run(
                server.run(load_settings().practice_database, [PRACTICE_PORT, 0] if port is None else [port])
            )
        except server.PortInUse as error:
            raise Failure(error) from None


@app.command()
def setup() -> None:
    """Make a Discord application step by step, and save its token."""
    from bot.cli.walkthrough import walk_through

    with _plain_failures():
        walk_through()


@contextmanager
def _plain_failures() -> Iterator[None]:
    try:
        yield
    except (BadSetting, StoreError) as error:
        raise Failure(error) from None
