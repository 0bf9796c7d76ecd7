"""The review of a finished game, and each of its decisions on the map."""

from collections.abc import Iterator
from functools import partial

from bot.panels.controls import control_id
from bot.panels.moves import sequel_line
from bot.panels.panel import MOST_ALT, MOST_TEXT, Button, Figure, Panel, in_rows
from bot.panels.text import clipped, escaped, length, unmarked
from bot.panels.viewpoint import Viewpoint
from bot.tables.model import Table
from bot.tables.review import Mistake, Review
from render import Captions
from render.lines import Line, draw_lines
from rules.core.search import shared_by

SHOWN = 3
CLEAR_LUCK = 1 / 3
"""Of the chance of winning. The coach's own errors can add up to as much, so no figure is shown."""


def has_review(table: Table) -> bool:
    is_over = table.status == "finished" and not table.is_void
    return is_over and table.rules.can_coach and table.rules.competitive


def review_button(viewpoint: Viewpoint) -> list[Button]:
    button = Button(control_id("review", viewpoint.table.id), viewpoint.words("button-review"), "📈")
    return [button] * has_review(viewpoint.table)


def review_panel(viewpoint: Viewpoint, review: Review, reader: int) -> Panel:
    """The reader's own decisions come before anyone else's."""
    table, words = viewpoint.table, viewpoint.words
    lines = [
        f"## {words('coach-heading', game=viewpoint.title)}",
        f"**{words('coach-decisions')}**" if review.mistakes else words("coach-flawless"),
    ]
    mistakes = sorted(review.mistakes, key=lambda each: table.seats[each.seat].person != reader)
    buttons = []
    for place, mistake in enumerate(mistakes[:SHOWN], start=1):
        lines.append(f"**{place}.** {_mistake(viewpoint, mistake)}")
        label = words("button-decision", number=place)
        buttons.append(Button(control_id("decision", table.id, mistake.index), label))
    shares = "\n".join(["", "", *_shares(viewpoint, review)])
    text = clipped("\n".join(lines), MOST_TEXT - length(shares)) + shares
    return Panel(text, in_rows(buttons), art=_chart(viewpoint, review), game=table.game)


def decision_panel(viewpoint: Viewpoint, mistake: Mistake) -> Panel:
    """With the picture that its player had."""
    art = viewpoint.seeing(mistake.view).art(status=viewpoint.round(mistake.round))
    return Panel(clipped(_mistake(viewpoint, mistake), MOST_TEXT), art=art, game=viewpoint.table.game)


def _shares(viewpoint: Viewpoint, review: Review) -> Iterator[str]:
    words = viewpoint.words
    yield f"**{words('coach-shares')}**"
    for seat, (luck, choices) in enumerate(zip(review.luck, review.choices, strict=True)):
        verdict = "helped" if luck > CLEAR_LUCK else "hurt" if luck < -CLEAR_LUCK else "unclear"
        good = [words("coach-choices", good=sum(choices), all=len(choices))] * bool(choices)
        shares = " · ".join([words(f"coach-luck-{verdict}"), *good])
        yield f"{viewpoint.hero(seat)} ({viewpoint.player(seat)})\n> {shares}"
    yield f"-# {words('coach-method')}"
    if review.since_round:
        yield f"-# {words('coach-since', round=review.since_round)}"
    if review.until_round:
        yield f"-# {words('coach-until', round=review.until_round)}"


def _mistake(viewpoint: Viewpoint, mistake: Mistake) -> str:
    words, presenter = viewpoint.words, viewpoint.seeing(mistake.view).presenter
    who = f"{viewpoint.hero(mistake.seat)} ({viewpoint.player(mistake.seat)})"
    lines = [f"{who} · {words('round', round=mistake.round)}"]
    for key, advice in ("coach-played", mistake.played), ("coach-better", mistake.better):
        move = escaped(presenter.choice(advice.action).label)
        lines.append(words(key, move=move, chance=words.chance(advice.chance)))
    return "\n> ".join([*lines, *sequel_line(viewpoint, mistake.better)])


def _chart(viewpoint: Viewpoint, review: Review) -> Figure:
    words, end = viewpoint.words, shared_by(viewpoint.saved.winners, len(viewpoint.table.seats))
    lines = [
        Line(
            unmarked(viewpoint.called(seat)),
            viewpoint.presenting.name(hero, words),
            [round(100 * chances[seat]) for chances in (*review.chances, end)],
        )
        for seat, hero in enumerate(viewpoint.saved.heroes)
    ]
    captions = Captions(title=words("chart-chances"), status=viewpoint.title)
    alt = "; ".join(f"{line.name}: {' '.join(map(str, line.values))}" for line in lines)
    paint = partial(draw_lines, lines, review.first_round - 1, captions, unit="%")
    return Figure("chances", paint, clipped(f"{captions.title}. {alt}", MOST_ALT))
