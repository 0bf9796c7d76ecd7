"""Every slash command, and where it can be used."""

from typing import Any

from discord import Permissions, app_commands

from bot.chat import (
    box_commands,
    campaign_commands,
    dice_commands,
    game_commands,
    learning_commands,
    morcar_commands,
    quest_commands,
    setting_commands,
    tournament_commands,
)
from bot.chat.declaring import EVERYWHERE, FOR_ANYONE, FOR_SERVERS, IN_SERVERS_AND_DIRECT, Declarer
from bot.chat.desk import Desk

MANAGERS = Permissions(manage_guild=True)


def declare(tree: app_commands.CommandTree[Any], desk: Desk) -> None:
    top = Declarer(tree)
    personal = Declarer(tree, allowed_contexts=IN_SERVERS_AND_DIRECT, allowed_installs=FOR_SERVERS)
    anywhere = Declarer(tree, allowed_contexts=EVERYWHERE, allowed_installs=FOR_ANYONE)
    dice_commands.declare(anywhere, desk)
    learning_commands.declare(top, anywhere, desk)
    game_commands.declare(top, desk)
    tournament_commands.declare(top, desk)
    campaign_commands.declare(top, desk)
    quest_commands.declare(top, desk)
    morcar_commands.declare(top, desk)
    box_commands.declare(top, MANAGERS, desk)
    setting_commands.declare_me(personal.group("me"), desk)
    setting_commands.declare_server(top.group("server", MANAGERS), desk)
    setting_commands.declare_privacy(anywhere.group("privacy"), desk)
