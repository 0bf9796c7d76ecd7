"""Who stands where, and who goes on."""

import hashlib
from collections.abc import Sequence

from bot.tournaments.model import Match, Round, Tournament
from rules.tournament.pairing import advancing
from rules.tournament.standings import Played, Standing, standings


def by_lot(tournament: Tournament, entrants: Sequence[int]) -> list[int]:
    return sorted(
        entrants, key=lambda number: hashlib.sha256(f"{tournament.seed}:{number}".encode()).digest()
    )


def table_after(tournament: Tournament, rounds: Sequence[Round]) -> list[Standing]:
    """By points and tie-breakers alone, of everyone who plays or has played."""
    results = [Played(m.entrants, m.places, m.scores) for each in rounds for m in each.matches if m.places]
    results += (Played([bye], [1], [0]) for each in rounds if each.began_at is not None for bye in each.byes)
    seen = {entrant for played in results for entrant in played.players}
    return standings(by_lot(tournament, [*seen | set(tournament.playing)]), results)


def finishing_order(tournament: Tournament, number: int) -> list[list[int]]:
    """Each table of a knockout round, best first. A shared place goes to the higher standing before it."""
    before = {entrant: rank for rank, entrant in enumerate(tournament.rounds[number].seeds)}

    def order(match: Match) -> list[int]:
        places = dict(zip(match.entrants, match.places or [1] * len(match.entrants), strict=True))
        return sorted(match.entrants, key=lambda each: (places[each], before[each]))

    return [order(match) for match in tournament.rounds[number].matches]


def survivors(tournament: Tournament, number: int) -> set[int]:
    """Of a knockout round that is over."""
    finished = tournament.rounds[number]
    top = 1 if finished.final else tournament.plan.advance
    tables = finishing_order(tournament, number)
    return {*finished.byes, *(each for table in tables for each in table[: advancing(len(table), top)])}


def overall(tournament: Tournament) -> list[Standing]:
    """A later knockout round outranks points, a final has its own order, and the disqualified are last."""
    reached: dict[int, tuple[int, int]] = {}
    for number, each in enumerate(tournament.rounds):
        if each.knockout and each.began_at is not None:
            through = survivors(tournament, number) if each.over else set()
            for table in [*finishing_order(tournament, number), each.byes]:
                for place, entrant in enumerate(table):
                    reached[entrant] = (
                        -number - 1,
                        place if each.final and each.over else int(entrant not in through),
                    )

    def stage(row: Standing) -> tuple[bool, int, int]:
        return tournament.entrants[row.player].status == "disqualified", *reached.get(row.player, (0, 0))

    rows = sorted(table_after(tournament, tournament.rounds), key=stage)
    if tournament.status == "finished":  # the title goes to nobody who has left
        champion = next((row for row in rows if tournament.entrants[row.player].status == "playing"), None)
        rows.sort(key=lambda row: row is not champion)
    return rows
