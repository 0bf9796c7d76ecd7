"""Moves, undo, and carrying the game on to the next person who must decide."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any, Literal

from bot.tables.intents import Close, Notice, Post, Refresh
from bot.tables.log import Began, Decreed, Moved, Mover, Stopped, Undone
from bot.tables.model import Person, Stint, Table
from bot.tables.refusal import Name, Refusal
from bot.tables.sitting import Checkpoint, Sitting
from rules import Decision, IllegalAction
from rules.core.state import BaseAction, BaseDecree
from rules.core.tagged import Tagged

MOST_UNATTENDED_MOVES = 20_000
KEY_LENGTH = 12


def key_of(action: Tagged) -> str:
    """Made from the action's content, so that a control means the same in every version."""
    return hashlib.sha256(json.dumps(action.to_json(), sort_keys=True).encode()).hexdigest()[:KEY_LENGTH]


def begin(sitting: Sitting, start_value: str) -> None:
    table = sitting.table
    table.status, table.start_value, table.idle = "playing", start_value, 0
    if table.overseer is not None:
        table.seats.append(table.seats.pop(table.overseer))
    table.rules_version, table.options = table.rules.rules_version, table.all_options
    sitting.state = state = table.rules.new(table.setup)
    events = [event.to_json() for event in state.events]
    sitting.note(
        Began(
            components=table.components or table.rules.component_file,
            scenario=table.scenario,
            sheets=[seat.sheet for seat in table.seats],
            events=events,
            draws=state.chance.take_draws(),
        )
    )
    table.components = table.scenario = None  # or every move would write them again
    sitting.owe(Close(stint=None))
    carry_on(sitting)


def submit(sitting: Sitting, person: Person, revision: int, key: str) -> BaseAction:
    require_turn(sitting.table, person, revision)
    decision = sitting.decision
    assert decision is not None
    action = next((action for action in decision.actions if key_of(action) == key), None)
    if action is None:
        raise Refusal("illegal-move")
    assert sitting.snapshot is not None
    _greet(sitting, person, decision.seat)
    sitting.checkpoints.append(Checkpoint(snapshot=sitting.snapshot))
    _apply(sitting, decision.seat, action, "person")
    carry_on(sitting)
    return action


def decree(sitting: Sitting, seat: int, said: BaseDecree[Any]) -> None:
    sitting.require("playing")
    try:
        events = [event.to_json() for event in sitting.table.rules.decree(sitting.state, seat, said)]
    except IllegalAction as obstacle:
        raise Refusal(f"decree-{obstacle}") from None
    sitting.note(
        Decreed(seat=seat, decree=said.to_json(), events=events, draws=sitting.state.chance.take_draws())
    )
    sitting.checkpoints.clear()
    carry_on(sitting)


def undo(sitting: Sitting, person: Person, revision: int) -> None:
    seat = require_turn(sitting.table, person, revision).seat
    if not sitting.checkpoints:
        raise Refusal("nothing-to-undo")
    checkpoint = sitting.checkpoints.pop()
    sitting.state = sitting.table.rules.load(checkpoint.snapshot)
    sitting.note(Undone(seat=seat, moves=checkpoint.moves))
    _greet(sitting, person, seat)
    carry_on(sitting)


def require_turn(table: Table, person: Person, revision: int | None = None) -> Stint:
    """Raises a Refusal that says why this person cannot decide at this revision."""
    if table.status != "playing":
        raise Refusal(f"table-is-{table.status}")
    if not table.seats_of(person.id):
        raise Refusal("not-seated")
    if person.id not in table.attending or table.stint is None:
        raise Refusal("seat-is-away")
    if table.stint.person != person.id:
        awaited = table.seats[table.stint.seat]
        if awaited.person != table.stint.person:
            awaited = next(seat for seat in table.seats if seat.person == table.stint.person)
        raise Refusal("not-your-turn", name=Name(awaited.name))
    if revision is not None and revision != table.revision:
        raise Refusal("stale")
    return table.stint


def stand_in(sitting: Sitting, by: Mover) -> None:
    """The computer plays for as long as the present stint would have lasted."""
    game, stint = sitting.table.rules, sitting.table.stint
    assert stint is not None
    for _ in range(MOST_UNATTENDED_MOVES):
        decision = sitting.decision
        if decision is None or (decision.seat, decision.turn) != (stint.seat, stint.turn):
            break
        _apply(sitting, decision.seat, game.fill_in(game.view(sitting.state, decision.seat), decision), by)
    _end_stint(sitting)


def close_turn(sitting: Sitting) -> None:
    """Ends a turn that has only undo or free actions left."""
    decision = sitting.decision
    if decision and decision.closing:
        _apply(sitting, decision.seat, decision.closing, "table")
    carry_on(sitting)


def stop(sitting: Sitting, why: Literal["agreed", "manager", "resigned", "deadline"]) -> None:
    sitting.table.rules.stop(sitting.state)
    sitting.note(Stopped(why=why))
    carry_on(sitting)


