"""Each game's presenter."""

from collections.abc import Mapping
from typing import Any

from bot.panels.goblin.presenter import GoblinPresenter
from bot.panels.heroquest.presenter import HeroQuestPresenter
from bot.panels.karak.presenter import KarakPresenter
from bot.panels.karak2.imperium.presenter import ImperiumPresenter
from bot.panels.karak2.presenter import Karak2Presenter
from bot.panels.presenter import Presenter

PRESENTERS: Mapping[str, type[Presenter[Any]]] = {
    "karak2": Karak2Presenter,
    "imperium": ImperiumPresenter,
    "karak": KarakPresenter,
    "goblin": GoblinPresenter,
    "heroquest": HeroQuestPresenter,
}
