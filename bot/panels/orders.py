"""What a player can change out of turn, as buttons on the private panel."""

from dataclasses import replace
from typing import Any

from bot.panels.controls import control_id
from bot.panels.panel import MOST_LABEL, MOST_ROWS, Button, Panel, in_rows
from bot.panels.presenter import Choice
from bot.panels.scene import Scene
from bot.panels.seats import lending_button
from bot.panels.text import clipped
from bot.tables.play import key_of
from rules.core.state import BaseDecree


def decrees_of(scene: Scene, seat: int) -> dict[str, tuple[BaseDecree[Any], Choice]]:
    return {key_of(decree): (decree, choice) for decree, choice in scene.presenter.decrees(seat)}


def with_standing_orders(panel: Panel, scene: Scene, person: int) -> Panel:
    """For every seat that the person leads, since a hero under orders has no turn on which to end them."""
    table = scene.table
    if table.status != "playing":
        return panel
    buttons = [
        Button(control_id("say", table.id, seat, key), clipped(choice.label, MOST_LABEL), choice.emoji)
        for seat in table.led_by(person)
        for key, (_, choice) in decrees_of(scene, seat).items()
    ]
    buttons += (button for seat in table.seats_of(person) for button in lending_button(scene, seat))
    return replace(panel, rows=[*panel.rows, *in_rows(buttons)][:MOST_ROWS])
