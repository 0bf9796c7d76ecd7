"""Results: from the tables, reported from cardboard, or corrected by an organiser."""

import math
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store.tournaments import Placing
from bot.tables.reading import final_places
from bot.tables.refusal import Refusal
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from bot.tournaments import office, ranking
from bot.tournaments.model import Match, Report
from bot.tournaments.office import Meeting
from rules import Result


async def table_finished(tables: Tables, sitting: Sitting) -> None:
    """Runs in the transaction that ends the game."""
    if sitting.table.tournament and not sitting.supervised:
        async with office.meet_within(tables, sitting.tx, sitting.table.tournament) as meeting:
            _take_result(meeting, sitting)


@asynccontextmanager
async def sitting_at(meeting: Meeting, table: int) -> AsyncIterator[Sitting]:
    """One of the tournament's tables. If that ends its game, the result goes to this meeting."""
    async with meeting.tables.sit_within(meeting.tx, table) as sitting:
        sitting.supervised = True
        yield sitting
    if sitting.table.status == "finished":
        _take_result(meeting, sitting)


async def table_stranded(tables: Tables, sitting: Sitting) -> None:
    """Its thread cannot be opened or reached, which only an organiser can mend."""
    if (tournament := sitting.table.tournament) and (billing := sitting.table.billing) and sitting.table.open:
        async with office.meet_within(tables, sitting.tx, tournament) as meeting:
            meeting.announce("stranded", round=billing[1] - 1, matches=[billing[2] - 1])


def unpair(meeting: Meeting) -> bool:
    """Drops a round that has not begun, so that it is paired again from how things stand now."""
    current = meeting.tournament.current
    return bool(current and current.began_at is None and meeting.tournament.rounds.pop())


def report(meeting: Meeting, person: int, places: str, scores: str | None) -> None:
    meeting.require("running")
    tournament = meeting.tournament
    if not tournament.plan.cardboard:
        raise Refusal("results-come-from-games")
    entrant, match = _own_match(meeting, person)
    if match.report and match.report.disputed:
        raise Refusal("report-is-disputed")
    read = _read(match, places, scores)
    match.report = Report(number=tournament.revision, by=entrant, places=read[0], scores=read[1])
    where = {"round": len(tournament.rounds) - 1, "matches": [tournament.rounds[-1].matches.index(match)]}
    meeting.announce("reported", entrants=[entrant], places=read[0], report=match.report.number, **where)


async def answer_report(meeting: Meeting, person: int, number: int, *, confirms: bool) -> None:
    meeting.require("running")
    tournament = meeting.tournament
    entrant, match = _own_match(meeting, person)
    if match.report is None or match.report.number != number or match.report.disputed:
        raise Refusal("report-is-over")
    if confirms and match.report.by == entrant:
        raise Refusal("another-must-confirm")
    where = len(tournament.rounds) - 1, tournament.rounds[-1].matches.index(match)
    if confirms:
        await _accept(meeting, where[1], match.report)
    else:
        match.report.disputed = True
    meeting.announce(
        "confirmed" if confirms else "disputed", round=where[0], matches=[where[1]], entrants=[entrant]
    )


async def accept_unconfirmed(meeting: Meeting) -> None:
    """At the deadline, a report that nobody disputed stands. The rest is for the organiser."""
    number, current = len(meeting.tournament.rounds) - 1, meeting.tournament.rounds[-1]
    for index, match in enumerate(current.matches):
        if not match.places and match.report and not match.report.disputed:
            await _accept(meeting, index, match.report)
    if missing := [index for index, match in enumerate(current.matches) if not match.places]:
        meeting.announce("unreported", round=number, matches=missing)


async def correct(
    meeting: Meeting, number: int, index: int, places: str, scores: str | None, by: int
) -> None:
    meeting.require("running", "finished")
    tournament = meeting.tournament
    begun = [each for each in tournament.rounds if each.began_at is not None]
    if number not in range(len(begun)) or index not in range(len(begun[number].matches)):
        raise Refusal("no-such-match")
    if (match := begun[number].matches[index]).table and not match.places:
        raise Refusal("game-is-running")
    settled = begun[number].knockout and number + 1 < len(begun)
    through, (new_places, new_scores) = (
        settled and ranking.survivors(tournament, number),
        _read(match, places, scores),
    )
    await record(
        meeting, number, index, new_places, new_scores if scores or not match.scores else match.scores
    )
    if settled and ranking.survivors(tournament, number) != through:
        raise Refusal("knockout-has-gone-on")
    unpair(meeting)
    meeting.announce("corrected", round=number, matches=[index], places=new_places, by=by)
    if tournament.status == "finished":
        meeting.announce("finished")
    meeting.announce("board")


async def record(meeting: Meeting, number: int, index: int, places: list[int], scores: list[float]) -> None:
    tournament = meeting.tournament
    match = tournament.rounds[number].matches[index]
    match.places, match.scores, match.report = places, scores, None
    entrants = (tournament.entrants[each] for each in match.entrants)
    placings = [Placing(each.person, each.name, place) for each, place in zip(entrants, places, strict=True)]
    source = f"table {match.table}" if match.table else f"tournament {tournament.id}.{number}.{index}"
    await meeting.tx.placings.put(
        source, tournament.server, tournament.plan.game, meeting.now, placings, rated=True
    )


def _own_match(meeting: Meeting, person: int) -> tuple[int, Match]:
    tournament = meeting.tournament
    entrant = tournament.number_of(person)
    if (
        entrant is None
        or entrant not in tournament.playing
        or not (match := tournament.open_match_of(entrant))
    ):
        raise Refusal("no-open-match")
    return entrant, match


async def _accept(meeting: Meeting, index: int, reported: Report) -> None:
    """Whoever has left the tournament forfeits, whatever the report says."""
    tournament = meeting.tournament
    gone = [
        tournament.entrants[each].status != "playing"
        for each in tournament.rounds[-1].matches[index].entrants
    ]
    places = final_places(reported.places, gone)
    await record(meeting, len(tournament.rounds) - 1, index, list(places), reported.scores)


def _take_result(meeting: Meeting, sitting: Sitting) -> None:
    table, tournament = sitting.table, meeting.tournament
    match = next(match for each in tournament.rounds for match in each.matches if match.table == table.id)
    result = table.rules.result(sitting.state)
    match.places, match.scores = list(final_places(result.places, table.forfeits)), list(result.scores)
    for number, seat in zip(match.entrants, table.seats, strict=True):
        if seat.absent and tournament.entrants[number].status == "playing":
            tournament.entrants[number].status = "absent"
            meeting.announce("absent", entrants=[number])


def _read(match: Match, places: str, scores: str | None) -> tuple[list[int], list[float]]:
    """One number for each seat. Ties may be written 1 1 2 or 1 1 3."""
    seats = len(match.entrants)
    try:
        typed = [int(each.rstrip(".")) for each in re.split(r"[\s,;]+", places.strip())]
        scored = [
            float(each.rstrip(",").replace(",", "."))
            for each in re.split(r"[\s;]+", (scores or "0 " * seats).strip())
        ]
    except ValueError:
        raise Refusal("bad-places", seats=seats) from None
    if (
        len(typed) != seats
        or len(scored) != seats
        or min(typed) != 1
        or max(typed) > seats
        or not all(map(math.isfinite, scored))
    ):
        raise Refusal("bad-places", seats=seats)
    return list(Result.ranked([(-place,) for place in typed]).places), scored
