"""/quest."""

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk


def declare(top: Declarer, desk: Desk) -> None: ...
