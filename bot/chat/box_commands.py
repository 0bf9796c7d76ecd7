"""/components."""

from discord import Permissions

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk


def declare(top: Declarer, managers: Permissions, desk: Desk) -> None: ...
