"""In a rush, work that is under way goes before new work."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from weakref import WeakSet


class Turnstile:
    """Stands before a queue, and lets only a few new tasks into it at a time.

    A click that ends a turn needs three transactions and two pictures. It thus waits its turn only once.
    """

    def __init__(self, room: int) -> None:
        self._room, self._known = asyncio.Semaphore(room), WeakSet[object]()

    def passed(self) -> AbstractAsyncContextManager[None]:
        if (task := asyncio.current_task()) in self._known:
            return nullcontext()
        self._known.add(task)
        return self._room
