"""Who sits down, and with which options."""

from bot.documents import Refresh
from bot.refusal import Name, Refusal
from bot.tables import calls, play
from bot.tables.edit import TableEdit
from bot.tables.model import SLACK, Person, Seat, Table
from bot.tables.paces import PACES, PaceName
from rules.core.setup import OFF, ON

MOST_NAME_LENGTH = 32
ANY_NUMBER = "any"
WARNING_SHARE = 6 / 7


def join(edit: TableEdit, person: Person, pick: str | None = None) -> None:
    if any(seat.person == person.id and not seat.guest for seat in edit.table.seats):
        raise Refusal("already-seated")
    table = edit.table
    kept = [seat for each in table.invitations if each.person == person.id for seat in each.seats]
    table.invitations = [each for each in table.invitations if each.person != person.id]
    for seat in kept or [Seat(person=person.id, pick=pick)]:
        seat.name = seat.name if seat.guest else person.name
        if seat.pick in {other.pick for other in table.seats}:
            seat.pick = None
        _add(edit, seat)


def add_hero(edit: TableEdit, person: Person) -> None:
    """Another seat of the person's own, in a game that the players win together."""
    if edit.table.rules.competitive:
        raise Refusal("already-seated")
    _add(edit, Seat(person=person.id, name=person.name))


def add_guest(edit: TableEdit, person: Person, name: str) -> None:
    """A seat that the person plays for someone beside them."""
    table, name = edit.table, " ".join(name.split())
    if table.rules.private_hands:
        raise Refusal("no-guests")
    if person.id not in table.people:
        raise Refusal("join-first")
    if not 0 < len(name) <= MOST_NAME_LENGTH:
        raise Refusal("bad-guest-name", most=MOST_NAME_LENGTH)
    if any(seat.name.casefold() == name.casefold() for seat in table.seats):
        raise Refusal("name-taken", name=Name(name))
    _add(edit, Seat(person=person.id, name=name, guest=True))


def add_computer(edit: TableEdit, person: Person, name: str = "computer") -> None:
    """A level that the game lacks would play as `computer`, and so is called that."""
    _require_creator(edit, person)
    _add(edit, Seat(level=edit.table.rules.level_named(name) or "computer"))


def set_level(edit: TableEdit, person: Person, revision: int, number: int, name: str) -> None:
    _require_creator(edit, person)
    seat = _seat(edit, revision, number)
    level = edit.table.rules.level_named(name)
    if level is None or seat.person is not None:
        raise Refusal("stale")
    seat.level = level
    changed(edit)


def leave(edit: TableEdit, person: int) -> None:
    """Their guests go with them. The lobby passes to the next person, or closes."""
    table = edit.table
    edit.require("lobby")
    edit.require_casual()
    if person not in table.people:
        raise Refusal("not-seated")
    table.seats = [seat for seat in table.seats if seat.person != person]
    if table.creator == person:
        table.creator = next((seat.person for seat in table.seats if seat.person is not None), None)
    if not table.people:
        cancel(edit)
    changed(edit)


def remove(edit: TableEdit, person: Person, revision: int, number: int) -> None:
    table = edit.table
    seat = _seat(edit, revision, number)
    if seat.person != person.id:
        _require_creator(edit, person)
    if seat.person is not None and not seat.guest and not table.is_extra(number):
        leave(edit, seat.person)
    else:
        del table.seats[number]
        changed(edit)


def pick(edit: TableEdit, person: Person, revision: int, number: int, hero: str | None) -> None:
    table, seat = edit.table, _seat(edit, revision, number)
    if seat.person != person.id:
        raise Refusal("not-your-seat")
    if not table.picking and hero not in (None, table.rules.overseer):
        raise Refusal("heroes-are-dealt")
    if hero is not None and hero not in (*table.rules.heroes, table.rules.overseer):
        raise Refusal("stale")
    if rival := next(
        (other for other in table.seats if hero and other.pick == hero and other is not seat), None
    ):
        raise Refusal("hero-taken", name=Name(rival.name))
    seat.pick = hero
    _require_room(table)
    changed(edit)


def set_option(edit: TableEdit, person: Person, name: str, value: str) -> None:
    table = edit.table
    _require_creator(edit, person)
    if name == "pace" and table.pace and value in PACES:
        _set_pace(table, person, next(pace for pace in PACES if pace == value))
    elif name == "rated" and not table.rules.competitive:
        raise Refusal("stale")
    elif name == "wanted" and table.pace and value in (ANY_NUMBER, *map(str, table.seat_counts)):
        table.wanted = None if value == ANY_NUMBER else int(value)
    elif name in ("strict", "rated", "by_clock", "listed") and table.pace and value in (ON, OFF):
        setattr(table, name, value == ON)
    elif name == "picking" and value in (ON, OFF):
        table.picking = value == ON
        for seat in table.seats:
            seat.pick = seat.pick if table.picking or seat.pick == table.rules.overseer else None
    elif any(option.name == name and value in option.values for option in table.rules.options):
        table.options[name] = value
    else:
        raise Refusal("stale")
    changed(edit)


