"""A clock that moves only when told to."""

from datetime import UTC, datetime


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now
