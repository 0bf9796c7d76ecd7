"""A decision's moves: the commonest as buttons, the rest in menus, on as many pages as it takes."""

from collections import defaultdict
from dataclasses import dataclass

from bot.panels.controls import move_id
from bot.panels.panel import (
    MOST_BUTTONS_IN_A_ROW,
    MOST_LABEL,
    MOST_OPTION_LABEL,
    MOST_OPTIONS,
    MOST_ROWS,
    Button,
    Option,
    Row,
    Select,
    in_rows,
)
from bot.panels.presenter import Choice
from bot.panels.scene import Scene
from bot.panels.text import clipped
from bot.tables.play import key_of
from rules import Decision

ROWS = MOST_ROWS - 1
"""The last row is for ending the turn, undo and the like."""
MOST_BUTTONS = 2 * MOST_BUTTONS_IN_A_ROW
SHORT_MENU = 2
MOST_ENDINGS = 2
"""So that the last row always has room for the next page, undo and advice."""


@dataclass(frozen=True, slots=True)
class Moves:
    rows: list[Row]
    last_row: list[Button]


def choices(scene: Scene, decision: Decision) -> dict[str, Choice]:
    """By key, in the decision's order."""
    return {key_of(action): scene.presenter.choice(action) for action in decision.actions}


def button(scene: Scene, key: str, choice: Choice) -> Button:
    move = move_id(scene.table.id, scene.table.revision, key)
    return Button(move, clipped(choice.label, MOST_LABEL), choice.emoji, choice.style)


def lay_out(scene: Scene, decision: Decision, page: int = 0) -> Moves:
    table, offered = scene.table, choices(scene, decision)
    endings = [key for key, choice in offered.items() if choice.ends_turn][:MOST_ENDINGS]
    others = {key: choice for key, choice in offered.items() if key not in endings}
    buttons, menus = _sorted_out(others, scene.words("more-moves"))
    rows = in_rows([button(scene, key, offered[key]) for key in buttons])
    for title, keys in menus.items():
        for start in range(0, len(keys), MOST_OPTIONS):
            options = [_option(key, offered[key]) for key in keys[start : start + MOST_OPTIONS]]
            rows.append(Select(move_id(table.id, table.revision, f"s{len(rows)}"), title, options))
    last_row = [button(scene, key, offered[key]) for key in endings]
    pages = -(-len(rows) // ROWS) or 1
    page %= pages
    if pages > 1:
        turn_to = move_id(table.id, table.revision, f"p{(page + 1) % pages}")
        last_row.append(Button(turn_to, scene.words("next-page", page=page + 1, pages=pages), "▶️"))
    return Moves(rows[page * ROWS : (page + 1) * ROWS], last_row)


def _sorted_out(offered: dict[str, Choice], overflow: str) -> tuple[list[str], dict[str, list[str]]]:
    """A menu costs a second tap, so a short one becomes buttons while there is room."""
    menus: dict[str, list[str]] = defaultdict(list)
    buttons: list[str] = []
    for key, choice in offered.items():
        (menus[choice.group] if choice.group else buttons).append(key)
    if len(buttons) > MOST_BUTTONS:
        return buttons[:MOST_BUTTONS], {overflow: buttons[MOST_BUTTONS:], **menus}
    for title, keys in list(menus.items()):
        if len(keys) <= SHORT_MENU and len(buttons) + len(keys) <= MOST_BUTTONS:
            buttons += menus.pop(title)
    return buttons, menus


def _option(key: str, choice: Choice) -> Option:
    return Option(key, clipped(choice.label, MOST_OPTION_LABEL), choice.emoji)
