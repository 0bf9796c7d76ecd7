"""A finished game's last message."""

from bot.panels.controls import control_id
from bot.panels.panel import Button, File, Panel
from bot.panels.scene import Scene
from bot.panels.text import fitted
from bot.tables.record import draws_in, record_of

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def standings_panel(scene: Scene) -> Panel:
    """The scene holds the whole log."""
    reading, table, words = scene.reading, scene.table, scene.words
    places, seen = reading.places, (table.last_stint and table.last_stint.recap_to) or 0
    winners = [
        scene.player(seat) for seat, place in enumerate(places) if place == 1 and reading.result.winners
    ]
    heading = words("game-won", names=words.listed(winners), count=len(winners), game=scene.title)
    lines = ["", words("played-out" if reading.played_out else "cut-short", round=reading.round)]
    lines += (_line(scene, seat, places[seat]) for seat in sorted(range(len(places)), key=places.__getitem__))
    lines.append(f"-# {words('record-note')}")
    rematch = Button(control_id("rematch", table.id), words("button-rematch"), "🔁", "primary")
    text = fitted(f"## {heading}", scene.story(reading.log[seen:]), "\n".join(lines), words)
    return Panel(text, [[rematch]], scene.art(whole=True), [record_file(scene)])


def record_file(scene: Scene) -> File:
    record = record_of(scene.reading).model_dump_json()
    return File(f"{scene.table.game}-{scene.table.id}.json", record.encode())


def _line(scene: Scene, seat: int, place: int) -> str:
    words = scene.words
    parts = [
        f"{scene.hero(seat)} ({scene.player(seat)})",
        words("points", count=scene.reading.result.scores[seat]),
    ]
    if scene.table.seats[seat].resigned:
        parts.append(words("seat-resigned"))
    if dice := [draw.luck for draw in draws_in(scene.reading.log) if draw.luck and draw.luck.seat == seat]:
        got, expected = sum(die.got for die in dice), sum(die.expected for die in dice)
        parts.append(
            words("luck", got=got, expected=round(expected, 1), lead=f"{round(got - expected, 1) + 0:+g}")
        )
    return f"{MEDALS.get(place, f'#{place}')} {' · '.join(parts)}"
