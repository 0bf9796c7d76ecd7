"""Opening a game and sitting down."""

from bot.host.routing import control
from bot.host.visit import Answer, Visit
from bot.locales import LANGUAGES
from bot.panels.controls import control_id
from bot.panels.lobby import DEALT, whose_hero_panel
from bot.panels.panel import Button, Form, Panel
from bot.panels.text import printable
from bot.tables import lobby, servers
from bot.tables.log import Began
from bot.tables.model import Seat
from bot.tables.refusal import Refusal
from rules import GAMES


async def new(visit: Visit, game: str, pace: str | None = None, rounds: int | None = None) -> Answer:
    await require_allowed_channel(visit)
    pace = pace or (await servers.settings_of(visit.tables, visit.server)).pace
    try:
        await _open(visit, game, pace, rounds)
    except Refusal as refusal:
        if refusal.reason != "channel-busy" or not visit.can_open_threads:
            raise
        thread = Button(
            control_id("thread", 0, game, pace, rounds or 0), visit.words("button-thread"), "🧵", "primary"
        )
        return Answer(Panel(visit.words("offer-thread"), [[thread]]))
    return visit.done("done-opened")


@control("thread")
async def new_in_thread(visit: Visit, game: str, pace: str, rounds: int) -> Answer:
    if not visit.can_open_threads or game not in GAMES:
        raise Refusal("no-thread")
    await require_allowed_channel(visit)
    await _open(visit, game, pace, rounds or None, in_thread=True)
    return visit.done("done-thread")


@control("rematch")
async def rematch(visit: Visit) -> Answer:
    """The same seats and options, without those who left. It starts as soon as its hash is published."""
    reading = (await visit.scene("all")).reading
    table = reading.table
    if table.status != "finished":
        raise Refusal(f"table-is-{table.status}")
    if table.tournament:
        raise Refusal("not-in-a-tournament")
    if visit.person.id not in table.people:
        raise Refusal("not-seated")
    await require_allowed_channel(visit)
    stayed = table.attending | {visit.person.id, None}
    seats = [
        Seat(**seat.model_dump(include={"person", "name", "guest", "pick"}))
        for seat in table.seats
        if seat.person in stayed
    ]
    complete = len(seats) in table.seat_counts
    agreed = table.model_dump(
        include={"language", "pace", "strict", "rated", "picking", "options", "round_limit"}
    )
    await visit.tables.open(
        table.game,
        visit.server,
        visit.channel,
        seats,
        creator=visit.person.id,
        self_starting=complete,
        scenario=next((entry.scenario for entry in reading.log if isinstance(entry, Began)), None),
        scenario_name=table.scenario_name,
        **agreed,
    )
    return visit.done("done-rematch" if complete else "done-opened")


@control("join")
async def join(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        lobby.join(sitting, visit.person)
    return visit.done("done-joined")


@control("leave")
async def leave(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        lobby.leave(sitting, visit.person.id)
    return visit.done("done-left")


@control("add-computer")
async def add_computer(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        lobby.add_computer(sitting, visit.person)
    return visit.done("done-added")


@control("add-hero")
async def add_hero(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        lobby.add_hero(sitting, visit.person)
    return visit.done("done-added")


@control("add-guest", opens_form=True)
async def ask_guest_name(visit: Visit) -> Answer:
    words, form = visit.words, control_id("guest", await visit.table_id())
    return Answer(Form(form, words("guest-title"), words("guest-label"), lobby.MOST_NAME_LENGTH))


@control("guest")
async def add_guest(visit: Visit, name: str) -> Answer:
    async with visit.sit() as sitting:
        lobby.add_guest(sitting, visit.person, printable(name))
    return visit.done("done-added")


@control("remove")
async def remove(visit: Visit, revision: int, seat: int) -> Answer:
    async with visit.sit() as sitting:
        lobby.remove(sitting, visit.person, revision, seat)
    return visit.done()


@control("pick")
async def pick(visit: Visit, hero: str) -> Answer:
    scene = await visit.scene()
    own = scene.table.seats_of(visit.person.id)
    if not own:
        raise Refusal("not-seated")
    if len(own) > 1 and scene.table.status == "lobby":
        return Answer(whose_hero_panel(scene, visit.person.id, hero))
    return await pick_for(visit, scene.table.revision, own[0], hero)


@control("pick-for")
async def pick_for(visit: Visit, revision: int, seat: int, hero: str) -> Answer:
    async with visit.sit() as sitting:
        lobby.pick(sitting, visit.person, revision, seat, None if hero == DEALT else hero)
    return visit.done()


@control("option")
async def set_option(visit: Visit, change: str) -> Answer:
    name, _, value = change.partition(":")
    async with visit.sit() as sitting:
        lobby.set_option(sitting, visit.person, name, value)
    return visit.done()


@control("language")
async def set_language(visit: Visit, language: str) -> Answer:
    if language not in LANGUAGES:
        raise Refusal("unknown-control")
    async with visit.sit() as sitting:
        lobby.set_language(sitting, visit.person, language)
    return visit.done()


@control("start")
async def start(visit: Visit) -> Answer:
    async with visit.sit() as sitting:
        lobby.start(sitting, visit.person, visit.stamp)
    return visit.done("done-started")


async def require_allowed_channel(visit: Visit) -> None:
    visit.require_permissions()
    allowed = (await servers.settings_of(visit.tables, visit.server)).channels
    if allowed and visit.channel not in allowed and visit.parent_channel not in allowed:
        raise Refusal("channel-not-allowed", channels=", ".join(f"<#{channel}>" for channel in allowed))


async def _open(visit: Visit, game: str, pace: str, rounds: int | None, *, in_thread: bool = False) -> None:
    seats = [Seat(person=visit.person.id, name=visit.person.name)]
    channel = (in_thread and visit.parent_channel) or visit.channel
    await visit.tables.open(
        game,
        visit.server,
        channel,
        seats,
        in_thread=in_thread,
        pace=pace,
        round_limit=rounds,
        language=visit.public_words.language,
    )
