"""The quests that come with Castellan. Their texts are keys in the catalogue, to be translated."""

from functools import cache
from importlib.resources import files

CAMPAIGN = ("cellars", "tollhouse", "barrow", "mine", "belfry", "forge", "citadel")
"""In the order of play."""


@cache
def text_of(quest: str) -> str:
    return (files(__name__) / f"{quest}.toml").read_text(encoding="utf-8")
