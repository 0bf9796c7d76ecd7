"""Replay and Review on a finished game, and What happened? on a running one."""

import asyncio
from dataclasses import replace

from bot.handlers.request import Answer, Request
from bot.handlers.routes import Routes
from bot.panels import review
from bot.panels.panel import Panel
from bot.panels.replay import jobs
from bot.panels.text import link
from bot.panels.viewpoint import Viewpoint
from bot.refusal import Refusal
from bot.tables.intents import PostReplay
from bot.tables.model import Table
from bot.tables.review import Review, review_of

MOST_ENTRIES = 500
"""What happened? goes no further back in the log."""
REVIEW_SECONDS = 120

routes = Routes()


@routes.control("replay", slow=True)
async def replay(request: Request) -> Answer:
    """It is made before it enters the outbox, so that the channel's next game need not wait for it."""
    app, table = request.app, (await request.viewpoint()).table
    with request.one_at_a_time("replay", table.ref):
        await _require_unposted(request)
        viewpoint = Viewpoint((await request.viewpoint("all")).saved, request.words_at(table))
        made = await jobs.make_replay(app.workers, viewpoint)
        if not app.has_outbox:
            return Answer(jobs.replay_panel(viewpoint, made))
        app.prepared[table.ref] = made
        async with request.edit_table() as edit:
            edit.owe(PostReplay())
    return Answer(Panel(request.words("replay-ready")))


@routes.control("own-replay", slow=True)
async def replay_in_private(request: Request) -> Answer:
    viewpoint = await request.viewpoint("all")
    if viewpoint.table.status != "finished":
        raise Refusal(f"table-is-{viewpoint.table.status}")
    with request.one_at_a_time("replay"):
        made = await jobs.make_replay(request.app.workers, viewpoint)
    return Answer(jobs.replay_panel(viewpoint, made))


@routes.control("review", slow=True)
async def review_in_private(request: Request) -> Answer:
    return Answer(review.review_panel(*await _reviewed(request), request.person.id))


@routes.control("decision", slow=True)
async def show_decision(request: Request, index: int) -> Answer:
    viewpoint, made = await _reviewed(request)
    if (mistake := next((each for each in made.mistakes if each.index == index), None)) is None:
        raise Refusal("stale")
    return Answer(review.decision_panel(viewpoint, mistake))


async def _reviewed(request: Request) -> tuple[Viewpoint, Review]:
    """Never of a running game, whose secrets and best moves it would tell."""
    app, viewpoint = request.app, await request.viewpoint()
    if not review.has_review(table := viewpoint.table):
        raise Refusal("no-review")
    key = table.secret, frozenset(table.people)  # whoever is forgotten leaves the review too
    with request.one_at_a_time("review"):
        async with app.locks.setdefault(key, asyncio.Lock()):  # a second reader waits for the same one
            if key not in app.reviews:
                saved = (await request.viewpoint("all")).saved
                app.reviews[key] = await app.workers.run(
                    review_of, saved, seconds=REVIEW_SECONDS, lengthy=True
                )
    return viewpoint, app.reviews[key]


@routes.control("happened", slow=True)
async def what_happened(request: Request) -> Answer:
    saved = (await request.started_viewpoint()).saved
    table = saved.table
    seat = max(table.seats_of(request.person.id), key=lambda each: table.seats[each].read_to, default=None)
    with request.one_at_a_time("replay"):
        unread = await request.tables.read_log(table, _last_seen(table, seat), MOST_ENTRIES)
        viewpoint = Viewpoint(replace(saved, stored_log=unread), request.words, seat)
        return Answer(
            await request.app.workers.run(jobs.latest_turns_panel, viewpoint, seconds=jobs.WORK_SECONDS)
        )


def _last_seen(table: Table, seat: int | None) -> int:
    """An entry of the log. An onlooker is shown what the panel's recap tells, and a party's last round."""
    last = table.last_stint
    # A party's next panel recaps none of its moves, and some of them came after this seat had left.
    if last and last.party and (seat is None or seat in last.moved[:-1]):
        return last.recap_from
    if seat is None:
        return stint.recap_from if (stint := table.stint or last) else 0
    return table.seats[seat].read_to


async def _require_unposted(request: Request) -> None:
    async with request.app.store.read() as session:
        table = await request.tables.load(session, await request.table_id())
        is_owed = await session.outbox.owed_since(table.ref, [table.channel]) is not None
    if table.status != "finished":
        raise Refusal(f"table-is-{table.status}")
    if table.replay_message:
        raise Refusal("replay-posted", link=link(table.server, table.channel, table.replay_message))
    if is_owed:
        raise Refusal("replay-under-way")
    request.require_permissions()
