"""What a replay shows, and `castellan replay`."""

import copy
import io
import json
import random
from itertools import cycle, islice
from pathlib import Path

import pytest
from PIL import Image

from bot.locales import LANGUAGES, Words
from bot.panels.replay import jobs
from bot.panels.replay.script import Script
from bot.panels.text import escaped, unmarked
from bot.panels.viewpoint import Viewpoint
from bot.tables import play
from bot.tables.history import History, history_in, history_of
from bot.tables.log import Moved
from bot.tables.record import Record, table_in
from render.dice import Die
from render.replay.frames import Film
from render.scene import Band, Placed, Text, scene_of
from rules import GAMES
from rules.karak2.imperium.presets import PRESETS, SetPreset
from tests.bot.test_cli import castellan  # noqa: F401
from tests.support.process import FIXTURES
from tests.support.tables import begin, move, open_tables
from tests.support.twins import twin_for

RECORD = json.loads((FIXTURES / "record-2.json").read_text())


@pytest.fixture
async def tables(tmp_path):
    async with open_tables(tmp_path / "games.db") as tables:
        yield tables


def script_of(record, language="en"):
    history = history_in(record := Record.model_validate(record))
    return Script(Viewpoint(table_in(record, history.snapshot(-1)), Words(language)), history)


def text_of(words):
    band = Band("", 1, 1, (0, 0, 0), tuple(Placed(word, 0, 0) for word in words))
    return " ".join(each.text for each in scene_of(band).sprites() if isinstance(each, Text))


@pytest.mark.parametrize("game", GAMES)
async def test_each_game_ends_on_its_standings_and_has_captions_in_every_language(tables, game):
    await begin(tables, game, round_limit=7)
    await move(tables, 300)
    saved, captions = await tables.read(1, "all"), set()
    for language in LANGUAGES:
        shots = Script(Viewpoint(saved, Words(language)), history_of(saved)).whole_game(30)
        captions.add(text := " ".join(text_of(shot.caption) for shot in shots[2:]))
        assert not set(text) & set("*\\{}")
    assert len(captions) == len(LANGUAGES)
    assert [len(shot.card) for shot in shots[-2:]] == [0, 4]
    assert any(shot.dice for shot in shots) == (game != "goblin")
    assert sum(Film(shots).durations) < 30_500


async def test_a_fight_shows_the_dice_that_were_rolled(tables):
    await begin(tables, "karak", round_limit=3)
    await move(tables, 100)
    saved = await tables.read(1, "all")
    history = history_of(saved)
    events = [event for entry in history.entries if isinstance(entry, Moved) for event in entry.events]
    rolled = [[[Die(pips=n) for n in each["blow"]["dice"]]] for each in events if each["kind"] == "fought"]
    shots = Script(Viewpoint(saved, Words()), history).whole_game(60)
    assert [shot.dice for shot in shots if shot.dice] == rolled != []


def test_a_game_of_any_length_takes_a_minute():
    history = history_in(record := Record.model_validate(RECORD))
    moments = [(entry, json.loads(history.snapshot(n))) for n, entry in enumerate(history.entries)]
    long = History(history.game, *zip(*islice(cycle(moments), 4000), strict=True))
    shots = Script(Viewpoint(table_in(record, history.snapshot(-1)), Words()), long).whole_game(
        jobs.GAME_SECONDS
    )
    assert 40 < len(shots) < 50
    assert sum(shot.seconds for shot in shots) == pytest.approx(60)


def test_a_name_that_cannot_be_drawn_gives_way_to_the_heros_and_markup_stays_text():
    record = copy.deepcopy(RECORD)
    for player, name in zip(record["players"], ("城主の騎士", "🐉 *Zoë*_", ""), strict=True):
        player["name"] = name
    lines = [text_of(line) for line in script_of(record).whole_game(10)[-1].card]
    assert not {"城", "…", "🐉"} & set("".join(lines))
    assert any(f"{record['players'][0]['hero'].title()} ·" in line for line in lines)
    assert any("(*Zoë*_)" in line for line in lines)


