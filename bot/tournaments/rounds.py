"""Rounds that run themselves: starting, pairing, beginning, calling time and finishing."""

import logging

from bot import workshop
from bot.store import StoreError
from bot.tables import halts, ratings
from bot.tables.model import Seat
from bot.tables.paces import DAY, MINUTE
from bot.tables.preferences import Preferences
from bot.tables.refusal import Refusal
from bot.tables.running_time import RunningTime
from bot.tables.service import Tables
from bot.tournaments import draw, entries, office, ranking, results
from bot.tournaments.model import Round, Tournament
from bot.tournaments.news import Topic
from bot.tournaments.office import Meeting

LIGHT_FIELD = 8
DRAW_SECONDS = 60
LAST_CALL = 2 * DAY
TABLES_IN_A_MESSAGE = 3
PINGS_IN_A_MESSAGE = 60

logger = logging.getLogger(__name__)


async def tick(tables: Tables) -> None:
    async with tables.store.read() as tx:
        due = await tx.tournaments.due(tables.clock())
    for tournament in due:
        try:
            await advance(tables, tournament)
        except StoreError:
            raise
        except Exception:
            logger.exception("Tournament %d failed to go on, and is tried again later", tournament)
            async with tables.store.write() as tx:
                await tx.tournaments.postpone(tournament, tables.clock() + 10 * MINUTE)


async def advance(tables: Tables, tournament_id: int) -> None:
    """Does all that is due. Slow work happens outside the transaction, and counts only if nothing changed."""
    while True:
        seen = await office.read(tables, tournament_id)
        if (due := office.due_at(seen, now := tables.clock())) is None or due > now:
            return
        between_rounds = seen.status == "running" and (seen.current is None or seen.current.over)
        drawn = await _drawn(tables, seen) if between_rounds else None
        async with office.meet(tables, tournament_id) as meeting:
            if meeting.tournament.revision != seen.revision:
                meeting.quiet = True
            elif between_rounds:
                _next_round(meeting, drawn)
            elif seen.current is None:
                _run_signup(meeting)
            elif seen.current.began_at is None:
                await _begin(meeting)
            else:
                await _call_time(meeting)


def start(meeting: Meeting) -> None:
    """Closes the sign-up. The first round is paired and begins at once."""
    meeting.require("signup")
    entries.close(meeting)
    meeting.tournament.status, meeting.tournament.released = "running", True
    meeting.announce("board")


def release(meeting: Meeting) -> None:
    """The organiser's word for the next round."""
    meeting.require("running")
    current = meeting.tournament.current
    if meeting.tournament.released or (current and current.began_at is not None and not current.over):
        raise Refusal("round-is-running")
    meeting.tournament.released = True


def repair(meeting: Meeting, by: int) -> None:
    meeting.require("running")
    if not results.unpair(meeting):
        raise Refusal("round-has-begun")
    meeting.tournament.repairings += 1
    meeting.announce("repaired", round=len(meeting.tournament.rounds), by=by)


def extend(meeting: Meeting, seconds: float, by: int) -> None:
    meeting.require("running")
    current = meeting.tournament.current
    if (
        current is None
        or current.began_at is None
        or (current.called and not meeting.tournament.plan.cardboard)
    ):
        raise Refusal("no-deadline")
    overdue = max(0, meeting.now - _deadline(meeting, current))
    current.seconds, current.last_call = current.seconds + overdue + seconds, None
    current.deadline = _deadline(meeting, current)
    meeting.announce("extended", round=len(meeting.tournament.rounds) - 1, by=by)
    meeting.announce("board")


async def cancel(meeting: Meeting, by: int) -> None:
    """Games that are under way go on as ordinary ones."""
    meeting.require("signup", "running")
    tournament = meeting.tournament
    tournament.status = "cancelled"
    for match in tournament.current.matches if tournament.current else ():
        if match.table and not match.places:
            async with meeting.tables.sit_within(meeting.tx, match.table) as sitting:
                sitting.table.tournament = None
    meeting.announce("cancelled", by=by)
    meeting.announce("board")


async def _drawn(tables: Tables, seen: Tournament) -> Tournament | None:
    """The tournament with its next round, or None if it has no more."""
    drawn = seen.model_copy(deep=True)
    if seen.plan.seeded and not seen.rounds:
        known = await ratings.ratings_on(tables, seen.server, seen.plan.game)
        value = {
            n: known[each.person][1].value for n, each in enumerate(seen.entrants) if each.person in known
        }
        drawn.seeding = sorted(ranking.by_lot(seen, seen.playing), key=lambda n: -value.get(n, ratings.START))
    light = len(seen.entrants) <= LIGHT_FIELD and (seen.plan.format != "league" or seen.rounds)
    made = draw.draw_round(drawn) if light else await workshop.apart(DRAW_SECONDS, draw.draw_round, drawn)
    if made is None:
        return None
    drawn.rounds.append(made[0])
    drawn.schedule = made[1]
    return drawn


