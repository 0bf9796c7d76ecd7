"""The real bot as a process, killed at random points. `--kills 200` makes it the long run."""

import asyncio
import random
import re
import time
from collections import Counter
from itertools import count, groupby

from bot.tables.log import Moved
from bot.tables.play import key_of
from bot.tables.record import Record, verify
from rules import GAMES
from tests.support.people import User
from tests.support.process import aimed_at, spawn
from tests.support.stand_in import CHANNEL, TOKEN, Refused, StandIn, until

# Whatever the bot says, it has committed before. So each "before" is a kill between commit and send.
ANSWER, POST = r"POST /interactions|PATCH /webhooks", r"POST /channels/\d+/messages"
MOMENTS = [
    ("before", ANSWER),
    ("after", ANSWER),
    ("before", POST),
    ("after", POST),
    ("timer", ""),
    ("timer", ""),
]


class Crashing:
    def __init__(self, discord, log, kills):
        self.discord, self.log, self.left = discord, log, kills
        self.rng, self.kills, self.alive, self.armed = random.Random(kills), Counter(), False, None
        self.process = None
        for when in ("before", "after"):
            getattr(discord, when).append(lambda request, body, when=when: self._on_request(when, request))

    async def ensure_running(self):
        while not self.alive:
            if self.process:
                await self.process.wait()
            self.discord.socket, self.alive = None, True
            self.process = await spawn("run", output=self.log, DISCORD_TOKEN=TOKEN, **aimed_at(self.discord))
            await until(lambda: self.discord.socket is not None or not self.alive, 60)

    def perhaps_arm(self):
        if self.left and not self.armed and self.rng.random() < 0.3:
            self.left -= 1
            self.armed = MOMENTS[self.left % len(MOMENTS)]
            if self.armed[0] == "timer":
                asyncio.get_running_loop().call_later(
                    self.rng.uniform(0, 0.1) * self.rng.random(), self._kill
                )

    async def answered(self, interaction):
        await until(lambda: (interaction.answer and not interaction.thinking) or not self.alive)

    def _on_request(self, when, request):
        if self.armed and self.armed[0] == when and re.match(self.armed[1], request):
            self._kill()
            raise Refused(502)

    def _kill(self):
        self.kills[self.armed] += 1
        self.process.kill()
        self.armed, self.alive = None, False


async def play_game(bot, people, channel):
    """By the channel's controls alone. Returns the key of the one move chosen at each revision."""
    discord, chosen = bot.discord, {}
    host, *guests = people = [person.at(channel) for person in people]
    await host.command("game new", game="karak2", rounds=4)
    lobby = (await until(lambda: discord.public(channel)))[0]
    for person, hero in zip(people, ("horan", "lorraine", "elspeth"), strict=True):
        if person in guests:
            await person.command("game join")
        await person.click(lobby, lobby.components[1]["components"][0]["custom_id"], hero)
    await host.command("game add-computer")
    await host.command("game start")
    deadline = time.monotonic() + 120
    while not any(name.endswith(".json") for name in discord.public(channel)[-1].files):
        assert time.monotonic() < deadline, "the game is stuck"
        await bot.ensure_running()
        if not (panel := discord.public(channel)[-1]).moves:
            await asyncio.sleep(0.005)
            continue
        revision = int(panel.moves[0][0].split(":")[2])
        if revision not in chosen:
            chosen[revision], deadline = bot.rng.choice(panel.moves), time.monotonic() + 120
        bot.perhaps_arm()
        # The same control is pressed until the panel moves on, which is what could double a move.
        await next(each for each in people if each.id in panel.pinged).click(panel, *chosen[revision])
        await asyncio.sleep(0.02)
    return [value or custom_id.rpartition(":")[2] for custom_id, value in chosen.values()]


async def test_no_move_and_no_ping_is_lost_or_doubled(request, tmp_path):
    kills, totals = request.config.getoption("--kills"), Counter()
    async with StandIn().listening() as discord:
        with (tmp_path / "bot.log").open("wb") as log:
            bot = Crashing(discord, log, kills)
            people = [
                User(discord, bot.answered, 101 + n, name) for n, name in enumerate(("Ann", "Bob", "Cat"))
            ]
            try:
                await bot.ensure_running()
                for channel in count(CHANNEL):
                    clicked = await play_game(bot, people, channel)
                    await until(lambda: not (bot.armed and bot.armed[0] == "timer"))
                    bot.left, bot.armed = bot.left + bool(bot.armed), None
                    await bot.ensure_running()
                    await people[0].at(channel).command("game list")  # waits for all that is owed here
                    totals += check(discord.public(channel), clicked, people)
                    if not bot.left:
                        break
                bot.process.terminate()
                assert await bot.process.wait() == 0
            finally:
                if bot.process.returncode is None:
                    bot.process.kill()
    assert bot.kills.total() == kills
    assert "Traceback" not in (tmp_path / "bot.log").read_text()
    print(f"{kills} kills {dict(bot.kills)} in {dict(totals)}")


def check(messages, clicked, people):
    (file,) = [data for message in messages for name, data in message.files.items() if name.endswith(".json")]
    record = Record.model_validate_json(file)
    moves = [entry for entry in record.log if isinstance(entry, Moved) and entry.by != "table"]
    made = [
        key_of(GAMES["karak2"].action_type.from_json(move.action)) for move in moves if move.by == "person"
    ]
    assert made == clicked
    turns = [people[seat].id for seat, _ in groupby(move.seat for move in moves) if seat < len(people)]
    assert [person for message in messages for person in message.pinged] == turns
    assert verify(record).moves
    return Counter(games=1, moves=len(made), pings=len(turns))
