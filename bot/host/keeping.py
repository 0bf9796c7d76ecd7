"""Keeping a game going: seats, clocks, pauses and endings."""

from bot.host.lobby import require_allowed_channel
from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.panels.controls import control_id
from bot.panels.panel import Button, Panel
from bot.panels.scene import Scene
from bot.panels.seats import games_panel, lending_panel, resign_panel, seats_panel
from bot.tables import halts, seats, timekeeping
from bot.tables.model import Person
from bot.tables.refusal import Refusal


@control("list")
async def list_games(visit: Visit, page: int = 0) -> Answer:
    return visit.show(
        games_panel(await visit.tables.of_person(visit.person.id), visit.person.id, page, visit.words)
    )


async def nudge(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        timekeeping.nudge(sitting, visit.person)
    return visit.done("done-nudged")


@control("overdue")
async def play_overdue_turn(visit: Visit, stint: int) -> Answer:
    async with visit.sit() as sitting:
        timekeeping.play_overdue_turn(sitting, visit.person, stint)
    return visit.done()


async def show_seats(visit: Visit) -> Answer:
    return visit.show(seats_panel(await _running(visit), visit.person.id))


@control("take")
async def take(visit: Visit, seat: int) -> Answer:
    async with visit.sit() as sitting:
        seats.take(sitting, visit.person, seat)
    return visit.done("done-seated")


@control("hand-over")
async def hand_over(visit: Visit, seat: int) -> Answer:
    async with visit.sit() as sitting:
        seats.hand_to_computer(sitting, visit.person, seat)
    return await _seats_again(visit)


@control("offer")
async def offer(visit: Visit, seat: int) -> Answer:
    async with visit.sit() as sitting:
        seats.offer(sitting, visit.person, seat, offered=True)
    return await _seats_again(visit)


@control("withdraw")
async def withdraw(visit: Visit, seat: int) -> Answer:
    async with visit.sit() as sitting:
        seats.offer(sitting, visit.person, seat, offered=False)
    return await _seats_again(visit)


@control("ask-lend")
async def ask_lend(visit: Visit, seat: int) -> Answer:
    scene = await _running(visit)
    if seat not in scene.table.seats_of(visit.person.id):
        raise Refusal("not-your-seat")
    return visit.show(lending_panel(scene, seat))


@control("lend")
async def lend(visit: Visit, seat: int, borrower: int = -1) -> Answer:
    async with visit.sit() as sitting:
        seats.lend(sitting, visit.person, seat, None if borrower < 0 else borrower)
    return await _seats_again(visit)


@control("orders")
async def give_orders(visit: Visit, seat: int) -> Answer:
    async with visit.sit() as sitting:
        seats.give_orders(sitting, visit.person, seat, standing=True)
    return visit.show(Panel(visit.words("done-orders")))


@control("cancel-orders")
async def cancel_orders(visit: Visit, seat: int) -> Answer:
    async with visit.sit() as sitting:
        seats.give_orders(sitting, visit.person, seat, standing=False)
    return await _seats_again(visit)


async def replace_player(visit: Visit, leaving: int, joining: Person | None) -> Answer:
    async with visit.sit() as sitting:
        seats.replace(sitting, visit.person, leaving, joining)
    return visit.done()


@control("ask-resign")
async def ask_resign(visit: Visit) -> Answer:
    scene = await _running(visit)
    if not scene.table.seats_of(visit.person.id):
        raise Refusal("not-seated")
    return Answer(resign_panel(scene, visit.person.id))


@control("resign")
async def resign(visit: Visit, seat: int) -> Answer:
    async with visit.sit() as sitting:
        seats.resign(sitting, visit.person, seat)
    return visit.done("done-resigned")


@control("ask-end")
async def ask_end(visit: Visit) -> Answer:
    table, person = (await visit.tables.read(await visit.table_id(), "none")).table, visit.person
    visit.require_own_server(table)
    halts.require_say(table, person)
    alone = person.manager or table.attending <= {person.id} or table.halt == "asleep"
    question = "confirm-close" if table.status == "lobby" else "confirm-end" if alone else "confirm-end-vote"
    yes = Button(control_id("end", table.id), visit.words("button-end"), "🏁", "danger")
    return Answer(Panel(visit.words(question), [[yes]]))


@control("end")
async def end(visit: Visit) -> Answer:
    async with visit.tables.sit(await visit.table_id()) as sitting:
        visit.require_own_server(sitting.table)
        over = halts.end(sitting, visit.person)
    return visit.done("done-ended" if over else "done-voted")


@control("agree-end")
async def agree_to_end(visit: Visit) -> Answer:
    """Counts as one player's voice, even a manager's."""
    async with visit.sit() as sitting:
        over = halts.second(sitting, visit.person, "end")
    return visit.done("done-ended" if over else "done-voted")


async def pause(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        paused = halts.vote(sitting, visit.person, "pause")
    return visit.done("done-paused" if paused else "done-voted")


@control("agree-pause")
async def agree_to_pause(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        paused = halts.second(sitting, visit.person, "pause")
    return visit.done("done-paused" if paused else "done-voted")


@control("resume")
async def resume(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        if sitting.table.halt or not sitting.owed:  # the visit itself may have ended a suspension
            halts.resume(sitting, visit.person)
    return visit.done("done-resumed")


async def move_here(visit: Visit, table: int) -> Answer:
    await require_allowed_channel(visit)
    async with visit.tables.sit(table) as sitting:
        await halts.relocate(sitting, visit.person, visit.server, visit.channel)
    return visit.done("done-relocated")


async def _running(visit: Visit) -> Scene:
    scene = await visit.scene()
    if scene.table.status != "playing":
        raise Refusal(f"table-is-{scene.table.status}")
    return scene


async def _seats_again(visit: Visit) -> Answer:
    return visit.show(seats_panel(await visit.scene(), visit.person.id))
