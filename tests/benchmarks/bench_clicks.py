"""Clicks at the real bot process, with games of all five kinds at all stages. Needs Linux.

Each process is first warmed by clicks as fast as it takes them. The runs with more and with longer games then
make the same moves as the first, and at a calm rate, so that no queue hides what the database's size costs.
"""

import asyncio
from dataclasses import dataclass

from tests.benchmarks.load import matches
from tests.benchmarks.load.population import astray, clones_of
from tests.benchmarks.load.trial import milliseconds, prepared, trial
from tests.benchmarks.report import Row, scaled

GAMES, MANY_GAMES, LONG_GAMES = 1000, 10_000, 400
WARMING, CALM, BUSY, BURST = 400, 240, 750, 200
"""Clicks."""
CALM_RATE, BUSY_RATE = 6, 25
STARTS = 4
"""The quickest counts, since single starts of the same database differ by half."""


@dataclass
class Run:
    start_up: float
    median: float


def measure():
    clones = clones_of(matches.mixed(), scaled(GAMES, least=2 * BURST))
    with prepared(clones) as database:
        usual, rows = asyncio.run(_usual(database, clones))
        yield from rows
        yield Row("Tables that lost a click", astray(database, clones), "tables", "at most", 0)
    many = _compared(scaled(MANY_GAMES), lengths=1)
    yield Row(f"Median click, {scaled(MANY_GAMES):,} games", many.median, "ms", "at most", 1.25, usual.median)
    yield Row(f"Start-up, {scaled(MANY_GAMES):,} games", many.start_up, "s", "at most", 1.25, usual.start_up)
    long = _compared(scaled(LONG_GAMES, least=BURST), lengths=10)
    yield Row("Median click, games ten times as long", long.median, "ms", "at most", 1.25, usual.median)


async def _usual(database, clones):
    async with trial(database, clones) as bot:
        cold = await bot.warm_up(scaled(WARMING))
        calm = await bot.steady(scaled(CALM), CALM_RATE)
        cpu = bot.cpu_seconds()
        steady = await bot.steady(scaled(BUSY), BUSY_RATE)
        cpu = (bot.cpu_seconds() - cpu) / len(steady)
        megabytes = bot.megabytes("VmHWM")
        burst = await bot.burst(BURST)
        after_burst = bot.megabytes()
    counts, title = bot.discord.counts, f"{len(clones):,} games, {BUSY_RATE}/s"
    return Run(await _start_up(database, clones), _median(calm)), [
        Row(f"At {CALM_RATE}/s: first response, p99", milliseconds(calm, "response", 0.99), "ms"),
        Row(f"At {CALM_RATE}/s: picture, p99", milliseconds(calm, "picture", 0.99), "ms"),
        Row(f"{title}: first response, p99", milliseconds(steady, "response", 0.99), "ms", "under", 250),
        Row(f"{title}: picture, p99", milliseconds(steady, "picture", 0.99), "ms", "under", 600),
        Row(f"{title}: picture, median", milliseconds(steady, "picture", 0.5), "ms"),
        Row("CPU for a click", 1000 * cpu, "ms"),
        Row("Memory of all processes, each at its peak so far", megabytes, "MB", "under", 450),
        Row("Picture just after a start, median", milliseconds(cold, "picture", 0.5), "ms"),
        Row(
            f"Burst of {BURST}: last first response", milliseconds(burst, "response", 1), "ms", "under", 3000
        ),
        Row(f"Burst of {BURST}: last picture", milliseconds(burst, "picture", 1) / 1000, "s", "at most", 15),
        Row(f"Burst of {BURST}: memory afterwards", after_burst, "MB"),
        Row("Clicks in a person's turn", counts["clicks"] / counts["turns"], "clicks"),
        Row("A turn's requests with the bot's token", counts["channels"] / counts["turns"], "requests"),
        Row("A turn's answers to interactions", counts["interactions"] / counts["turns"], "requests"),
    ]


def _compared(games, lengths):
    async def run(database):
        async with trial(database, clones) as bot:
            await bot.warm_up(scaled(WARMING))
            calm = await bot.steady(scaled(CALM), CALM_RATE)
        return Run(await _start_up(database, clones), _median(calm))

    clones = clones_of(matches.mixed(), games)
    with prepared(clones, lengths) as database:
        return asyncio.run(run(database))


async def _start_up(database, clones):
    times = []
    for _ in range(scaled(STARTS)):
        async with trial(database, clones) as bot:
            times.append(bot.start_up)
    return min(times)


def _median(timings):
    return milliseconds(timings, "picture", 0.5)