def carry_on(sitting: Sitting) -> None:
    """Makes every move that needs no person, then waits for whoever is next, or finishes the game.

    An unhurried sitting gets as far as the first computer's move, and keeps the rest for later.
    """
    sitting.table.revision += 1
    sitting.moves_left = None
    for _ in (moves := _unattended_moves(sitting)):
        if sitting.unhurried:
            sitting.moves_left = moves
            return


def _unattended_moves(sitting: Sitting) -> Iterator[None]:
    """Pauses before each one that a computer has to think about."""
    table = sitting.table
    for _ in range(MOST_UNATTENDED_MOVES):
        if (decision := sitting.decision) is None:
            _finish(sitting)
            return
        if not table.attending and table.tournament:
            stop(sitting, "resigned")
            return
        if not table.attending:
            _doze(sitting, decision)
            return
        if (by := _mover(sitting, decision)) is None:
            _wait(sitting, decision)
            return
        if by != "table":
            yield
        if table.stint and (decision.turn != table.stint.turn or table.seats[table.stint.seat].away):
            _end_stint(sitting)
        action = decision.actions[0] if by == "table" else _computer_move(sitting, decision)
        _apply(sitting, decision.seat, action, by)
    raise RuntimeError(f"table {table.id} does not come back to a person")


def _mover(sitting: Sitting, decision: Decision) -> Mover | None:
    """None if a person must decide."""
    seat, first = sitting.table.seats[decision.seat], decision.actions[0]
    if not seat.attended:
        return "computer"
    if (
        len(decision.actions) == 1
        and not decision.ask
        and not (first == decision.closing and sitting.checkpoints)
    ):
        return "table"
    if decision.off_turn and sitting.now < (seat.orders_until or 0):
        return "orders"
    return None


def _computer_move(sitting: Sitting, decision: Decision) -> BaseAction:
    game = sitting.table.rules
    return game.choose(game.view(sitting.state, decision.seat), decision)


def _apply(sitting: Sitting, seat: int, action: BaseAction, by: Mover) -> None:
    table, state = sitting.table, sitting.state
    learned, turn = state.chance.learned, state.turns
    events = [event.to_json() for event in table.rules.apply(state, seat, action)]
    sitting.note(
        Moved(seat=seat, by=by, action=action.to_json(), events=events, draws=state.chance.take_draws())
    )
    if table.rules_version != table.rules.rules_version:
        table.rules_version = None
    own = table.stint is not None and seat == table.stint.seat and by in ("person", "table")
    if not own or (state.chance.learned, state.turns) != (learned, turn):
        sitting.checkpoints.clear()
    elif sitting.checkpoints:
        sitting.checkpoints[-1].moves += 1


def _greet(sitting: Sitting, person: Person, number: int) -> None:
    """A person's own move ends a pause or a sleep, and clears their missed turns."""
    table, seat = sitting.table, sitting.table.seats[number]
    table.idle, table.halt, seat.misses, seat.has_moved = 0, None, 0, True
    if table.stint:
        table.stint.ping_owed = False
    if seat.person == person.id and not seat.guest:
        seat.name = person.name


def _wait(sitting: Sitting, decision: Decision) -> None:
    table, seat = sitting.table, sitting.table.seats[decision.seat]
    stint, person = table.stint, table.leader_of(decision.seat)
    if stint and (stint.seat, stint.person, stint.turn) == (decision.seat, person, decision.turn):
        sitting.owe(Refresh())
    else:
        _end_stint(sitting)
        table.stints += 1
        table.stint = stint = Stint(
            number=table.stints,
            seat=decision.seat,
            person=person,
            turn=decision.turn,
            round=sitting.state.round,
            off_turn=decision.off_turn,
            recap_from=seat.read_to,
        )
        sitting.owe(Post(stint=stint.number, ping=not _just_acted(sitting, person)))
    stint.closes_at = sitting.now + table.timing.grace if decision.closing and table.timing else None


def _just_acted(sitting: Sitting, person: int | None) -> bool:
    """True when the person goes straight from one seat's turn to the next, and needs no ping."""
    moves = [entry for entry in sitting.entries if isinstance(entry, Moved) and entry.by != "table"]
    return bool(moves) and moves[-1].by == "person" and sitting.table.leader_of(moves[-1].seat) == person


def _end_stint(sitting: Sitting) -> None:
    table = sitting.table
    if (stint := table.stint) is not None:
        stint.recap_to = table.log_length
        table.seats[stint.seat].stints += 1
        table.seats[stint.seat].seconds += stint.used
        if not any(isinstance(entry, Moved) and entry.by == "timeout" for entry in sitting.entries):
            table.seats[stint.seat].read_to = table.log_length
        table.stint, table.last_stint = None, stint
        sitting.checkpoints.clear()
        sitting.owe(Close(stint=stint))


def _doze(sitting: Sitting, decision: Decision) -> None:
    """With nobody left to watch, the computers do not play the game out among themselves."""
    _end_stint(sitting)
    if sitting.table.halt != "asleep":
        sitting.table.halt = "asleep"
        sitting.owe(Notice(topic="asleep", seat=decision.seat))


def _finish(sitting: Sitting) -> None:
    table = sitting.table
    _end_stint(sitting)
    table.status, table.halt, table.votes = "finished", None, {}
    table.stints += 1
    sitting.owe(Post(stint=table.stints))
