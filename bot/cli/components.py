"""Component files at the command line."""

import asyncio
import hashlib
import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.app import AsJson, Failure, app
from bot.cli.faults import refusal
from bot.locales import Words
from rules import GAMES
from rules.core.box import Box
from rules.core.faults import BadFile
from rules.core.files import text_of

components = typer.Typer(help="The values printed on a game's pieces.", no_args_is_help=True)
app.add_typer(components, name="components")


@components.command()
def export(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")], as_json: AsJson = False
) -> None:
    """Print a game's component file, to fill in from your own box."""
    from bot.panels.boxes import form

    if game not in GAMES:
        raise Failure(f"no game {game!r}; there are: {', '.join(GAMES)}")
    box = Box(GAMES[game])
    text = f"{box.components.model_dump_json()}\n" if as_json else form(box, Words())
    sys.stdout.buffer.write(text.encode())


@components.command()
def check(file: Path, as_json: AsJson = False) -> None:
    """Check a component file for sense, and by a few simulated games."""
    from bot.host import trial

    try:
        with file.open("rb") as opened:
            text = text_of(opened.read(trial.MOST_BYTES + 1), trial.MOST_BYTES)
        box = Box(trial.game_of(text), text)  # most faults need no child process
        game = asyncio.run(trial.check(text))
    except OSError as error:
        raise Failure(f"cannot read {file}: {error.strerror}") from None
    except BadFile as error:
        raise refusal(file, error.faults, as_json) from None
    counts = Counter(box.sources().values())
    if as_json:
        fingerprint = hashlib.sha256(box.components.model_dump_json().encode()).hexdigest()[:16]
        figures = {"own_values": counts["own"], "house_values": counts["house"], "fingerprint": fingerprint}
        print(json.dumps({"faults": [], "game": game, **figures}))
    else:
        print(f"This {game} file plays. Own values: {counts['own']}. House values left: {counts['house']}.")
