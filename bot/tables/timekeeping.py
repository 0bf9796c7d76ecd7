"""A table's clock: charging it, what it sets off, and when it is next due."""

from bot.tables import lobby, play, seats
from bot.tables.intents import PERSONAL_TOPICS, Notice, Post, Refresh, Topic
from bot.tables.model import Person, Stint, Table
from bot.tables.paces import Pace
from bot.tables.refusal import Moment, Refusal
from bot.tables.running_time import RunningTime
from bot.tables.sitting import Sitting

MISSES_BEFORE_AWAY = 3
SLACK = 0.001
"""Sums of floats may fall a hair short of the moment that they were computed for."""


def charge(table: Table, running: RunningTime, now: float) -> None:
    """Brings the clocks up to now. Comes before anything else touches the table."""
    if table.open and not table.halt:
        passed = running.between(table.counted_to, now)
        table.idle += passed
        if table.stint:
            table.stint.used += passed
    table.counted_to = max(table.counted_to, now)


def schedule(sitting: Sitting, running: RunningTime) -> float | None:
    """Sets the deadline, routes the pings, and says when the table is next due. Comes last."""
    table, now = sitting.table, sitting.now
    pace, stint = table.timing, table.stint
    if pace is None or not table.open:
        return None
    if table.halt:
        if stint:
            _route_pings(sitting, stint, running)
        return None
    if stint is None:
        return running.after(now, pace.lobby - table.idle)
    if stint.used < pace.turn:
        deadline = running.after(now, pace.turn - stint.used)
        if stint.deadline is not None and abs(deadline - stint.deadline) > 60:
            sitting.owe(Refresh())
        stint.deadline = deadline
    _route_pings(sitting, stint, running)
    waits = [pace.sleep - table.idle, *[0] * stint.ping_owed]
    waits += (at - stint.used for at, _ in pace.alarms(strict=table.strict)[stint.rung :])
    return min(running.after(now, min(waits)), stint.closes_at or float("inf"))


def ring(sitting: Sitting) -> None:
    """Does one thing that is due, if any still is."""
    table = sitting.table
    pace, stint = table.timing, table.stint
    if pace is None or not table.open or table.halt:
        return
    if stint is None:
        if table.idle + SLACK >= pace.lobby:
            lobby.cancel(sitting)
    elif stint.closes_at is not None and stint.closes_at <= sitting.now:
        play.close_turn(sitting)
    elif table.idle + SLACK >= pace.sleep:
        table.halt = "asleep"
        sitting.owe(Refresh())
        sitting.owe(Notice(topic="asleep", seat=stint.seat))
    else:
        _sound_alarm(sitting, stint, pace)


def play_overdue_turn(sitting: Sitting, person: Person, stint_number: int) -> None:
    table = sitting.table
    sitting.require("playing")
    if not table.seats_of(person.id) and not person.manager:
        raise Refusal("not-seated")
    if table.stint is None or table.stint.number != stint_number:
        raise Refusal("turn-is-over")
    if table.timing is None or table.halt or table.stint.used + SLACK < table.timing.turn:
        raise Refusal("not-overdue")
    table.idle = 0
    _time_out(sitting, table.stint)


def nudge(sitting: Sitting, person: Person) -> None:
    table = sitting.table
    sitting.require("playing")
    if not table.seats_of(person.id):
        raise Refusal("not-seated")
    if (stint := table.stint) is None or table.timing is None or table.halt:
        raise Refusal("already-halted")
    if table.waits_for(person.id):
        raise Refusal("nudging-yourself")
    if stint.nudged_at is not None and sitting.now < stint.nudged_at + table.timing.nudge:
        raise Refusal("nudged-lately", when=Moment(stint.nudged_at + table.timing.nudge))
    stint.nudged_at = sitting.now
    _tell(sitting, stint, "nudge")


def _sound_alarm(sitting: Sitting, stint: Stint, pace: Pace) -> None:
    for at, alarm in pace.alarms(strict=sitting.table.strict)[stint.rung :][:1]:
        if stint.used + SLACK < at:
            return
        stint.rung += 1
        if alarm == "timeout":
            _time_out(sitting, stint)
            return
        if alarm == "warning":
            stint.used = at  # however late the warning comes, it leaves the time that it promises
        sitting.owe(Refresh())  # also finds out whether the panel was deleted
        _tell(sitting, stint, alarm)


def _time_out(sitting: Sitting, stint: Stint) -> None:
    seat = sitting.table.seats[stint.seat]
    play.stand_in(sitting, "timeout")
    if stint.person != seat.person:
        seats.end_loan(sitting, stint.seat)  # the borrower was late, which is no miss of the lender's
    else:
        seat.misses += 1
    if seat.misses >= MISSES_BEFORE_AWAY:
        seats.send_away(sitting, stint.seat)
    play.carry_on(sitting)


def _tell(sitting: Sitting, stint: Stint, topic: Topic) -> None:
    sitting.owe(Notice(topic=topic, seat=stint.seat, stint=stint.number))


def _route_pings(sitting: Sitting, stint: Stint, running: RunningTime) -> None:
    """While the player's clock is stopped, a ping waits for it. Those who asked get direct messages."""
    resting = running.after(sitting.now, 0) > sitting.now
    if stint.ping_owed and not resting and not sitting.table.halt:
        stint.ping_owed = False
        if not any(isinstance(intent, Post) and intent.ping for _, intent in sitting.owed):
            _tell(sitting, stint, "turn")
    owed, sitting.owed = sitting.owed, []
    for address, intent in owed:
        pings = (
            intent.ping
            if isinstance(intent, Post)
            else isinstance(intent, Notice) and intent.stint is not None
        )
        if pings and resting:
            stint.ping_owed = True
            if isinstance(intent, Post):
                sitting.owe(Post(stint=intent.stint), address)
            continue
        topic = intent.topic if isinstance(intent, Notice) else "turn"
        direct = pings and running.preferences.direct
        if not (direct and topic in PERSONAL_TOPICS):
            sitting.owe(intent, address)
        if direct:
            sitting.owe(Notice(topic=topic, seat=stint.seat, stint=stint.number, direct=True), stint.person)
