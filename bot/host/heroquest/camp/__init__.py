"""What /campaign and its controls do. Every answer is private: the front end keeps the public panel."""

from bot.host.heroquest.camp import gathering, heroes, plans, trade

__all__ = ["gathering", "heroes", "plans", "trade"]
