"""A limit on how fast one person may click."""

import time

CLICKS_PER_SECOND = 30
BURST = 100


class Throttle:
    def __init__(self) -> None:
        self._clear_at: dict[int, float] = {}

    def allows(self, person: int) -> bool:
        now = time.monotonic()
        if len(self._clear_at) > 1000:
            self._clear_at = {each: when for each, when in self._clear_at.items() if when > now}
        clear_at = max(now, self._clear_at.get(person, now)) + 1 / CLICKS_PER_SECOND
        if clear_at - now > BURST / CLICKS_PER_SECOND:
            return False
        self._clear_at[person] = clear_at
        return True
