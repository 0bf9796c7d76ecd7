"""Each game's quick fight, with the values of its component file."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from bot.locales import Words
from bot.panels.dice.combat import Combat
from bot.panels.heroquest.combat import HeroQuestCombat
from bot.panels.karak.combat import KarakCombat
from bot.panels.karak2.combat import Karak2Combat
from bot.panels.karak2.imperium.combat import ImperiumCombat
from rules.core.components import read_components, shipped
from rules.heroquest import components as heroquest
from rules.heroquest.skirmish import HeroQuestSkirmish
from rules.karak import components as karak
from rules.karak.skirmish import KarakSkirmish
from rules.karak2 import components as karak2
from rules.karak2.imperium.components import ImperialComponents, complete_file
from rules.karak2.imperium.skirmish import ImperiumSkirmish
from rules.karak2.skirmish import Karak2Skirmish

COMBATS: Mapping[str, Callable[[Words], Combat[Any]]] = {
    "karak2": partial(
        Karak2Combat, Karak2Skirmish(read_components(karak2.Components, shipped("rules.karak2")))
    ),
    "imperium": partial(
        ImperiumCombat, ImperiumSkirmish(read_components(ImperialComponents, complete_file()))
    ),
    "karak": partial(KarakCombat, KarakSkirmish(read_components(karak.Components, shipped("rules.karak")))),
    "heroquest": partial(
        HeroQuestCombat, HeroQuestSkirmish(read_components(heroquest.Components, shipped("rules.heroquest")))
    ),
}