def _next_round(meeting: Meeting, drawn: Tournament | None) -> None:
    tournament = meeting.tournament
    if drawn is None:
        tournament.status = "finished"
        meeting.announce("finished")
        meeting.announce("board")
        return
    if (last := tournament.current) and not last.announced:
        last.announced = True
        meeting.announce("standings", round=len(tournament.rounds) - 1)
    tournament.rounds.append(drawn.rounds[-1])
    tournament.seeding, tournament.schedule = drawn.seeding, drawn.schedule
    if (when := office.begins_at(tournament)) is None or when > meeting.now:
        _list_tables(meeting, "paired")
        meeting.announce("board")


def _run_signup(meeting: Meeting) -> None:
    tournament = meeting.tournament
    if tournament.plan.check_in and not tournament.check_in_open:
        tournament.check_in_open = True
        everyone = [*tournament.playing, *tournament.having("waiting")]
        for first in range(0, len(everyone), PINGS_IN_A_MESSAGE):
            meeting.announce("check_in", entrants=everyone[first : first + PINGS_IN_A_MESSAGE])
        meeting.announce("board")
        return
    try:
        start(meeting)
    except Refusal:
        tournament.plan.starts = []
        meeting.announce("too_few")
        meeting.announce("board")


async def _begin(meeting: Meeting) -> None:
    """All tables are made in this one transaction. Their threads follow through the outbox."""
    tournament, plan = meeting.tournament, meeting.tournament.plan
    current = tournament.rounds[-1]
    tournament.released, tournament.repairings = False, 0
    current.began_at, current.seconds = meeting.now, plan.round_seconds
    current.deadline = _deadline(meeting, current)
    _list_tables(meeting, "began")
    meeting.announce("board")
    for number, match in enumerate(() if plan.cardboard else current.matches, start=1):
        entrants = (tournament.entrants[each] for each in match.entrants)
        seats = [
            Seat(person=each.person, name=each.name, pick=hero)
            for each, hero in zip(entrants, match.heroes, strict=True)
        ]
        match.table = await meeting.tables.open_within(
            meeting.tx,
            plan.game,
            tournament.server,
            tournament.channel,
            seats,
            in_thread=True,
            creator=None,
            tournament=tournament.id,
            billing=(plan.name, len(tournament.rounds), number),
            options=plan.options,
            pace=plan.pace,
            language=plan.language,
            first_seat=0,
            strict=True,
            rated=True,
            self_starting=True,
        )


async def _call_time(meeting: Meeting) -> None:
    tournament = meeting.tournament
    current, number = tournament.rounds[-1], len(tournament.rounds) - 1
    at_once, before = current.called, current.deadline
    current.deadline, last_call = _deadline(meeting, current), _deadline(meeting, current, LAST_CALL)
    current.last_call = last_call if at_once or current.deadline <= meeting.now else None
    if (last_call if at_once else current.deadline) > meeting.now:  # the bot was down meanwhile
        if current.deadline != before:
            meeting.announce("extended", round=number)
        return
    if tournament.plan.cardboard:
        await results.accept_unconfirmed(meeting)
        return
    if not at_once:
        meeting.announce("called", round=number)
    for match in current.matches:
        if match.table and not match.places:
            async with results.sitting_at(meeting, match.table) as sitting:
                halts.call_time(sitting, at_once=at_once)


def _list_tables(meeting: Meeting, topic: Topic) -> None:
    """A round on Discord lists its tables by their threads instead."""
    tournament = meeting.tournament
    number, count = len(tournament.rounds) - 1, len(tournament.rounds[-1].matches)
    listed = range(count) if topic == "paired" or tournament.plan.cardboard else range(0)
    for first in range(0, max(1, len(listed)), TABLES_IN_A_MESSAGE):
        meeting.announce(topic, round=number, matches=list(listed[first : first + TABLES_IN_A_MESSAGE]))


def _deadline(meeting: Meeting, current: Round, beyond: float = 0) -> float:
    assert current.began_at is not None
    return RunningTime(meeting.tables.uptime.outages(meeting.now), Preferences()).after(
        current.began_at, current.seconds + beyond
    )
