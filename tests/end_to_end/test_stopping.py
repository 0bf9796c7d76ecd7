import asyncio

import pytest

from tests.support.stand_in import CHANNEL, until

pytestmark = pytest.mark.usefixtures("plain_pictures")


async def test_a_click_that_outlasts_a_stop_is_cut_short_and_changes_nothing(guild):
    await guild.begin(guild.ann, guild.bob)
    before, mover, bot = await guild.table(), await guild.mover(), guild.bot
    mover.wait = lambda interaction: until(lambda: bot.dispatcher.busy)
    async with bot.sender.holding(CHANNEL):
        press = await mover.press(guild.panel(), "End turn")
        (visit,) = bot.dispatcher.busy
        await guild.stop()
    assert visit.done()
    assert "had to break this off" in press.said
    await guild.start()
    assert (await guild.table()).revision == before.revision


async def test_a_slow_job_that_is_cut_short_does_not_think_for_ever(guild, monkeypatch):
    await guild.begin(guild.ann, guild.bob)
    await guild.play_turn()
    monkeypatch.setattr(guild.app.workers, "run", lambda *_, **__: asyncio.Event().wait())
    guild.cat.wait = lambda interaction: until(lambda: interaction.thinking)
    press = await guild.cat.press(guild.panel(), "What happened?")
    await guild.bot.dispatcher.close(patience=0.05)
    await until(lambda: not press.thinking)
    assert "had to break this off" in press.said


async def test_a_click_that_comes_during_a_stop_is_not_begun(guild, monkeypatch):
    await guild.begin(guild.ann, guild.bob)
    before, mover, dispatcher, heard = await guild.table(), await guild.mover(), guild.bot.dispatcher, []
    click = dispatcher.click

    async def noted(interaction):
        heard.append(await click(interaction))

    monkeypatch.setattr(dispatcher, "click", noted)
    await dispatcher.close(patience=0)
    mover.wait = lambda interaction: until(lambda: heard)
    press = await mover.press(guild.panel(), "End turn")
    assert (press.answer, (await guild.table()).revision) == (None, before.revision)


async def test_an_event_that_comes_after_a_stop_is_dropped_without_a_traceback(guild, caplog):
    """discord.py holds a server's arrival back for two seconds, even if the bot stops meanwhile."""
    bot, (server,) = guild.bot, await until(lambda: guild.bot.guilds)
    await guild.restart()
    await bot.on_guild_available(server)
    assert "the database is closed" in caplog.text
