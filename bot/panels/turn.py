"""The panels of a running game: the turn, its history, the private panel and the position in words."""

from bot.panels import moves
from bot.panels.controls import control_id, hand_id
from bot.panels.panel import MOST_BUTTONS_IN_A_ROW, MOST_TEXT, Button, File, Panel
from bot.panels.scene import Scene
from bot.panels.text import fitted, length, mention, moment
from bot.tables.model import Stint
from rules import Decision


def turn_panel(scene: Scene, page: int = 0) -> Panel:
    table, words, decision = scene.table, scene.words, scene.reading.decision
    stint = table.stint
    if stint is None or decision is None:
        wake = Button(control_id("resume", table.id), words("button-wake"), "⏰", "success")
        return Panel(f"**{scene.title}** · {scene.round()}\n{words('halted-asleep')}", [[wake]], scene.art())
    hand = Button(hand_id(table.id), words("button-hand"), "🎒")
    if decision.private:
        label = words("button-cards" if table.rules.private_hands else "button-decide-privately")
        laid = moves.Moves([], [Button(hand.id, label, "🔒", "primary")])
    else:
        laid = moves.lay_out(scene, decision, page)
    last_row = [
        *laid.last_row,
        *_own_controls(scene, decision),
        *_onlookers_controls(scene),
        *[hand] * (not decision.private),
    ]
    text = fitted(_heading(scene, stint), scene.story(), _question(scene, stint, decision), words)
    return Panel(text, [*laid.rows, last_row[:MOST_BUTTONS_IN_A_ROW]], scene.art())


def history_panel(scene: Scene, stint: Stint) -> Panel:
    """The scene holds the log of this stint."""
    heading = scene.words("turn-over", hero=scene.hero(stint.seat), round=scene.round(stint.round))
    return Panel(fitted(heading, scene.story(), "", scene.words), keeps_art=True)


def hand_panel(scene: Scene, page: int = 0) -> Panel:
    """The scene is the seat's own. It has moves only if they cannot be offered in public."""
    seat, decision = scene.seat, scene.reading.decision
    assert seat is not None
    text = scene.presenter.hand(seat)
    if (
        decision is None
        or decision.seat != seat
        or not decision.private
        or not scene.table.seats[seat].attended
    ):
        return Panel(
            fitted(text, [], "", scene.words), art=scene.art() if scene.table.rules.private_hands else None
        )
    laid = moves.lay_out(scene, decision, page)
    last_row = [*laid.last_row, *_own_controls(scene, decision)]
    text = fitted(text, [], scene.presenter.prompt(decision), scene.words)
    return Panel(text, [*laid.rows, *[last_row] * bool(last_row)], scene.art())


def position_panel(scene: Scene) -> Panel:
    """Too long a description goes on in a file."""
    text = scene.presenter.describe()
    if length(text) <= MOST_TEXT:
        return Panel(text)
    note = scene.words("goes-on-in-file")
    lines = text.splitlines()
    while length("\n".join([*lines, note])) > MOST_TEXT:
        lines.pop()
    return Panel("\n".join([*lines, note]), files=[File("position.txt", text.replace("**", "").encode())])


def log_panel(scene: Scene) -> Panel:
    """The scene holds the whole log."""
    story, heading = scene.story(), scene.words("log-heading", game=scene.title)
    whole = File("log.txt", "\n".join([heading, *story]).replace("**", "").encode())
    return Panel(fitted(heading, story or [scene.words("log-is-empty")], "", scene.words), files=[whole])


def _heading(scene: Scene, stint: Stint) -> str:
    assert stint.person is not None
    seat = scene.table.seats[stint.seat]
    key = "guest-turn" if seat.guest else "your-decision" if stint.off_turn else "your-turn"
    names = {
        "mention": mention(stint.person),
        "name": scene.player(stint.seat),
        "hero": scene.hero(stint.seat),
    }
    return scene.words(key, round=scene.round(stint.round), **names)


def _question(scene: Scene, stint: Stint, decision: Decision) -> str:
    words, halt = scene.words, scene.table.halt
    if halt:
        clock = words(f"halted-{halt}")
    elif stint.closes_at:
        clock = words("turn-closes", when=moment(stint.closes_at))
    else:
        clock = words("turn-due", when=moment(stint.deadline)) if stint.deadline else ""
    return "\n".join([f"\n{scene.presenter.prompt(decision)}", *[f"-# {clock}"] * bool(clock)])


def _own_controls(scene: Scene, decision: Decision) -> list[Button]:
    table, words = scene.table, scene.words
    buttons = []
    if scene.reading.can_undo:
        buttons.append(Button(control_id("undo", table.id, table.revision), words("button-undo"), "↩️"))
    if decision.off_turn:
        buttons.append(Button(control_id("orders", table.id, decision.seat), words("button-orders"), "🤖"))
    return buttons


def _onlookers_controls(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    buttons = [Button(control_id("describe", table.id), words("button-describe"), "📜")]
    if scene.presenter.is_cropped():
        buttons.append(Button(control_id("map", table.id), words("button-map"), "🗺️"))
    return buttons
