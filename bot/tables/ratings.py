"""What finished games leave behind: placings, and the ratings that follow from them."""

from itertools import groupby

from bot import workshop
from bot.store.tournaments import Placing
from bot.tables.log import Stopped
from bot.tables.reading import final_places
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from rules.tournament.ratings import START, Rating, rate

__all__ = ["START", "ratings_on", "table_finished"]

LIGHT_RESULTS = 30
RATING_SECONDS = 30


async def table_finished(tables: Tables, sitting: Sitting) -> None:
    """Runs in the transaction that ends the game. One that was called off, or never played, is not rated."""
    table = sitting.table
    called_off = any(
        isinstance(entry, Stopped) and entry.why in ("agreed", "manager") for entry in sitting.entries
    )
    places, heroes = (
        final_places(table.rules.result(sitting.state).places, table.forfeits),
        table.rules.cast(sitting.state),
    )
    placings = [
        Placing(None, "", place)
        if seat.guest or seat.person is None
        else Placing(seat.person, seat.name, place, hero, seat.turn_seconds)
        for seat, place, hero in zip(table.seats, places, heroes, strict=True)
    ]
    rated = table.rated and not called_off and any(seat.has_moved for seat in table.seats)
    await sitting.tx.placings.put(
        f"table {table.id}", table.server, table.game, sitting.now, placings, rated=rated
    )


async def ratings_on(tables: Tables, server: int, game: str) -> dict[int, tuple[str, Rating]]:
    """By person, with their latest name, best first."""
    async with tables.store.read() as tx:
        rows = await tx.placings.rated(server, game)
    results = [
        [(person, place) for _, person, _, place in group]
        for _, group in groupby(rows, key=lambda row: row[0])
    ]
    ratings = (
        rate(results)
        if len(results) <= LIGHT_RESULTS
        else await workshop.apart(RATING_SECONDS, rate, results)
    )
    names = {person: name for _, person, name, _ in rows}
    return {
        person: (names[person], ratings[person])
        for person in sorted(ratings, key=lambda each: -ratings[each].value)
    }
