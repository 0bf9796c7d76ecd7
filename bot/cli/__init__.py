"""The `castellan` command."""

import sys

from bot.cli import dice, games, hosting, tournaments
from bot.cli.app import Failure, app

__all__ = ["dice", "games", "hosting", "main", "tournaments"]


def main() -> None:
    try:
        app()
    except Failure as failure:
        print(f"castellan: {failure}", file=sys.stderr)
        sys.exit(failure.status)
