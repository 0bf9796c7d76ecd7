"""When the bot was down, so that nobody is charged for it."""

import json

from bot.store import Store
from bot.tables.paces import DAY
from bot.tables.preferences import Span

BEAT_SECONDS = 20
REMEMBERED = 400 * DAY


class Uptime:
    """A gap between heartbeats is an outage, whether from a stop, a lost connection or a laptop's sleep.

    Tables take outages into account when they are next touched, so starting up costs the same for any number.
    """

    def __init__(self, store: Store, longest_gap: float = 1.5 * BEAT_SECONDS) -> None:
        self._store, self._longest_gap = store, longest_gap
        self._outages: list[Span] = []
        self.last_beat: float | None = None

    async def load(self) -> None:
        async with self._store.read() as tx:
            if saved := await tx.notes.get("uptime"):
                self.last_beat, outages = json.loads(saved)
                self._outages = [(start, end) for start, end in outages]

    def outages(self, now: float) -> list[Span]:
        if self.last_beat is not None and now - self.last_beat > self._longest_gap:
            return [*self._outages, (self.last_beat, now)]
        return self._outages

    async def beat(self, now: float) -> None:
        outages = [span for span in self.outages(now) if span[1] > now - REMEMBERED]
        async with self._store.write() as tx:
            await tx.notes.put("uptime", json.dumps([now, outages]))
        self._outages, self.last_beat = outages, now
