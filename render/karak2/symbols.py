"""One emoji for each piece, so that the picture and the controls agree. Heroes go by their animals."""

from collections.abc import Mapping

SYMBOLS = {
    "horan": "🐯",
    "taia": "🐫",
    "lorraine": "🦅",
    "xanros": "🐂",
    "elspeth": "🦄",
    "darius": "🦎",
    "food": "🍎",
    "wood": "🪵",
    "stone": "🪨",
    "castle": "🏰",
    "farm": "🌾",
    "forest": "🌲",
    "farm_forest": "🌾",
    "farm_rock": "⛰️",
    "forest_rock": "⛰️",
    "great_farm": "🌾",
    "deep_forest": "🌲",
    "great_rock": "⛰️",
    "hellmouth": "🌋",
    "fire_eaters": "🔥",
    "shadow_eaters": "🦇",
    "skeleton_warriors": "💀",
    "skeleton_giants": "🧌",
    "dark_dryads": "🥀",
    "hammer_followers": "⚒️",
    "skeleton_riders": "🐎",
    "deaths_envoys": "⚰️",
    "general": "👹",
    "hero": "🎲",
    "knight": "🛡️",
    "archer": "🏹",
    "mage": "🧙",
    "skeleton": "🦴",
    "bear": "🐻",
    "titan": "🗿",
    "city": "🏘️",
    "camp": "⛺",
    "archery_range": "🎯",
    "mage_tower": "🔮",
    "stable": "🐴",
    "banner": "🚩",
    "portal": "🌀",
    "sword": "🗡️",
    "war_hammer": "🔨",
    "fireball": "☄️",
    "pickpocket": "🧤",
    "cart": "🛒",
    "amulet": "📿",
    "amulet_of_resources": "🍀",
    "amulet_of_glory": "🏅",
    "amulet_of_action": "⚡",
    "amulet_of_protection": "🧿",
    "amulet_of_the_titan": "🗿",
    "small_stone": "🔹",
    "large_stone": "🔷",
    "arkenstone": "💎",
    "points": "💎",
    "life": "❤️",
    "glory": "⭐",
    "plague": "🐀",
    "unconscious": "💤",
    "unexplored": "🧭",
}

_DRAWN = dict(SYMBOLS)


def introduce(symbols: Mapping[str, str]) -> None:
    """Lets an expansion's pieces be drawn."""
    _DRAWN.update(symbols)


def emoji(piece: str) -> str:
    """A component file may name pieces that have no symbol of their own."""
    return _DRAWN.get(piece, "❔")
