"""The one pool of worker processes. All long work goes there, since a busy thread slows every table.

A worker is this module run as a program. It reads pickled jobs from its standard input, and so ends with
the bot, however that ends.
"""

import asyncio
import logging
import os
import pickle
import struct
import sys
import traceback
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, BinaryIO, Self, TypeVar

from bot.turnstile import Turnstile

T = TypeVar("T")

MOST_WORKERS = 8
MOST_BYTES = 1 << 30
MOST_SECONDS = 120
"""For a job with no limit of its own, so that one that hangs does not keep its worker for ever."""
TRIES = 3
PATIENCE = 0.1
"""A quick job waits so many seconds behind other quick ones, and then goes to the painter."""

_LENGTH = struct.Struct("!Q")
_NO_SECRETS = {"DISCORD_TOKEN": "", "DISCORD_CLIENT_SECRET": ""}

logger = logging.getLogger(__name__)


class OverLimit(Exception):
    """The job ran out of time, memory or stack."""


class WorkerCrashed(Exception):
    """Every worker that tried the job died."""


class Workers:
    """One worker for each core, and at least two. Each starts when it is first needed.

    One of them paints all pictures. That keeps up with the event loop, and spares the others its sprites.
    Lengthy jobs have half as many again.
    """

    def __init__(self, size: int | None = None) -> None:
        self.size = size or max(2, min(MOST_WORKERS, _cores()))
        self._all = [_Worker() for _ in range(self.size + self.size // 2)]
        # The painter holds its next job too, or it would stand idle whenever the event loop is busy.
        self._painter, self._turnstile = _Crew(self._all[:1] * 2), Turnstile(2)
        self._others = _Crew(self._all[1 : self.size])
        self._extras = _Crew(self._all[self.size :], stays=False)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(worker.stop() for worker in self._all))

    async def run(
        self,
        job: Callable[..., T],
        *arguments: Any,
        seconds: float = 0,
        light: bool = False,
        paints: bool = False,
        lengthy: bool = False,
    ) -> T:
        """Returns `job(*arguments)`, or raises what that raises. All of these must pickle.

        A job with a limit in `seconds` counts as slow. It never goes to the painter, so clicks need not wait.
        A `light` one is done on the spot, because handing it over would take longer.
        A `lengthy` one, such as a whole game's replay, gets a process of its own, so hints need not wait.
        """
        if light:
            return job(*arguments)
        message = pickle.dumps((job, arguments))
        if lengthy or seconds:
            answer = await (self._extras if lengthy else self._others).do(message, seconds)
        elif paints:
            async with self._turnstile.passed():
                answer = await self._painter.do(message)
        else:
            answer = await self._do_quickly(message)
        outcome: T | Exception = pickle.loads(answer)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _do_quickly(self, job: bytes) -> bytes:
        """The painter helps out only as a last resort, since every picture then waits."""
        if not self._others.is_tied_up:
            with suppress(TimeoutError):
                return await self._others.do(job, patience=PATIENCE)
        return await self._painter.do(job)


class _Crew:
    """Workers that take jobs in the order of their coming, which an `asyncio.Queue` would not keep."""

    def __init__(self, workers: Sequence["_Worker"], *, stays: bool = True) -> None:
        self._idle, self._free = list(workers), asyncio.Semaphore(len(workers))
        self._size, self._stays, self._slow_jobs = len(workers), stays, 0

    @property
    def is_tied_up(self) -> bool:
        return self._slow_jobs >= self._size

    async def do(self, job: bytes, seconds: float = 0, patience: float | None = None) -> bytes:
        """Raises TimeoutError if no worker comes free within `patience`."""
        self._slow_jobs += bool(seconds)
        try:
            async with self._lent(patience) as worker:
                return await worker.do(job, seconds or MOST_SECONDS)
        finally:
            self._slow_jobs -= bool(seconds)

    @asynccontextmanager
    async def _lent(self, patience: float | None) -> AsyncIterator["_Worker"]:
        """The one that worked last, since its caches are warm."""
        async with asyncio.timeout(patience):
            await self._free.acquire()
        worker = self._idle.pop()
        try:
            yield worker
        finally:
            self._idle.append(worker)
            self._free.release()
            if not self._stays:
                await worker.stop()  # which gives its memory back


class _Worker:
    """It is sent each job at once, and answers them in order."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._unanswered: list[bytes] = []
        self._turn = asyncio.Lock()

    async def do(self, job: bytes, seconds: float) -> bytes:
        try:
            async with self._handed_over(_LENGTH.pack(len(job)) + job):
                return await self._answer(seconds)
        except asyncio.CancelledError:
            await self.stop()  # or the next job would get this one's answer
            raise

    async def stop(self) -> int | None:
        process, self._process = self._process, None
        if process is None:
            return None
        with suppress(ProcessLookupError):
            process.kill()
        return await process.wait()

    @asynccontextmanager
    async def _handed_over(self, message: bytes) -> AsyncIterator[None]:
        """Waits until the next answer is this job's."""
        self._unanswered.append(message)
        try:
            if self._process and self._process.stdin:
                self._process.stdin.write(message)
            async with self._turn:
                yield
        finally:
            self._unanswered.remove(message)

    async def _answer(self, seconds: float) -> bytes:
        deaths = 0
        while deaths < TRIES:
            answers = (self._process or await self._start()).stdout
            assert answers is not None
            try:
                await answers.readexactly(_LENGTH.size)  # the clock starts once the job's modules are loaded
                async with asyncio.timeout(seconds):
                    (length,) = _LENGTH.unpack(await answers.readexactly(_LENGTH.size))
                    return await answers.readexactly(length)
            except asyncio.IncompleteReadError:
                if self._process:  # or else it was stopped because another job was cancelled
                    logger.warning("A worker died with status %s, and is replaced", await self.stop())
                    deaths += 1
            except TimeoutError:
                await self.stop()
                raise OverLimit from None
        raise WorkerCrashed(f"{TRIES} workers died of one job")

    async def _start(self) -> asyncio.subprocess.Process:
        # -P keeps the working directory off the path, where many hosts have a `bot.py`.
        process = self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | _NO_SECRETS | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            # Ctrl-C is for the bot, which stops its workers. In a new session, Linux would ignore `nice`.
            process_group=0,
            limit=1 << 22,
            pipesize=1 << 19,  # a whole picture, so that handing it over wakes the bot once
        )
        assert process.stdin is not None
        process.stdin.writelines(self._unanswered)
        return process


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def serve() -> None:
    """A worker's life: one job after another, until the bot closes the pipe."""
    from bot import logs, memory

    jobs, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a plug-in's `print` cannot garble an answer
    logs.start(level=logging.WARNING)
    memory.tune_for_pictures()
    memory.collect_less_often()
    if sys.platform != "win32":
        import resource

        os.nice(5)  # the event loop comes first
        with suppress(ValueError, OSError):  # macOS takes no such limit
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    with suppress(BrokenPipeError, EOFError, pickle.UnpicklingError), answers:  # the bot is gone
        while header := jobs.read(_LENGTH.size):
            job, arguments = pickle.loads(jobs.read(*_LENGTH.unpack(header)))
            _send(answers, b"")
            _send(answers, _outcome(job, arguments))


def _send(pipe: BinaryIO, message: bytes) -> None:
    pipe.write(_LENGTH.pack(len(message)) + message)
    pipe.flush()


def _outcome(job: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    try:
        return pickle.dumps(job(*arguments))
    except (MemoryError, RecursionError):
        return pickle.dumps(OverLimit())
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps(error)
