"""Commands that need no Discord: simulations, contact sheets, and trying a schedule."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import print as print_rich
from rich.table import Table

from bot.cli import simulation
from bot.cli.app import app
from bot.locales import Words
from bot.manifest import Manifest
from bot.manifest import games as installed
from bot.panels.panel import Art
from bot.panels.presenter import title_of
from bot.terminal import AsJson, Failure
from render import Captions, Picture
from render.press import picture_of
from render.sheet import contact_sheet
from rules import InvalidSetup
from rules.tournament.history import History
from rules.tournament.league import plan_league
from rules.tournament.together import plan_together

GameId = Annotated[str, typer.Argument(help=f"One of: {', '.join(installed())}.")]


@app.command()
def simulate(
    game: GameId,
    players: Annotated[
        str | None,
        typer.Option(
            help="`easy`, `computer`, `expert` or `random` for each seat.", show_default="3 computers"
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: str = "0",
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="One of the lobby's options.")
    ] = None,
    picture: Annotated[Path | None, typer.Option(help="Save the last game's final position here.")] = None,
    quest: Annotated[Path | None, typer.Option(help="A quest file to play, in a game that has them.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play whole games without people, and report who won."""
    rules = _manifest(game).rules
    seats = [simulation.COMPUTER] * min(rules.seats, key=lambda count: abs(count - 3))
    seats = seats if players is None else [player.strip().lower() for player in players.split(",")]
    if unknown := set(seats) - set(simulation.PLAYERS):
        raise Failure(f"a player is easy, computer, expert or random, not {min(unknown)!r}")
    if malformed := [each for each in option or () if "=" not in each]:
        raise Failure(f"an option is KEY=VALUE, not {malformed[0]!r}")
    scenario = _scenario(game, quest, as_json) if quest else None
    try:
        figures, last = simulation.simulate(
            rules, seats, games, seed, dict(each.split("=", 1) for each in option or ()), scenario=scenario
        )
    except InvalidSetup as error:
        raise Failure(error) from None
    if as_json:
        print(json.dumps(figures))
    else:
        _print_figures(figures, len(seats) if rules.competitive else None)
    if picture:
        _save(Art(rules.view(last, None), Captions(), "", whole=True).draw(), picture)


@app.command()
def art(game: GameId, out: Annotated[Path, typer.Option(help="The PNG file to write.")]) -> None:
    """Make a contact sheet of a game's drawings, each at 160 and 40 pixels."""
    if (gallery := _manifest(game).gallery) is None:
        raise Failure(f"{game} has no drawings")
    _save(picture_of(contact_sheet(title_of(game, Words()), gallery)), out)


def _manifest(game: str) -> Manifest:
    if game not in installed():
        raise Failure(f"no game {game!r}; there are: {', '.join(installed())}")
    return installed()[game]


def _scenario(game: str, file: Path, as_json: bool) -> str:
    if (read := _manifest(game).read_scenario) is None:
        raise Failure(f"{game} has no quests")
    return read(file, as_json)


def _save(picture: Picture, file: Path) -> None:
    try:
        file.write_bytes(picture.data)
    except OSError as error:
        raise Failure(f"cannot write {file}: {error.strerror}") from None


def _print_figures(figures: dict[str, Any], rivals: int | None) -> None:
    """A party that wins together has no fair share."""
    print("{finished} of {games} games finished; median rounds: {median_rounds}".format_map(figures))
    print(f"Wins by seat: {', '.join(map(str, figures['wins_by_seat']))}")
    table = Table("Hero", "Games", "Wins", "Of a fair share" if rivals else "Share of games")
    for hero, played in figures["games_by_hero"].items():
        wins = figures["wins_by_hero"][hero]
        table.add_row(hero, str(played), str(wins), f"{wins * (rivals or 1) / played:.2f}")
    print_rich(table)


tournament = typer.Typer(help="Try a tournament's schedule out.", no_args_is_help=True)
app.add_typer(tournament, name="tournament")


@tournament.command()
def plan(
    players: Annotated[int, typer.Option(min=2, max=500)],
    table: Annotated[int, typer.Option(min=2, max=5, help="Seats at a full table.")],
    rounds: Annotated[int, typer.Option(min=1, max=50)],
    seed: str = "0",
    as_json: AsJson = False,
    together: Annotated[
        bool, typer.Option("--together", help="One round, in which everyone has ROUNDS games.")
    ] = False,
) -> None:
    """A league's schedule: for each round the tables, each in seat order."""
    asked = players, table, rounds, seed
    planned = [plan_together(*asked)] if together else plan_league(*asked)
    history = History(planned)
    if as_json:
        tables, byes = [each.tables for each in planned], [each.byes for each in planned]
        print(json.dumps({"rounds": tables, "byes": byes, "repeats": history.repeats}))
        return
    for number, each in enumerate(planned, start=1):
        tables_text = " | ".join(" ".join(map(str, seats)) for seats in each.tables)
        print(f"Round {number}: {tables_text}" + "".join(f" | bye {player}" for player in each.byes))
    starts = max(seats[0] for seats in history.seats.values())
    print(f"Repeated meetings: {history.repeats}. Most starts: {starts}.")
