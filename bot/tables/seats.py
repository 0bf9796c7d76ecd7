"""Seats of a running game changing hands."""

from bot.tables import play
from bot.tables.intents import Notice
from bot.tables.log import SeatChange, SeatChanged
from bot.tables.model import Person, Seat, Table
from bot.tables.paces import DAY
from bot.tables.refusal import Refusal
from bot.tables.sitting import Sitting

ORDERS_LAST = 7 * DAY


def resign(sitting: Sitting, person: Person, number: int) -> None:
    """The seat ranks last. The computer plays it on, unless no contest or no person is left."""
    _own(sitting, person, number)
    forfeit(sitting, number)


def forfeit(sitting: Sitting, number: int) -> None:
    if not (seat := sitting.table.seats[number]).resigned:
        _note(sitting, number, "resigned")
        seat.resigned = True
        _stop_or_carry_on(sitting)


def substitute(sitting: Sitting, number: int, person: Person) -> None:
    """A tournament's way of changing a seat. One that has resigned stays so."""
    seat = sitting.table.seats[number]
    if sitting.table.status == "lobby":
        seat.person, seat.name = person.id, person.name
    elif not seat.resigned:
        _give(sitting, number, person)
        play.carry_on(sitting)


def offer(sitting: Sitting, person: Person, number: int, *, offered: bool) -> None:
    """Its player goes on until somebody takes it."""
    seat = _own(sitting, person, number)
    sitting.require_casual()
    if offered and not seat.offered:
        sitting.owe(Notice(topic="offered", seat=number))
    seat.offered = offered


def lend(sitting: Sitting, person: Person, number: int, borrower: int | None) -> None:
    """To the player of another seat, in a game that the players win together. None takes the seat back."""
    table, seat = sitting.table, _own(sitting, person, number)
    if borrower is None:
        end_loan(sitting, number)
    elif borrower not in borrowers(table, number):
        raise Refusal("seat-is-away" if seat.away else "they-are-not-seated")
    else:
        seat.lent_to = table.seats[borrower].person
        _note(sitting, number, "lent")
    play.carry_on(sitting)


def end_loan(sitting: Sitting, number: int) -> None:
    if (seat := sitting.table.seats[number]).lent_to is not None:
        seat.lent_to = None
        _note(sitting, number, "reclaimed")


def borrowers(table: Table, number: int) -> list[int]:
    """A seat of each person to whom this one could be lent."""
    if table.rules.competitive or number == table.overseer or table.seats[number].away:
        return []
    barred = {table.seats[each].person for each in (number, table.overseer) if each is not None}
    friends = {seat.person: n for n, seat in enumerate(table.seats) if seat.attended and not seat.guest}
    return [n for person, n in friends.items() if person not in barred]


def hand_to_computer(sitting: Sitting, person: Person, number: int) -> None:
    if not _own(sitting, person, number).away:
        send_away(sitting, number)
        play.carry_on(sitting)


def send_away(sitting: Sitting, number: int) -> None:
    _note(sitting, number, "away")
    sitting.table.seats[number].away = True
    sitting.owe(Notice(topic="away", seat=number))


def take(sitting: Sitting, person: Person, number: int) -> None:
    """Returns to one's own seat, or takes over one that is offered or kept by the computer."""
    table = sitting.table
    sitting.require("playing")
    if number not in range(len(table.seats)) or not table.seats[number].available:
        raise Refusal("seat-not-available")
    seat = table.seats[number]
    if seat.person == person.id:
        if seat.away:
            _note(sitting, number, "returned")
        seat.away, seat.offered, seat.misses = False, False, 0
    elif person.id in table.people and not _may_add(table, person, number):
        raise Refusal("already-seated")
    else:
        sitting.require_casual()
        _give(sitting, number, person)
    table.idle, table.halt = 0, None
    play.carry_on(sitting)


def replace(sitting: Sitting, manager: Person, leaving: int, joining: Person | None) -> None:
    """Every seat of the leaving person goes to the joining one, or to the computer."""
    table = sitting.table
    sitting.require("playing")
    sitting.require_casual()
    if not manager.manager:
        raise Refusal("managers-only")
    if not table.seats_of(leaving):
        raise Refusal("they-are-not-seated")
    if joining and joining.id in table.people:
        raise Refusal("they-are-seated")
    if joining is None:
        vacate(sitting, leaving)
        return
    for number in table.seats_of(leaving):
        _give(sitting, number, joining)
    table.idle, table.halt = 0, None
    play.carry_on(sitting)


def vacate(sitting: Sitting, person: int) -> None:
    """The person has no claim on their seats any more. The computer plays them until someone takes them."""
    table = sitting.table
    for number in table.seats_of(person):
        _note(sitting, number, "vacated")
        former = table.seats[number]
        table.seats[number] = Seat(pick=former.pick, sheet=former.sheet, offered=True)
        sitting.owe(Notice(topic="offered", seat=number))
    _stop_or_carry_on(sitting)


def give_orders(sitting: Sitting, person: Person, number: int, *, standing: bool) -> None:
    """Whether the computer makes this seat's decisions outside its own turn."""
    sitting.require("playing")
    if number not in sitting.table.led_by(person.id):
        raise Refusal("not-your-seat")
    sitting.table.seats[number].orders_until = sitting.now + ORDERS_LAST if standing else None
    _note(sitting, number, "orders_given" if standing else "orders_cancelled")
    stint = sitting.table.stint
    if standing and stint and stint.seat == number and stint.off_turn:
        play.carry_on(sitting)


def _may_add(table: Table, person: Person, number: int) -> bool:
    """One person may lead several heroes of a party, but not be its enemy too."""
    return not table.rules.competitive and table.overseer not in (number, *table.seats_of(person.id))


def _own(sitting: Sitting, person: Person, number: int) -> Seat:
    sitting.require("playing")
    if number not in sitting.table.seats_of(person.id):
        raise Refusal("not-your-seat")
    return sitting.table.seats[number]


def _give(sitting: Sitting, number: int, person: Person) -> None:
    _note(sitting, number, "taken")
    former = sitting.table.seats[number]
    sitting.table.seats[number] = Seat(
        person=person.id, name=person.name, pick=former.pick, sheet=former.sheet, read_to=former.read_to
    )


def _note(sitting: Sitting, number: int, change: SeatChange) -> None:
    seat = sitting.table.seats[number]
    sitting.note(SeatChanged(seat=number, change=change, person=seat.person, name=seat.name))


def _stop_or_carry_on(sitting: Sitting) -> None:
    left = [seat for seat in sitting.table.seats if not seat.resigned]
    if len(left) < sitting.table.rules.seats[0] or all(seat.person is None for seat in left):
        play.stop(sitting, "resigned")
    else:
        play.carry_on(sitting)
