"""Who sits down, and with which options."""

from bot.tables import play
from bot.tables.intents import Refresh
from bot.tables.model import Person, Seat, Table
from bot.tables.paces import PACES
from bot.tables.refusal import Name, Refusal
from bot.tables.sitting import Sitting
from rules.core.setup import OFF, ON

MOST_NAME_LENGTH = 32


def join(sitting: Sitting, person: Person) -> None:
    if any(seat.person == person.id and not seat.guest for seat in sitting.table.seats):
        raise Refusal("already-seated")
    _add(sitting, Seat(person=person.id, name=person.name))


def add_hero(sitting: Sitting, person: Person) -> None:
    """Another seat of the person's own, in a game that the players win together."""
    if sitting.table.rules.competitive:
        raise Refusal("already-seated")
    _add(sitting, Seat(person=person.id, name=person.name))


def add_guest(sitting: Sitting, person: Person, name: str) -> None:
    """A seat that the person plays for someone beside them."""
    table, name = sitting.table, " ".join(name.split())
    if table.rules.private_hands:
        raise Refusal("no-guests")
    if person.id not in table.people:
        raise Refusal("join-first")
    if not 0 < len(name) <= MOST_NAME_LENGTH:
        raise Refusal("bad-guest-name", most=MOST_NAME_LENGTH)
    if any(seat.name.casefold() == name.casefold() for seat in table.seats):
        raise Refusal("name-taken", name=Name(name))
    _add(sitting, Seat(person=person.id, name=name, guest=True))


def add_computer(sitting: Sitting, person: Person) -> None:
    _require_creator(sitting, person)
    _add(sitting, Seat())


def leave(sitting: Sitting, person: int) -> None:
    """Their guests go with them. The lobby passes to the next person, or closes."""
    table = sitting.table
    sitting.require("lobby")
    sitting.require_casual()
    if person not in table.people:
        raise Refusal("not-seated")
    table.seats = [seat for seat in table.seats if seat.person != person]
    if table.creator == person:
        table.creator = next((seat.person for seat in table.seats if seat.person is not None), None)
    if not table.people:
        cancel(sitting)
    _changed(sitting)


def remove(sitting: Sitting, person: Person, revision: int, number: int) -> None:
    table = sitting.table
    seat = _seat(sitting, revision, number)
    if seat.person != person.id:
        _require_creator(sitting, person)
    if seat.person is not None and not seat.guest and not table.is_extra(number):
        leave(sitting, seat.person)
    else:
        del table.seats[number]
        _changed(sitting)


def pick(sitting: Sitting, person: Person, revision: int, number: int, hero: str | None) -> None:
    table, seat = sitting.table, _seat(sitting, revision, number)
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
    _require_room(table, len(table.seats))
    _changed(sitting)


def set_option(sitting: Sitting, person: Person, name: str, value: str) -> None:
    table = sitting.table
    _require_creator(sitting, person)
    if name == "pace" and table.pace and value in PACES:
        table.pace = next(pace for pace in PACES if pace == value)
    elif name == "rated" and not table.rules.competitive:
        raise Refusal("stale")
    elif name in ("strict", "rated") and table.pace and value in (ON, OFF):
        setattr(table, name, value == ON)
    elif name == "picking" and value in (ON, OFF):
        table.picking = value == ON
        for seat in table.seats:
            seat.pick = seat.pick if table.picking or seat.pick == table.rules.overseer else None
    elif any(option.name == name and value in option.values for option in table.rules.options):
        table.options[name] = value
    else:
        raise Refusal("stale")
    _changed(sitting)


def set_language(sitting: Sitting, person: Person, language: str) -> None:
    _require_creator(sitting, person)
    sitting.table.language = language
    _changed(sitting)


def start(sitting: Sitting, person: Person, start_value: str) -> None:
    """`start_value` must be one that the operator could not choose."""
    _require_creator(sitting, person)
    if len(sitting.table.seats) not in sitting.table.seat_counts:
        raise Refusal("too-few-seats", least=sitting.table.seat_counts[0])
    if sitting.table.rated and any(seat.guest or seat.person is None for seat in sitting.table.seats):
        raise Refusal("rated-needs-people")
    play.begin(sitting, start_value)


def published(sitting: Sitting, message: int) -> None:
    """The lobby's message, with the seed's hash, is in the channel. Its id starts a self-starting table."""
    table = sitting.table
    if table.status == "lobby" and table.self_starting and len(table.seats) in table.seat_counts:
        play.begin(sitting, str(message))


def begin_unpublished(sitting: Sitting) -> None:
    """For a tournament that cannot wait for the table's thread. Its record shows the start value as none."""
    if sitting.table.status == "lobby":
        play.begin(sitting, "none")


def cancel(sitting: Sitting) -> None:
    sitting.table.status = "cancelled"
    sitting.owe(Refresh())


def _add(sitting: Sitting, seat: Seat) -> None:
    table = sitting.table
    sitting.require("lobby")
    sitting.require_casual()
    _require_room(table, len(table.seats) + 1)
    table.seats.append(seat)
    _changed(sitting)


def _require_room(table: Table, seats: int) -> None:
    if seats > (most := table.seat_counts[-1]):
        raise Refusal(
            "party-is-full" if table.rules.overseer and table.overseer is None else "table-is-full", most=most
        )


def _seat(sitting: Sitting, revision: int, number: int) -> Seat:
    sitting.require("lobby")
    sitting.require_casual()
    if revision != sitting.table.revision or number not in range(len(sitting.table.seats)):
        raise Refusal("stale")
    return sitting.table.seats[number]


def _changed(sitting: Sitting) -> None:
    sitting.table.idle = 0
    sitting.changed()


def _require_creator(sitting: Sitting, person: Person) -> None:
    sitting.require("lobby")
    sitting.require_casual()
    if person.id != sitting.table.creator and not person.manager:
        raise Refusal("creator-only")
