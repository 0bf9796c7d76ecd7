"""Pausing, ending early, waking, and a channel that cannot be reached."""

from bot.tables import lobby, play, seats
from bot.tables.intents import Notice, Post, Refresh, Retire
from bot.tables.log import Limited
from bot.tables.model import Motion, Person, Table, Vote
from bot.tables.paces import DAY
from bot.tables.refusal import Refusal
from bot.tables.sitting import Sitting

VOTES_LAST = 4 * DAY


def require_say(table: Table, person: Person) -> None:
    """Whether this person may end the table, or ask the others to."""
    if not table.open:
        raise Refusal(f"table-is-{table.status}")
    if table.tournament:
        raise Refusal("not-in-a-tournament")
    if person.manager:
        return
    if table.status == "lobby" and person.id != table.creator:
        raise Refusal("creator-only")
    if table.status == "playing" and not table.seats_of(person.id):
        raise Refusal("not-seated")


def end(sitting: Sitting, person: Person) -> bool:
    """True if the game is over. Otherwise the person's vote is in, and the others are asked."""
    require_say(sitting.table, person)
    if sitting.table.status == "lobby":
        lobby.cancel(sitting)
    elif person.manager:
        play.stop(sitting, "manager")
    else:
        return vote(sitting, person, "end")
    return True


def second(sitting: Sitting, person: Person, motion: Motion) -> bool:
    """Agrees to a motion that is still open."""
    sitting.require("playing")
    if motion not in sitting.table.votes or sitting.table.votes[motion].until <= sitting.now:
        raise Refusal("vote-is-over")
    return vote(sitting, person, motion)


def vote(sitting: Sitting, person: Person, motion: Motion) -> bool:
    """True once everyone who still attends agrees. A sleeping table needs one voice."""
    table = sitting.table
    sitting.require("playing")
    sitting.require_casual()
    if not (own := table.seats_of(person.id)):
        raise Refusal("not-seated")
    if motion == "pause" and table.halt:
        raise Refusal("already-halted")
    earlier = table.votes.pop(motion, None)
    opening = earlier is None or earlier.until <= sitting.now
    ballot = Vote(people=[], until=sitting.now + VOTES_LAST) if earlier is None or opening else earlier
    ballot.people = sorted({*ballot.people, person.id})
    if table.attending - set(ballot.people) and table.halt != "asleep":
        table.votes[motion] = ballot
        if opening:
            sitting.owe(Notice(topic="vote_end" if motion == "end" else "vote_pause", seat=own[0]))
        return False
    if motion == "end":
        play.stop(sitting, "agreed")
    else:
        table.halt = "paused"
        sitting.owe(Refresh())
        sitting.owe(Notice(topic="paused", seat=own[0]))
    return True


def resume(sitting: Sitting, person: Person) -> None:
    """Any one player ends a pause or a sleep, and takes their own seats back by doing so."""
    table = sitting.table
    sitting.require("playing")
    if not table.seats_of(person.id):
        raise Refusal("not-seated")
    if table.halt is None:
        raise Refusal("not-halted")
    slept, table.halt, table.idle = table.halt == "asleep", None, 0
    if table.stint:
        if slept:
            table.stint.used = table.stint.rung = 0
        sitting.owe(Post(stint=table.stints, ping=not table.waits_for(person.id)))
    for number in table.seats_of(person.id):
        if table.seats[number].away:
            seats.take(sitting, person, number)


def call_time(sitting: Sitting, *, at_once: bool) -> None:
    """The game round is played out on a short clock. A table that has no channel is scored as it stands."""
    table = sitting.table
    if at_once or table.halt or table.stint is None:
        lobby.begin_unpublished(sitting)
        play.stop(sitting, "deadline")
        return
    table.rules.limit(sitting.state)
    table.last_round, table.stint.used, table.stint.rung = sitting.state.round, 0, 0
    sitting.checkpoints.clear()
    sitting.note(Limited())
    sitting.changed()
    sitting.owe(Notice(topic="hurried", seat=table.stint.seat, stint=table.stint.number))


def suspend(sitting: Sitting) -> None:
    """Nothing can be said in the channel, so the clocks stop. A finished game's result waits to be posted."""
    table = sitting.table
    if table.status == "lobby" and table.channel < 0 and not table.tournament:
        lobby.cancel(sitting)
    elif table.status in ("playing", "finished") and table.halt != "suspended":
        table.halt_before, table.halt = table.halt, "suspended"


def reconnect(sitting: Sitting) -> None:
    """The table has a channel again."""
    table = sitting.table
    if table.halt == "suspended":
        table.halt, table.halt_before = table.halt_before, None
    sitting.owe(Post(stint=table.stints, ping=table.stint is not None and not table.halt))


async def relocate(sitting: Sitting, person: Person, server: int, channel: int) -> None:
    """A manager may move any game of the server; a player only one that has lost its channel."""
    table, tx = sitting.table, sitting.tx
    if table.server != server:
        raise Refusal("no-such-table")
    if not table.open and table.halt != "suspended":
        raise Refusal(f"table-is-{table.status}")
    if not person.manager and not (table.halt == "suspended" and table.seats_of(person.id)):
        raise Refusal("managers-only")
    if await tx.tables.is_busy(channel):
        raise Refusal("channel-busy")
    await tx.outbox.clear(table.channel, table.id)
    if (shown := await tx.panels.get(table.id)) and table.halt != "suspended":
        sitting.owe(Retire(message=shown.message), shown.channel)
    table.channel = channel
    reconnect(sitting)
