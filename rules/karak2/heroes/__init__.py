"""The six heroes, each with two abilities."""

from rules.karak2.heroes import darius, elspeth, horan, lorraine, taia, xanros

HEROES = {
    "horan": (horan.WarStrategy(), horan.Plunder()),
    "taia": (taia.Fateweaver(), taia.MasterBuilder()),
    "lorraine": (lorraine.Hawkeye(), lorraine.BearFriend()),
    "xanros": (xanros.Necromancy(), xanros.SoulCollector()),
    "elspeth": (elspeth.Finesse(), elspeth.MagicRide()),
    "darius": (darius.Scouting(), darius.ClawsAndFangs()),
}
