import re
from pathlib import Path

from bot.locales import Words
from bot.panels.text import clipped, escaped, fitted, length, percent

BOT = Path(__file__).parents[2] / "bot"


def test_every_key_that_the_code_spells_out_is_in_the_catalogue():
    code = "\n".join(file.read_text() for file in BOT.rglob("*.py"))
    keys = {f"refused-{reason}" for reason in re.findall(r'Refusal\(\s*"([a-z-]+)"', code)}
    keys |= set(re.findall(r'(?:words|\.done)\(\s*"([a-z-]+)"', code))
    assert len(keys) > 100
    assert sorted(key for key in keys if key not in Words()) == []


def test_a_name_cannot_format_ping_link_or_reorder():
    assert escaped("a\n# b \u202e`c`") == "a \\# b \\`c\\`"
    assert "@everyone" not in escaped("@everyone")
    assert "://" not in escaped("https://example.com")


def test_a_long_story_loses_its_oldest_lines_and_says_so():
    text = fitted("head", [f"line {n} {'🎲' * 20}" for n in range(200)], "tail", Words())
    assert length(text) <= 2000
    assert text.splitlines()[:2] == ["head", Words()("story-is-cut")]
    assert text.splitlines()[-2].startswith("line 199")


def test_clipping_never_splits_a_character():
    assert clipped("a" + "🎲" * 5, 5) == "a🎲…"


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
