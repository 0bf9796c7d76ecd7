"""What the subcommands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.settings import BadSetting
from bot.store import StoreError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


class Failure(Exception):
    """Ends the program with one line. Status 2 is bad input."""

    def __init__(self, message: object, status: int = 2, *, below: str = "") -> None:
        super().__init__(f"{' '.join(str(message).split())}\n{below}".rstrip())
        self.status = status


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except (BadSetting, StoreError) as error:
        raise Failure(error) from None


def read_file(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from None
    if len(data) > most_bytes:
        raise Failure(f"{path} is larger than {most_bytes >> 20} MiB")
    return data
