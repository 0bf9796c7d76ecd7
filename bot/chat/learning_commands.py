"""/help and /rules."""

from bot.chat.declaring import Declarer
from bot.chat.desk import Desk


def declare(top: Declarer, anywhere: Declarer, desk: Desk) -> None: ...