def set_language(edit: TableEdit, person: Person, language: str) -> None:
    _require_creator(edit, person)
    edit.table.language = language
    changed(edit)


def start(edit: TableEdit, person: Person, start_value: str) -> None:
    """`start_value` must be one that the operator could not choose."""
    if not (person.id in edit.table.people and anyone_may_start(edit.table)):
        _require_creator(edit, person)
    if obstacle := _obstacle(edit.table):
        raise obstacle
    play.begin(edit, start_value)


def keep_open(edit: TableEdit, person: Person) -> None:
    edit.require("lobby")
    if person.id not in edit.table.people:
        raise Refusal("not-seated")
    changed(edit)


def anyone_may_start(table: Table) -> bool:
    """A lobby that is full, or about to close, does not wait for its creator."""
    is_full = len(table.seats) >= table.seat_counts[-1]
    return table.status == "lobby" and not table.tournament and (is_full or "expiring" in table.called)


def start_if_ready(edit: TableEdit, start_value: str) -> None:
    """Once the lobby has the players that it wants, or everyone has answered about a rematch."""
    table = edit.table
    if table.status != "lobby":
        return
    is_ready = table.wanted is not None and len(table.seats) >= table.wanted
    if table.rematch_of and not table.unanswered:
        is_ready, table.rematch_of = len(table.people) > 1, None
    if is_ready and not _obstacle(table):
        play.begin(edit, start_value)
    elif len(table.seats) < table.seat_counts[-1] or "full" in table.called:
        return
    elif table.creator is not None and table.seats[-1].person not in (None, table.creator):
        table.called.append("full")
        calls.call(edit, "full", [table.creator])


def ring(edit: TableEdit) -> None:
    """Warns the people in a lobby that is left alone, and later closes it."""
    table = edit.table
    if table.idle + SLACK < next_alarm(table):
        return
    if "expiring" in table.called:
        cancel(edit)
        calls.call(edit, "expired", table.people)
    else:
        table.idle = next_alarm(table)  # however late the warning comes, it leaves the time that it promises
        table.called.append("expiring")
        calls.call(edit, "expiring", table.people)
        edit.owe(Refresh())


def next_alarm(table: Table) -> float:
    """How long the lobby must have been left alone by then."""
    assert table.timing is not None
    return table.timing.lobby * (1 if "expiring" in table.called else WARNING_SHARE)


def published(edit: TableEdit, message: int) -> None:
    """The lobby's message, with the seed's hash, is in the channel. Its id starts a self-starting table."""
    table = edit.table
    if table.status == "lobby" and table.self_starting and len(table.seats) in table.seat_counts:
        play.begin(edit, str(message))


def begin_unpublished(edit: TableEdit) -> None:
    """For a tournament that cannot wait for the table's thread. Its record shows the start value as none."""
    if edit.table.status == "lobby":
        play.begin(edit, "none")


def cancel(edit: TableEdit) -> None:
    edit.table.status = "cancelled"
    edit.owe(Refresh())


def changed(edit: TableEdit) -> None:
    edit.table.idle, edit.table.called = 0, [each for each in edit.table.called if each != "expiring"]
    edit.changed()


def _set_pace(table: Table, person: Person, pace: PaceName) -> None:
    """A live game can be over before somebody who expected days has seen it. That must cost no rating."""
    if PACES[pace].live != table.is_live:
        for seat in [*table.seats, *(seat for each in table.invitations for seat in each.seats)]:
            seat.rushed = PACES[pace].live and seat.person not in (None, person.id)
    table.pace = pace


def _add(edit: TableEdit, seat: Seat) -> None:
    table = edit.table
    edit.require("lobby")
    edit.require_casual()
    table.seats.append(seat)
    _require_room(table)
    changed(edit)


def _require_room(table: Table) -> None:
    if len(table.seats) > (most := table.seat_counts[-1]):
        raise Refusal(
            "party-is-full" if table.rules.overseer and table.overseer is None else "table-is-full", most=most
        )
    if table.room < 0:
        raise Refusal("seats-are-kept")


def _obstacle(table: Table) -> Refusal | None:
    if len(table.seats) not in table.seat_counts:
        return Refusal("too-few-seats", least=table.seat_counts[0])
    if table.rated and any(seat.guest or seat.person is None for seat in table.seats):
        return Refusal("rated-needs-people")
    return None


def _seat(edit: TableEdit, revision: int, number: int) -> Seat:
    edit.require("lobby")
    edit.require_casual()
    if revision != edit.table.revision or number not in range(len(edit.table.seats)):
        raise Refusal("stale")
    return edit.table.seats[number]


def _require_creator(edit: TableEdit, person: Person) -> None:
    edit.require("lobby")
    edit.require_casual()
    if person.id != edit.table.creator and not person.manager:
        raise Refusal("creator-only")
