"""Memory with every game's sprites warm, in a new process that has imported the whole bot.

Two threads, like the bot's, draw public, private and whole pictures of games of every size, mixed at random.
The figures are the process's peak, and the time for a picture when tables compete for the sprite cache.
"""

import random
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from importlib import import_module
from itertools import islice
from multiprocessing import get_context

import render
from rules import GAMES
from tests.benchmarks.report import Row
from tests.support.playing import positions

ROUNDS = 40
MOVES_PER_PICTURE = 10
THREADS = 2


def measure():
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        megabytes, milliseconds = process.submit(draw_everything).result()
    yield Row("Memory with all sprites warm, peak", megabytes, "MB", "under", 300)
    yield Row("Picture among mixed tables, mean", milliseconds, "ms")


def draw_everything():
    for module in ("bot.cli", "bot.chat.client"):
        import_module(module)
    views = [view for game in GAMES.values() for seats in game.seats for view in some_views(game, seats)]
    random.Random(0).shuffle(views)

    def draw(number):
        render.draw(views[number], render.Captions(players=[f"Player {number}"] * 5), whole=number % 20 == 0)

    half = len(views) // 2
    with ThreadPoolExecutor(THREADS) as threads:
        list(threads.map(draw, range(half)))
        start = time.process_time()
        list(threads.map(draw, range(half, len(views))))
    each = (time.process_time() - start) / (len(views) - half)
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6, 1000 * each


def some_views(game, seats):
    states = positions(game, seats, f"bench {seats}", rounds=ROUNDS, whim=0.05)
    for number, state in enumerate(islice(states, 0, None, MOVES_PER_PICTURE)):
        decision = game.decision(state)
        yield game.view(state, decision.seat if decision and number % 2 else None)
