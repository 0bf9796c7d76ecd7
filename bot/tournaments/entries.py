"""Who takes part: sign-up, the waiting list, check-in, and every way of leaving."""

from bot.tables import lobby, seats
from bot.tables.model import Person
from bot.tables.refusal import Refusal
from bot.tables.service import Tables
from bot.tournaments import office, results
from bot.tournaments.model import Entrant, Exit, Match
from bot.tournaments.office import Meeting
from rules.core.tagged import Json

LEAST_ENTRANTS = 2
MOST_WAITING = 200


def join(meeting: Meeting, person: Person) -> bool:
    """False if that is a place on the waiting list. A late entrant starts with no points."""
    meeting.require("signup", "running")
    tournament, plan = meeting.tournament, meeting.tournament.plan
    number, late, full = (
        tournament.number_of(person.id),
        tournament.status == "running",
        len(tournament.playing) >= plan.cap,
    )
    entrant = Entrant(person=person.id, name=person.name) if number is None else tournament.entrants[number]
    if entrant.status == "disqualified":
        raise Refusal("disqualified")
    if number is not None and (entrant.status == "playing" or (entrant.status == "waiting" and not late)):
        raise Refusal("already-entered")
    if full and (late or len(tournament.having("waiting")) >= MOST_WAITING):
        raise Refusal("tournament-is-full", most=plan.cap)
    if late and (
        plan.format == "knockout"
        or sum(each.began_at is not None for each in tournament.rounds) >= plan.rounds
    ):
        raise Refusal("too-late-to-enter")
    entrant.status, entrant.checked_in = "waiting" if full else "playing", tournament.check_in_open
    entrant.queued = tournament.revision
    if number is None:
        tournament.entrants.append(entrant)
    if late:
        results.unpair(meeting)
        meeting.announce("joined_late", entrants=[tournament.entrants.index(entrant)])
    meeting.announce("board")
    return not full


def check_in(meeting: Meeting, person: int) -> None:
    meeting.require("signup")
    if not meeting.tournament.check_in_open:
        raise Refusal("no-check-in")
    meeting.tournament.entrants[_entered(meeting, person)].checked_in = True
    meeting.announce("board")


def close(meeting: Meeting) -> None:
    """Those who have not checked in give way to the waiting list. Changes nothing if too few are left."""
    tournament = meeting.tournament
    listed = [tournament.entrants[n] for n in (*tournament.playing, *tournament.having("waiting"))]
    present = [each for each in listed if each.checked_in or not tournament.check_in_open]
    if len(present) < LEAST_ENTRANTS:
        raise Refusal("too-few-entrants", count=len(present), least=LEAST_ENTRANTS)
    for entrant in listed:
        entrant.status = (
            "playing"
            if entrant in present[: tournament.plan.cap]
            else "waiting"
            if entrant in present
            else "absent"
        )


async def leave(meeting: Meeting, person: int, how: Exit = "withdrawn", by: int | None = None) -> None:
    """Results so far stay. A game under way is forfeited."""
    meeting.require("signup", "running")
    tournament, number = meeting.tournament, _entered(meeting, person, by)
    entrant = tournament.entrants[number]
    had_a_place, entrant.status = entrant.status == "playing", how
    if tournament.status == "running" or by is not None:
        meeting.announce(how, entrants=[number], by=by)
    if tournament.status == "signup" and had_a_place:
        for promoted in tournament.having("waiting")[:1]:
            tournament.entrants[promoted].status = "playing"
            meeting.announce("promoted", entrants=[promoted])
    if match := tournament.open_match_of(number):
        await _forfeit(meeting, match, number)
    results.unpair(meeting)
    meeting.announce("board")


async def substitute(meeting: Meeting, leaving: int, joining: Person, by: int) -> None:
    """The substitute takes over the place, its points and its seat."""
    meeting.require("signup", "running")
    tournament, number = meeting.tournament, _entered(meeting, leaving, by)
    if (own := tournament.number_of(joining.id)) is not None:
        if any(own in each.seeds for each in tournament.rounds) or own in tournament.playing:
            raise Refusal("they-are-entered")
        tournament.entrants[own] = Entrant(person=None, name="", status="withdrawn")
    tournament.entrants[number].person, tournament.entrants[number].name = joining.id, joining.name
    if (match := tournament.open_match_of(number)) and match.table:
        async with results.sitting_at(meeting, match.table) as sitting:
            seats.substitute(sitting, match.entrants.index(number), joining)
    meeting.announce("substituted", entrants=[number], by=by, former=leaving)
    meeting.announce("board")


async def export(tables: Tables, person: int) -> Json:
    async with tables.store.read() as tx:
        known, placings = await tx.tournaments.knowing(person), await tx.placings.of_person(person)
    entries = []
    for tournament in [await office.read(tables, each) for each in known]:
        own = [entrant.model_dump() for entrant in tournament.entrants if entrant.person == person]
        entries.append(
            {"name": tournament.plan.name, "organiser": tournament.organiser == person, "entries": own}
        )
    return {
        "tournaments": entries,
        "results": [{"server": server, "game": game, **each._asdict()} for server, game, each in placings],
    }


async def forget(tables: Tables, person: int) -> None:
    """They withdraw, and their results stay under no name, so that the others' standings hold."""
    async with tables.store.write() as tx:
        for tournament_id in await tx.tournaments.knowing(person):
            async with office.meet_within(tables, tx, tournament_id) as meeting:
                tournament = meeting.tournament
                if (number := tournament.number_of(person)) is not None:
                    entrant = tournament.entrants[number]
                    if tournament.status in ("signup", "running") and entrant.status in (
                        "playing",
                        "waiting",
                    ):
                        await leave(meeting, person)
                    entrant.person, entrant.name = None, ""
                if tournament.organiser == person:
                    tournament.organiser = None


async def _forfeit(meeting: Meeting, match: Match, number: int) -> None:
    tournament = meeting.tournament
    if match.table:
        async with results.sitting_at(meeting, match.table) as sitting:
            lobby.begin_unpublished(sitting)
            seats.forfeit(sitting, match.entrants.index(number))
        return
    staying = [tournament.entrants[each].status == "playing" for each in match.entrants]
    if sum(staying) < 2:
        places = [1 if stays else len(staying) for stays in staying]
        index = tournament.rounds[-1].matches.index(match)
        await results.record(meeting, len(tournament.rounds) - 1, index, places, [0] * len(staying))


def _entered(meeting: Meeting, person: int, by: int | None = None) -> int:
    number = meeting.tournament.number_of(person)
    if number is None or meeting.tournament.entrants[number].status not in ("playing", "waiting"):
        raise Refusal("not-entered" if by is None else "they-are-not-entered")
    return number
