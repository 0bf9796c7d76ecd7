"""The `castellan` command."""

import sys

from bot.cli import components, dice, games, hosting, operating, quests, tournaments
from bot.cli.app import Failure, app

__all__ = ["components", "dice", "games", "hosting", "main", "operating", "quests", "tournaments"]


def main() -> None:
    try:
        app()
    except Failure as failure:
        print(f"castellan: {failure}", file=sys.stderr)
        sys.exit(failure.status)
