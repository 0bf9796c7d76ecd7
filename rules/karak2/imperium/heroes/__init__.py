"""The five new heroes, each with two abilities."""

from rules.karak2.imperium.heroes import aderyn, argentus, kirima, saigo, valduk

HEROES = {
    "aderyn": (aderyn.Rebels(), aderyn.Stealth()),
    "argentus": (argentus.MagicDuplicate(), argentus.KingOfTheWild()),
    "valduk": (valduk.BattleRage(), valduk.ThickSkull()),
    "kirima": (kirima.Whirlwind(), kirima.DreamHelper()),
    "saigo": (saigo.SeasonedWanderer(), saigo.StrategicPosition()),
}
