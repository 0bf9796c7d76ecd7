"""Each game's guide: `GUIDE` in the module `guide` beside its presenter."""

from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec

from bot.locales import Words
from bot.panels.games import PRESENTERS
from bot.panels.guide import AnyGuide, Guide


@cache
def guide_type(game: str) -> type[AnyGuide]:
    module = f"{PRESENTERS[game].__module__.rpartition('.')[0]}.guide"
    found: type[AnyGuide] = import_module(module).GUIDE if find_spec(module) else Guide
    return found


@lru_cache(maxsize=128)
def guide_to(game: str, language: str, component_file: str | None = None) -> AnyGuide:
    """Kept with its entries, because autocomplete asks for them at every key."""
    return guide_type(game)(game, Words(language), component_file)
