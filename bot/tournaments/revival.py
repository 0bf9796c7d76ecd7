"""Setting a restored database going: old controls lapse, clocks start afresh, every panel is owed again."""

from pydantic import ValidationError

from bot.tables.intents import Post
from bot.tables.preferences import Preferences
from bot.tables.running_time import RunningTime
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from bot.tournaments import office
from bot.tournaments.model import Round
from bot.tournaments.office import Meeting
from bot.tournaments.rounds import LAST_CALL


async def revive(tables: Tables, revision: int) -> list[str]:
    """`revision` is one that no control has carried. Returns what was unreadable, and so left as it is."""
    await tables.uptime.load()
    await tables.uptime.beat(tables.clock())
    unreadable = []
    async with tables.store.write() as tx:
        await tx.notes.put("commands", "")  # Discord may hold those of another version by now
        await tx.campaigns.restart_at(revision)
        for table in await tx.tables.all_open():
            try:
                async with tables.sit_within(tx, table) as sitting:
                    await _revive_table(sitting, revision)
            except ValidationError:
                unreadable.append(f"table {table}")
        for tournament in await tx.tournaments.all():
            try:
                async with office.meet_within(tables, tx, tournament) as meeting:
                    _revive_tournament(meeting, revision)
            except ValidationError:
                unreadable.append(f"tournament {tournament}")
    return unreadable


async def _revive_table(sitting: Sitting, revision: int) -> None:
    table, stint = sitting.table, sitting.table.stint
    table.revision, table.idle, table.counted_to, table.votes = revision, 0, sitting.now, {}
    if stint:
        stint.used, stint.rung, stint.deadline, stint.nudged_at = 0, 0, None, None
        if stint.closes_at and table.timing:
            stint.closes_at = sitting.now + table.timing.grace
    if table.channel > 0 and table.halt != "suspended":  # the others post once they have a channel
        await sitting.tx.outbox.clear(table.channel, table.id)
        sitting.owe(Post(stint=table.stints, ping=stint is not None and not table.halt))


def _revive_tournament(meeting: Meeting, revision: int) -> None:
    tournament, plan = meeting.tournament, meeting.tournament.plan
    tournament.revision = revision
    if tournament.status not in ("signup", "running"):
        return
    meeting.announce("new_board")
    if tournament.status == "signup" and plan.starts and plan.starts[0] <= meeting.now:
        plan.starts = []  # it waits for the organiser, or those whose entries were lost would be shut out
    if (current := tournament.current) and not current.over:
        _restart_round(meeting, current)


def _restart_round(meeting: Meeting, current: Round) -> None:
    """It gets its whole length again, or its whole last call if time has been called."""
    if current.began_at is None:
        return
    running = RunningTime(meeting.tables.uptime.outages(meeting.now), Preferences())
    spent = running.between(current.began_at, meeting.now)
    if current.called:
        current.seconds, current.last_call = spent, meeting.now + LAST_CALL
    else:
        current.seconds = max(current.seconds, spent + meeting.tournament.plan.round_seconds)
        current.deadline = meeting.now + current.seconds - spent
        meeting.announce("extended", round=len(meeting.tournament.rounds) - 1)
