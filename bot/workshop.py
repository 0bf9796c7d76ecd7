"""Long pure-Python work, in a child process with limits. In a thread it would slow every table down."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")

MOST_BYTES = 1 << 30
MOST_AT_ONCE = 4

if sys.platform == "win32":
    _CONTEXT = multiprocessing.get_context("spawn")
else:
    _CONTEXT = multiprocessing.get_context("forkserver")
    _CONTEXT.set_forkserver_preload(["__main__", "bot.host", "icepool"])
_WATCHERS = ThreadPoolExecutor(MOST_AT_ONCE, "workshop")


class TooHard(Exception):
    """The work ran out of time, memory or stack."""


async def apart(seconds: float, work: Callable[..., T], *arguments: Any) -> T:
    """`work`, its arguments and its result must pickle."""
    return await asyncio.get_running_loop().run_in_executor(_WATCHERS, _watch, seconds, work, arguments)


def _watch(seconds: float, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    ours, theirs = _CONTEXT.Pipe(duplex=False)
    child = _CONTEXT.Process(target=_labour, args=(theirs, work, arguments), daemon=True)
    with ours:
        with theirs:
            child.start()
        try:
            ours.recv()  # the clock starts once the child is up
            if not ours.poll(seconds):
                raise TooHard
            result: T | Exception = ours.recv()
        except EOFError:
            raise TooHard from None
        finally:
            child.kill()
            child.join()
    if isinstance(result, Exception):
        raise result
    return result


def _labour(pipe: Connection, work: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    if sys.platform != "win32":
        import resource

        os.nice(1)
        with suppress(ValueError, OSError):  # macOS takes no such limit
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    pipe.send(None)
    try:
        pipe.send(work(*arguments))
    except (MemoryError, RecursionError):
        pipe.send(TooHard())
    except Exception as error:
        pipe.send(error)
