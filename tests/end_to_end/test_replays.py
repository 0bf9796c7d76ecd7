"""The buttons Replay and What happened?"""

import asyncio
import io

import pytest
from PIL import Image

from bot.panels.replay import jobs
from bot.workers import OverLimit
from render import Picture
from tests.end_to_end.test_stored_formats import reopen
from tests.support.process import FIXTURES
from tests.support.stand_in import CHANNEL

pytestmark = pytest.mark.usefixtures("plain_pictures")


@pytest.fixture
def made(monkeypatch):
    """The films that were to be encoded."""
    films = []
    monkeypatch.setattr(jobs, "encode", lambda film, kind: films.append(film) or Picture(b"film", 1, 1, kind))
    return films


def replays(guild, channel=CHANNEL):
    return [message for message in guild.discord.public(channel) if "replay.webp" in message.files]


async def result_of_a_short_game(guild):
    await guild.begin(guild.ann, computers=1, rounds=1)
    await guild.play_turn()
    return guild.last()


async def test_replay_posts_an_animation_once_and_then_points_to_it(guild):
    guild.ann.name = "城主"
    result = await result_of_a_short_game(guild)
    assert "appears in this channel" in (await guild.cat.press(result, "Replay")).said
    (posted,) = replays(guild)
    assert Image.open(io.BytesIO(posted.files["replay.webp"])).n_frames > 3
    assert ("城主" in posted.content, posted.pinged) == (True, [])
    await guild.restart()
    assert (await guild.ann.press(result, "Replay")).said.endswith(f"/{CHANNEL}/{posted.id}")
    assert replays(guild) == [posted]


async def test_presses_at_the_same_time_make_one_replay(guild, made):
    result = await result_of_a_short_game(guild)
    people = guild.ann, guild.ann, guild.bob, guild.cat
    answers = await asyncio.gather(*(person.press(result, "Replay") for person in people))
    assert (len(made), len(replays(guild))) == (1, 1)
    assert sum("appears in this channel" in answer.said for answer in answers) == 1


async def test_an_owed_replay_that_is_no_longer_in_memory_is_made_again(guild, made):
    result = await result_of_a_short_game(guild)
    async with guild.bot.sender.holding(CHANNEL):
        pressing = asyncio.create_task(guild.ann.press(result, "Replay"))
        while not guild.app.prepared or guild.app.under_way:
            await asyncio.sleep(0.01)
        guild.app.prepared.clear()
    await pressing
    assert (len(made), len(replays(guild))) == (2, 1)


async def test_a_replay_that_discord_refused_can_be_asked_for_again(guild, made):
    result = await result_of_a_short_game(guild)
    guild.discord.fail("POST /channels", 403, 50013)
    await guild.ann.press(result, "Replay")
    assert (replays(guild), (await guild.table()).halt) == ([], None)
    await guild.ann.press(result, "Replay")
    assert len(replays(guild)) == 1


async def test_a_replay_that_takes_too_long_says_so(guild, monkeypatch):
    def too_slow(*_):
        raise OverLimit

    monkeypatch.setattr(jobs, "encode", too_slow)
    assert "took too long" in (await guild.ann.press(await result_of_a_short_game(guild), "Replay")).said
    assert not guild.app.under_way


async def test_what_happened_shows_each_person_the_turns_since_their_own(guild, made):
    await guild.begin(guild.ann, guild.bob, guild.cat, game="karak")
    order = []
    for _ in range(3):
        order.append(await guild.mover())
        await guild.play_turn()
    messages = len(guild.discord.public())
    answers = [await person.press(guild.panel(), "What happened?") for person in (*order, guild.boss)]
    assert [list(answer.private.files) for answer in answers] == [["replay.webp"]] * 2 + [[], ["replay.webp"]]
    assert answers[2].said == "Nothing has happened since you last looked."
    two_turns, one_turn, onlooker = (len(film.durations) for film in made)
    assert (two_turns > one_turn, onlooker) == (True, two_turns)
    assert len(guild.discord.public()) == messages


async def test_in_free_order_the_first_to_move_and_onlookers_are_shown_the_rest_of_that_round(
    guild, monkeypatch
):
    shown = {}

    def note(scene):
        shown[scene.seat] = {entry.seat for entry in scene.saved.log if entry.kind == "moved"}
        return jobs.Panel("Noted")

    await guild.begin(guild.ann, guild.bob, game="heroquest", picks=("Barbarian", "Dwarf"), pace="daily")
    while not ((last := (await guild.table()).last_stint) and last.party):
        await guild.move()
    monkeypatch.setattr(jobs, "latest_turns_panel", note)
    monkeypatch.setattr(guild.app.workers, "run", lambda job, *given, **_: asyncio.to_thread(job, *given))
    for person in (guild.ann, guild.bob, guild.cat):
        await person.press(guild.panel(), "What happened?")
    first, second = last.moved
    assert {first, second} <= shown[None]
    assert (second in shown[first], first in shown[second]) == (True, False)


async def test_the_games_of_the_first_release_replay_and_go_on_to_be_kept(guild, made):
    await reopen(guild, FIXTURES / "database-2.db")
    await guild.ann.click(next(iter(guild.discord.public())), "c:replay:1:")
    assert "stops" not in replays(guild)[0].content

    goblin = guild.boss.at(9007)
    await guild.move(9007)
    await goblin.press((await goblin.command("game end")).private, "Yes")
    await goblin.press(guild.last(9007), "Replay")
    assert "The replay stops at move" in replays(guild, 9007)[0].content


async def test_a_running_game_has_no_replay(guild):
    await guild.begin(guild.ann, guild.bob, game="goblin")
    assert not (await guild.ann.click(guild.panel(), "c:replay:1:")).private.files
    assert not replays(guild)
