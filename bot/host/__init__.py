"""What each command and control does, for any front end: a visit in, an answer out."""

from bot.host import keeping, lobby, personal, playing
from bot.host.routing import FORMS, answering, click
from bot.host.visit import Answer, Visit

__all__ = ["FORMS", "Answer", "Visit", "answering", "click", "keeping", "lobby", "personal", "playing"]