def test_markdown_is_drawn_as_it_would_be_shown():
    assert unmarked(f"> **Taia** meets {escaped('a_*b*')}") == "Taia meets a_*b*"


@pytest.mark.parametrize("game", GAMES)
async def test_games_that_differ_only_in_secrets_have_the_same_shots(tables, game):
    await begin(tables, game)
    await move(tables, 12)
    saved, rng = await tables.read(1, "all"), random.Random(1)
    history, rules = history_of(saved), GAMES[game]
    entries, twins = copy.deepcopy(history.entries), []
    for index, entry in enumerate(entries):
        twin = twin_for(rules, rules.load(history.snapshot(index)), 0, rng)
        twins.append(json.loads(rules.dump(twin)))
        if hasattr(entry, "events"):
            entry.events = [e for e in entry.events if rules.event_type.from_json(e).audience in (None, 0)]
    viewpoint = Viewpoint(saved, Words(), 0)
    shots = Script(viewpoint, history).latest_turns(30)
    assert len(shots) > 4
    assert Script(viewpoint, History(rules, entries, twins)).latest_turns(30) == shots


async def test_what_a_rival_says_in_secret_changes_no_byte(tmp_path):
    async def seen(name, presets):
        async with open_tables(tmp_path / name) as tables:
            await begin(tables, "imperium")
            for preset in presets:
                await move(tables, 2)
                if preset:
                    async with tables.edit(1) as edit:
                        play.decree(edit, 1, SetPreset(preset))
            saved = await tables.read(1, "all")
            return len(saved.log), jobs.latest_turns_panel(Viewpoint(saved, Words(), 0)).files[0].data

    (short, plain), (long, secret) = await seen("a.db", [None] * 2), await seen("b.db", list(PRESETS)[:2])
    assert (long, secret) == (short + 2, plain)


def test_a_record_of_the_first_release_says_where_it_stops(castellan):  # noqa: F811
    status, output, _ = castellan(
        "replay", FIXTURES / "goblin-record-1.json", "--out", "game.GIF", "--seconds", 15
    )
    assert (status, Image.open("game.GIF").format) == (0, "GIF")
    assert "stops at move 2 of the 12" in output
    record = json.loads((FIXTURES / "goblin-record-1.json").read_text())
    assert "stops at move 2" in text_of(script_of(record).whole_game(60)[-1].caption)


def test_replay_writes_an_animation_of_a_record_from_other_rules(castellan):  # noqa: F811
    record = copy.deepcopy(RECORD) | {"rules_version": None}
    for entry in record["log"][1:]:
        entry["action"] = {"kind": "no longer legal"}
    Path("record.json").write_text(json.dumps(record, indent=1), "utf-16")
    status, output, _ = castellan(
        "replay", "record.json", "--out", "game.webp", "--language", "pl", "--seconds", 15
    )
    film = Image.open(io.BytesIO(Path("game.webp").read_bytes()))
    assert (status, "stops" in output, film.format, film.width) == (0, False, "WEBP", 720)
    assert (film.n_frames > 15, "15 seconds" in output) == (True, True)


@pytest.mark.parametrize(
    ("change", "arguments", "cause"),
    [
        ({}, ["--out", "game.mp4"], ".webp or .gif"),
        ({}, ["--language", "xx"], "no language 'xx'"),
        ({"game": "chess"}, [], "not installed"),
        ({"format": 9}, [], "newer"),
        ({"log": []}, [], "no beginning"),
        ({"position": {"state": 1}}, [], "is damaged"),
        ({"players": RECORD["players"][:1]}, [], "is damaged"),
        ({"position": None, "options": {"plague": "maybe"}}, [], "do not set its game up"),
    ],
)
def test_replay_refuses_bad_input(castellan, change, arguments, cause):  # noqa: F811
    Path("record.json").write_text(json.dumps(RECORD | change))
    status, _, errors = castellan("replay", "record.json", "--out", "game.webp", *arguments)
    assert (status, cause in errors, list(Path().glob("game.*"))) == (2, True, [])
