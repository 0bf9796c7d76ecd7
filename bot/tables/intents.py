"""What a table owes its channel. An intent is drawn when it is sent, so it is never out of date."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.tables.model import Model, Stint

Topic = Literal[
    "turn",
    "reminder",
    "nudge",
    "warning",
    "overdue",
    "hurried",
    "away",
    "offered",
    "asleep",
    "paused",
    "vote_end",
    "vote_pause",
]
PERSONAL_TOPICS = ("reminder", "nudge", "warning")
"""These concern nobody else, so a direct message takes the place of one in the channel."""


class Post(Model):
    """A new message with the table's panel."""

    kind: Literal["post"] = "post"
    stint: int
    ping: bool = False


class Refresh(Model):
    """Brings the panel's message up to date."""

    kind: Literal["refresh"] = "refresh"


class Close(Model):
    """Turns the message of a stint that is over, or of the lobby, into history."""

    kind: Literal["close"] = "close"
    stint: Stint | None


class Retire(Model):
    """Takes the controls off a message that another has replaced."""

    kind: Literal["retire"] = "retire"
    message: int


class OpenThread(Model):
    """Gives a table that has no channel yet a thread of its own. Its other messages queue behind this one."""

    kind: Literal["thread"] = "thread"
    parent: int


class Notice(Model):
    kind: Literal["notice"] = "notice"
    topic: Topic
    seat: int
    stint: int | None = None
    """If set, the notice pings the seat's player, and lapses with that stint."""
    direct: bool = False


Intent = Annotated[Post | Refresh | Close | Retire | OpenThread | Notice, Field(discriminator="kind")]
INTENT: TypeAdapter[Intent] = TypeAdapter(Intent)
