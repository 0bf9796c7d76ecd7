"""Whether computers at one table hold up another, in the worst case that we know. Needs Linux.

In HeroQuest the only person leaves the dungeon, so three computers play the whole quest in one click.
Meanwhile strangers click at other tables, 50 times a second. The baseline is their wait in a quiet spell.
"""

import asyncio
from itertools import cycle

from tests.benchmarks.load import matches
from tests.benchmarks.load.population import Clone
from tests.benchmarks.load.trial import milliseconds, prepared, trial
from tests.benchmarks.report import Row, scaled

QUESTS, NEIGHBOURS = 10, 200
GAP = 0.02
QUIET_SECONDS = 4


def measure():
    quests = matches.played([("heroquest", "PCCC", f"left {n}") for n in range(scaled(QUESTS))], _leaves)
    deserted = [Clone(1 + n, quest, len(quest.clicks) - 1) for n, quest in enumerate(quests)]
    neighbours = [Clone(1000 + n, quests[0], 0) for n in range(NEIGHBOURS)]
    with prepared(deserted + neighbours) as database:
        quiet, busy, played = asyncio.run(_run(database, deserted, cycle(neighbours)))
    yield Row("Computers' moves in one click, most", max(len(each.log) for each in quests), "moves")
    yield Row("That click's picture, median", milliseconds(played, "picture", 0.5), "ms")
    for name, share in (("median", 0.5), ("p99", 0.99)):
        waits = milliseconds(busy, "answer", share), milliseconds(quiet, "answer", share)
        yield Row(f"Another table meanwhile, {name}", waits[0], "ms", baseline=waits[1])
    yield Row("Another table meanwhile, slowest", milliseconds(busy, "answer", 1), "ms", "under", 150)


def _leaves(action):
    return action.kind == "leave" or getattr(action, "leaves", False)


async def _run(database, deserted, neighbours):
    async def knock_during(work):
        task, knocks = asyncio.create_task(work), []
        while not task.done():
            knocks.append(await bot.discord.knock(next(neighbours)))
            await asyncio.sleep(GAP)
        await asyncio.sleep(1)
        return knocks, task.result()

    async def play_out():
        return [await bot.discord.click(clone) for clone in deserted]

    async with trial(database, []) as bot:
        await bot.backed_up()
        quiet, _ = await knock_during(asyncio.sleep(QUIET_SECONDS))
        return quiet, *await knock_during(play_out())
