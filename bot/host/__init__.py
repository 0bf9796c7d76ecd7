"""What each command and control does, for any front end: a visit in, an answer out."""

from bot.host import (
    boxes,
    competing,
    fighting,
    keeping,
    learning,
    lobby,
    odds,
    organising,
    personal,
    playing,
    rolling,
    saved_rolls,
)
from bot.host.routing import ASIDE, FORMS, answering, click
from bot.host.visit import Answer, Visit

__all__ = [
    "ASIDE",
    "FORMS",
    "Answer",
    "Visit",
    "answering",
    "boxes",
    "click",
    "competing",
    "fighting",
    "keeping",
    "learning",
    "lobby",
    "odds",
    "organising",
    "personal",
    "playing",
    "rolling",
    "saved_rolls",
]
